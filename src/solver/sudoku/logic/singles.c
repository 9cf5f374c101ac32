/* Singles. Every house holds every digit, and every cell holds one. So a digit with one place left
 * in a house goes there, and a cell with one candidate left takes it. */

#include "solver/sudoku/logic/finders.h"

static void
offer_last_place (SudokuCollector *collector, int house, int digit)
{
  /* The fewer empty cells, the fewer there are to rule out. */
  int length = sudoku_digits_count (collector->map.missing[house]);

  if (!sudoku_is_one_bit (collector->map.places[house][digit]) ||
      !sudoku_collector_wants (collector, collector->rating, length))
    return;

  SudokuStep step = sudoku_collector_draft (collector);
  step.placement.cell = sudoku_cells_first (sudoku_map_cells (&collector->map, house, digit));
  step.placement.digit = digit;
  step.digits = sudoku_digit_bit (digit);
  step.bases = sudoku_house_bit (house);
  step.house = house;
  sudoku_collector_offer (collector, &step, length);
}

void
sudoku_find_full_houses (SudokuCollector *collector, int unused)
{
  /* Boxes first: they are what the eye takes in at once. */
  for (int i = 0; i < SUDOKU_HOUSES; i++) {
    int house = (SUDOKU_FIRST_BOX + i) % SUDOKU_HOUSES;

    if (sudoku_is_one_bit (collector->map.missing[house]))
      offer_last_place (collector, house, sudoku_digits_first (collector->map.missing[house]));
  }
}

void
sudoku_find_hidden_singles (SudokuCollector *collector, int where)
{
  int first = where == SUDOKU_IN_BOXES ? SUDOKU_FIRST_BOX : 0;
  int end = where == SUDOKU_IN_BOXES ? SUDOKU_HOUSES : SUDOKU_FIRST_BOX;

  for (int house = first; house < end; house++) {
    SudokuDigits missing = collector->map.missing[house];

    for (int digit; sudoku_digits_next (&missing, &digit);)
      offer_last_place (collector, house, digit);
  }
}

void
sudoku_find_naked_singles (SudokuCollector *collector, int unused)
{
  SudokuCells empty = collector->map.empty;

  for (int cell; sudoku_cells_next (&empty, &cell);) {
    SudokuDigits candidates = collector->map.position->candidates[cell];

    if (!sudoku_is_one_bit (candidates))
      continue;

    SudokuStep step = sudoku_collector_draft (collector);
    step.placement = (SudokuCandidate){ cell, sudoku_digits_first (candidates) };
    step.cells = sudoku_cells_only (cell);
    sudoku_collector_offer (collector, &step, 1);
  }
}
