#include "words/sudoku/diagnosis.h"

#include <glib/gi18n-lib.h>

static char *
describe_clash (const SudokuClash *clash)
{
  int number = clash->house % SUDOKU_SIZE + 1;

  switch (sudoku_house_kind (clash->house)) {
  case SUDOKU_HOUSE_ROW:
    return g_strdup_printf (_ ("Row %1$d has the digit %2$d twice."), number, clash->digit);
  case SUDOKU_HOUSE_COLUMN:
    return g_strdup_printf (_ ("Column %1$d has the digit %2$d twice."), number, clash->digit);
  default:
    return g_strdup_printf (_ ("Box %1$d has the digit %2$d twice."), number, clash->digit);
  }
}

static char *
describe_contradiction (const SudokuDiagnosis *diagnosis)
{
  int count = diagnosis->n_marked;

  if (diagnosis->n_repairs > 0)
    return g_strdup_printf (
      ngettext (
        "No solution: the %d marked given cannot be right. Check it against the original.",
        "No solution: the %d marked givens cannot all be right. Check them against the original.",
        count),
      count);
  return g_strdup_printf (
    ngettext (
      "No solution: the %d marked given cannot be right, and changing one cell is not enough.",
      "No solution: the %d marked givens cannot all be right, and changing one cell is not enough.",
      count),
    count);
}

static char *
describe_ambiguity (const SudokuDiagnosis *diagnosis)
{
  int count = diagnosis->n_marked;
  int cell = diagnosis->missing_cell;

  if (diagnosis->n_givens < SUDOKU_FEWEST_GIVENS)
    return g_strdup_printf (
      ngettext ("Many solutions: a puzzle needs at least 17 givens, and this one has %d.",
                "Many solutions: a puzzle needs at least 17 givens, and this one has %d.",
                diagnosis->n_givens),
      diagnosis->n_givens);
  if (cell >= 0)
    return g_strdup_printf (
      ngettext (
        "More than one solution: two of them differ in the %1$d marked cell. By the puzzle’s symmetry, a given is missing in row %2$d, column %3$d.",
        "More than one solution: two of them differ in the %1$d marked cells. By the puzzle’s symmetry, a given is missing in row %2$d, column %3$d.",
        count),
      count, sudoku_row_of (cell) + 1, sudoku_column_of (cell) + 1);
  return g_strdup_printf (
    ngettext (
      "More than one solution: two of them differ in the %d marked cell. A given was probably left out.",
      "More than one solution: two of them differ in the %d marked cells. A given was probably left out.",
      count),
    count);
}

char *
sudoku_words_diagnosis (const SudokuDiagnosis *diagnosis)
{
  switch (diagnosis->verdict) {
  case SUDOKU_VERDICT_CLASH:
    return describe_clash (&diagnosis->clash);
  case SUDOKU_VERDICT_NO_SOLUTION:
    return describe_contradiction (diagnosis);
  case SUDOKU_VERDICT_MANY_SOLUTIONS:
    return describe_ambiguity (diagnosis);
  default:
    return g_strdup (_ ("This puzzle has exactly one solution."));
  }
}

char *
sudoku_words_repair (const SudokuRepair *repair)
{
  int row = sudoku_row_of (repair->cell) + 1;
  int column = sudoku_column_of (repair->cell) + 1;

  if (repair->from == 0)
    return g_strdup_printf (_ ("Add %1$d in row %2$d, column %3$d"), repair->to, row, column);
  if (repair->to == 0)
    return g_strdup_printf (_ ("Remove the %1$d in row %2$d, column %3$d"), repair->from, row,
                            column);
  return g_strdup_printf (_ ("Change %1$d to %2$d in row %3$d, column %4$d"), repair->from,
                          repair->to, row, column);
}
