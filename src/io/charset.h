/* Guesses the encoding of text that does not name it, and decodes it. The guess is here only
 * because released scripts rely on it, and must not grow. */
#pragma once

#include <glib.h>

typedef struct {
  gsize unit; /* bytes to a code unit: 1, 2 for UTF-16, 4 for UTF-32 */
  gboolean big_endian;
} CharsetWidth;

/* Judges by the start of an input. FALSE if it is not text at all. */
gboolean charset_sniff (const guint8 *start, gsize size, CharsetWidth *width);
guint32 charset_unit_at (CharsetWidth width, const guint8 *bytes);

/* Replaces `text` by one line as UTF-8, without a byte order mark. FALSE if it is not text. */
gboolean charset_decode_line (CharsetWidth width, const guint8 *bytes, gsize size, GString *text);
