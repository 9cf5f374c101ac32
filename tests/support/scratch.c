#include "support/scratch.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static char *folder;

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) entries =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    g_autofree char *child = g_build_filename (path, name, NULL);
    remove_tree (child);
  }
  g_remove (path);
}

static void
remove_folder (void)
{
  remove_tree (folder);
}

const char *
test_scratch_folder (void)
{
  if (folder == NULL) {
    folder = g_dir_make_tmp ("triptych-test-XXXXXX", NULL);
    g_assert_nonnull (folder);
    atexit (remove_folder);
  }
  return folder;
}
