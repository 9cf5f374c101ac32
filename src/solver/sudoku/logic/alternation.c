#include "solver/sudoku/logic/alternation.h"

static gboolean
is_one_cell (SudokuNode node)
{
  return !sudoku_cells_any (sudoku_cells_rest (node.cells));
}

void
sudoku_step_rule_out_either (SudokuStep *step, SudokuNode a, SudokuNode b)
{
  SudokuCells sees_a = sudoku_cells_seeing_all (a.cells);
  SudokuCells sees_b = sudoku_cells_seeing_all (b.cells);
  SudokuDigits digit_a = sudoku_digit_bit (a.digit);
  SudokuDigits digit_b = sudoku_digit_bit (b.digit);

  if (a.digit == b.digit)
    sudoku_step_rule_out (step, sudoku_cells_and (sees_a, sees_b), digit_a);
  else if (is_one_cell (a) && sudoku_cells_equal (a.cells, b.cells))
    sudoku_step_rule_out (step, a.cells, SUDOKU_ALL_DIGITS & ~(digit_a | digit_b));

  if (a.digit != b.digit && is_one_cell (a))
    sudoku_step_rule_out (step, sudoku_cells_and (a.cells, sees_b), digit_b);
  if (a.digit != b.digit && is_one_cell (b))
    sudoku_step_rule_out (step, sudoku_cells_and (b.cells, sees_a), digit_a);
}

/* The house in which two nodes of one digit are linked. A strong link prefers the step's bases. */
static int
linking_house (const SudokuStep *step, const SudokuCandidateMap *map, SudokuCells both, int digit,
               gboolean strong)
{
  SudokuHouses shared = sudoku_cells_shared_houses (both);

  if (strong && (shared & step->bases) != 0)
    shared &= step->bases;
  for (int house; sudoku_houses_next (&shared, &house);)
    if (!strong || sudoku_cells_equal (sudoku_map_cells (map, house, digit), both))
      return house;
  g_return_val_if_reached (0);
}

void
sudoku_step_follow (SudokuStep *step, const SudokuCandidateMap *map, gboolean first_holds,
                    const SudokuNode *nodes, int n_nodes)
{
  for (int i = 0; i < n_nodes; i++) {
    SudokuLink link = {
      .kind = SUDOKU_LINK_SUPPOSED,
      .cells = nodes[i].cells,
      .digit = nodes[i].digit,
      .holds = i % 2 == 0 ? first_holds : !first_holds,
      .house = -1,
    };

    if (i > 0 && nodes[i - 1].digit != link.digit) {
      link.kind = link.holds ? SUDOKU_LINK_LAST_IN_CELL : SUDOKU_LINK_CELL_TAKEN;
    } else if (i > 0) {
      link.kind = link.holds ? SUDOKU_LINK_LAST_IN_HOUSE : SUDOKU_LINK_DIGIT_TAKEN;
      link.house = linking_house (step, map, sudoku_cells_or (nodes[i - 1].cells, link.cells),
                                  link.digit, link.holds);
    }
    if (i > 0)
      link.premises[link.n_premises++] = step->n_links - 1;
    step->links[step->n_links++] = link;
  }
}

int
sudoku_length_rating (int n_nodes)
{
  static const int limits[] = { 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192 };
  guint tenths = 0;

  while (tenths < G_N_ELEMENTS (limits) && n_nodes > limits[tenths])
    tenths++;
  return (int) tenths;
}
