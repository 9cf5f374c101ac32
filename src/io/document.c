#include "io/document.h"

#include <glib/gi18n-lib.h>

#include "io/line-reader.h"

#define HEAD_GROUP "Triptych"
/* A key file that was cut short is still a key file, so a whole one says where it ends. */
#define END_GROUP "End"
#define RECOGNISE_WITHIN 4096
#define MAX_KEPT_ASIDE 1000

/* The lines that count, up to the first that is not text or is past the limit. Editors leave blanks
 * at their ends, which a key file would take into its values. */
static char *
read_lines (GBytes *contents, guint *n_lines, GError **error)
{
  g_autoptr (LineReader) reader = line_reader_new_for_bytes (contents);
  GString *text = g_string_new (NULL);
  gsize length = 0;

  *n_lines = 0;
  for (const char *line; (line = line_reader_next (reader, &length, NULL, error)) != NULL;) {
    while (length > 0 && g_ascii_isspace (line[length - 1]))
      length--;
    if (length == 0 || line[strspn (line, " \t")] == '#')
      continue;
    if (++*n_lines > DOCUMENT_MAX_LINES)
      break;
    g_string_append_c (g_string_append_len (text, line, (gssize) length), '\n');
  }
  return g_string_free (text, FALSE);
}

static GKeyFile *
refuse (DocumentError code, const char *sentence, GError **error)
{
  g_set_error_literal (error, DOCUMENT_ERROR, code, sentence);
  return NULL;
}

GKeyFile *
document_new (const char *page)
{
  GKeyFile *document = g_key_file_new ();

  g_key_file_set_integer (document, HEAD_GROUP, "version", DOCUMENT_VERSION);
  document_set_page (document, page);
  return document;
}

GBytes *
document_to_bytes (GKeyFile *document)
{
  g_autofree char *groups = g_key_file_to_data (document, NULL, NULL);
  char *text = g_strconcat (groups, "\n[" END_GROUP "]\n", NULL);

  return g_bytes_new_take (text, strlen (text));
}

gboolean
document_is_recognised (GBytes *contents)
{
  g_autoptr (GBytes) start =
    g_bytes_new_from_bytes (contents, 0, MIN (g_bytes_get_size (contents), RECOGNISE_WITHIN));
  g_autofree char *text = read_lines (start, &(guint){ 0 }, NULL);

  return strstr (text, "[" HEAD_GROUP "]") != NULL;
}

GKeyFile *
document_parse (GBytes *contents, GError **error)
{
  if (g_bytes_get_size (contents) > DOCUMENT_MAX_BYTES)
    return refuse (DOCUMENT_ERROR_DAMAGED, _ ("It is larger than a Triptych document can be."),
                   error);
  if (!document_is_recognised (contents))
    return refuse (DOCUMENT_ERROR_DAMAGED,
                   _ ("It is not a Triptych document: the line [Triptych] is missing."), error);

  g_autoptr (GKeyFile) document = g_key_file_new ();
  g_autoptr (GError) not_text = NULL;
  guint n_lines = 0;
  g_autofree char *text = read_lines (contents, &n_lines, &not_text);

  if (n_lines > DOCUMENT_MAX_LINES)
    return refuse (DOCUMENT_ERROR_DAMAGED, _ ("It is larger than a Triptych document can be."),
                   error);
  if (not_text != NULL ||
      !g_key_file_load_from_data (document, text, strlen (text), G_KEY_FILE_NONE, NULL))
    return refuse (DOCUMENT_ERROR_DAMAGED,
                   _ ("The document is damaged: a line is neither a [group] nor a key=value."),
                   error);

  KeyReader head = { document, HEAD_GROUP };
  guint64 version = key_reader_required_number (&head, "version", 1, G_MAXUINT64);

  if (!key_reader_finish (&head, error))
    return NULL;
  if (version > DOCUMENT_VERSION)
    return refuse (DOCUMENT_ERROR_NEWER,
                   _ ("It was saved by a newer version of Triptych. Update Triptych to open it."),
                   error);
  if (!g_key_file_remove_group (document, END_GROUP, NULL))
    return refuse (DOCUMENT_ERROR_DAMAGED,
                   _ ("The document was cut short: its last line, [End], is missing."), error);

  g_autofree char *page = document_get_page (document);
  if (page == NULL || !g_key_file_has_group (document, page))
    key_reader_refuse (&head, "page");
  return key_reader_finish (&head, error) ? g_steal_pointer (&document) : NULL;
}

char *
document_get_page (GKeyFile *document)
{
  return g_key_file_get_value (document, HEAD_GROUP, "page", NULL);
}

void
document_set_page (GKeyFile *document, const char *page)
{
  g_key_file_set_string (document, HEAD_GROUP, "page", page);
}

GFile *
document_keep_aside (GFile *file, DocumentKeeping keeping, GError **error)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GError) failure = NULL;

  for (guint number = 1; number <= MAX_KEPT_ASIDE; number++) {
    g_autofree char *aside_uri = g_strdup_printf ("%s.kept-%u", uri, number);
    g_autoptr (GFile) aside = g_file_new_for_uri (aside_uri);

    g_clear_error (&failure);
    if ((keeping == DOCUMENT_MOVE ? g_file_move : g_file_copy) (file, aside, G_FILE_COPY_NONE, NULL,
                                                                NULL, NULL, &failure))
      return g_steal_pointer (&aside);
    if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
      break;
  }
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}
