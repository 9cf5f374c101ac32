/* The steps that a beginner meets first. They name the cell in full. */

#include "words/sudoku/sentences.h"

#include <glib/gi18n-lib.h>

/* How many cells of the house the placed digits alone leave for the digit, and how many are empty.
 */
static int
count_places_by_eye (const SudokuPosition *position, int house, int digit, int *n_empty)
{
  int count = 0;

  *n_empty = 0;
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    int cell = sudoku_house_cells[house][i];

    if (position->digits.cells[cell] == 0) {
      ++*n_empty;
      count += sudoku_digits_has (sudoku_grid_allowed (&position->digits, cell), digit);
    }
  }
  return count;
}

static const char *
say_last_place (SudokuPhrases *pool, const SudokuStep *step, const SudokuPosition *position)
{
  int n_empty;
  int n_places = count_places_by_eye (position, step->house, step->placement.digit, &n_empty);
  const char *format;

  if (n_empty == 1)
    /* Translators: %1$s is a row, column or box; %2$d a digit; %3$s a cell. */
    format = _ ("Only one cell of %1$s is empty, and only %2$d is missing, so it goes in %3$s.");
  else if (n_places == 1)
    format =
      /* Translators: %1$s is a row, column or box; %2$d a digit; %3$s a cell. */
      _ ("Where can %2$d go in %1$s? The %2$ds already on the board rule out every empty cell "
         "but one: %3$s.");
  else
    /* Translators: %1$s is a row, column or box; %2$d a digit; %3$s a cell. */
    format = _ ("Where can %2$d go in %1$s? With the candidates removed so far, only one cell is "
                "left for it: %3$s.");
  return sudoku_say (pool, format, sudoku_say_house (pool, step->house), step->placement.digit,
                     sudoku_say_cell_in_full (pool, step->placement.cell));
}

static const char *
say_last_digit (SudokuPhrases *pool, const SudokuStep *step, const SudokuPosition *position)
{
  int cell = step->placement.cell;
  const char *format;

  if (sudoku_digits_count (sudoku_grid_allowed (&position->digits, cell)) == 1)
    /* Translators: %1$s is a cell; %2$d a digit. */
    format = _ ("What can go in %1$s? Its row, column and box already hold the eight other digits, "
                "so it must be %2$d.");
  else
    /* Translators: %1$s is a cell; %2$d a digit. */
    format = _ ("What can go in %1$s? All its other candidates have been ruled out, so it must be "
                "%2$d.");
  return sudoku_say (pool, format, sudoku_say_cell_in_full (pool, cell), step->placement.digit);
}

const char *
sudoku_say_placement (SudokuPhrases *pool, const SudokuStep *step, const SudokuPosition *position)
{
  const char *cell = sudoku_say_cell_in_full (pool, step->placement.cell);
  int digit = step->placement.digit;

  if (step->technique == SUDOKU_NAKED_SINGLE)
    return say_last_digit (pool, step, position);
  if (sudoku_technique_is_single (step->technique))
    return say_last_place (pool, step, position);

  if (step->form == SUDOKU_FORM_FULL_BOX)
    return sudoku_say (
      pool,
      /* Translators: %1$s and %3$s are each a row, column or box; %2$s a list of digits; %4$d a
       * digit; %5$s a cell. */
      _ ("The last empty cells of %1$s must take %2$s, and all lie in %3$s, so the rest of "
         "that line cannot have those digits. That leaves only %4$d for %5$s."),
      sudoku_say_houses (pool, step->bases), sudoku_say_digits (pool, step->key_digits),
      sudoku_say_houses (pool, step->covers), digit, cell);

  if (step->technique == SUDOKU_DIRECT_SUBSET)
    return sudoku_say (
      pool,
      sudoku_cells_count (step->spots) == 2
        ? _ (
            /* Translators: %1$s is a row, column or box; %2$s two digits; %3$s two cells; %4$d a
               digit; %5$s a cell. */
            "In %1$s, the digits %2$s fit only in %3$s, so they fill those two cells. That leaves one place for %4$d: %5$s.")
        /* Translators: %1$s is a row, column or box; %2$s a list of digits; %3$s a list of cells;
         * %4$d a digit; %5$s a cell. */
        : _ ("In %1$s, the digits %2$s fit only in %3$s, so they fill those cells. That leaves "
             "one place for %4$d: %5$s."),
      sudoku_say_house (pool, step->house), sudoku_say_digits (pool, step->key_digits),
      sudoku_say_cells (pool, step->spots), digit, cell);

  return sudoku_say (
    pool,
    /* Translators: %1$s, %4$s and %5$s are each a row, column or box; %2$d a digit; %3$s a list of
     * cells; %6$s a cell. */
    _ ("The %2$d of %1$s must go in %3$s, so no other cell of %4$s can have it. That "
       "leaves it one place in %5$s: %6$s."),
    sudoku_say_houses (pool, step->bases & ~sudoku_house_bit (step->house)), digit,
    sudoku_say_any_cell (pool, step->spots), sudoku_say_houses (pool, step->covers),
    sudoku_say_house (pool, step->house), cell);
}
