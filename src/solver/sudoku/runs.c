#include "solver/sudoku/runs.h"

/* A checkpoint takes 4 KB, and a step up to half a microsecond. */
#define STEPS_APART 32768

static gboolean
may_go_on (const SudokuBacktrack *search, guint32 limit)
{
  /* The position that reaches the limit may be the solution, which the next step then sees. */
  return !sudoku_backtrack_is_over (search) &&
         (search->positions < limit || sudoku_grid_count_filled (&search->grid) == SUDOKU_CELLS);
}

static gboolean
record (SudokuRun *run, guint32 limit, const SolverWatch *watch)
{
  SudokuBacktrack *search = &run->end;

  run->checkpoints = g_array_new (FALSE, FALSE, sizeof *search);
  run->depths = g_byte_array_new ();
  do {
    if (search->step % STEPS_APART == 0) {
      if (solver_watch_is_cancelled (watch))
        return FALSE;
      solver_watch_report (watch, (search->strategy + (double) search->positions / limit) /
                                    SUDOKU_N_STRATEGIES);
      g_array_append_vals (run->checkpoints, search, 1);
    }
    sudoku_backtrack_step (search);
    if (search->positions > SUDOKU_RUN_LARGEST_TREE)
      g_clear_pointer (&run->depths, g_byte_array_unref);
    else if (search->positions > run->depths->len)
      g_byte_array_append (run->depths, &(guint8){ (guint8) search->depth }, 1);
  } while (may_go_on (search, limit));
  return TRUE;
}

static void
clear_runs (gpointer data)
{
  SudokuRuns *runs = data;

  for (int i = 0; i < SUDOKU_N_STRATEGIES; i++) {
    g_clear_pointer (&runs->of[i].checkpoints, g_array_unref);
    g_clear_pointer (&runs->of[i].depths, g_byte_array_unref);
  }
}

SudokuRuns *
sudoku_runs_new (const SudokuGrid *givens, guint32 limit, const SolverWatch *watch)
{
  g_autoptr (SudokuRuns) runs = g_atomic_rc_box_new0 (SudokuRuns);

  runs->givens = *givens;
  for (int i = 0; i < SUDOKU_N_STRATEGIES; i++) {
    sudoku_backtrack_init (&runs->of[i].end, givens, (SudokuStrategy) i);
    if (!record (&runs->of[i], limit, watch))
      return NULL;
  }
  return g_steal_pointer (&runs);
}

SudokuRuns *
sudoku_runs_ref (SudokuRuns *runs)
{
  return g_atomic_rc_box_acquire (runs);
}

void
sudoku_runs_unref (SudokuRuns *runs)
{
  g_atomic_rc_box_release_full (runs, clear_runs);
}

void
sudoku_run_replay (const SudokuRun *run, guint64 step, SudokuBacktrack *search)
{
  if (step >= run->end.step) {
    *search = run->end;
    return;
  }
  *search = g_array_index (run->checkpoints, SudokuBacktrack, step / STEPS_APART);
  while (search->step < step)
    sudoku_backtrack_step (search);
}
