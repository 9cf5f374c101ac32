#include "model/cube/collector.h"
#include "model/cube/photo-guess.h"
#include "model/tri-worker.h"
#include "solver/cube/entry/place.h"
#include "solver/cube/method.h"
#include "support/cube/scrambled.h"
#include "support/loop.h"
#include "vision/cube/live.h"

typedef struct {
  GRand *random;
  CubeStickers cube;
  TriCubePhotos *photos;
  CubeCollector collector;
  double time;
} Fixture;

typedef enum {
  LIGHT_EVEN,
  LIGHT_WANDERING_GLARE, /* on another sticker in each frame */
  LIGHT_MISLEADING,      /* the first sticker looks halfway like another colour */
} Light;

static const guint32 plastic[CUBE_N_COLOURS] = {
  [CUBE_COLOUR_WHITE] = 0xdcdcdc,  [CUBE_COLOUR_RED] = 0xb42828,    [CUBE_COLOUR_GREEN] = 0x28a05a,
  [CUBE_COLOUR_YELLOW] = 0xdcd237, [CUBE_COLOUR_ORANGE] = 0xe66e28, [CUBE_COLOUR_BLUE] = 0x2350b4,
};

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->random = g_rand_new_with_seed (1);
  fixture->cube = test_scrambled (fixture->random);
  fixture->photos = tri_cube_photos_new ();
  fixture->collector = cube_collector_initial ();
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  cube_collector_clear (&fixture->collector);
  g_assert_finalize_object (fixture->photos);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_rand_free (fixture->random);
}

/* Returns whether the camera is to go on. */
static gboolean
settle (Fixture *fixture)
{
  gboolean goes_on = TRUE;

  do {
    TEST_WAIT_UNTIL (!tri_cube_photos_get_busy (fixture->photos));
    goes_on = cube_collector_go_on (&fixture->collector, fixture->photos);
  } while (tri_cube_photos_get_busy (fixture->photos));
  return goes_on;
}

/* For a second, any way up and in a light of its own. */
static gboolean
show (Fixture *fixture, int face, Light light)
{
  const int quarters = g_rand_int_range (fixture->random, 0, 4);
  const double exposure = g_rand_double_range (fixture->random, 0.7, 1);
  const double cast = g_rand_double_range (fixture->random, -0.05, 0.05);
  g_auto (SteadyRun) run = { .length = 0 };

  for (int frame = 0; frame < 10; frame++) {
    CubeSample *samples = g_new (CubeSample, CUBE_FACE_STICKERS);
    const Sighting sighting = { &cube_face_sighting,
                                photo_new (1, 1),
                                fixture->time += 0.1,
                                samples,
                                { { { 0, 0 }, { 9, 0 }, { 9, 9 }, { 0, 9 } } },
                                1 };

    for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
      for (int c = 0; c < 3; c++) {
        const CubeColour colour = fixture->cube.colour[face * CUBE_FACE_STICKERS + cell];
        const int other = (int) (colour + 2) % CUBE_N_COLOURS, shift = 16 - 8 * c;
        double level = plastic[colour] >> shift & 0xff;

        if (light == LIGHT_MISLEADING && cell == 0)
          level = 0.3 * level + 0.7 * (plastic[other] >> shift & 0xff);
        level = level * exposure * (1 + cast * (c - 1)) + g_rand_int_range (fixture->random, 0, 4);
        if (light == LIGHT_WANDERING_GLARE && cell == frame % 4)
          level = 250;
        samples[cube_sticker_turned (cell, quarters)].channel[c] = (float) level;
      }
    steady_run_add (&run, g_memdup2 (&sighting, sizeof sighting));
    cube_collector_offer (&fixture->collector, fixture->photos, &run);
  }
  return settle (fixture);
}

static void
expect_words (Fixture *fixture, const char *pattern)
{
  const CubeColourNames names = cube_colour_names_from_rgb (plastic);
  g_autofree char *words = cube_collector_describe (&fixture->collector, fixture->photos, &names);

  if (!g_pattern_match_simple (pattern, words))
    g_assert_cmpstr (words, ==, pattern);
}

static void
expect_cube (Fixture *fixture)
{
  CubeStickers stickers;
  CubeStickerSet doubtful = 0;

  g_assert_true (tri_cube_photos_get_cube (fixture->photos, &stickers, &doubtful));
  g_assert_true (cube_stickers_equal (&stickers, &fixture->cube));
  g_assert_cmphex (doubtful, ==, 0);
}

static void
test_each_face_once (Fixture *fixture, gconstpointer is_solved)
{
  if (is_solved != NULL)
    fixture->cube = cube_stickers_solved ();
  for (const char *face = "31304"; *face != '\0'; face++)
    g_assert_true (show (fixture, *face - '0', LIGHT_WANDERING_GLARE));
  expect_words (fixture, "2 faces to go*");
  show (fixture, 1, LIGHT_EVEN);
  expect_words (fixture, "That face is taken already. 2 faces to go.");
  g_assert_true (show (fixture, 5, LIGHT_EVEN));
  g_assert_false (show (fixture, 2, LIGHT_EVEN));
  if (is_solved == NULL)
    expect_cube (fixture);
}

