/* The named chains of one digit. Two houses each have two places for it, and one place of each (the
 * inner ones) see each other. Those cannot both hold the digit, so one of the outer places does.
 * The houses are parallel lines in a skyscraper, a row and a column in a kite, and a line and a box
 * in an empty rectangle, where the box's "places" are one of its rows and one of its columns. */

#include "solver/sudoku/logic/alternation.h"
#include "solver/sudoku/logic/finders.h"

typedef struct {
  int house;
  SudokuCells inner, outer;
} Arm;

static void
offer_arms (SudokuCollector *collector, int digit, Arm a, Arm b)
{
  SudokuNode nodes[] = {
    { a.outer, digit }, { a.inner, digit }, { b.inner, digit }, { b.outer, digit }
  };
  SudokuCells all =
    sudoku_cells_or (sudoku_cells_or (a.inner, a.outer), sudoku_cells_or (b.inner, b.outer));
  SudokuCells excluded =
    sudoku_cells_minus (sudoku_cells_seeing_all (sudoku_cells_or (a.outer, b.outer)), all);

  if (!sudoku_cells_meet (excluded, collector->map.cells_of[digit]))
    return;

  SudokuLink links[G_N_ELEMENTS (nodes)];
  SudokuStep step = sudoku_collector_draft (collector);
  step.digits = sudoku_digit_bit (digit);
  step.bases = sudoku_house_bit (a.house) | sudoku_house_bit (b.house);
  step.links = links;
  if (sudoku_cells_count (all) > 4)
    step.rating++;
  sudoku_step_rule_out (&step, excluded, step.digits);
  sudoku_step_follow (&step, &collector->map, FALSE, nodes, G_N_ELEMENTS (nodes));
  sudoku_collector_offer (collector, &step, sudoku_cells_count (all));
}

/* The lines with two places for the digit, each both ways round. */
static int
list_arms (const SudokuCandidateMap *map, int digit, Arm arms[2 * SUDOKU_FIRST_BOX])
{
  int count = 0;

  for (int line = 0; line < SUDOKU_FIRST_BOX; line++)
    if (sudoku_places_count (map->places[line][digit]) == 2) {
      SudokuCells both = sudoku_map_cells (map, line, digit);
      SudokuCells second = sudoku_cells_rest (both);
      SudokuCells first = sudoku_cells_minus (both, second);

      arms[count++] = (Arm){ line, first, second };
      arms[count++] = (Arm){ line, second, first };
    }
  return count;
}

static gboolean
share_a_line (SudokuCells a, SudokuCells b)
{
  return sudoku_cells_shared_houses (sudoku_cells_or (a, b)) % (1U << SUDOKU_FIRST_BOX) != 0;
}

static gboolean
is_skyscraper (Arm a, Arm b)
{
  return sudoku_house_kind (a.house) == sudoku_house_kind (b.house) &&
         share_a_line (a.inner, b.inner) && !share_a_line (a.outer, b.outer);
}

static gboolean
is_kite (Arm a, Arm b)
{
  return sudoku_house_kind (a.house) != sudoku_house_kind (b.house) &&
         sudoku_box_of (sudoku_cells_first (a.inner)) ==
           sudoku_box_of (sudoku_cells_first (b.inner)) &&
         !sudoku_cells_meet (sudoku_cells_or (a.inner, a.outer),
                             sudoku_cells_or (b.inner, b.outer));
}

static void
find_line_pairs (SudokuCollector *collector, gboolean (*fits) (Arm a, Arm b))
{
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    Arm arms[2 * SUDOKU_FIRST_BOX];
    int count = list_arms (&collector->map, digit, arms);

    for (int i = 0; i < count; i++)
      for (int j = i + 1; j < count; j++)
        if (arms[i].house != arms[j].house && fits (arms[i], arms[j]))
          offer_arms (collector, digit, arms[i], arms[j]);
  }
}

void
sudoku_find_skyscrapers (SudokuCollector *collector, int unused)
{
  find_line_pairs (collector, is_skyscraper);
}

void
sudoku_find_kites (SudokuCollector *collector, int unused)
{
  find_line_pairs (collector, is_kite);
}

/* Follows the line that crosses the arm at its inner place into each box that it passes. */
static void
try_boxes (SudokuCollector *collector, int digit, Arm arm)
{
  const SudokuCandidateMap *map = &collector->map;
  SudokuHouseKind along = sudoku_house_kind (arm.house);
  SudokuHouseKind across = along == SUDOKU_HOUSE_ROW ? SUDOKU_HOUSE_COLUMN : SUDOKU_HOUSE_ROW;
  SudokuCells crossing =
    map->geometry->house[sudoku_house_of (sudoku_cells_first (arm.inner), across)];

  for (int box = SUDOKU_FIRST_BOX; box < SUDOKU_HOUSES; box++) {
    SudokuCells places = sudoku_map_cells (map, box, digit);
    Arm corner = { box, sudoku_cells_and (places, crossing),
                   sudoku_cells_minus (places, crossing) };

    if (!sudoku_cells_any (corner.inner) || !sudoku_cells_any (corner.outer) ||
        sudoku_cells_meet (map->geometry->house[box], map->geometry->house[arm.house]))
      continue;

    int parallel = sudoku_house_of (sudoku_cells_first (corner.outer), along);
    if (sudoku_cells_within (corner.outer, map->geometry->house[parallel]))
      offer_arms (collector, digit, arm, corner);
  }
}

void
sudoku_find_empty_rectangles (SudokuCollector *collector, int unused)
{
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    Arm arms[2 * SUDOKU_FIRST_BOX];
    int count = list_arms (&collector->map, digit, arms);

    for (int i = 0; i < count; i++)
      try_boxes (collector, digit, arms[i]);
  }
}
