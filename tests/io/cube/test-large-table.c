#include "io/cube/large-table.h"
#include "io/cube/table-cache.h"
#include "support/cube/samples.h"
#include "support/scratch.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

static void
write_table (const char *contents)
{
  g_autofree char *path = table_cache_path ("optimal-large");
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
}

static void
test_missing_and_removed (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (cube_large_table_load (&error));
  g_assert_no_error (error);
  write_table ("TRITABLE");
  g_assert_true (cube_large_table_exists ());
  g_assert_true (cube_large_table_remove (NULL));
  g_assert_false (cube_large_table_exists ());
  g_assert_true (cube_large_table_remove (NULL));
}

static void
test_damaged (void)
{
  g_autoptr (GError) error = NULL;

  write_table ("TRITABLE, cut short");
  g_assert_null (cube_large_table_load (&error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
  g_assert_false (cube_large_table_exists ());
}

static void
test_nowhere_to_keep_it (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "triptych", NULL);
  g_autoptr (GError) error = NULL;

  g_rmdir (folder);
  g_assert_true (g_file_set_contents (folder, "a file in the folder's place", -1, NULL));
  g_assert_false (cube_large_table_build (NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  g_assert_cmpint (g_remove (folder), ==, 0);
}

static void
test_cancelled (void)
{
  int patience = 2;
  const SolverWatch watch = test_watch_with_patience (&patience);
  g_autoptr (GError) error = NULL;

  g_assert_false (cube_large_table_build (&watch, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (cube_large_table_exists ());
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_setenv ("XDG_CACHE_HOME", test_scratch_folder (), TRUE);
  g_test_add_func ("/cube/large-table/missing-and-removed", test_missing_and_removed);
  g_test_add_func ("/cube/large-table/damaged", test_damaged);
  g_test_add_func ("/cube/large-table/nowhere-to-keep-it", test_nowhere_to_keep_it);
  g_test_add_func ("/cube/large-table/cancelled", test_cancelled);
  return g_test_run ();
}
