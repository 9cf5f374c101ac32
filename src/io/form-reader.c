#include "io/form-reader.h"

#include <glib/gi18n-lib.h>

typedef struct {
  guint64 number;
  char *text; /* NULL with `error` set */
  GError *error;
} Line;

struct FormReader {
  LineReader *lines;
  const Forms *forms;
  GQueue held;  /* of Line: from a document, and yet to be offered to read_line() */
  GQueue ready; /* of Line */
  GQueue *emitted;
  Line *current;
  guint64 number;
};

/* How far into a JSON value the text so far has come. */
typedef struct {
  int depth;
  gboolean is_bad; /* too deep, or with what only json-glib would pass, such as comments */
  gboolean is_too_long;
} Nesting;

G_DEFINE_QUARK (form_error, form_error)

static void
line_free (gpointer data)
{
  g_autofree Line *line = data;

  g_free (line->text);
  g_clear_error (&line->error);
}

static void
push (GQueue *queue, Line line)
{
  g_queue_push_tail (queue, g_memdup2 (&line, sizeof line));
}

FormReader *
form_reader_new (LineReader *lines, const Forms *forms)
{
  FormReader *reader = g_new0 (FormReader, 1);

  reader->lines = lines;
  reader->forms = forms;
  return reader;
}

void
form_reader_free (FormReader *reader)
{
  line_reader_free (reader->lines);
  g_queue_clear_full (&reader->held, line_free);
  g_queue_clear_full (&reader->ready, line_free);
  g_clear_pointer (&reader->current, line_free);
  g_free (reader);
}

gboolean
form_emit (FormReader *reader, const char *line)
{
  push (reader->emitted, (Line){ reader->number, g_utf8_make_valid (line, -1) });
  return TRUE;
}

gboolean
form_refuse (FormReader *reader, FormError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *written = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_autofree char *cause = g_utf8_make_valid (written, -1);
  push (reader->emitted, (Line){ reader->number, NULL,
                                 g_error_new (FORM_ERROR, code, _ ("Line %1$llu: %2$s"),
                                              (unsigned long long) reader->number, cause) });
  return TRUE;
}

guint
form_count_emitted (const FormReader *reader)
{
  return reader->emitted->length;
}

void
form_insert_json (FormReader *reader, guint place, JsonNode *node)
{
  Line line = { reader->number, json_to_string (node, FALSE) };

  g_queue_push_nth (reader->emitted, g_memdup2 (&line, sizeof line), (int) place);
}

/* json-glib recurses without a limit, and cannot say where a value ends in a stream. */
static void
follow_nesting (Nesting *nesting, const char *text)
{
  gboolean in_string = FALSE;

  for (const char *p = text; *p != '\0'; p++) {
    if (*p == '"')
      in_string = !in_string;
    else if (in_string)
      p += *p == '\\' && p[1] != '\0';
    else if (*p == '[' || *p == '{')
      nesting->is_bad |= ++nesting->depth > FORM_MAX_NESTING;
    else if (*p == ']' || *p == '}')
      nesting->is_bad |= --nesting->depth == 0 && p[1 + strspn (p + 1, " \t\r\n")] != '\0';
    else
      nesting->is_bad |= strchr ("/#'(", *p) != NULL;
  }
  nesting->is_bad |= in_string;
}

static gboolean
opens_json (const char *line)
{
  const char *start = line + strspn (line, " \t");
  char first = start[strspn (start, "[{ \t")];

  return (*start == '[' || *start == '{') &&
         (first == '\0' || first == '"' || g_ascii_isdigit (first));
}

JsonNode *
form_parse_json (const char *text)
{
  g_autoptr (JsonParser) parser = json_parser_new_immutable ();
  Nesting nesting = { 0 };

  follow_nesting (&nesting, text);
  if (nesting.is_bad || nesting.depth != 0 || !json_parser_load_from_data (parser, text, -1, NULL))
    return NULL;
  return json_parser_steal_root (parser);
}

static gboolean
has_tag (const char *line, const char *opening, const char *element)
{
  for (const char *p = line; (p = strstr (p, opening)) != NULL; p++)
    if (g_ascii_strncasecmp (p + strlen (opening), element, strlen (element)) == 0)
      return TRUE;
  return FALSE;
}

static const MarkupForm *
find_markup_form (const FormReader *reader, const char *line)
{
  const MarkupForm *form = strchr (line, '<') != NULL ? reader->forms->markup : NULL;

  for (; form != NULL && form->element != NULL; form++)
    if (has_tag (line, "<", form->element))
      return form;
  return NULL;
}

