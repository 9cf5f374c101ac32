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
} Search;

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
  Search *search = data;

  search->work_left -= WORK_OF_A_LONG_SOLVE;
  return solver_watch_is_cancelled (search->watch);
}

static gboolean
is_solvable (Search *search, SudokuCells kept)
{
  SudokuGrid grid = keep_only (search->givens, kept);
  SudokuSolutions solutions;

  search->work_left -= WORK_OF_A_SOLVE;
  search->cancelled =
    search->cancelled || solver_watch_is_cancelled (search->watch) ||
    !sudoku_solve (&grid, 1, &(SolverWatch){ charge_long_solve, NULL, search }, &solutions);
  if (search->cancelled)
    search->work_left = 0;
  return search->cancelled || solutions.count > 0;
}

/* Each stride that shares no factor with 81 visits the cells in another order. */
static int
cell_in_order (int order, int index)
{
  return (order * 29 + index * (1 + 3 * (order * 7 % 27))) % SUDOKU_CELLS;
}

static void
shrink (Search *search, int order)
{
  SudokuCells kept = search->all;

  for (int i = 0; i < SUDOKU_CELLS; i++) {
    SudokuCells fewer = sudoku_cells_minus (kept, sudoku_cells_only (cell_in_order (order, i)));

    if (!sudoku_cells_equal (fewer, kept) && !is_solvable (search, fewer))
      kept = fewer;
  }
  if (sudoku_cells_count (kept) < sudoku_cells_count (search->best))
    search->best = kept;
}

/* Adds givens to a solvable set while it stays so. What is left over is a disagreement. */
static SudokuCells
find_disagreement (Search *search, SudokuCells kept)
{
  for (int i = 0; i < SUDOKU_CELLS; i++) {
    int cell = cell_in_order ((int) search->disagreements->len, i);
    SudokuCells more = sudoku_cells_or (kept, sudoku_cells_only (cell));

    if (sudoku_cells_has (sudoku_cells_minus (search->all, kept), cell) &&
        is_solvable (search, more))
      kept = more;
  }

  SudokuCells disagreement = sudoku_cells_minus (search->all, kept);

  g_array_append_val (search->disagreements, disagreement);
  return disagreement;
}

/* Whether `chosen` grows into a contradiction by `room` more givens, all of them `open`. */
static gboolean
extend (Search *search, SudokuCells chosen, SudokuCells open, int room)
{
  SudokuCells choices = open;
  SudokuCells claimed = SUDOKU_NO_CELLS;
  int fewest = G_MAXINT;
  int needed = 0; /* disagreements that share no given need one each */

  for (guint i = 0; i < search->disagreements->len && needed <= room; i++) {
    SudokuCells cells = g_array_index (search->disagreements, SudokuCells, i);

    search->work_left--;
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
    if (!is_solvable (search, chosen)) {
      search->best = chosen;
      return TRUE;
    }
    choices = sudoku_cells_and (find_disagreement (search, chosen), open);
  }
  for (int cell; room > 0 && search->work_left > 0 && sudoku_cells_next (&choices, &cell);) {
    open = sudoku_cells_minus (open, sudoku_cells_only (cell));
    if (extend (search, sudoku_cells_or (chosen, sudoku_cells_only (cell)), open, room - 1))
      return TRUE;
  }
  return FALSE;
}

gboolean
sudoku_find_contradiction (const SudokuGrid *givens, const SolverWatch *watch, SudokuGrid *core)
{
  g_autoptr (GArray) disagreements = g_array_new (FALSE, FALSE, sizeof (SudokuCells));
  Search search = { givens, watch, .disagreements = disagreements, .work_left = WORK_LIMIT };

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (givens->cells[cell] != 0)
      sudoku_cells_add (&search.all, cell);
  }
  search.best = search.all;
  for (int order = 0; order < GREEDY_TRIES && search.work_left > 0; order++)
    shrink (&search, order);
  for (int size = 1; size < sudoku_cells_count (search.best) && search.work_left > 0; size++)
    extend (&search, SUDOKU_NO_CELLS, search.all, size);

  *core = keep_only (givens, search.best);
  return !search.cancelled;
}
