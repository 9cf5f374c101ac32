#include "model/cube/tri-cube-photos.h"
#include "model/tri-worker.h"
#include "support/cube/camera.h"
#include "support/cube/scrambled.h"
#include "support/loop.h"
#include "support/scratch.h"

typedef struct {
  CubeStickers cube;
  TriCubePhotos *photos;
  GString *refusals;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  fixture->cube = test_scrambled (random);
  fixture->photos = tri_cube_photos_new ();
  fixture->refusals = g_string_new (NULL);
  test_shoot_to_folder (&fixture->cube, test_scratch_folder ());
  g_signal_connect_swapped (fixture->photos, "refused", G_CALLBACK (g_string_append),
                            fixture->refusals);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->photos);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_string_free (fixture->refusals, TRUE);
}

static void
add (Fixture *fixture, const char *names, int slot, gboolean replace)
{
  g_auto (GStrv) stems = g_strsplit (names, " ", -1);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **stem = stems; *stem != NULL; stem++) {
    g_autofree char *path = g_strdup_printf ("%s/%s.jpg", test_scratch_folder (), *stem);
    g_autoptr (GFile) file = g_file_new_for_path (path);

    g_ptr_array_add (pictures, tri_picture_new_for_file (file));
  }
  tri_cube_photos_add (fixture->photos, pictures, slot, replace);
}

static void
expect_status (Fixture *fixture, const char *beginning)
{
  TEST_WAIT_UNTIL (!tri_cube_photos_get_busy (fixture->photos));

  g_autofree char *status = tri_cube_photos_describe (fixture->photos);
  if (!g_str_has_prefix (status, beginning))
    g_assert_cmpstr (status, ==, beginning);
}

static gboolean
has_the_cube (Fixture *fixture)
{
  CubeStickers stickers;
  CubeStickerSet doubtful;

  TEST_WAIT_UNTIL (!tri_cube_photos_get_busy (fixture->photos));
  return tri_cube_photos_get_cube (fixture->photos, &stickers, &doubtful) &&
         cube_stickers_equal (&stickers, &fixture->cube);
}

static void
test_from_photos_to_cube (Fixture *fixture, gconstpointer data)
{
  add (fixture, "3 missing 1", 0, FALSE);
  expect_status (fixture, "4 photos to go");
  g_assert_nonnull (strstr (fixture->refusals->str, "missing.jpg"));

  add (fixture, "2 4 5 6 1", 0, FALSE);
  expect_status (fixture, "4 photos to go");
  g_assert_nonnull (strstr (fixture->refusals->str, "more than six"));

  add (fixture, "6 5 2 blank", 0, FALSE);
  expect_status (fixture, "No face was found in photo 6");
  add (fixture, "3", 5, TRUE);
  expect_status (fixture, "Photos 1 and 6 seem to show the same face");
  g_assert_false (has_the_cube (fixture));
  add (fixture, "4", 5, TRUE);
  g_assert_true (has_the_cube (fixture));

  /* The last of several quick changes is the one that counts. */
  const PhotoGrid found = tri_cube_photos_get_slot (fixture->photos, 0)->grid;
  const PhotoGrid aside = { { { 0, 0 }, { 20, 0 }, { 20, 20 }, { 0, 20 } } };
  const PhotoGrid crossed = { { { 0, 0 }, { 20, 20 }, { 20, 0 }, { 0, 20 } } };
  tri_cube_photos_set_grid (fixture->photos, 0, &aside);
  tri_cube_photos_set_grid (fixture->photos, 0, &found);
  tri_cube_photos_set_grid (fixture->photos, 0, &crossed);
  g_assert_true (has_the_cube (fixture));

  const CubePhotoSlot *slot = tri_cube_photos_get_slot (fixture->photos, 1);
  const CubeColour right = slot->colour[0], wrong = (right + 1) % CUBE_N_COLOURS;
  tri_cube_photos_correct (fixture->photos, 1, 0, wrong);
  g_assert_false (has_the_cube (fixture));
  g_assert_cmpint (slot->colour[0], ==, wrong);
  g_assert_true (slot->doubtful & 1);
  expect_status (fixture, "The colour that you set in photo 2 does not fit");

  /* The person may insist. */
  tri_cube_photos_correct (fixture->photos, 1, 0, wrong);
  g_assert_false (has_the_cube (fixture));
  g_assert_false (slot->doubtful & 1);
  tri_cube_photos_correct (fixture->photos, 1, 0, right);
  g_assert_true (has_the_cube (fixture));

  tri_cube_photos_remove (fixture->photos, 2);
  expect_status (fixture, "1 photo to go");
  g_assert_false (has_the_cube (fixture));
}

static void
expect_suspicion (Fixture *fixture, int slot, const char *expected)
{
  TEST_WAIT_UNTIL (!tri_cube_photos_get_busy (fixture->photos));

  g_autofree char *suspicion = tri_cube_photos_suspect (fixture->photos, slot);
  g_assert_cmpstr (suspicion, ==, expected);
}

static void
test_suspects (Fixture *fixture, gconstpointer data)
{
  g_autoptr (Photo) paper = photo_new (60, 60);
  const PhotoGrid grid = photo_grid_centred (paper);

  add (fixture, "1 2 1", 0, FALSE);
  expect_suspicion (fixture, 1, NULL);
  expect_suspicion (fixture, 2, "Photos 1 and 3 seem to show the same face.");
  tri_cube_photos_remove (fixture->photos, 0);
  expect_suspicion (fixture, 2, NULL);

  memset (paper->rgb, 200, (gsize) 3 * paper->width * paper->height);
  tri_cube_photos_put (fixture->photos, 0, &(CubePhotoSlot){ paper });
  tri_cube_photos_set_grid (fixture->photos, 0, &grid);
  expect_suspicion (fixture, 0, "Photo 1 has no colours. Is it a face of the cube?");
}

static void
test_dropped_while_loading (Fixture *fixture, gconstpointer data)
{
  add (fixture, "1 2 3 4 5 6", 0, FALSE);
  g_assert_true (tri_cube_photos_get_busy (fixture->photos));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/photos/to-cube", Fixture, NULL, set_up, test_from_photos_to_cube, tear_down);
  g_test_add ("/photos/suspects", Fixture, NULL, set_up, test_suspects, tear_down);
  g_test_add ("/photos/dropped-while-loading", Fixture, NULL, set_up, test_dropped_while_loading,
              tear_down);
  return g_test_run ();
}
