/* Six photos of 12 megapixels, from files to a cube. They are made in one process and read in
 * another, so that making them counts for neither time nor memory. An argument such as "png" picks
 * another format than JPEG. */
#include "io/cube/scan-files.h"
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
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
  return measure_exit_status ();
}
