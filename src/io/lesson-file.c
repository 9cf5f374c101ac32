#include "io/lesson-file.h"

#include <glib/gi18n-lib.h>

#include "io/line-reader.h"

static const char *const head_groups[] = { "[Triptych]", "[" LESSON_PAGE "]", "[End]", NULL };

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

static gboolean
refuse (const char *sentence, GError **error)
{
  g_set_error_literal (error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED, sentence);
  return FALSE;
}

/* The first string gathers the head's groups, and each after it is a slide. It stops at the first
 * line that is not text or is past a limit. */
static GPtrArray *
split (GBytes *contents, GError **error)
{
  g_autoptr (LineReader) reader = line_reader_new_for_bytes (contents);
  GPtrArray *parts = g_ptr_array_new_with_free_func (free_string);
  GString *part = g_string_new (NULL);
  guint n_lines = 0;

  g_ptr_array_add (parts, part);
  for (const char *next; (next = line_reader_next (reader, NULL, NULL, error)) != NULL;) {
    g_autofree char *line = g_strstrip (g_strdup (next));

    if (g_strv_contains (head_groups, line))
      part = parts->pdata[0];
    else if (*line == '[')
      g_ptr_array_add (parts, part = g_string_new (NULL));
    if (*line == '\0')
      continue;
    if (parts->len > LESSON_MAX_SLIDES + 1 || ++n_lines > DOCUMENT_MAX_LINES) {
      g_set_error (error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED,
                   /* Translators: two limits. */
                   _ ("A lesson can have at most %1$d slides and %2$d lines."), LESSON_MAX_SLIDES,
                   DOCUMENT_MAX_LINES);
      break;
    }
    g_string_append_printf (part, "%s\n", line);
  }
  return parts;
}

gboolean
lesson_file_is_recognised (GBytes *contents)
{
  if (g_bytes_get_size (contents) > DOCUMENT_MAX_BYTES || !document_is_recognised (contents))
    return FALSE;

  g_autoptr (GPtrArray) parts = split (contents, NULL);
  const GString *head = parts->pdata[0];

  return g_regex_match_simple ("^page *= *" LESSON_PAGE "$", head->str, G_REGEX_MULTILINE, 0);
}

gboolean
lesson_file_parse (GBytes *contents, LessonFile *file, GError **error)
{
  if (g_bytes_get_size (contents) > DOCUMENT_MAX_BYTES)
    return refuse (_ ("It is larger than a Triptych document can be."), error);
  if (!lesson_file_is_recognised (contents))
    return refuse (_ ("It is not a lesson: the line page=lesson under [Triptych] is missing."),
                   error);

  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) parts = split (contents, &failure);
  const GString *head = parts->pdata[0];
  g_autoptr (GBytes) head_bytes = g_bytes_new (head->str, head->len);

  if (failure != NULL)
    return refuse (failure->message, error);
  file->head = document_parse (head_bytes, error);
  if (file->head == NULL)
    return FALSE;
  file->slides = g_new0 (char *, parts->len);
  for (guint i = 1; i < parts->len; i++)
    file->slides[i - 1] = g_strdup (((const GString *) parts->pdata[i])->str);
  return TRUE;
}

GBytes *
lesson_file_to_bytes (const LessonFile *file)
{
  g_autofree char *head = g_key_file_to_data (file->head, NULL, NULL);
  /* Whether a key file ends in a blank line depends on its history and on GLib's version. */
  GString *text = g_string_append_c (g_string_new (g_strchomp (head)), '\n');

  for (gsize i = 0; file->slides[i] != NULL; i++)
    g_string_append_printf (text, "\n%s", file->slides[i]);
  return g_string_free_to_bytes (g_string_append (text, "\n[End]\n"));
}

void
lesson_file_clear (LessonFile *file)
{
  g_clear_pointer (&file->head, g_key_file_unref);
  g_clear_pointer (&file->slides, g_strfreev);
}
