/* Stands in for libFuzzer in an ordinary build: gives the target each file under the paths named.
 */
#include <glib.h>

#include "fuzz/target.h"

static guint
replay (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  gsize size = 0;
  guint count = 0;

  if (folder != NULL) {
    for (const char *name = g_dir_read_name (folder); name; name = g_dir_read_name (folder)) {
      g_autofree char *child = g_build_filename (path, name, NULL);
      count += replay (child);
    }
    return count;
  }

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);
  LLVMFuzzerTestOneInput ((const uint8_t *) contents, size);
  return 1;
}

int
main (int argc, char **argv)
{
  guint count = 0;

  for (int i = 1; i < argc; i++)
    count += replay (argv[i]);
  g_print ("Replayed %u inputs\n", count);
  return count > 0 ? 0 : 1;
}
