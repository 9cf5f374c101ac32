/* How well the public photos are read, and what six of 12 megapixels cost. The large photos are
 * made in another process, so that making them counts for neither time nor memory. An argument such
 * as "png" picks another format than JPEG. */
#include "io/cube/scan-files.h"
#include "solver/cube/entry/holding.h"
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
#include "support/data.h"
#include "support/measure.h"
#include "support/scratch.h"

static char *
photo_path (const char *folder, int face)
{
  return g_strdup_printf ("%s/%d", folder, face);
}

static CubeStickers
the_cube (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  return test_scrambled (random);
}

static int
make_photos (const char *folder, const char *type)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const CubeStickers cube = the_cube ();
  TestShoot shoot = test_shoot_new (random, &cube, TEST_BUILD_STICKERLESS);

  shoot.width = 4000;
  shoot.height = 3000;
  for (int face = 0; face < CUBE_N_FACES; face++) {
    g_autoptr (Photo) photo = test_shoot_face (&shoot, random, face, face % 4, NULL);
    g_autofree char *path = photo_path (folder, face);

    test_photo_save (photo, path, type);
  }
  return 0;
}

static gboolean
is_held_some_way (CubeStickers cube, const char *letters)
{
  for (int top = 0; top < CUBE_N_COLOURS; top++)
    for (int front = 0; front < CUBE_N_COLOURS; front++) {
      cube_hold (&cube, top, front);

      const TestCube held = test_cube_by_centres (&cube);
      if (g_str_equal (held.letters, letters))
        return TRUE;
    }
  return FALSE;
}

static gboolean
scan_folder (const char *folder, CubeScan *scan)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);

  for (const char *face = "URFDLB"; *face != '\0'; face++) {
    g_autofree char *png = g_strdup_printf ("%s/%c.png", folder, *face);
    g_autofree char *jpeg = g_strdup_printf ("%s/%c.jpg", folder, *face);

    g_ptr_array_add (files,
                     g_file_new_for_path (g_file_test (png, G_FILE_TEST_EXISTS) ? png : jpeg));
  }
  return photo_scan_files ((GFile **) files->pdata, scan, NULL);
}

static void
measure_public_photos (void)
{
  g_auto (GStrv) lines = test_public_lines ("cube/real-photos/truth.tsv");
  g_autofree char *root = test_public_path ("cube/real-photos");
  int right = 0, sure = 0;

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) truth = g_strsplit (*line, "\t", 3);
    g_autofree char *folder = g_build_filename (root, truth[0], NULL);
    CubeScan scan;

    if (scan_folder (folder, &scan) && scan.verdict == CUBE_SCAN_READ &&
        is_held_some_way (scan.stickers, truth[1])) {
      right++;
      sure += scan.doubtful == 0;
    }
  }
  measure_at_least ("Real cubes read right", right, g_strv_length (lines), "cubes");
  measure_at_least ("Right with no doubt", 100.0 * sure / g_strv_length (lines), 80, "%");
}

int
main (int argc, char **argv)
{
  if (argc == 3)
    return make_photos (argv[1], argv[2]);

  const char *folder = test_scratch_folder ();
  const char *maker[] = { argv[0], folder, argc == 2 ? argv[1] : "jpeg", NULL };
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;
  const CubeStickers cube = the_cube ();
  CubeScan scan;

  g_spawn_sync (NULL, (char **) maker, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  for (int face = 0; face < CUBE_N_FACES; face++) {
    g_autofree char *path = photo_path (folder, face);

    g_ptr_array_add (files, g_file_new_for_path (path));
  }

  const double began = measure_cpu_seconds ();
  photo_scan_files ((GFile **) files->pdata, &scan, &error);
  measure_at_most ("Six photos of 12 megapixels", measure_cpu_seconds () - began, 3, "s");
  measure_at_most ("Memory for them", measure_peak_megabytes (), 200, "MB");

  g_assert_no_error (error);
  g_assert_true (cube_stickers_equal (&scan.stickers, &cube));

  measure_public_photos ();
  return measure_exit_status ();
}
