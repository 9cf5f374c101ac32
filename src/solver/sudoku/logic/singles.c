/* Singles. Every house holds every digit, and every cell holds one. So a digit with one place left
 * in a house goes there, and a cell with one candidate left takes it. */

#include "solver/sudoku/logic/finders.h"

static void
offer_last_place (SudokuHunt *hunt, int house, int digit)
{
  /* The fewer empty cells, the fewer there are to rule out. */
  int length = sudoku_digits_count (hunt->survey.missing[house]);

  if (!sudoku_is_one_bit (hunt->survey.places[house][digit]) ||
      !sudoku_hunt_wants (hunt, hunt->rating, length))
    return;

  SudokuStep step = sudoku_hunt_draft (hunt);
  step.placement.cell = sudoku_cells_first (sudoku_survey_cells (&hunt->survey, house, digit));
  step.placement.digit = digit;
  step.digits = sudoku_digit_bit (digit);
  step.bases = sudoku_house_bit (house);
  step.house = house;
  sudoku_hunt_offer (hunt, &step, length);
}

void
sudoku_find_full_houses (SudokuHunt *hunt, int unused)
{
  /* Boxes first: they are what the eye takes in at once. */
  for (int i = 0; i < SUDOKU_HOUSES; i++) {
    int house = (SUDOKU_FIRST_BOX + i) % SUDOKU_HOUSES;

    if (sudoku_is_one_bit (hunt->survey.missing[house]))
      offer_last_place (hunt, house, sudoku_digits_first (hunt->survey.missing[house]));
  }
}

void
sudoku_find_hidden_singles (SudokuHunt *hunt, int where)
{
  int first = where == SUDOKU_IN_BOXES ? SUDOKU_FIRST_BOX : 0;
  int end = where == SUDOKU_IN_BOXES ? SUDOKU_HOUSES : SUDOKU_FIRST_BOX;

  for (int house = first; house < end; house++) {
    SudokuDigits missing = hunt->survey.missing[house];

    for (int digit; sudoku_digits_next (&missing, &digit);)
      offer_last_place (hunt, house, digit);
  }
}

void
sudoku_find_naked_singles (SudokuHunt *hunt, int unused)
{
  SudokuCells empty = hunt->survey.empty;

  for (int cell; sudoku_cells_next (&empty, &cell);) {
    SudokuDigits candidates = hunt->survey.position->candidates[cell];

    if (!sudoku_is_one_bit (candidates))
      continue;

    SudokuStep step = sudoku_hunt_draft (hunt);
    step.placement = (SudokuCandidate){ cell, sudoku_digits_first (candidates) };
    step.cells = sudoku_cells_only (cell);
    sudoku_hunt_offer (hunt, &step, 1);
  }
}
