#include "words/sudoku/diagnosis.h"

#include <glib/gi18n-lib.h>

#include "words/sudoku/phrases.h"

static char *
describe_clash (const SudokuClash *clash)
{
  int number = clash->house % SUDOKU_SIZE + 1;

  switch (sudoku_house_kind (clash->house)) {
  case SUDOKU_HOUSE_ROW:
    /* Translators: %1$d is a row number; %2$d a digit. */
    return g_strdup_printf (_ ("Row %1$d has the digit %2$d twice."), number, clash->digit);
  case SUDOKU_HOUSE_COLUMN:
    /* Translators: %1$d is a column number; %2$d a digit. */
    return g_strdup_printf (_ ("Column %1$d has the digit %2$d twice."), number, clash->digit);
  default:
    /* Translators: %1$d is a box number; %2$d a digit. */
    return g_strdup_printf (_ ("Box %1$d has the digit %2$d twice."), number, clash->digit);
  }
}

static char *
describe_contradiction (const SudokuDiagnosis *diagnosis)
{
  int count = diagnosis->n_marked;

  if (diagnosis->n_repairs > 0)
    return g_strdup (_ ("No solution fits these givens."));
  return g_strdup_printf (
    ngettext (
      "No solution: the %d marked given cannot be right, and there is more than one slip.",
      "No solution: the %d marked givens cannot all be right, and there is more than one slip.",
      count),
    count);
}

static char *
describe_ambiguity (const SudokuDiagnosis *diagnosis)
{
  int count = diagnosis->n_marked;

  if (diagnosis->n_givens < SUDOKU_FEWEST_GIVENS)
    return g_strdup_printf (
      ngettext ("Many solutions: a puzzle needs at least 17 givens, and this one has %d.",
                "Many solutions: a puzzle needs at least 17 givens, and this one has %d.",
                diagnosis->n_givens),
      diagnosis->n_givens);
  return g_strdup_printf (
    ngettext (
      "More than one solution: two of them differ in the %d marked cell. A given is probably wrong or missing.",
      "More than one solution: two of them differ in the %d marked cells. A given is probably wrong or missing.",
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
sudoku_words_oddities (const SudokuOddities *oddities)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (TRUE);
  const char *text = NULL;

  if (oddities->length != 0)
    text = sudoku_say (pool,
                       ngettext ("The puzzle came with %d cell, not 81.",
                                 "The puzzle came with %d cells, not 81.", oddities->length),
                       oddities->length);
  for (int row = 0; row < SUDOKU_SIZE; row++) {
    int length = oddities->row_lengths[row];

    if (length == 0)
      continue;

    const char *sentence =
      sudoku_say (pool,
                  /* Translators: a row's number, and how many cells were typed or pasted for it. */
                  ngettext ("Row %1$d came with %2$d cell, not 9.",
                            "Row %1$d came with %2$d cells, not 9.", length),
                  row + 1, length);

    text = text != NULL ? sudoku_say_both (pool, text, sentence) : sentence;
  }
  if (sudoku_cells_any (oddities->strays)) {
    const char *sentence =
      /* Translators: %s is a list of cells. */
      sudoku_say (pool, _ ("What stood in %s was no digit, and was left out."),
                  sudoku_say_cells (pool, oddities->strays));

    text = text != NULL ? sudoku_say_both (pool, text, sentence) : sentence;
  }
  return g_strdup (text);
}

char *
sudoku_words_suspicion (const SudokuRepair *repair)
{
  int row = sudoku_row_of (sudoku_cells_first (sudoku_repair_suspects (repair))) + 1;

  switch (repair->slip) {
  case SUDOKU_SLIP_SHIFTED_ROW:
    return g_strdup_printf (_ ("Row %d looks shifted"), row);
  case SUDOKU_SLIP_SHIFTED_REST:
    return g_strdup_printf (_ ("From row %d on, all looks shifted"), row);
  case SUDOKU_SLIP_EXCHANGED_ROWS:
    /* Translators: the numbers of two rows. */
    return g_strdup_printf (_ ("Rows %1$d and %2$d look exchanged"), row,
                            sudoku_row_of (repair->other) + 1);
  case SUDOKU_SLIP_DOUBLED_ROW:
    return g_strdup_printf (_ ("Row %d was typed twice"), row - 1);
  case SUDOKU_SLIP_MISSING_ROW:
    return g_strdup_printf (_ ("A row seems left out near row %d"), row);
  default:
    /* Translators: the numbers of a row and a column. */
    return g_strdup_printf (_ ("Check row %1$d, column %2$d"), sudoku_row_of (repair->cell) + 1,
                            sudoku_column_of (repair->cell) + 1);
  }
}

static const char *
say_row_as_meant (SudokuPhrases *pool, const SudokuRepair *repair, int row)
{
  char line[SUDOKU_CELLS + 1];

  sudoku_grid_to_line (&repair->meant, line);
  return sudoku_say (pool, "%.*s", SUDOKU_SIZE, &line[sudoku_cell_at (row, 0)]);
}

char *
sudoku_words_repair (const SudokuRepair *repair)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (FALSE);
  const char *cell = sudoku_say_cell_in_full (pool, repair->cell);
  const char *other = sudoku_say_cell_in_full (pool, repair->other);
  int from = repair->typed.cells[repair->cell], to = repair->meant.cells[repair->cell];
  int row = sudoku_row_of (sudoku_cells_first (sudoku_repair_suspects (repair)));

  switch (repair->slip) {
  case SUDOKU_SLIP_WRONG_DIGIT:
    /* Translators: two digits, and a cell. */
    return g_strdup_printf (_ ("Change %1$d to %2$d in %3$s."), from, to, cell);
  case SUDOKU_SLIP_MISSING_DIGIT:
    /* Translators: a digit, and a cell. */
    return g_strdup_printf (_ ("Add %1$d in %2$s."), to, cell);
  case SUDOKU_SLIP_EXTRA_DIGIT:
    /* Translators: a digit, and a cell. */
    return g_strdup_printf (_ ("Remove the %1$d in %2$s."), from, cell);
  case SUDOKU_SLIP_MOVED_DIGIT:
    /* Translators: a digit, and two cells. */
    return g_strdup_printf (_ ("Move the %1$d in %2$s to %3$s."), from, cell, other);
  case SUDOKU_SLIP_SWAPPED_DIGITS:
    /* Translators: two cells. */
    return g_strdup_printf (_ ("Swap the digits in %1$s and %2$s."), cell, other);
  case SUDOKU_SLIP_SHIFTED_ROW:
    /* Translators: a row's number, and its nine cells, such as "..8....62". */
    return g_strdup_printf (_ ("Row %1$d looks shifted: make it “%2$s”."), row + 1,
                            say_row_as_meant (pool, repair, row));
  case SUDOKU_SLIP_SHIFTED_REST:
    return g_strdup_printf (repair->cell < repair->other
                              ? _ ("Move everything from row %d on one cell back.")
                              : _ ("Move everything from row %d on one cell forward."),
                            row + 1);
  case SUDOKU_SLIP_EXCHANGED_ROWS:
    /* Translators: the numbers of two rows. */
    return g_strdup_printf (_ ("Exchange rows %1$d and %2$d."), row + 1,
                            sudoku_row_of (repair->other) + 1);
  case SUDOKU_SLIP_DOUBLED_ROW:
    return g_strdup_printf (_ ("Delete row %d, and then type the last row."), row + 1);
  default:
    return g_strdup_printf (_ ("Make room for row %d, and then type it."), row + 1);
  }
}
