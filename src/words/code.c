#include "words/code.h"

#include <glib/gi18n-lib.h>

void
words_code_add (CodeListing *code, int indent, const char *text, gboolean lit)
{
  g_return_if_fail (code->count < CODE_MAX_LINES);

  code->lines[code->count++] = (CodeLine){ text, indent, lit };
}

char *
words_code_spoken (const CodeListing *code)
{
  GString *text = g_string_new (C_ ("tromino", "Code"));

  for (int i = 0; i < code->count; i++) {
    g_string_append_printf (text, "\n%s", code->lines[i].text);
    if (code->lines[i].lit)
      g_string_append_printf (text, " (%s)", _ ("The current line"));
  }
  return g_string_free (text, FALSE);
}
