#include "support/data.h"

static GStrv
read_lines (const char *path)
{
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  char *rest = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  for (char *line = strtok_r (text, "\r\n", &rest); line; line = strtok_r (NULL, "\r\n", &rest))
    g_strv_builder_add (kept, line);
  return g_strv_builder_end (kept);
}

char *
test_data_path (const char *name)
{
  return g_build_filename (TEST_SOURCE_DIR, "data", name, NULL);
}

GStrv
test_data_lines (const char *name)
{
  g_autofree char *path = test_data_path (name);

  return read_lines (path);
}

char *
test_public_path (const char *name)
{
  static const char reason[] = "TRIPTYCH_DATA does not name the public data";
  const char *folder = g_getenv ("TRIPTYCH_DATA");

  if (folder != NULL && *folder != '\0')
    return g_build_filename (folder, name, NULL);

  if (g_test_initialized ())
    g_test_skip (reason);
  else
    g_print ("Skipped %s: %s\n", name, reason);
  return NULL;
}

GStrv
test_public_lines (const char *name)
{
  g_autofree char *path = test_public_path (name);

  return path != NULL ? read_lines (path) : NULL;
}
