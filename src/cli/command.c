#include "cli/command.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_JOBS 256

static int output_errno; /* atomic */

static void G_GNUC_PRINTF (1, 0) say (const char *format, va_list arguments)
{
  g_autofree char *sentence = g_strdup_vprintf (format, arguments);

  g_printerr ("triptych-cli: %s\n", sentence);
}

static GOptionContext *
context_new (const CliCall *call, gboolean takes_files)
{
  GOptionContext *context = g_option_context_new (takes_files ? _ ("[FILE…]") : NULL);
  g_autofree char *example = g_strdup_printf ("%s\n  %s\n", _ ("Example:"), call->command->example);

  g_set_prgname (call->name);
  g_option_context_set_summary (context, _ (call->command->summary));
  g_option_context_set_description (context, example);
  return context;
}

gboolean
cli_parse (CliCall *call, const GOptionEntry *entries, guint *jobs, GStrv *files)
{
  g_autoptr (GOptionContext) context = context_new (call, files != NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) rest = NULL;
  int n_jobs = (int) MIN (g_get_num_processors (), MAX_JOBS);
  const GOptionEntry jobs_entries[] = {
    { "jobs", 'j', 0, G_OPTION_ARG_INT, &n_jobs,
      N_ ("Work on N puzzles at once (default: all cores)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry rest_entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, rest_entries, GETTEXT_PACKAGE);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (jobs != NULL)
    g_option_context_add_main_entries (context, jobs_entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &call->arguments, &error)) {
    cli_wrong_usage (call, "%s", error->message);
    return FALSE;
  }
  if (n_jobs < 1 || n_jobs > MAX_JOBS) {
    cli_wrong_usage (call, _ ("--jobs takes a number from 1 to %d."), MAX_JOBS);
    return FALSE;
  }
  if (files == NULL && rest != NULL) {
    g_autofree char *first = g_filename_display_name (rest[0]);
    cli_wrong_usage (call, _ ("Unexpected argument “%s”."), first);
    return FALSE;
  }

  if (jobs != NULL)
    *jobs = (guint) n_jobs;
  if (files != NULL)
    *files = rest != NULL ? g_steal_pointer (&rest) : g_strsplit ("-", " ", 1);
  return TRUE;
}

void
cli_note (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  say (format, arguments);
  va_end (arguments);
}

CliStatus
cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  say (format, arguments);
  va_end (arguments);
  return CLI_WRONG_USAGE;
}

CliStatus
cli_wrong_usage (const CliCall *call, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  say (format, arguments);
  va_end (arguments);
  g_printerr (_ ("Try “%s --help”.\n"), call->name);
  return CLI_WRONG_USAGE;
}

GInputStream *
cli_open_input (const char *name)
{
  if (g_str_equal (name, "-"))
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);

  gboolean is_folder = g_file_test (name, G_FILE_TEST_IS_DIR);
  int descriptor = is_folder ? -1 : g_open (name, O_RDONLY | O_CLOEXEC, 0);
  if (descriptor >= 0)
    return g_unix_input_stream_new (descriptor, TRUE);

  const char *cause = g_strerror (is_folder ? EISDIR : errno);
  g_autofree char *shown = g_filename_display_name (name);
  /* Translators: %1$s is a file name; %2$s the cause. */
  cli_fail (_ ("Could not open “%1$s”: %2$s."), shown, cause);
  return NULL;
}

CliStatus
cli_append_error (GString *lines, const char *code, const char *sentence)
{
  /* A sentence may quote the input, which must not break the line into more fields. */
  g_autofree char *field = g_strdelimit (g_utf8_make_valid (sentence, -1), "\t\r\n", ' ');

  g_string_append_printf (lines, "error\t%s\t%s\n", code, field);
  return CLI_SOME_ERROR;
}

/* The first failure counts, on whichever thread it was. */
static gboolean
note_output (gboolean succeeded)
{
  if (!succeeded)
    g_atomic_int_compare_and_exchange (&output_errno, 0, errno != 0 ? errno : EIO);
  return g_atomic_int_get (&output_errno) == 0;
}

gboolean
cli_print (const GString *lines)
{
  return cli_print_text (lines->str, lines->len);
}

gboolean
cli_print_text (const char *text, gsize length)
{
  return note_output (fwrite (text, 1, length, stdout) == length);
}

int
cli_flush (void)
{
  note_output (fflush (stdout) == 0 && !ferror (stdout));
  return g_atomic_int_get (&output_errno);
}