static void
test_doubtful_face_again (Fixture *fixture, gconstpointer data)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    g_assert_true (show (fixture, face, face == CUBE_FACE_F ? LIGHT_MISLEADING : LIGHT_EVEN));
  expect_words (fixture, "Show the face with the green centre again*");
  g_assert_true (show (fixture, CUBE_FACE_U, LIGHT_EVEN));
  g_assert_false (show (fixture, CUBE_FACE_F, LIGHT_EVEN));
  expect_cube (fixture);
}

static void
show_plain (Fixture *fixture, CubeColour colour)
{
  const CubeStickers cube = fixture->cube;

  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
    fixture->cube.colour[cell] = colour;
  show (fixture, 0, LIGHT_EVEN);
  fixture->cube = cube;
}

static void
test_things_in_the_room (Fixture *fixture, gconstpointer data)
{
  gboolean goes_on = TRUE;

  show_plain (fixture, CUBE_COLOUR_WHITE);
  expect_words (fixture, "Show a face with some colour*");
  g_assert_null (tri_cube_photos_get_slot (fixture->photos, 0)->photo);

  /* A coloured one is taken for a face, until a real one pushes it out. */
  show_plain (fixture, CUBE_COLOUR_BLUE);
  expect_words (fixture, "5 faces to go*");
  for (int n = 0; goes_on; n++) {
    g_assert_cmpint (n, <, 3 * CUBE_N_FACES);
    goes_on = show (fixture, n % CUBE_N_FACES, LIGHT_EVEN);
  }
  expect_cube (fixture);
}

static void
test_a_repeat_is_dropped (Fixture *fixture, gconstpointer data)
{
  for (int face = 0; face < CUBE_N_FACES - 1; face++)
    show (fixture, face, LIGHT_EVEN);
  tri_cube_photos_put (fixture->photos, 5, tri_cube_photos_get_slot (fixture->photos, 1));
  g_assert_true (settle (fixture));
  expect_words (fixture, "1 face to go*");
  g_assert_false (show (fixture, 5, LIGHT_EVEN));
  expect_cube (fixture);
}

static void
test_the_better_take_stays (Fixture *fixture, gconstpointer data)
{
  for (int face = 0; face < CUBE_N_FACES; face++)
    show (fixture, face, LIGHT_EVEN);
  cube_collector_begin (&fixture->collector, fixture->photos, CUBE_FACE_F);
  g_assert_false (show (fixture, CUBE_FACE_F, LIGHT_MISLEADING));
  expect_cube (fixture);
}

static void
test_finding_ones_place (Fixture *fixture, gconstpointer data)
{
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_LAYERS, &fixture->cube, NULL);
  g_autoptr (GArray) guesses = cube_guesses_new (outcome.solution, 15);

  for (guint i = 0; i < guesses->len; i += 7) {
    const CubeGuess *truth = &g_array_index (guesses, CubeGuess, i), *found = NULL;

    fixture->cube = truth->cube;
    for (int slot = 0; slot < CUBE_N_FACES; slot++)
      tri_cube_photos_remove (fixture->photos, slot);
    /* A face that is all white may have to be shown again. */
    for (int n = 0; n < 2 * CUBE_N_FACES && found == NULL; n++) {
      show (fixture, (int) (i + n) % CUBE_N_FACES, LIGHT_EVEN);
      found = cube_guess_from_photos (guesses, fixture->photos);
    }
    g_assert_true (found == truth);
  }

  fixture->cube = test_scrambled (fixture->random);
  for (int slot = 0; slot < CUBE_N_FACES; slot++)
    tri_cube_photos_remove (fixture->photos, slot);
  for (int face = 0; face < CUBE_N_FACES; face++) {
    show (fixture, face, LIGHT_EVEN);
    g_assert_null (cube_guess_from_photos (guesses, fixture->photos));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/collector/each-face-once", Fixture, NULL, set_up, test_each_face_once, tear_down);
  g_test_add ("/collector/each-face-once/solved", Fixture, "solved", set_up, test_each_face_once,
              tear_down);
  g_test_add ("/collector/doubtful-face-again", Fixture, NULL, set_up, test_doubtful_face_again,
              tear_down);
  g_test_add ("/collector/things-in-the-room", Fixture, NULL, set_up, test_things_in_the_room,
              tear_down);
  g_test_add ("/collector/a-repeat-is-dropped", Fixture, NULL, set_up, test_a_repeat_is_dropped,
              tear_down);
  g_test_add ("/collector/the-better-take-stays", Fixture, NULL, set_up, test_the_better_take_stays,
              tear_down);
  g_test_add ("/collector/finding-ones-place", Fixture, NULL, set_up, test_finding_ones_place,
              tear_down);
  return g_test_run ();
}
