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

static gboolean
lacks_a_candidate (const SudokuStep *step, const SudokuPosition *position)
{
  SudokuCells corners = step->spots;

  for (int cell; sudoku_cells_next (&corners, &cell);)
    if ((step->key_digits & ~position->candidates[cell]) != 0)
      return TRUE;
  return FALSE;
}

/* Follows the first struck candidate round the rectangle. */
static const char *
say_forced_corners (SudokuPhrases *pool, const SudokuStep *step)
{
  SudokuDigits struck;
  int start = sudoku_cells_first (sudoku_struck_cells (step, &struck));
  SudokuCells lines =
    sudoku_cells_of_houses (sudoku_house_bit (sudoku_house_of (start, SUDOKU_HOUSE_ROW)) |
                            sudoku_house_bit (sudoku_house_of (start, SUDOKU_HOUSE_COLUMN)));
  SudokuCells beside =
    sudoku_cells_minus (sudoku_cells_and (step->spots, lines), sudoku_cells_only (start));

  return sudoku_say (
    pool,
    _ (
      /* Translators: %1$s is a list of rows, columns or boxes; %2$d, %3$d and %5$d are each a
       * digit; %4$s and %7$s are each a cell; %6$s a list of cells. */
      "Along %1$s, %2$d fits only in a corner, so %3$d in %4$s would force just that: %5$d in %6$s, and %3$d in %7$s."),
    sudoku_say_houses (pool, step->bases), sudoku_digits_first (step->digits),
    sudoku_digits_first (struck), sudoku_say_cell (pool, start),
    sudoku_digits_first (step->key_digits & ~struck), sudoku_say_cells (pool, beside),
    sudoku_say_cells (pool, sudoku_cells_minus (step->spots, lines)));
}

static const char *
say_way_out (SudokuPhrases *pool, const SudokuStep *step, const SudokuPosition *position)
{
  SudokuDigits extras;
  const char *roof = sudoku_say_any_cell (pool, find_extras (step, position, &extras));

  switch (step->form) {
  case SUDOKU_FORM_ONE_CORNER:
    return sudoku_say (pool, _ ("Only %s can prevent that, by taking another digit."), roof);
  case SUDOKU_FORM_EXTRA_DIGIT:
    /* Translators: %1$s is a list of cells; %2$s a list of digits. */
    return sudoku_say (pool, _ ("To avoid that, %1$s must be %2$s."), roof,
                       sudoku_say_any_digit (pool, extras));
  case SUDOKU_FORM_EXTRA_SUBSET:
    return sudoku_say (
      pool,
      _ (
        /* Translators: %1$s and %3$s are each a list of cells; %2$s and %4$s are each a list of
         * digits. */
        "So %1$s must be %2$s: those corners act as one cell with just these candidates. That cell and %3$s use up %4$s."),
      roof, sudoku_say_any_digit (pool, extras), sudoku_say_cells (pool, step->second_cells),
      sudoku_say_digits (pool, step->digits));
  case SUDOKU_FORM_LOCKED_SIDE:
    return sudoku_say (
      pool,
      /* Translators: a row, column or box, a digit, two cells, and another digit. */
      _ ("The %2$d of %1$s must go in %3$s, so %4$d in the other would bring just that about."),
      sudoku_say_houses (pool, step->bases), sudoku_digits_first (step->digits), roof,
      sudoku_digits_first (step->key_digits & ~step->digits));
  default:
    return say_forced_corners (pool, step);
  }
}

static const char *
say_grave (SudokuPhrases *pool, const SudokuStep *step)
{
  const char *reason = sudoku_say (
    pool,
    _ (
      /* Translators: %1$s is a digit; %2$s a list of cells; %3$s a cell. */
      "Without %1$s in %2$s, every empty cell would have two candidates, and every missing digit two "
      "places in each row, column and box. Moving every digit to its other place would then turn any solution into a second. The puzzle has only one, so %3$s must be %1$s."),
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
      ? sudoku_say (
          pool,
          _ (
            "The four marked corners cannot end up as just %s: swapping the two would break no rule, and give a second solution."),
          pair)
      : sudoku_say (
          pool,
          _ (
            /* Translators: %1$s is a list of cells; %2$s a list of digits. */
            "The corners %1$s cannot end up as just %2$s: swapping the two would break no row, column or box, and give a second solution."),
          sudoku_say_cells (pool, step->spots), pair);

  if (lacks_a_candidate (step, position))
    danger = sudoku_say_both (
      pool, danger, _ ("Only a given could stop the swap; a missing candidate does not."));
  return sudoku_say_both (pool, sudoku_say_both (pool, danger, say_way_out (pool, step, position)),
                          sudoku_say_removal (pool, step, step->form == SUDOKU_FORM_EXTRA_DIGIT));
}
