/* Wings. Two cells, the wings, each have two candidates, one of which is z. Something between them
 * makes sure that one wing loses its other candidate, so z goes from every cell that sees both. In
 * an XY-Wing that is a pivot with just those other two candidates. In an XYZ-Wing the pivot may be
 * z itself, and must be seen too. In a W-Wing the wings are alike, and a house has their other
 * digit in only two places, one seeing each wing. */

#include "solver/sudoku/logic/alternation.h"
#include "solver/sudoku/logic/finders.h"

static void
offer_wing (SudokuCollector *collector, int pivot, const int wings[2], SudokuDigits z)
{
  const SudokuDigits *candidates = collector->map.position->candidates;
  SudokuLink links[6];
  SudokuStep step = sudoku_collector_draft (collector);

  step.key_digits = z;
  step.cells = sudoku_cells_or (sudoku_cells_only (wings[0]), sudoku_cells_only (wings[1]));
  step.second_cells = sudoku_cells_only (pivot);
  step.links = links;
  for (int i = 0; i < 2; i++) {
    int other = sudoku_digits_first (candidates[wings[i]] & ~z);
    SudokuNode nodes[] = { sudoku_node (pivot, other), sudoku_node (wings[i], other),
                           sudoku_node (wings[i], sudoku_digits_first (z)) };

    sudoku_step_follow (&step, &collector->map, TRUE, nodes, G_N_ELEMENTS (nodes));
  }

  SudokuCells holders =
    (candidates[pivot] & z) != 0 ? sudoku_cells_or (step.cells, step.second_cells) : step.cells;
  sudoku_step_rule_out (&step, sudoku_cells_seeing_all (holders), z);
  sudoku_collector_offer (collector, &step, 3);
}

void
sudoku_find_wings (SudokuCollector *collector, int pivot_size)
{
  const SudokuCandidateMap *map = &collector->map;
  const SudokuDigits *candidates = map->position->candidates;

  for (int pivot = 0; pivot < SUDOKU_CELLS; pivot++) {
    if (sudoku_digits_count (candidates[pivot]) != pivot_size)
      continue;

    SudokuCells firsts = sudoku_cells_and (map->bivalue, map->geometry->peers[pivot]);
    for (int wings[2]; sudoku_cells_next (&firsts, &wings[0]);)
      for (SudokuCells seconds = firsts; sudoku_cells_next (&seconds, &wings[1]);) {
        SudokuDigits z = candidates[wings[0]] & candidates[wings[1]];
        SudokuDigits all = candidates[wings[0]] | candidates[wings[1]];

        /* Three cells in one house would be a naked triple. */
        if (sudoku_is_one_bit (z) && candidates[pivot] == (pivot_size == 3 ? all : all & ~z) &&
            !sudoku_are_peers (wings[0], wings[1]))
          offer_wing (collector, pivot, wings, z);
      }
  }
}

/* Looks for a house whose two places for `x` see one wing each. */
static void
try_bridges (SudokuCollector *collector, int first, int second, int x, int z)
{
  const SudokuCandidateMap *map = &collector->map;
  SudokuCells wings = sudoku_cells_or (sudoku_cells_only (first), sudoku_cells_only (second));
  SudokuCells excluded = sudoku_cells_seeing_all (wings);

  if (!sudoku_cells_meet (excluded, map->cells_of[z]))
    return;
  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    SudokuCells places = sudoku_map_cells (map, house, x);
    SudokuCells near = sudoku_cells_and (places, map->geometry->peers[first]);
    SudokuCells far = sudoku_cells_minus (places, near);

    if (sudoku_places_count (map->places[house][x]) != 2 || sudoku_cells_meet (places, wings) ||
        sudoku_cells_count (near) != 1 || !sudoku_cells_meet (far, map->geometry->peers[second]))
      continue;

    SudokuNode nodes[] = { sudoku_node (first, z),  sudoku_node (first, x), { near, x }, { far, x },
                           sudoku_node (second, x), sudoku_node (second, z) };
    SudokuLink links[G_N_ELEMENTS (nodes)];
    SudokuStep step = sudoku_collector_draft (collector);
    step.digits = sudoku_digit_bit (x);
    step.key_digits = sudoku_digit_bit (z);
    step.bases = sudoku_house_bit (house);
    step.cells = wings;
    step.links = links;
    sudoku_step_rule_out (&step, excluded, step.key_digits);
    sudoku_step_follow (&step, map, FALSE, nodes, G_N_ELEMENTS (nodes));
    sudoku_collector_offer (collector, &step, 4);
  }
}

void
sudoku_find_w_wings (SudokuCollector *collector, int unused)
{
  const SudokuDigits *candidates = collector->map.position->candidates;
  SudokuCells firsts = collector->map.bivalue;

  for (int first, second; sudoku_cells_next (&firsts, &first);)
    for (SudokuCells seconds = firsts; sudoku_cells_next (&seconds, &second);) {
      SudokuDigits pair = candidates[first];
      int low = sudoku_digits_first (pair);
      int high = sudoku_digits_first (pair & (pair - 1));

      if (candidates[second] == pair && !sudoku_are_peers (first, second)) {
        try_bridges (collector, first, second, low, high);
        try_bridges (collector, first, second, high, low);
      }
    }
}
