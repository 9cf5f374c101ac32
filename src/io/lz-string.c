/* LZW with codes that widen as the dictionary grows. Codes 0 and 1 bring a new character of 8 or
 * 16 bits, and 2 ends the text. A phrase is kept as a place in the output. */
#include "io/lz-string.h"

#include <string.h>

enum {
  CODE_END = 2,
  FIRST_PHRASE = 3,
  BITS_PER_CHAR = 6,
};

typedef struct {
  gsize start, length;
} Phrase;

typedef struct {
  const char *code;
  gsize position; /* in bits */
  gboolean failed;
} Bits;

/* The lowest bit of a number comes first, and the highest of a character. */
static guint
take_bits (Bits *bits, guint count)
{
  static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  guint number = 0;

  for (guint i = 0; i < count && !bits->failed; i++, bits->position++) {
    char c = bits->code[bits->position / BITS_PER_CHAR];
    const char *at = strchr (alphabet, c == ' ' ? '+' : c == '-' ? '/' : c);

    bits->failed = at == NULL || c == '\0';
    if (!bits->failed)
      number |=
        ((guint) (at - alphabet) >> (BITS_PER_CHAR - 1 - bits->position % BITS_PER_CHAR) & 1) << i;
  }
  return number;
}

char *
lz_string_expand (const char *code, gsize limit)
{
  g_autoptr (GArray) phrases = g_array_new (FALSE, FALSE, sizeof (Phrase));
  g_autoptr (GString) text = g_string_new (NULL);
  Bits bits = { code };
  Phrase previous = { 0 };

  while (text->len <= limit) {
    guint next = FIRST_PHRASE + phrases->len;
    guint number = take_bits (&bits, g_bit_storage (next));
    /* The phrase that this step adds may be the very one that it uses. */
    Phrase added = { previous.start, previous.length + 1 };
    Phrase now = { text->len, 1 };

    if (bits.failed || number > next || (number == next && previous.length == 0))
      return NULL;
    if (number == CODE_END)
      return g_string_free (g_steal_pointer (&text), FALSE);
    if (number < CODE_END) {
      guint c = take_bits (&bits, 8 << number);

      g_string_append_c (text, c > 0 && c < 0x80 ? (char) c : '?');
      g_array_append_val (phrases, now);
    } else {
      Phrase used = number == next ? added : g_array_index (phrases, Phrase, number - FIRST_PHRASE);

      for (gsize i = 0; i < used.length; i++)
        g_string_append_c (text, text->str[used.start + i]);
      now.length = used.length;
    }
    if (previous.length > 0)
      g_array_append_val (phrases, added);
    previous = now;
  }
  return NULL;
}
