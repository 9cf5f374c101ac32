#include "io/sudoku/title.h"

#include "solver/sudoku/grid.h"

#include <string.h>

#define LONGEST_TITLE 80
#define DECORATION " \t#/*=-,;:"

static char *
make_title (const char *text)
{
  const char *start = text + strspn (text, DECORATION ">");
  const char *end = start;
  gboolean has_letter = FALSE;

  for (int i = 0; i < LONGEST_TITLE && *end != '\0'; i++, end = g_utf8_next_char (end))
    has_letter |= g_unichar_isalpha (g_utf8_get_char (end));
  while (end > start && strchr (DECORATION, end[-1]) != NULL)
    end--;
  if (!has_letter)
    return NULL;

  char *title = g_strndup (start, end - start);

  for (char *p = title; *p != '\0'; p++)
    *p = g_ascii_iscntrl (*p) ? ' ' : *p;
  return title;
}

char *
sudoku_title_from_heading (const char *line)
{
  line += strspn (line, " \t");

  /* Of the header fields of an .sdk file, only the description names the puzzle. */
  if (line[0] == '#' && g_ascii_isupper (line[1]) && !g_ascii_islower (line[2]))
    return line[1] == 'D' ? make_title (line + 2) : NULL;
  if (strchr ("<[{\"`", line[0]) != NULL || strstr (line, "://") != NULL)
    return NULL;

  g_autofree char *title = make_title (line);
  const char *comma = title == NULL ? NULL : strchr (title, ',');

  if (title == NULL || strpbrk (title, "=[{") != NULL || (comma != NULL && comma[1] != ' '))
    return NULL;
  return g_steal_pointer (&title);
}

char *
sudoku_title_from_remark (const char *line)
{
  const char *rest = line + strspn (line, "0123456789.");

  if (rest - line != SUDOKU_CELLS || *rest == '\0')
    return NULL;
  rest += strspn (rest, DECORATION);
  return strspn (rest, "0123456789.") >= SUDOKU_CELLS ? NULL : make_title (rest);
}