/* Holds the lines of the JSON value, or of the element, that opens on `line`. They come back
 * joined, unless they fail or pass a limit. */
static char *
hold_document (FormReader *reader, const char *line, const MarkupForm *form, Nesting *nesting,
               GCancellable *cancellable)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GError *error = NULL;

  for (; line != NULL; line = line_reader_next (reader->lines, NULL, cancellable, &error)) {
    push (&reader->held, (Line){ line_reader_get_line_number (reader->lines), g_strdup (line) });
    g_string_append_c (g_string_append (text, line), '\n');
    if (form == NULL)
      follow_nesting (nesting, line);
    nesting->is_too_long = text->len > FORM_MAX_BYTES || reader->held.length > FORM_MAX_LINES;
    /* A fault in a line of its own spoils only that. Further in, the rest belongs to it. */
    if ((nesting->is_bad && reader->held.length == 1) || nesting->is_too_long)
      return NULL;
    if (form != NULL ? has_tag (line, "</", form->element) : nesting->depth <= 0)
      break;
  }
  if (error == NULL)
    return nesting->is_bad ? NULL : g_string_free (g_steal_pointer (&text), FALSE);
  push (&reader->held, (Line){ line_reader_get_line_number (reader->lines), NULL, error });
  return NULL;
}

static gboolean
holds_telling_key (const FormReader *reader)
{
  for (const char *const *key = reader->forms->telling_keys; key != NULL && *key != NULL; key++) {
    for (const GList *link = reader->held.head; link != NULL; link = link->next) {
      const Line *line = link->data;

      if (line->text != NULL && strstr (line->text, *key) != NULL)
        return TRUE;
    }
  }
  return FALSE;
}

/* Passes over the rest of the value too. */
static gboolean
refuse_json (FormReader *reader, Nesting *nesting, GCancellable *cancellable)
{
  for (const char *line; nesting->depth > 0 && (line = line_reader_next (
                                                  reader->lines, NULL, cancellable, NULL)) != NULL;)
    follow_nesting (nesting, line);
  return form_refuse (reader, FORM_ERROR_UNSUPPORTED, "%s",
                      nesting->is_too_long
                        ? _ ("This JSON is too long: the limit is 4 MB and 200,000 lines.")
                        : _ ("This JSON is damaged or cut short, so none of it was read."));
}

static void
read_document (FormReader *reader, const char *line, const MarkupForm *form,
               GCancellable *cancellable)
{
  Nesting nesting = { 0 };
  g_autofree char *text = hold_document (reader, line, form, &nesting, cancellable);
  g_autoptr (JsonNode) root = text != NULL && form == NULL ? form_parse_json (text) : NULL;
  GQueue plain = G_QUEUE_INIT;

  reader->emitted = &plain;
  if (form != NULL   ? text != NULL && form->read (reader, text)
      : root != NULL ? reader->forms->read_json (reader, root)
                     : holds_telling_key (reader) && refuse_json (reader, &nesting, cancellable)) {
    g_queue_clear_full (&reader->held, line_free);
    reader->held = plain;
  }
  reader->emitted = NULL;
}

static gboolean
rewrite_line (FormReader *reader, const char *line, gsize length)
{
  reader->emitted = &reader->ready;
  return reader->forms->read_line (reader, line, length);
}

const char *
form_reader_next (FormReader *reader, gsize *length, GCancellable *cancellable, GError **error)
{
  for (;;) {
    gboolean is_ready = reader->ready.length > 0;

    g_clear_pointer (&reader->current, line_free);
    reader->current = g_queue_pop_head (is_ready ? &reader->ready : &reader->held);
    if (reader->current != NULL) {
      reader->number = reader->current->number;
      if (reader->current->error != NULL) {
        g_propagate_error (error, g_steal_pointer (&reader->current->error));
        return NULL;
      }
      *length = strlen (reader->current->text);
      if (is_ready || !rewrite_line (reader, reader->current->text, *length))
        return reader->current->text;
      continue;
    }

    const char *line = line_reader_next (reader->lines, length, cancellable, error);

    reader->number = line_reader_get_line_number (reader->lines);
    if (line == NULL || *length == 0)
      return line;

    const MarkupForm *form = opens_json (line) ? NULL : find_markup_form (reader, line);

    if (form != NULL || opens_json (line))
      read_document (reader, line, form, cancellable);
    else if (!rewrite_line (reader, line, *length))
      return line;
  }
}

guint64
form_reader_get_line_number (const FormReader *reader)
{
  return reader->number;
}

gboolean
form_reader_is_drained (const FormReader *reader)
{
  return reader->held.length + reader->ready.length == 0 && line_reader_is_drained (reader->lines);
}
