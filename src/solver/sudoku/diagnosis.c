/* A typing mistake is most often one cell. There are few enough changes of one cell to try them
 * all, and keep those after which exactly one solution is left. */
#include "solver/sudoku/diagnosis.h"

#include "solver/sudoku/contradiction.h"

#include <stdlib.h>

#define N_SYMMETRIES 5

static int
image_of (int symmetry, int cell)
{
  int row = sudoku_row_of (cell);
  int column = sudoku_column_of (cell);
  const int images[N_SYMMETRIES] = {
    sudoku_cell_at (8 - row, 8 - column), sudoku_cell_at (row, 8 - column),
    sudoku_cell_at (8 - row, column),     sudoku_cell_at (column, row),
    sudoku_cell_at (8 - column, 8 - row),
  };

  return images[symmetry];
}

/* Published puzzles are symmetric. If just one given lacks its mirror image, stores both cells. */
static void
find_odd_given (const SudokuGrid *givens, int *odd, int *missing)
{
  *odd = *missing = -1;
  for (int symmetry = 0; symmetry < N_SYMMETRIES && *odd < 0; symmetry++) {
    int count = 0;
    int found = 0;

    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
      if (givens->cells[cell] != 0 && givens->cells[image_of (symmetry, cell)] == 0) {
        found = cell;
        count++;
      }
    }
    if (count == 1) {
      *odd = found;
      *missing = image_of (symmetry, found);
    }
  }
}

typedef struct {
  int odd_cell;
  const SudokuDiagnosis *diagnosis;
} Clues;

/* The lower, the likelier. */
static int
rank_repair (const SudokuRepair *repair, const Clues *clues)
{
  int distance = abs (repair->from - repair->to);

  if (repair->to == 0)
    return repair->cell == clues->odd_cell ? 0 : 4;
  if (repair->from == 0)
    return repair->cell == clues->diagnosis->missing_cell ? 0 : 1;
  if (clues->diagnosis->verdict == SUDOKU_VERDICT_MANY_SOLUTIONS)
    return 2;
  return distance == 1 ? 1 : distance == 3 ? 2 : 3; /* the next key in the row, or on a keypad */
}

static int
compare_repairs (gconstpointer a, gconstpointer b, gpointer clues)
{
  return rank_repair (a, clues) - rank_repair (b, clues);
}

static gboolean
find_repairs (const SudokuGrid *givens, const SolverWatch *watch, SudokuDiagnosis *diagnosis)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuGrid changed = *givens;
    int from = givens->cells[cell];

    /* Another given cannot take a contradiction away. */
    if (from == 0 && diagnosis->verdict != SUDOKU_VERDICT_MANY_SOLUTIONS)
      continue;
    for (int to = 0; to <= SUDOKU_SIZE; to++) {
      SudokuSolutions solutions;

      changed.cells[cell] = to;
      if (solver_watch_is_cancelled (watch) || !sudoku_solve (&changed, 2, watch, &solutions))
        return FALSE;
      if (solutions.count == 1)
        diagnosis->repairs[diagnosis->n_repairs++] = (SudokuRepair){ cell, from, to };
      if (to == 0 && solutions.count == 0)
        break;
    }
  }
  return TRUE;
}

static gboolean
mark_cells (const SudokuGrid *givens, const SolverWatch *watch, SudokuDiagnosis *diagnosis)
{
  gboolean *marked = diagnosis->marked;
  SudokuGrid core;

  if (diagnosis->verdict == SUDOKU_VERDICT_CLASH) {
    marked[diagnosis->clash.cells[0]] = marked[diagnosis->clash.cells[1]] = TRUE;
  } else if (diagnosis->verdict == SUDOKU_VERDICT_MANY_SOLUTIONS) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      marked[cell] = diagnosis->solutions[0].cells[cell] != diagnosis->solutions[1].cells[cell];
  } else {
    if (!sudoku_find_contradiction (givens, watch, &core))
      return FALSE;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      marked[cell] = core.cells[cell] != 0;
  }
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    diagnosis->n_marked += marked[cell];
  return TRUE;
}

gboolean
sudoku_diagnose (const SudokuGrid *givens, const SolverWatch *watch, SudokuDiagnosis *diagnosis)
{
  Clues clues = { .diagnosis = diagnosis };
  SudokuSolutions solutions;

  *diagnosis =
    (SudokuDiagnosis){ .n_givens = sudoku_grid_count_filled (givens), .missing_cell = -1 };
  if (!sudoku_solve (givens, 2, watch, &solutions))
    return FALSE;
  for (guint64 i = 0; i < solutions.count; i++)
    diagnosis->solutions[i] = solutions.first[i];
  if (solutions.count == 1)
    return TRUE;

  if (solutions.count > 1)
    diagnosis->verdict = SUDOKU_VERDICT_MANY_SOLUTIONS;
  else if (sudoku_grid_find_clash (givens, &diagnosis->clash))
    diagnosis->verdict = SUDOKU_VERDICT_CLASH;
  else
    diagnosis->verdict = SUDOKU_VERDICT_NO_SOLUTION;

  find_odd_given (givens, &clues.odd_cell, &diagnosis->missing_cell);
  if (solutions.count == 0 || diagnosis->n_givens < SUDOKU_FEWEST_GIVENS - 1)
    diagnosis->missing_cell = -1;
  if (!mark_cells (givens, watch, diagnosis))
    return FALSE;
  if (diagnosis->n_givens >= SUDOKU_FEWEST_GIVENS - 1 && !find_repairs (givens, watch, diagnosis))
    return FALSE;
  g_qsort_with_data (diagnosis->repairs, diagnosis->n_repairs, sizeof (SudokuRepair),
                     compare_repairs, &clues);
  return TRUE;
}
