/* Watching backtracking: a run up to the limit, and the jump job's work for the steps that are
 * furthest from a checkpoint. */
#include "solver/sudoku/runs.h"
#include "support/measure.h"
#include "support/sudoku/grids.h"

#define JUMPS 40

/* The last box has two cells for its 1, 2 and 3, which no strategy sees before it gets there. */
#define HOPELESS ".......9...2...8...4......1.........7....6...21.......123.........123...........4"

static double
slowest_jump_milliseconds (const SudokuRun *run)
{
  double slowest = 0;

  for (guint i = 1; i <= JUMPS; i++) {
    guint next = MAX (i * (run->checkpoints->len - 1) / JUMPS, 1);
    guint64 step = g_array_index (run->checkpoints, SudokuBacktrack, next).step - 1;
    double began = measure_cpu_seconds ();
    SudokuBacktrack search;

    sudoku_run_replay (run, step, &search);
    g_assert_cmpuint (search.step, ==, step);
    slowest = MAX (slowest, measure_cpu_seconds () - began);
  }
  return slowest * 1000;
}

int
main (void)
{
  static const char *const names[] = { "first empty cell", "fewest candidates", "singles first" };
  SudokuGrid givens = test_grid_parse (HOPELESS);
  double began = measure_cpu_seconds ();
  g_autoptr (SudokuRuns) runs = sudoku_runs_new (&givens, SUDOKU_RUN_LIMIT, NULL);

  measure_report ("Three runs to the limit", measure_cpu_seconds () - began, "s");
  measure_at_most ("Memory", measure_peak_megabytes (), 50, "MB");
  for (int i = 0; i < SUDOKU_N_STRATEGIES; i++) {
    g_autofree char *length = g_strconcat ("Steps, ", names[i], NULL);
    g_autofree char *jump = g_strconcat ("The slowest jump, ", names[i], NULL);

    g_assert_cmpuint (runs->of[i].end.positions, ==, SUDOKU_RUN_LIMIT);
    measure_report (length, (double) runs->of[i].end.step / 1e6, "million");
    measure_at_most (jump, slowest_jump_milliseconds (&runs->of[i]), 100, "ms");
  }
  return measure_exit_status ();
}
