/* The worker's time for one frame of 640×480, with and without the puzzle in it. */
#include "model/sudoku/tri-sudoku-scanner.h"
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
#include "support/hand.h"
#include "support/measure.h"
#include "support/sudoku/grids.h"
#include "support/sudoku/picture.h"
#include "vision/cube/live.h"

enum {
  N_FRAMES = 24,
  TARGET_MS = 60,
};

static void
measure (const char *what, const SightingKind *kind, const GPtrArray *frames, int least_seen)
{
  g_autofree char *mean = g_strconcat (what, ", mean", NULL);
  g_autofree char *slowest = g_strconcat (what, ", slowest", NULL);
  double total = 0, most = 0;
  int seen = 0;

  for (guint i = 0; i < frames->len; i++) {
    const double began = measure_cpu_seconds ();
    g_autoptr (Sighting) sighting = sighting_new (kind, frames->pdata[i], 0);
    const double spent = 1000 * (measure_cpu_seconds () - began);

    total += spent;
    most = MAX (most, spent);
    seen += sighting != NULL;
  }
  measure_report (mean, total / frames->len, "ms");
  measure_at_most (slowest, most, TARGET_MS, "ms");
  g_assert_cmpint (seen, >=, least_seen);
}

int
main (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) faces = g_ptr_array_new_with_free_func ((GDestroyNotify) photo_unref);
  g_autoptr (GPtrArray) grids = g_ptr_array_new_with_free_func ((GDestroyNotify) photo_unref);
  g_autoptr (GPtrArray) desks = g_ptr_array_new_with_free_func ((GDestroyNotify) photo_unref);

  for (int i = 0; i < N_FRAMES; i++) {
    const CubeStickers cube = test_scrambled (random);
    const TestView view = { 640, 480, 0.7, 3 * i - 30, 0.08, 0.2, 0.4, 0.04, 5 };
    TestSheet sheet = test_sheet_plain ();
    TestShoot shoot = test_shoot_new (random, &cube, i % TEST_N_BUILDS);

    shoot.width = view.width;
    shoot.height = view.height;
    if (i % 2 == 0)
      test_sheet_play (&sheet, 1);
    else
      sheet.givens = test_grid_shuffle (&sheet.givens, random);

    g_autoptr (Photo) face = test_shoot_face (&shoot, random, i % CUBE_N_FACES, 0, NULL);
    g_autoptr (Photo) grid = test_sheet_photo (&sheet, &view, NULL);
    g_ptr_array_add (faces, test_hand_hold (face, i));
    g_ptr_array_add (grids, test_hand_hold (grid, i));
    g_ptr_array_add (desks, test_shoot_desk (&shoot, random));
  }
  measure ("A face", &cube_face_sighting, faces, N_FRAMES * 2 / 3);
  measure ("No face", &cube_face_sighting, desks, 0);
  measure ("A Sudoku", &sudoku_sighting, grids, N_FRAMES * 2 / 3);
  measure ("No Sudoku", &sudoku_sighting, desks, 0);
  return measure_exit_status ();
}
