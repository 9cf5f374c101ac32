#include "io/charset.h"

#include <string.h>

#define BYTE_ORDER_MARK 0xfeff
#define SNIFFED_BYTES 1024

guint32
charset_unit_at (CharsetWidth width, const guint8 *bytes)
{
  guint32 unit = 0;

  for (gsize i = 0; i < width.unit; i++)
    unit = unit << 8 | bytes[width.big_endian ? i : width.unit - 1 - i];
  return unit;
}

/* Spacing, a terminal's escape and the DOS end-of-file mark turn up in ordinary text. */
static gboolean
is_binary_unit (guint32 unit)
{
  return unit > 0x10ffff ||
         (unit < ' ' && !(unit >= '\t' && unit <= '\r') && unit != 0x1a && unit != 0x1b);
}

/* How many units are ASCII or its full-width form, or -1 if this width cannot be right. */
static int
score_width (CharsetWidth width, const guint8 *start, gsize size)
{
  int score = 0;

  for (gsize at = 0; at + width.unit <= size; at += width.unit) {
    guint32 unit = charset_unit_at (width, start + at);

    if (is_binary_unit (unit))
      return -1;
    score += unit < 0x80 || (unit >= 0xff01 && unit <= 0xff5e);
  }
  return score;
}

gboolean
charset_sniff (const guint8 *start, gsize size, CharsetWidth *width)
{
  static const CharsetWidth wide[] = { { 4, FALSE }, { 4, TRUE }, { 2, FALSE }, { 2, TRUE } };
  gsize odd_bytes = 0;
  gsize never_utf8 = 0;
  int best = 0;

  size = MIN (size, SNIFFED_BYTES);
  for (gsize i = 0; i < G_N_ELEMENTS (wide); i++) {
    if (size >= wide[i].unit && charset_unit_at (wide[i], start) == BYTE_ORDER_MARK) {
      *width = wide[i];
      return TRUE;
    }
  }

  *width = (CharsetWidth){ 1, FALSE };
  for (gsize at = 0; at < size; at++) {
    odd_bytes += is_binary_unit (start[at]);
    never_utf8 += start[at] == 0xff;
  }
  if (odd_bytes == 0 && never_utf8 == 0)
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (wide); i++) {
    int score = score_width (wide[i], start, size);

    if (score > best && (gsize) score * wide[i].unit * 8 >= size) {
      best = score;
      *width = wide[i];
    }
  }
  /* A stray control character spoils only its line. */
  return best > 0 || odd_bytes * 32 <= size;
}

/* Most Windows-1252 is also valid GB18030. But Chinese has its high bytes in pairs, or between
 * digits in fours, while a Western line has them singly, apart from runs of dots and dashes. */
static gboolean
looks_western (const guint8 *bytes, gsize size)
{
  for (gsize at = 0; at < size; at++) {
    guint8 byte = bytes[at];

    if (byte < 0x80 || strchr ("\x85\x95\x96\x97\xa0\xb7", byte) != NULL)
      continue;
    if (at + 1 < size && bytes[at + 1] >= 0x80)
      return FALSE;
    if (byte < 0xc0 && strchr ("\x91\x92\x93\x94\xa6\xa9\xab\xb0\xb4\xbb", byte) == NULL)
      return FALSE;
  }
  return TRUE;
}

static gboolean
convert (const char *charset, const guint8 *bytes, gsize size, GString *text)
{
  gsize length = 0;
  g_autofree char *converted =
    g_convert ((const char *) bytes, (gssize) size, "UTF-8", charset, NULL, &length, NULL);

  if (converted == NULL || !g_utf8_validate_len (converted, length, NULL))
    return FALSE;
  g_string_append (text, converted);
  return TRUE;
}

static const char *
name_wide (CharsetWidth width)
{
  if (width.unit == 2)
    return width.big_endian ? "UTF-16BE" : "UTF-16LE";
  return width.big_endian ? "UTF-32BE" : "UTF-32LE";
}

static gboolean
decode_narrow (const guint8 *bytes, gsize size, GString *text)
{
  guint8 any_high = 0;

  if (memchr (bytes, 0, size) != NULL)
    return FALSE;
  for (gsize at = 0; at < size; at++)
    any_high |= bytes[at];
  if (any_high < 0x80 || g_utf8_validate_len ((const char *) bytes, size, NULL)) {
    g_string_append_len (text, (const char *) bytes, (gssize) size);
    return TRUE;
  }
  return (!looks_western (bytes, size) && convert ("GB18030", bytes, size, text)) ||
         convert ("WINDOWS-1252", bytes, size, text);
}

gboolean
charset_decode_line (CharsetWidth width, const guint8 *bytes, gsize size, GString *text)
{
  g_string_truncate (text, 0);
  if (!(width.unit == 1 ? decode_narrow (bytes, size, text)
                        : convert (name_wide (width), bytes, size, text)))
    return FALSE;
  /* On any line, since files joined end to end keep their marks. */
  if (text->len >= 3 && memcmp (text->str, "\xef\xbb\xbf", 3) == 0)
    g_string_erase (text, 0, 3);
  if (text->len > 0 && text->str[text->len - 1] == '\x1a')
    g_string_truncate (text, text->len - 1);
  return TRUE;
}
