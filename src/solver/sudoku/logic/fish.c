/* Fish. If n rows can have a digit only within n columns, the n copies that the rows need use the
 * digit up in those columns. The same holds with rows and columns exchanged. Fins are extra places,
 * all in one box: either one of them has the digit or the fish holds, so only the eliminations that
 * see every fin remain. */

#include "solver/sudoku/logic/finders.h"

/* Lines of one direction. Bit i of `lines` stands for house `first` + i. */
typedef struct {
  int digit;
  int first;
  guint16 lines;
} Base;

typedef void (*BaseFunc) (SudokuCollector *collector, Base base, int size);

static void
each_base (SudokuCollector *collector, int size, int max_places, BaseFunc found)
{
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
    for (int first = 0; first <= SUDOKU_FIRST_COLUMN; first += SUDOKU_SIZE) {
      guint16 usable = 0;

      for (int i = 0; i < SUDOKU_SIZE; i++) {
        SudokuPlaces places = collector->map.places[first + i][digit];
        if (places != 0 && sudoku_places_count (places) <= max_places)
          usable |= 1U << i;
      }
      for (guint16 lines = 0; sudoku_next_subset (usable, size, &lines);)
        found (collector, (Base){ digit, first, lines }, size);
    }
}

/* The crossing lines in which some of the base's lines have the digit. */
static SudokuPlaces
crossings (const SudokuCollector *collector, Base base, guint16 among)
{
  SudokuPlaces places = 0;

  for (guint16 lines = base.lines & among; lines != 0; lines &= lines - 1)
    places |= collector->map.places[base.first + __builtin_ctz (lines)][base.digit];
  return places;
}

static void
offer_fish (SudokuCollector *collector, Base base, SudokuPlaces cover)
{
  SudokuHouses bases = (SudokuHouses) base.lines << base.first;
  SudokuHouses covers = (SudokuHouses) cover << (SUDOKU_FIRST_COLUMN - base.first);
  SudokuCells base_cells = sudoku_cells_of_houses (bases);
  SudokuCells cover_cells = sudoku_cells_of_houses (covers);
  SudokuCells body = sudoku_cells_and (base_cells, collector->map.cells_of[base.digit]);
  SudokuCells fins = sudoku_cells_minus (body, cover_cells);
  SudokuCells excluded = sudoku_cells_minus (cover_cells, base_cells);

  if (sudoku_cells_any (fins)) {
    SudokuHouses box = sudoku_cells_shared_houses (fins) >> SUDOKU_FIRST_BOX << SUDOKU_FIRST_BOX;
    excluded = sudoku_cells_and (excluded, sudoku_cells_of_houses (box));
  }
  if (!sudoku_cells_meet (excluded, collector->map.cells_of[base.digit]))
    return;

  SudokuStep step = sudoku_collector_draft (collector);
  step.digits = sudoku_digit_bit (base.digit);
  step.bases = bases;
  step.covers = covers;
  step.spots = fins;
  sudoku_step_rule_out (&step, excluded, step.digits);
  sudoku_collector_offer (collector, &step, sudoku_cells_count (body));
}

static void
try_plain (SudokuCollector *collector, Base base, int size)
{
  SudokuPlaces cover = crossings (collector, base, base.lines);

  if (sudoku_places_count (cover) == size)
    offer_fish (collector, base, cover);
}

/* For each box that might hold the fins, the cover must take in every place outside that box. */
static void
try_finned (SudokuCollector *collector, Base base, int size)
{
  SudokuPlaces all = crossings (collector, base, base.lines);
  int width = sudoku_places_count (all);

  if (width <= size || width > size + 2)
    return;
  for (int band = 0; band < SUDOKU_SIZE; band += 3) {
    SudokuPlaces elsewhere = crossings (collector, base, ~(7U << band));

    for (int stack = 0; stack < SUDOKU_SIZE; stack += 3) {
      SudokuPlaces required = elsewhere | (all & ~(7U << stack));
      int spare = size - sudoku_places_count (required);

      if (spare == 0)
        offer_fish (collector, base, required);
      for (SudokuPlaces more = 0; spare > 0 && sudoku_next_subset (all & ~required, spare, &more);)
        offer_fish (collector, base, required | more);
    }
  }
}

void
sudoku_find_fish (SudokuCollector *collector, int size)
{
  each_base (collector, size, size, try_plain);
}

void
sudoku_find_finned_fish (SudokuCollector *collector, int size)
{
  each_base (collector, size, size + 2, try_finned);
}
