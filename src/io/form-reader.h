/* Lines of text, with what other applications write (JSON, markup, links, exports) put into the
 * plain forms that a puzzle's reader knows. Whatever no form takes comes through unchanged.
 * Private to io. */
#pragma once

#include <json-glib/json-glib.h>

#include "io/line-reader.h"

#define FORM_MAX_BYTES ((gsize) 4 << 20)
#define FORM_MAX_LINES 200000
#define FORM_MAX_NESTING 32

#define FORM_ERROR (form_error_quark ())
GQuark form_error_quark (void);

/* After either, the next line can still be read. */
typedef enum {
  FORM_ERROR_UNSUPPORTED, /* surely meant as this puzzle */
  FORM_ERROR_UNKNOWN,     /* it may be anything */
} FormError;

typedef struct FormReader FormReader;

/* Each function returns FALSE, having emitted nothing, for what is not of its form. */
typedef struct {
  const char *element; /* in small letters; NULL ends a table */
  /* From the start of the line on which the element opens, to the end of that where it closes. */
  gboolean (*read) (FormReader *reader, const char *text);
} MarkupForm;

typedef struct {
  gboolean (*read_line) (FormReader *reader, const char *line, gsize length);
  gboolean (*read_json) (FormReader *reader, JsonNode *root);
  const MarkupForm *markup; /* may be NULL */
  /* Keys that plain text would be misread by, in their quotes; NULL at the end. JSON that has one
   * is refused if it is broken or past a limit. May be NULL. */
  const char *const *telling_keys;
} Forms;

/* Takes `lines`. `forms` is static. */
FormReader *form_reader_new (LineReader *lines, const Forms *forms);
void form_reader_free (FormReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FormReader, form_reader_free)

/* As for a LineReader. What a form emits has the number of the line on which the form began. */
const char *form_reader_next (FormReader *reader, gsize *length, GCancellable *cancellable,
                              GError **error);
guint64 form_reader_get_line_number (const FormReader *reader);
gboolean form_reader_is_drained (const FormReader *reader);

/* For the forms. Those that return anything return TRUE. */
gboolean form_emit (FormReader *reader, const char *line);
gboolean form_refuse (FormReader *reader, FormError code, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Puts a value's own text among the lines emitted so far. */
guint form_count_emitted (const FormReader *reader);
void form_insert_json (FormReader *reader, guint place, JsonNode *node);

/* NULL unless the text is JSON within the limits. */
JsonNode *form_parse_json (const char *text);
