/* What a release has stored must open whole for ever. The samples never change. */
#include "io/document.h"
#include "io/files.h"
#include "model/cube/tri-cube-model.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "model/tromino/tri-tromino-model.h"
#include "support/data.h"

static void
assert_opens_whole (GType type, GKeyFile *sample)
{
  g_autoptr (TriPuzzleModel) model = g_object_new (type, NULL);
  const char *group = tri_puzzle_model_get_id (model);
  g_autoptr (GKeyFile) saved = document_new (group);
  g_auto (GStrv) keys = g_key_file_get_keys (sample, group, NULL, NULL);
  g_autoptr (GError) error = NULL;

  tri_puzzle_model_load (model, sample, &error);
  g_assert_no_error (error);
  tri_puzzle_model_save (model, saved);
  for (char **key = keys; *key != NULL; key++) {
    g_autofree char *stored = g_key_file_get_value (sample, group, *key, NULL);
    g_autofree char *kept = g_key_file_get_value (saved, group, *key, NULL);

    g_assert_cmpstr (kept, ==, stored);
  }
}

static void
test_sample (gconstpointer name)
{
  g_autofree char *folder = test_data_path ("documents");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GBytes) contents = io_read_file (file, DOCUMENT_MAX_BYTES, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) sample = document_parse (contents, &error);

  g_assert_no_error (error);
  assert_opens_whole (TRI_TYPE_TROMINO_MODEL, sample);
  assert_opens_whole (TRI_TYPE_SUDOKU_MODEL, sample);
  assert_opens_whole (TRI_TYPE_CUBE_MODEL, sample);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/documents/version-1-watching", "version-1-watching.triptych",
                        test_sample);
  g_test_add_data_func ("/documents/version-1-playing", "version-1-playing.triptych", test_sample);
  return g_test_run ();
}
