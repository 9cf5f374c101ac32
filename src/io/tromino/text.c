#include "io/tromino/text.h"

#include <glib/gi18n-lib.h>

static void
append_number (GString *text, guint64 number, char after)
{
  char digits[24];
  char *first = digits + sizeof digits;

  *--first = after;
  do
    *--first = (char) ('0' + number % 10);
  while ((number /= 10) > 0);
  g_string_append_len (text, first, digits + sizeof digits - first);
}

void
tromino_text_append_row (GString *text, const TrominoTrace *trace, int row)
{
  int columns = trace->board.columns;
  g_autofree guint64 *numbers = g_new (guint64, columns);

  if (trace->order >= 0)
    tromino_call_number_row (trace->board, row, numbers);
  for (int column = 0; column < columns; column++) {
    if (trace->order < 0)
      numbers[column] = tromino_trace_turn_at (trace, (TrominoCell){ row, column });
    append_number (text, numbers[column], column + 1 < columns ? ' ' : '\n');
  }
}

char *
tromino_text_of_tiling (const TrominoTrace *trace, GError **error)
{
  if (trace->order > TROMINO_TEXT_MAX_ORDER) {
    g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
      _ ("Tile numbers are copied up to order %d. A larger board can be exported as a picture."),
      TROMINO_TEXT_MAX_ORDER);
    return NULL;
  }

  GString *text = g_string_new (NULL);
  for (int row = 0; row < trace->board.rows; row++)
    tromino_text_append_row (text, trace, row);
  return g_string_free (text, FALSE);
}

char *
tromino_text_of_attempt (const TrominoAttempt *attempt)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < attempt->board.rows; row++) {
    for (int column = 0; column < attempt->board.columns; column++) {
      TrominoCell cell = { row, column };
      int index = tromino_attempt_find (attempt, cell);
      char after = column + 1 < attempt->board.columns ? ' ' : '\n';

      if (index >= 0 || tromino_cell_equal (cell, attempt->board.hole))
        append_number (text, index + 1, after);
      else
        g_string_append_printf (text, ".%c", after);
    }
  }
  return g_string_free (text, FALSE);
}
