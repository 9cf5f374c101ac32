#include "io/sudoku/fold.h"

#include "io/sudoku/piece.h"

#include <string.h>

#define LONGEST_NUMPY_ROW 256

static const struct {
  char ascii;
  const char *forms;
} LOOKALIKES[] = {
  { '.', "。｡·•∙⋅・･‧□☐▢◻⬜○◯〇" },
  { '-', "‐‑‒–—―−" },
  { '|', "│┃║┆┇┊┋╎╏¦∣" },
  { 'x', "×✕" },
  { '"', "“”„「」" },
  { '\'', "‘’" },
  { ',', "、" },
  { '[', "【" },
  { ']', "】" },
};

/* 0 if it has none. */
static char
ascii_form (gunichar c)
{
  if (c >= 0xff01 && c <= 0xff5e)
    return (char) (c - 0xff01 + '!');
  if (g_unichar_isspace (c))
    return ' ';
  if (g_unichar_isdigit (c))
    return (char) ('0' + g_unichar_digit_value (c));
  for (gsize i = 0; i < G_N_ELEMENTS (LOOKALIKES); i++) {
    if (g_utf8_strchr (LOOKALIKES[i].forms, -1, c) != NULL)
      return LOOKALIKES[i].ascii;
  }
  return c >= 0x2500 && c <= 0x257f ? '=' : 0; /* the rest of the box-drawing characters */
}

static gboolean
is_wide_letter (gunichar c)
{
  return g_unichar_iswide (c) && g_unichar_isalpha (c) && ascii_form (c) == 0;
}

static void
fold_characters (const char *line, GString *folded)
{
  gboolean in_wide_word = FALSE;

  for (const char *p = line; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    char ascii = c < 0x80 ? (char) c : ascii_form (c);

    /* Chinese sets no space between a word and the digits beside it. */
    gboolean wide = ascii == 0 && is_wide_letter (c) &&
                    (in_wide_word || is_wide_letter (g_utf8_get_char (g_utf8_next_char (p))));

    if (wide != in_wide_word)
      g_string_append_c (folded, ' ');
    in_wide_word = wide;

    if (ascii != 0)
      g_string_append_c (folded, ascii);
    else if (c == 0x2026) /* what a word processor makes of three dots */
      g_string_append (folded, "...");
    else if (!g_unichar_iszerowidth (c) && c != 0xad)
      g_string_append_unichar (folded, c);
  }
}

static void
cut_comment (GString *folded)
{
  for (const char *p = folded->str; (p = strpbrk (p, "#/")) != NULL; p++) {
    if ((p == folded->str || g_ascii_isspace (p[-1])) && (p[0] == '#' || p[1] == '/')) {
      /* In "Puzzle #12" it is only a number sign, and the puzzle may follow. */
      if (p == folded->str || p[0] != '#' || !g_ascii_isdigit (p[1])) {
        g_string_truncate (folded, p - folded->str);
        return;
      }
    }
  }
}

static void
unescape_link (GString *folded)
{
  const char *link = strstr (folded->str, "://");
  g_autofree char *bytes = link != NULL ? g_uri_unescape_string (link, NULL) : NULL;

  if (bytes == NULL)
    return;

  g_autofree char *plain = g_utf8_make_valid (bytes, -1);

  g_string_append (g_string_truncate (folded, link - folded->str), plain);
}

void
sudoku_fold_line (const char *line, gsize length, GString *folded)
{
  guchar any_high = 0;

  for (gsize i = 0; i < length; i++)
    any_high |= (guchar) line[i];
  g_string_truncate (folded, 0);
  if (any_high < 0x80)
    g_string_append_len (folded, line, (gssize) length);
  else
    fold_characters (line, folded);
  cut_comment (folded);
  unescape_link (folded);
  /* NumPy saves 5 as "5.000000000000000000e+00". */
  if (folded->len < LONGEST_NUMPY_ROW)
    g_string_replace (folded, "00e+00", "", 0);
}
