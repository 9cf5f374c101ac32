#include "support/hand.h"
#include "vision/steady.h"

#define FRAME_TIME 0.125

/* What the pretended finder reports next; a thing of 0 is nothing. */
static int next_thing;
static double next_left;

static gpointer
read_thing (const Photo *frame, PhotoGrid *grid)
{
  *grid = (PhotoGrid){
    { { next_left, 10 }, { next_left + 100, 10 }, { next_left + 100, 110 }, { next_left, 110 } }
  };
  return next_thing != 0 ? g_memdup2 (&next_thing, sizeof next_thing) : NULL;
}

static gboolean
agree (gconstpointer a, gconstpointer b)
{
  return *(const int *) a == *(const int *) b;
}

static void
see (SteadyRun *run, int thing, double left, int smear)
{
  static const SightingKind kind = { read_thing, agree, g_free };
  static double time;
  g_autoptr (Photo) chequer = photo_new (160, 120);

  for (int i = 0; i < 3 * 160 * 120; i++)
    chequer->rgb[i] = (i / 3 % 160 / 20 + i / 3 / 160 / 20) % 2 * 255;

  g_autoptr (Photo) frame = test_hand_shake (chequer, 0, 0, smear);
  next_thing = thing;
  next_left = left;
  time += FRAME_TIME;
  steady_run_add (run, sighting_new (&kind, frame, time));
}

static void
test_trembling_is_steady (void)
{
  g_auto (SteadyRun) run = { .length = 0 };

  for (int frame = 0; frame < 30; frame++) {
    see (&run, 1, 20 + frame % 3 * 3, 1);
    g_assert_cmpint (steady_run_progress (&run) == 1, ==, frame * FRAME_TIME >= 0.6);
  }
}

static void
test_travelling_is_not (void)
{
  g_auto (SteadyRun) run = { .length = 0 };

  for (int frame = 0; frame < 30; frame++) {
    see (&run, 1, 4 * frame, 1);
    g_assert_cmpfloat (steady_run_progress (&run), <, 1);
  }
}

static void
test_strays (void)
{
  g_auto (SteadyRun) run = { .length = 0 };

  for (int frame = 0; frame < 8; frame++)
    see (&run, 1, 20, 1);
  see (&run, 0, 20, 1);
  see (&run, 1, 53, 1);
  see (&run, 1, 20, 1);
  g_assert_cmpint (run.length, ==, 9);

  /* Another thing in the very same place starts afresh. */
  for (int frame = 0; frame < 3; frame++)
    see (&run, 2, 20, 1);
  g_assert_cmpint (run.length, ==, 1);
  see (&run, 0, 20, 1);
  g_assert_cmpfloat (steady_run_progress (&run), ==, 0);
}

static void
test_blurred_frames_are_left_out (void)
{
  static const int smears[] = { 9, 3, 1, 7, 1, 11 };
  g_auto (SteadyRun) run = { .length = 0 };
  const Sighting *sharp[STEADY_MOST_KEPT];

  for (gsize i = 0; i < G_N_ELEMENTS (smears); i++)
    see (&run, 1, 20, smears[i]);

  const int n = steady_run_list_sharp (&run, sharp);
  g_assert_true (sharp[0] == run.kept[4]);
  g_assert_cmpint (n, >=, 2);
  for (int i = 0; i < n; i++)
    g_assert_true (sharp[i] != run.kept[0] && sharp[i] != run.kept[3] && sharp[i] != run.kept[5]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/steady/trembling-is-steady", test_trembling_is_steady);
  g_test_add_func ("/steady/travelling-is-not", test_travelling_is_not);
  g_test_add_func ("/steady/strays", test_strays);
  g_test_add_func ("/steady/blurred-frames-are-left-out", test_blurred_frames_are_left_out);
  return g_test_run ();
}
