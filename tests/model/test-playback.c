#include "model/tri-playback.h"
#include "support/loop.h"

static void
count (guint *counter)
{
  ++*counter;
}

static void
test_stays_within_the_trace (void)
{
  TriPlayback *playback = tri_playback_new ();
  guint moves = 0, notifications = 0;

  g_signal_connect_swapped (playback, "moved", G_CALLBACK (count), &moves);
  g_signal_connect_swapped (playback, "notify::position", G_CALLBACK (count), &notifications);
  tri_playback_reset (playback, 2, 9);
  g_assert_cmpuint (tri_playback_get_position (playback), ==, 2);
  g_assert_cmpuint (moves, ==, 0);

  tri_playback_forward (playback);
  for (int i = 0; i < 3; i++)
    tri_playback_back (playback);
  g_assert_cmpuint (tri_playback_get_position (playback), ==, 0);
  g_assert_cmpuint (moves, ==, 2);
  g_assert_cmpuint (notifications, ==, 3);
  g_assert_finalize_object (playback);
}

static void
test_steps_exactly_in_a_huge_trace (void)
{
  const guint64 length = ((G_GUINT64_CONSTANT (1) << 60) - 1) / 3;
  TriPlayback *playback = tri_playback_new ();

  tri_playback_reset (playback, length, length - 2);
  tri_playback_forward (playback);
  g_assert_cmpuint (tri_playback_get_position (playback), ==, length - 1);

  tri_playback_seek (playback, 0);
  tri_playback_set_speed (playback, 1e19);
  tri_playback_set_playing (playback, TRUE);
  TEST_WAIT_UNTIL (!tri_playback_get_playing (playback));
  g_assert_cmpuint (tri_playback_get_position (playback), ==, length);
  g_assert_finalize_object (playback);
}

static void
test_plays_every_step_and_starts_again (void)
{
  TriPlayback *playback = tri_playback_new ();
  guint moves = 0;

  g_signal_connect_swapped (playback, "moved", G_CALLBACK (count), &moves);
  tri_playback_reset (playback, 3, 3);
  tri_playback_set_pace (playback, 0.02);
  tri_playback_set_playing (playback, TRUE);
  g_assert_cmpuint (tri_playback_get_position (playback), ==, 0);
  TEST_WAIT_UNTIL (!tri_playback_get_playing (playback));
  g_assert_cmpuint (moves, ==, 4);

  tri_playback_set_playing (playback, TRUE);
  tri_playback_forward (playback);
  g_assert_false (tri_playback_get_playing (playback));
  g_assert_finalize_object (playback);
}

static void
test_demands_a_missing_trace (void)
{
  TriPlayback *playback = tri_playback_new ();
  guint demands = 0;

  g_signal_connect_swapped (playback, "demanded", G_CALLBACK (count), &demands);
  tri_playback_forward (playback);
  tri_playback_set_playing (playback, TRUE);
  g_assert_cmpuint (demands, ==, 2);
  g_assert_false (tri_playback_get_playing (playback));
  g_assert_finalize_object (playback);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/stays-within-the-trace", test_stays_within_the_trace);
  g_test_add_func ("/playback/steps-exactly-in-a-huge-trace", test_steps_exactly_in_a_huge_trace);
  g_test_add_func ("/playback/plays-every-step-and-starts-again",
                   test_plays_every_step_and_starts_again);
  g_test_add_func ("/playback/demands-a-missing-trace", test_demands_a_missing_trace);
  return g_test_run ();
}
