#include "io/line-reader.h"

#include "io/charset.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define CHUNK_BYTES (1 << 16)
#define BYTES_TO_SNIFF 4

struct LineReader {
  GInputStream *stream;
  GByteArray *buffer;
  gsize start;   /* of the line being looked for */
  gsize scanned; /* no line ends between `start` and here */
  CharsetWidth width;
  gboolean stream_ended;
  gboolean after_cr;
  gboolean skipping; /* the rest of a line that was refused as too long */
  guint64 line_number;
  GString *line;
};

G_DEFINE_QUARK (line_reader_error, line_reader_error)

LineReader *
line_reader_new (GInputStream *stream)
{
  LineReader *reader = g_new0 (LineReader, 1);

  reader->stream = g_object_ref (stream);
  reader->buffer = g_byte_array_sized_new (CHUNK_BYTES);
  reader->line = g_string_new (NULL);
  return reader;
}

LineReader *
line_reader_new_for_bytes (GBytes *bytes)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return line_reader_new (stream);
}

void
line_reader_free (LineReader *reader)
{
  g_object_unref (reader->stream);
  g_byte_array_unref (reader->buffer);
  g_string_free (reader->line, TRUE);
  g_free (reader);
}

static void
end_input (LineReader *reader)
{
  reader->stream_ended = TRUE;
  reader->width.unit = 1;
  reader->start = reader->scanned = reader->buffer->len;
}

static gboolean
read_more (LineReader *reader, GCancellable *cancellable, GError **error)
{
  GByteArray *buffer = reader->buffer;

  g_byte_array_remove_range (buffer, 0, reader->start);
  reader->scanned -= reader->start;
  reader->start = 0;

  guint kept = buffer->len;

  g_byte_array_set_size (buffer, kept + CHUNK_BYTES);

  gssize got =
    g_input_stream_read (reader->stream, buffer->data + kept, CHUNK_BYTES, cancellable, error);

  g_byte_array_set_size (buffer, kept + MAX (got, 0));
  reader->stream_ended = got <= 0;
  if (got < 0)
    end_input (reader);
  return got >= 0;
}

static gboolean
sniff (LineReader *reader, GCancellable *cancellable, GError **error)
{
  while (reader->buffer->len < BYTES_TO_SNIFF && !reader->stream_ended) {
    if (!read_more (reader, cancellable, error))
      return FALSE;
  }
  if (charset_sniff (reader->buffer->data, reader->buffer->len, &reader->width))
    return TRUE;
  end_input (reader);
  g_set_error_literal (error, LINE_READER_ERROR, LINE_READER_ERROR_NOT_TEXT,
                       _ ("This is not a text file."));
  return FALSE;
}

/* Moves `scanned` to the next line ending and returns it, or returns 0 if the buffer has none. */
static guint32
scan_to_line_end (LineReader *reader)
{
  const guint8 *data = reader->buffer->data;
  gsize size = reader->buffer->len;
  gsize unit = reader->width.unit;

  for (gsize at = reader->scanned;; at += unit) {
    while (unit == 1 && at < size && data[at] > '\r')
      at++;
    reader->scanned = at;
    if (at + unit > size)
      return 0;

    guint32 c = charset_unit_at (reader->width, data + at);

    if (c == '\n' || c == '\r')
      return c;
  }
}

static const char *
refuse_long_line (LineReader *reader, GError **error)
{
  g_set_error (error, LINE_READER_ERROR, LINE_READER_ERROR_BAD_LINE,
               /* Translators: %1$lu is a line number; %2$d the limit. */
               _ ("Line %1$lu is longer than the limit of %2$d MB."),
               (gulong) ++reader->line_number, LINE_READER_MAX_LINE_BYTES >> 20);
  return NULL;
}

static const char *
decode (LineReader *reader, gsize start, gsize end, gsize *length, GError **error)
{
  if (end - start > LINE_READER_MAX_LINE_BYTES)
    return refuse_long_line (reader, error);

  reader->line_number++;
  if (!charset_decode_line (reader->width, reader->buffer->data + start, end - start,
                            reader->line)) {
    g_set_error (error, LINE_READER_ERROR, LINE_READER_ERROR_BAD_LINE,
                 _ ("Line %lu holds bytes that are not text."), (gulong) reader->line_number);
    return NULL;
  }
  if (length != NULL)
    *length = reader->line->len;
  return reader->line->str;
}

const char *
line_reader_next (LineReader *reader, gsize *length, GCancellable *cancellable, GError **error)
{
  if (reader->width.unit == 0 && !sniff (reader, cancellable, error))
    return NULL;

  for (;;) {
    guint32 ending = scan_to_line_end (reader);
    gsize start = reader->start;
    gsize end = reader->scanned;

    if (ending != 0) {
      gboolean skip = reader->skipping || (ending == '\n' && reader->after_cr && start == end);

      reader->start = reader->scanned = end + reader->width.unit;
      reader->after_cr = ending == '\r';
      reader->skipping = FALSE;
      if (!skip)
        return decode (reader, start, end, length, error);
    } else if (reader->stream_ended) {
      end = reader->start = reader->scanned = reader->buffer->len;
      return start == end || reader->skipping ? NULL : decode (reader, start, end, length, error);
    } else if (!reader->skipping && end - start > LINE_READER_MAX_LINE_BYTES) {
      reader->skipping = TRUE;
      return refuse_long_line (reader, error);
    } else {
      if (reader->skipping)
        reader->start = end;
      if (!read_more (reader, cancellable, error))
        return NULL;
    }
  }
}

gboolean
line_reader_is_drained (const LineReader *reader)
{
  return reader->start + (reader->after_cr ? reader->width.unit : 0) >= reader->buffer->len;
}

guint64
line_reader_get_line_number (const LineReader *reader)
{
  return reader->line_number;
}
