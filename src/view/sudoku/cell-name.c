#include "view/sudoku/cell-name.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"

static char *
list_digits (SudokuDigits digits)
{
  static const char *const names[] = { "1", "2", "3", "4", "5", "6", "7", "8", "9" };
  const char *items[SUDOKU_SIZE + 1] = { NULL };

  for (int digit, n = 0; sudoku_digits_next (&digits, &digit);)
    items[n++] = names[digit - 1];
  return words_list_and (items);
}

static SudokuDigits
digits_marked (const SudokuScene *scene, int cell, SudokuMark mark)
{
  SudokuDigits digits = 0;

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    if (scene->marks.candidates[cell][digit - 1] == mark)
      digits |= sudoku_digit_bit (digit);
  }
  return digits;
}

static char *
name_content (const SudokuScene *scene, int cell)
{
  int row = sudoku_row_of (cell) + 1;
  int column = sudoku_column_of (cell) + 1;
  int digit = scene->digits.cells[cell];
  int placed = sudoku_digits_first (digits_marked (scene, cell, SUDOKU_MARK_PLACED));

  if (scene->veiled)
    /* Translators: %1$d is a row number; %2$d a column number. */
    return g_strdup_printf (_ ("row %1$d, column %2$d, hidden"), row, column);
  if (scene->rivals[0].cells[cell] != 0)
    /* Translators: %1$d is a row number; %2$d a column number; %3$d and %4$d are each a digit. */
    return g_strdup_printf (_ ("row %1$d, column %2$d, %3$d in one solution and %4$d in another"),
                            row, column, scene->rivals[0].cells[cell],
                            scene->rivals[1].cells[cell]);
  if (scene->givens.cells[cell] != 0)
    /* Translators: %1$d is a row number; %2$d a column number; %3$d a digit. */
    return g_strdup_printf (_ ("row %1$d, column %2$d, given %3$d"), row, column, digit);
  if (digit != 0)
    /* Translators: %1$d is a row number; %2$d a column number; %3$d a digit. */
    return g_strdup_printf (_ ("row %1$d, column %2$d, %3$d"), row, column, digit);
  if (placed != 0)
    /* Translators: %1$d is a row number; %2$d a column number; %3$d a digit. */
    return g_strdup_printf (_ ("row %1$d, column %2$d, this step places %3$d"), row, column,
                            placed);
  if (scene->notes[cell] == 0)
    /* Translators: %1$d is a row number; %2$d a column number. */
    return g_strdup_printf (_ ("row %1$d, column %2$d, empty"), row, column);

  g_autofree char *notes = list_digits (scene->notes[cell]);
  /* Translators: %1$d is a row number; %2$d a column number; %3$s a list of digits. */
  return g_strdup_printf (ngettext ("row %1$d, column %2$d, empty, note %3$s",
                                    "row %1$d, column %2$d, empty, notes %3$s",
                                    sudoku_digits_count (scene->notes[cell])),
                          row, column, notes);
}

/* Takes the remark. */
static void
add_remark (char **name, char *remark)
{
  g_autofree char *before = *name;

  /* Translators: %1$s is what is spoken of a cell; %2$s one more remark on it. */
  *name = g_strdup_printf (C_ ("list", "%1$s, %2$s"), before, remark);
  g_free (remark);
}

static char *
name_with_marks (const SudokuScene *scene, int cell)
{
  char *name = name_content (scene, cell);
  g_autofree char *corners = scene->corners[cell] != 0 ? list_digits (scene->corners[cell]) : NULL;

  if (corners != NULL)
    add_remark (&name, g_strdup_printf (_ ("in the corner %s"), corners));
  if (scene->colours[0].cells[cell] != 0)
    add_remark (&name, g_strdup_printf (_ ("colour %d"), scene->colours[0].cells[cell]));
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
    if (sudoku_digits_has (scene->notes[cell], digit) && scene->colours[digit].cells[cell] != 0)
      /* Translators: a digit, and the number of its colour. */
      add_remark (&name, g_strdup_printf (_ ("note %1$d in colour %2$d"), digit,
                                          scene->colours[digit].cells[cell]));
  if (sudoku_cells_has (scene->suspects, cell))
    add_remark (&name, g_strdup (C_ ("Sudoku cell", "to be checked")));
  if (sudoku_cells_has (scene->lit, cell))
    add_remark (&name, g_strdup (C_ ("Sudoku cell", "lit")));
  if (sudoku_cells_has (scene->selected, cell))
    add_remark (&name, g_strdup (C_ ("Sudoku cell", "selected")));
  return name;
}

char *
sudoku_name_cell (const SudokuScene *scene, int cell)
{
  g_autofree char *content =
    scene->veiled ? name_content (scene, cell) : name_with_marks (scene, cell);
  SudokuDigits removed = digits_marked (scene, cell, SUDOKU_MARK_REMOVED);

  if (!scene->veiled && sudoku_cells_has (scene->wrong, cell))
    /* Translators: %s is the name of a cell, such as "row 3, column 5, 7". */
    return g_strdup_printf (_ ("%s, marked as wrong"), content);
  if (scene->veiled || removed == 0)
    return g_steal_pointer (&content);

  g_autofree char *digits = list_digits (removed);
  /* Translators: %1$s is the name of a cell, and %2$s a list of digits. */
  return g_strdup_printf (_ ("%1$s, this step removes %2$s"), content, digits);
}
