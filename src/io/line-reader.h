/* Text, however it was saved, as lines of UTF-8. UTF-16 and UTF-32 are told by their first bytes,
 * with or without a byte order mark; a line that is not UTF-8 is read as GB18030 or Windows-1252.
 * Lines end with LF, CRLF or CR. Memory is bounded by the longest line. */
#pragma once

#include <gio/gio.h>

#define LINE_READER_MAX_LINE_BYTES (16 << 20)

#define LINE_READER_ERROR (line_reader_error_quark ())
GQuark line_reader_error_quark (void);

typedef enum {
  LINE_READER_ERROR_BAD_LINE, /* too long, or not text; the next line can still be read */
  LINE_READER_ERROR_NOT_TEXT, /* the input as a whole is something else */
} LineReaderError;

typedef struct LineReader LineReader;

/* Each takes a reference. */
LineReader *line_reader_new (GInputStream *stream);
LineReader *line_reader_new_for_bytes (GBytes *bytes);
void line_reader_free (LineReader *reader);

/* The next line without its ending, valid until the next call. NULL at the end, or with `error`
 * set. After any error but LINE_READER_ERROR_BAD_LINE the input has ended. `length` may be NULL. */
const char *line_reader_next (LineReader *reader, gsize *length, GCancellable *cancellable,
                              GError **error);
/* Of the line last returned or refused, from 1. */
guint64 line_reader_get_line_number (const LineReader *reader);
/* Whether all that has arrived is used up, so that the next line may have to be waited for. */
gboolean line_reader_is_drained (const LineReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LineReader, line_reader_free)
