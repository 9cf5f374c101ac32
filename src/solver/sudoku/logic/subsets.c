/* Subsets. If n cells of a house have only n digits between them, they use those digits up (naked).
 * If n digits have only n cells of a house between them, they fill those cells (hidden). What is
 * left of a house beside one kind is the other kind, so n need never pass four. */

#include "solver/sudoku/logic/finders.h"

void
sudoku_find_naked_subsets (SudokuCollector *collector, int size)
{
  const SudokuCandidateMap *map = &collector->map;

  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    SudokuPlaces small = 0;

    for (int i = 0; i < SUDOKU_SIZE; i++) {
      int count = sudoku_digits_count (map->position->candidates[sudoku_house_cells[house][i]]);
      if (count >= 1 && count <= size)
        small |= 1U << i;
    }
    for (SudokuPlaces places = 0; sudoku_next_subset (small, size, &places);) {
      SudokuCells cells = sudoku_places_cells (house, places);
      SudokuDigits digits = sudoku_map_digits (map, cells);
      if (sudoku_digits_count (digits) != size)
        continue;

      SudokuStep step = sudoku_collector_draft (collector);
      SudokuHouses shared = sudoku_cells_shared_houses (cells);
      for (int cover; sudoku_houses_next (&shared, &cover);) {
        SudokuCells rest = sudoku_cells_minus (map->geometry->house[cover], cells);

        if ((sudoku_map_digits (map, rest) & digits) != 0) {
          step.covers |= sudoku_house_bit (cover);
          sudoku_step_rule_out (&step, rest, digits);
        }
      }
      step.cells = cells;
      step.digits = digits;
      sudoku_collector_offer (collector, &step, size);
    }
  }
}

typedef void (*SubsetFunc) (SudokuCollector *collector, int house, SudokuDigits digits,
                            SudokuPlaces places);

static void
each_hidden_subset (SudokuCollector *collector, int size, SubsetFunc found)
{
  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    const SudokuPlaces *places_of = collector->map.places[house];
    SudokuDigits rare = 0;

    if (sudoku_digits_count (collector->map.missing[house]) <= size)
      continue;
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
      if (places_of[digit] != 0 && sudoku_places_count (places_of[digit]) <= size)
        rare |= sudoku_digit_bit (digit);

    for (SudokuDigits digits = 0; sudoku_next_subset (rare, size, &digits);) {
      SudokuDigits left = digits;
      SudokuPlaces places = 0;

      for (int digit; sudoku_digits_next (&left, &digit);)
        places |= places_of[digit];
      if (sudoku_places_count (places) == size)
        found (collector, house, digits, places);
    }
  }
}

static void
offer_eliminations (SudokuCollector *collector, int house, SudokuDigits digits, SudokuPlaces places)
{
  SudokuStep step = sudoku_collector_draft (collector);

  step.digits = digits;
  step.bases = sudoku_house_bit (house);
  step.spots = sudoku_places_cells (house, places);
  sudoku_step_rule_out (&step, step.spots, SUDOKU_ALL_DIGITS & ~digits);
  sudoku_collector_offer (collector, &step, sudoku_digits_count (digits));
}

/* With the subset's cells taken, another digit may have one place left in the house. */
static void
offer_singles (SudokuCollector *collector, int house, SudokuDigits digits, SudokuPlaces places)
{
  SudokuDigits others = collector->map.missing[house] & ~digits;

  for (int digit; sudoku_digits_next (&others, &digit);) {
    SudokuPlaces before = collector->map.places[house][digit];
    SudokuPlaces after = before & ~places;

    if (after == before || !sudoku_is_one_bit (after))
      continue;

    SudokuStep step = sudoku_collector_draft (collector);
    step.placement = (SudokuCandidate){ sudoku_house_cells[house][__builtin_ctz (after)], digit };
    step.digits = digits | sudoku_digit_bit (digit);
    step.key_digits = digits;
    step.bases = sudoku_house_bit (house);
    step.house = house;
    step.spots = sudoku_places_cells (house, places);
    sudoku_collector_offer (collector, &step, sudoku_digits_count (collector->map.missing[house]));
  }
}

void
sudoku_find_hidden_subsets (SudokuCollector *collector, int size)
{
  each_hidden_subset (collector, size, offer_eliminations);
}

void
sudoku_find_direct_subsets (SudokuCollector *collector, int size)
{
  each_hidden_subset (collector, size, offer_singles);
}

/* A box whose last empty cells lie in one line is a naked subset that needs no notes to see. It may
 * leave another cell of the line a single candidate. */
void
sudoku_find_full_boxes (SudokuCollector *collector, int unused)
{
  const SudokuCandidateMap *map = &collector->map;

  for (int box = SUDOKU_FIRST_BOX; box < SUDOKU_HOUSES; box++) {
    SudokuCells last = sudoku_cells_and (map->empty, map->geometry->house[box]);
    SudokuHouses line = sudoku_cells_shared_houses (last) & ~sudoku_house_bit (box);
    SudokuDigits digits = map->missing[box];

    if (!sudoku_is_one_bit (line) || sudoku_digits_count (digits) != sudoku_cells_count (last))
      continue;

    SudokuCells rest = sudoku_cells_minus (sudoku_cells_of_houses (line), last);
    for (int cell; sudoku_cells_next (&rest, &cell);) {
      SudokuDigits before = map->position->candidates[cell];
      SudokuDigits after = before & ~digits;

      if (after == before || !sudoku_is_one_bit (after))
        continue;

      SudokuStep step = sudoku_collector_draft (collector);
      step.form = SUDOKU_FORM_FULL_BOX;
      step.placement = (SudokuCandidate){ cell, sudoku_digits_first (after) };
      step.digits = step.key_digits = digits;
      step.bases = sudoku_house_bit (box);
      step.covers = line;
      step.spots = last;
      step.cells = sudoku_cells_only (cell);
      sudoku_collector_offer (collector, &step, sudoku_cells_count (last));
    }
  }
}
