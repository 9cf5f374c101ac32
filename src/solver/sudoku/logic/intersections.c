/* Locked digits. A box and a line share three cells. If one of the two houses can have a digit only
 * there, the other has it there too, and so nowhere else. Starting from the box, that is pointing;
 * from the line, claiming. The direct forms go on to a single that this uncovers. */

#include "solver/sudoku/logic/finders.h"

typedef void (*LockFunc) (SudokuCollector *collector, SudokuStep *step, SudokuCells excluded);

/* Calls `found` with a draft of each locked digit that excludes some candidate. */
static void
each_lock (SudokuCollector *collector, int where, LockFunc found)
{
  const SudokuCandidateMap *map = &collector->map;
  int first = where == SUDOKU_IN_BOXES ? SUDOKU_FIRST_BOX : 0;
  int end = where == SUDOKU_IN_BOXES ? SUDOKU_HOUSES : SUDOKU_FIRST_BOX;

  for (int base = first; base < end; base++)
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
      int count = sudoku_places_count (map->places[base][digit]);
      if (count < 2 || count > 3)
        continue;

      SudokuCells spots = sudoku_map_cells (map, base, digit);
      SudokuHouses cover = sudoku_cells_shared_houses (spots) & ~sudoku_house_bit (base);
      SudokuCells rest =
        sudoku_cells_minus (sudoku_cells_of_houses (cover), map->geometry->house[base]);
      if (!sudoku_cells_meet (rest, map->cells_of[digit]))
        continue;

      SudokuStep step = sudoku_collector_draft (collector);
      step.digits = sudoku_digit_bit (digit);
      step.bases = sudoku_house_bit (base);
      step.covers = cover;
      step.spots = spots;
      found (collector, &step, rest);
    }
}

static void
offer_eliminations (SudokuCollector *collector, SudokuStep *step, SudokuCells excluded)
{
  sudoku_step_rule_out (step, excluded, step->digits);
  sudoku_collector_offer (collector, step, sudoku_cells_count (step->spots));
}

/* Looks, in the houses of the base's own kind, for one that the lock leaves a single place. */
static void
offer_singles (SudokuCollector *collector, SudokuStep *step, SudokuCells excluded)
{
  int digit = sudoku_digits_first (step->digits);
  int base = sudoku_houses_first (step->bases);
  int first = base - base % SUDOKU_SIZE;

  for (int house = first; house < first + SUDOKU_SIZE; house++) {
    SudokuCells before = sudoku_map_cells (&collector->map, house, digit);
    SudokuCells after = sudoku_cells_minus (before, excluded);

    if (sudoku_cells_count (after) != 1 || sudoku_cells_equal (before, after))
      continue;
    step->house = house;
    step->bases = sudoku_house_bit (base) | sudoku_house_bit (house);
    step->placement = (SudokuCandidate){ sudoku_cells_first (after), digit };
    sudoku_collector_offer (collector, step,
                            sudoku_digits_count (collector->map.missing[base]) +
                              sudoku_digits_count (collector->map.missing[house]));
  }
}

void
sudoku_find_locked_digits (SudokuCollector *collector, int where)
{
  each_lock (collector, where, offer_eliminations);
}

void
sudoku_find_direct_locked_digits (SudokuCollector *collector, int where)
{
  each_lock (collector, where, offer_singles);
}
