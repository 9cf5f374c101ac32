#include "io/installation.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "config.h"

/* `in_build` under the build folder that holds this executable, if one does; else `installed`. */
static char *
find_folder (const char *in_build, const char *installed)
{
  g_autofree char *executable = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = executable != NULL ? g_path_get_dirname (executable) : NULL;

  for (int levels = 0; folder != NULL && levels < 3; levels++) {
    g_autofree char *here = g_steal_pointer (&folder);
    g_autofree char *marker = g_build_filename (here, "meson-info", NULL);

    if (g_file_test (marker, G_FILE_TEST_IS_DIR))
      return g_build_filename (here, in_build, NULL);
    folder = g_path_get_dirname (here);
  }
  return g_strdup (installed);
}

void
installation_set_up_locale (void)
{
  g_autofree char *folder = find_folder ("po", LOCALE_DIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

GSettings *
installation_settings_new (const char *puzzle)
{
  g_autofree char *id = g_strjoin (".", APP_ID, puzzle, NULL);
  g_autofree char *folder = find_folder ("data/schemas", SCHEMA_DIR);
  /* GLib looks only in the system's prefixes, and ours may be any. */
  g_autoptr (GSettingsSchemaSource) source =
    g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
    source != NULL ? g_settings_schema_source_lookup (source, id, FALSE) : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (id);
}
