#include <glib/gi18n-lib.h>

#include "cli/output.h"
#include "io/files.h"
#include "present/built-in.h"
#include "present/lesson.h"

static CliStatus
list_lessons (CliCall *call)
{
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };

  if (!cli_parse (call, entries, NULL, NULL))
    return CLI_WRONG_USAGE;

  g_autoptr (GPtrArray) lessons = built_in_lessons_list ();

  for (guint i = 0; i < lessons->len; i++) {
    const BuiltInLesson *lesson = lessons->pdata[i];

    g_print ("%s\t%s\n", lesson->id, lesson->title);
  }
  return CLI_ANSWERED;
}

static GBytes *
read_standard_input (GError **error)
{
  g_autoptr (GInputStream) input = cli_open_input ("-");
  g_autofree char *data = g_malloc (DOCUMENT_MAX_BYTES + 1);
  gsize length = 0;

  if (!g_input_stream_read_all (input, data, DOCUMENT_MAX_BYTES + 1, &length, NULL, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&data), length);
}

static GBytes *
find_document (const char *name, GError **error)
{
  if (g_str_equal (name, "-"))
    return read_standard_input (error);

  g_autoptr (GFile) file = g_file_new_for_path (name);
  gboolean is_path = strpbrk (name, "./") != NULL || g_file_query_exists (file, NULL);
  GBytes *built_in = built_in_lesson_find (name, is_path ? NULL : error);

  return built_in == NULL && is_path ? io_read_file (file, DOCUMENT_MAX_BYTES, NULL, error)
                                     : built_in;
}

static CliStatus
print_error_line (const char *sentence)
{
  g_autoptr (GString) line = g_string_new (NULL);
  CliStatus status = cli_append_error (line, "format", sentence);

  cli_print (line);
  return status;
}

static CliStatus
write_slides (GBytes *contents, const char *output)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Lesson) lesson = lesson_read (contents, NULL, &error);
  g_autoptr (ExportBook) book = lesson != NULL ? lesson_make_book (lesson, &error) : NULL;

  if (book == NULL)
    return print_error_line (error->message);

  CliStatus status = cli_output_book (output, book);

  for (guint i = 0; status != CLI_WRONG_USAGE && i < lesson->slides->len; i++) {
    g_autofree char *damage = lesson_describe_damage (lesson, i);

    if (damage != NULL)
      status = print_error_line (damage);
  }
  return status;
}

static CliStatus
export_lesson (CliCall *call)
{
  g_autofree char *output = NULL;
  g_auto (GStrv) names = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Write the slides to FILE.pdf"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  if (!cli_parse (call, entries, NULL, &names))
    return CLI_WRONG_USAGE;
  if (output == NULL || names[1] != NULL)
    return cli_wrong_usage (call, _ ("Name one lesson, by its id or its file, and an --output."));
  if (!cli_output_accepts (output, 1))
    return CLI_WRONG_USAGE;

  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = find_document (names[0], &error);

  return contents != NULL ? write_slides (contents, output) : cli_fail ("%s", error->message);
}

const CliCommand *
lesson_commands (void)
{
  static const CliCommand commands[] = {
    { "list", N_ ("Print the id and the title of each built-in lesson"), "triptych-cli lesson list",
      list_lessons },
    { "export", N_ ("Write a built-in lesson, or one from a file, as 16:9 slides"),
      "triptych-cli lesson export divide-and-conquer --output slides.pdf", export_lesson },
    { NULL },
  };

  return commands;
}
