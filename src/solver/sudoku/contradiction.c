/* Leaving out givens one at a time, for as long as the rest have no solution, ends in a
 * contradiction with nothing spare, but seldom in the smallest.
 *
 * For that, note that any full grid disagrees with some of the givens, and every contradiction
 * must hold one of those. So build a set by taking one given from each such disagreement. When it
 * meets all that are known, ask the solver: either the set is a contradiction, or its solution
 * shows one more disagreement. Allowing 1, 2, 3… givens, the first to be found is a smallest. */
#include "solver/sudoku/contradiction.h"

#include "solver/sudoku/logic/cells.h"

#define GREEDY_TRIES 12
/* Counted, not timed, so that the answer repeats. A solve costs as much as many set tests. */
#define WORK_LIMIT 60000000
#define WORK_OF_A_SOLVE 2500
#define WORK_OF_A_LONG_SOLVE 25000

typedef struct {
  const SudokuGrid *givens;
  const SolverWatch *watch;
  SudokuCells all;
  SudokuCells best;
  GArray *disagreements; /* of SudokuCells */
  gint64 work_left;
  gboolean cancelled;
} Hunt;

static SudokuGrid
keep_only (const SudokuGrid *givens, SudokuCells kept)
{
  SudokuGrid grid = { { 0 } };

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    grid.cells[cell] = sudoku_cells_has (kept, cell) ? givens->cells[cell] : 0;
  return grid;
}

/* The solver asks only when a solve grows long, which makes that a measure of its work. */
static gboolean
charge_long_solve (gpointer data)
{
  Hunt *hunt = data;

  hunt->work_left -= WORK_OF_A_LONG_SOLVE;
  return solver_watch_is_cancelled (hunt->watch);
}

static gboolean
is_solvable (Hunt *hunt, SudokuCells kept)
{
  SudokuGrid grid = keep_only (hunt->givens, kept);
  SudokuSolutions solutions;

  hunt->work_left -= WORK_OF_A_SOLVE;
  hunt->cancelled =
    hunt->cancelled || solver_watch_is_cancelled (hunt->watch) ||
    !sudoku_solve (&grid, 1, &(SolverWatch){ charge_long_solve, NULL, hunt }, &solutions);
  if (hunt->cancelled)
    hunt->work_left = 0;
  return hunt->cancelled || solutions.count > 0;
}

/* Each stride that shares no factor with 81 visits the cells in another order. */
static int
cell_in_order (int order, int index)
{
  return (order * 29 + index * (1 + 3 * (order * 7 % 27))) % SUDOKU_CELLS;
}

static void
shrink (Hunt *hunt, int order)
{
  SudokuCells kept = hunt->all;

  for (int i = 0; i < SUDOKU_CELLS; i++) {
    SudokuCells fewer = sudoku_cells_minus (kept, sudoku_cells_only (cell_in_order (order, i)));

    if (!sudoku_cells_equal (fewer, kept) && !is_solvable (hunt, fewer))
      kept = fewer;
  }
  if (sudoku_cells_count (kept) < sudoku_cells_count (hunt->best))
    hunt->best = kept;
}

/* Adds givens to a solvable set while it stays so. What is left over is a disagreement. */
static SudokuCells
find_disagreement (Hunt *hunt, SudokuCells kept)
{
  for (int i = 0; i < SUDOKU_CELLS; i++) {
    int cell = cell_in_order ((int) hunt->disagreements->len, i);
    SudokuCells more = sudoku_cells_or (kept, sudoku_cells_only (cell));

    if (sudoku_cells_has (sudoku_cells_minus (hunt->all, kept), cell) && is_solvable (hunt, more))
      kept = more;
  }

  SudokuCells disagreement = sudoku_cells_minus (hunt->all, kept);

  g_array_append_val (hunt->disagreements, disagreement);
  return disagreement;
}

/* Whether `chosen` grows into a contradiction by `room` more givens, all of them `open`. */
static gboolean
extend (Hunt *hunt, SudokuCells chosen, SudokuCells open, int room)
{
  SudokuCells choices = open;
  SudokuCells claimed = SUDOKU_NO_CELLS;
  int fewest = G_MAXINT;
  int needed = 0; /* disagreements that share no given need one each */

  for (guint i = 0; i < hunt->disagreements->len && needed <= room; i++) {
    SudokuCells cells = g_array_index (hunt->disagreements, SudokuCells, i);

    hunt->work_left--;
    if (sudoku_cells_meet (cells, chosen))
      continue;
    cells = sudoku_cells_and (cells, open);
    if (!sudoku_cells_meet (cells, claimed)) {
      claimed = sudoku_cells_or (claimed, cells);
      needed++;
    }
    if (sudoku_cells_count (cells) < fewest) {
      fewest = sudoku_cells_count (cells);
      choices = cells;
    }
  }
  if (needed > room)
    return FALSE;

  if (needed == 0) {
    if (!is_solvable (hunt, chosen)) {
      hunt->best = chosen;
      return TRUE;
    }
    choices = sudoku_cells_and (find_disagreement (hunt, chosen), open);
  }
  for (int cell; room > 0 && hunt->work_left > 0 && sudoku_cells_next (&choices, &cell);) {
    open = sudoku_cells_minus (open, sudoku_cells_only (cell));
    if (extend (hunt, sudoku_cells_or (chosen, sudoku_cells_only (cell)), open, room - 1))
      return TRUE;
  }
  return FALSE;
}

gboolean
sudoku_find_contradiction (const SudokuGrid *givens, const SolverWatch *watch, SudokuGrid *core)
{
  g_autoptr (GArray) disagreements = g_array_new (FALSE, FALSE, sizeof (SudokuCells));
  Hunt hunt = { givens, watch, .disagreements = disagreements, .work_left = WORK_LIMIT };

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (givens->cells[cell] != 0)
      sudoku_cells_add (&hunt.all, cell);
  }
  hunt.best = hunt.all;
  for (int order = 0; order < GREEDY_TRIES && hunt.work_left > 0; order++)
    shrink (&hunt, order);
  for (int size = 1; size < sudoku_cells_count (hunt.best) && hunt.work_left > 0; size++)
    extend (&hunt, SUDOKU_NO_CELLS, hunt.all, size);

  *core = keep_only (givens, hunt.best);
  return !hunt.cancelled;
}
