#include "words/sudoku/sentences.h"

#include <glib/gi18n-lib.h>

/* The corners that have candidates beside the rectangle's two digits, and those candidates. */
static SudokuCells
find_extras (const SudokuStep *step, const SudokuPosition *position, SudokuDigits *extras)
{
  SudokuCells corners = step->spots;
  SudokuCells roof = SUDOKU_NO_CELLS;

  *extras = 0;
  for (int cell; sudoku_cells_next (&corners, &cell);)
    if ((position->candidates[cell] & ~step->key_digits) != 0) {
      sudoku_cells_add (&roof, cell);
      *extras |= position->candidates[cell] & ~step->key_digits;
    }
  return roof;
}

static const char *
say_way_out (SudokuPhrases *pool, const SudokuStep *step, const SudokuPosition *position)
{
  SudokuDigits extras;
  SudokuDigits struck;
  const char *roof = sudoku_say_any_cell (pool, find_extras (step, position, &extras));
  SudokuCells struck_cells = sudoku_struck_cells (step, &struck);

  switch (step->form) {
  case SUDOKU_FORM_ONE_CORNER:
    return sudoku_say (pool, _ ("Only %s can prevent that, by taking another digit."), roof);
  case SUDOKU_FORM_EXTRA_DIGIT:
    return sudoku_say (pool, _ ("To avoid that, %1$s must be %2$s."), roof,
                       sudoku_say_any_digit (pool, extras));
  case SUDOKU_FORM_EXTRA_SUBSET:
    return sudoku_say (
      pool,
      /* Translators: two cells, their extra digits, other cells, and all their digits. */
      _ (
        "So %1$s must be %2$s: those corners act as one cell with just these candidates. That cell and %3$s use up %4$s between them."),
      roof, sudoku_say_any_digit (pool, extras), sudoku_say_cells (pool, step->second_cells),
      sudoku_say_digits (pool, step->digits));
  default:
    return sudoku_say (
      pool,
      _ ("As %2$s can only go in a corner in %1$s, putting %3$s in %4$s would force just "
         "that."),
      sudoku_say_houses (pool, step->bases), sudoku_say_digits (pool, step->digits),
      sudoku_say_digits (pool, struck), sudoku_say_any_cell (pool, struck_cells));
  }
}

static const char *
say_grave (SudokuPhrases *pool, const SudokuStep *step)
{
  const char *reason = sudoku_say (
    pool,
    _ (
      "Without %1$s in %2$s, every empty cell would have two candidates, each twice in its "
      "row, column and box. Switching every cell to its other candidate would then turn any solution into a second. The puzzle has only one, so %3$s must be %1$s."),
    sudoku_say_digits (pool, step->key_digits), sudoku_say_cells (pool, step->spots),
    sudoku_say_any_cell (pool, step->spots));

  if (step->placement.digit != 0)
    return reason;
  return sudoku_say_both (pool, reason, sudoku_say_removal (pool, step, TRUE));
}

const char *
sudoku_say_uniqueness (SudokuPhrases *pool, const SudokuStep *step, const SudokuPosition *position)
{
  if (step->technique == SUDOKU_BUG)
    return say_grave (pool, step);

  const char *pair = sudoku_say_digits (pool, step->key_digits);
  const char *danger =
    pool->has_picture
      ? sudoku_say (pool,
                    _ ("If the marked corners held only %s, swapping the two would give a second "
                       "solution, but the puzzle has only one."),
                    pair)
      : sudoku_say (pool,
                    _ ("If the corners %1$s held only %2$s, swapping the two would give a second "
                       "solution, but the puzzle has only one."),
                    sudoku_say_cells (pool, step->spots), pair);

  return sudoku_say_both (pool, sudoku_say_both (pool, danger, say_way_out (pool, step, position)),
                          sudoku_say_removal (pool, step, step->form == SUDOKU_FORM_EXTRA_DIGIT));
}
