/* Colours under hard light. The grids are the true ones, so the photos can be small. */
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
#include "vision/cube/sample.h"

typedef struct {
  const char *name;
  gboolean solved;
  double flash, haze;
} Light;

static CubeScan
scan_under (const Light *light, GRand *random, const CubeStickers *cube, TestBuild build)
{
  TestShoot shoot = test_shoot_new (random, cube, build);
  CubeScanInput input = { .corrected = 0 };

  shoot.width = shoot.height = 130;
  shoot.flash = light->flash;
  shoot.haze = light->haze;
  for (int face = 0; face < CUBE_N_FACES; face++) {
    PhotoGrid grid;
    g_autoptr (Photo) photo =
      test_shoot_face (&shoot, random, face, g_rand_int_range (random, 0, 4), &grid);

    photo_sample_face (photo, &grid, &input.sample[face * CUBE_FACE_STICKERS]);
  }
  return cube_scan (&input);
}

static void
test_light (gconstpointer data)
{
  const Light *light = data;
  const int n_cubes = g_test_slow () ? 100 : TEST_N_BUILDS;
  int right = 0, sure = 0;

  for (int i = 0; i < n_cubes; i++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (70000 + i);
    const CubeStickers truth = light->solved ? cube_stickers_solved () : test_scrambled (random);
    const CubeScan scan = scan_under (light, random, &truth, i % TEST_N_BUILDS);
    const gboolean same = cube_stickers_equal (&scan.stickers, &truth);
    const TestCube read = test_cube_by_centres (&scan.stickers);
    const TestCube wanted = test_cube_by_centres (&truth);

    right += same && scan.verdict == CUBE_SCAN_READ;
    sure += same && scan.verdict == CUBE_SCAN_READ && scan.doubtful == 0;
    if (scan.verdict == CUBE_SCAN_READ && scan.doubtful == 0)
      g_assert_cmpstr (read.letters, ==, wanted.letters);
  }
  g_test_message ("%d of %d right, %d with no doubt", right, n_cubes, sure);
  g_assert_cmpint (100 * right, >=, 90 * n_cubes);
  g_assert_cmpint (100 * sure, >=, 75 * n_cubes);
}

int
main (int argc, char **argv)
{
  static const Light lights[] = {
    { "/light/flash", FALSE, 0.9, 0 },
    { "/light/haze", FALSE, 0, 0.25 },
    { "/light/solved/flash", TRUE, 0.9, 0 },
    { "/light/solved/haze", TRUE, 0, 0.25 },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (lights); i++)
    g_test_add_data_func (lights[i].name, &lights[i], test_light);
  return g_test_run ();
}
