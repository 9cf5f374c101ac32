#include "io/installation.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <signal.h>

#include "config.h"

void
installation_set_up (void)
{
  /* `meson devenv` sets both variables to the build folder. */
  const char *locale_dir = g_getenv ("TRIPTYCH_LOCALE_DIR");
  const char *schema_dirs = g_getenv ("GSETTINGS_SCHEMA_DIR");
  g_autofree char *with_ours =
    schema_dirs != NULL ? g_strconcat (schema_dirs, ":" SCHEMA_DIRS, NULL) : g_strdup (SCHEMA_DIRS);

  /* GLib looks only in the system's prefixes by itself. */
  g_setenv ("GSETTINGS_SCHEMA_DIR", with_ours, TRUE);
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir != NULL ? locale_dir : LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* A write past a limit on file size must fail and be taken back, not end the process. */
  signal (SIGXFSZ, SIG_IGN);
}
