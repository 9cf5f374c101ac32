#include "model/sudoku/supply.h"

#include "solver/sudoku/generate.h"
#include "solver/sudoku/logic/explain.h"
#include "solver/sudoku/solve.h"

GArray *
sudoku_supply_new (SudokuLevel easiest, SudokuLevel hardest, guint count, guint32 seed,
                   const SolverWatch *watch)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (SudokuSupplied));

  for (guint i = 0; i < count; i++) {
    SudokuSupplied puzzle = { .level = easiest + i * (hardest - easiest + 1) / count };

    if (!sudoku_generate (puzzle.level, (guint64) seed << 32 | i, watch, &puzzle.givens))
      return NULL;
    g_array_append_val (puzzles, puzzle);
    solver_watch_report (watch, (i + 1.0) / count);
  }
  return g_steal_pointer (&puzzles);
}

static gboolean
is_watch_cancelled (gpointer watch)
{
  return solver_watch_is_cancelled (watch);
}

GArray *
sudoku_supply_practice (SudokuTechnique technique, guint count, guint32 seed,
                        const SolverWatch *watch)
{
  g_autofree SudokuGrid *grids = g_new (SudokuGrid, count);
  /* The progress is that of the whole sheet, not of each puzzle. */
  SolverWatch quiet = { .is_cancelled = is_watch_cancelled, .data = (gpointer) watch };
  SudokuPosition moment;

  for (guint i = 0; i < count; i++) {
    if (!sudoku_generate_practice (technique, (guint64) seed << 32 | i, &quiet, &moment))
      return NULL;
    grids[i] = moment.givens;
    solver_watch_report (watch, (i + 1.0) / count);
  }
  return sudoku_supply_known (grids, count, &quiet);
}

GArray *
sudoku_supply_known (const SudokuGrid *grids, guint count, const SolverWatch *watch)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (SudokuSupplied));

  for (guint i = 0; i < count; i++) {
    if (!sudoku_solve_unique (&grids[i], NULL))
      continue;

    /* Whatever is beyond the last level but one is of the last, which spares rating it in full. */
    int rating =
      sudoku_rate_up_to (&grids[i], sudoku_level_max_rating (SUDOKU_LEVEL_EXPERT), watch);
    SudokuSupplied puzzle = { grids[i],
                              rating < 0 ? SUDOKU_LEVEL_EXTREME : sudoku_level_of_rating (rating) };

    if (solver_watch_is_cancelled (watch))
      return NULL;
    g_array_append_val (puzzles, puzzle);
    solver_watch_report (watch, (i + 1.0) / count);
  }
  return g_steal_pointer (&puzzles);
}
