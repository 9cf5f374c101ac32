#include "io/sudoku/writer.h"

#include <string.h>

typedef char CellText[SUDOKU_SIZE + 1];

static void
write_notes (SudokuDigits notes, CellText text)
{
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    if (sudoku_digits_has (notes, digit))
      *text++ = (char) ('0' + digit);
  }
  *text = '\0';
}

/* An entry is "+5" and a lone note "5?", since a bare digit is a given. */
static void
write_cell (const SudokuRecord *record, int cell, gboolean in_full, CellText text)
{
  int digit = record->digits.cells[cell];
  SudokuDigits notes = in_full ? record->notes[cell] : 0;

  if (digit != 0)
    g_snprintf (text, sizeof (CellText), in_full && record->givens.cells[cell] == 0 ? "+%d" : "%d",
                digit);
  else if (sudoku_digits_count (notes) == 1)
    g_snprintf (text, sizeof (CellText), "%d?", sudoku_digits_first (notes));
  else if (notes != 0)
    write_notes (notes, text);
  else
    g_strlcpy (text, ".", sizeof (CellText));
}

static void
append_ruler (GString *text, const int widths[SUDOKU_SIZE])
{
  for (int column = 0; column < SUDOKU_SIZE; column++) {
    g_string_append (text, column % 3 == 0 ? "+-" : "");
    for (int i = 0; i <= widths[column]; i++)
      g_string_append_c (text, '-');
  }
  g_string_append (text, "+\n");
}

static void
append_framed (GString *text, const SudokuRecord *record, gboolean in_full)
{
  CellText cells[SUDOKU_CELLS];
  int widths[SUDOKU_SIZE] = { 0 };

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int *width = &widths[sudoku_column_of (cell)];

    write_cell (record, cell, in_full, cells[cell]);
    *width = MAX (*width, (int) strlen (cells[cell]));
  }
  for (int row = 0; row < SUDOKU_SIZE; row++) {
    if (row % 3 == 0)
      append_ruler (text, widths);
    for (int column = 0; column < SUDOKU_SIZE; column++)
      g_string_append_printf (text, "%s%-*s ", column % 3 == 0 ? "| " : "", widths[column],
                              cells[sudoku_cell_at (row, column)]);
    g_string_append (text, "|\n");
  }
  append_ruler (text, widths);
}

static void
append_rows (GString *text, const SudokuGrid *grid)
{
  char line[SUDOKU_CELLS + 1];

  sudoku_grid_to_line (grid, line);
  for (int row = 0; row < SUDOKU_SIZE; row++)
    g_string_append_printf (text, "%.9s\n", line + sudoku_cell_at (row, 0));
}

/* Without progress it is just nine rows, which every program that knows the format reads. */
static void
append_sdk (GString *text, const SudokuRecord *record)
{
  gboolean has_notes = sudoku_record_has_notes (record);

  if (!has_notes && sudoku_grid_equal (&record->givens, &record->digits)) {
    append_rows (text, &record->givens);
    return;
  }
  append_rows (g_string_append (text, "[Puzzle]\n"), &record->givens);
  append_rows (g_string_append (text, "[State]\n"), &record->digits);
  if (!has_notes)
    return;

  g_string_append (text, "[PencilMarks]\n");
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    CellText notes;

    write_notes (record->notes[cell], notes);
    g_string_append_printf (text, "%s%c", notes, sudoku_column_of (cell) == 8 ? '\n' : ',');
  }
}

char *
sudoku_write (const SudokuRecord *record, SudokuFormat format)
{
  GString *text = g_string_new (NULL);

  if (format == SUDOKU_FORMAT_LINE)
    sudoku_grid_to_line (&record->digits, g_string_set_size (text, SUDOKU_CELLS)->str);
  else if (format == SUDOKU_FORMAT_SDK)
    append_sdk (text, record);
  else
    append_framed (text, record, format == SUDOKU_FORMAT_PENCIL_MARKS);
  return g_string_free (text, FALSE);
}
