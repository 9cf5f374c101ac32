/* Explaining, hinting and rating, on one core. */

#include "solver/sudoku/logic/explain.h"
#include "solver/sudoku/logic/hint.h"
#include "support/data.h"
#include "support/measure.h"
#include "support/sudoku/samples.h"
#include "words/sudoku/step.h"

enum {
  SKIPPED = 77,
  N_RANDOM = 1000
};

/* With every sentence, as the command line prints them. */
static SudokuTrace *
explain (const char *line)
{
  TestSample sample = test_sample_from_line (line);
  SudokuTrace *trace = sudoku_explain (&sample.start, SUDOKU_ALL_TECHNIQUES, NULL);

  for (guint n = 0; n < sudoku_trace_length (trace); n++)
    g_free (sudoku_words_step (sudoku_trace_step (trace, n), sudoku_trace_position (trace, n), 0));
  return trace;
}

static double
slowest_hint (const SudokuTrace *trace)
{
  double slowest = 0;

  for (guint n = 0; n < sudoku_trace_length (trace); n++) {
    double start = measure_cpu_seconds ();

    sudoku_hint_free (
      sudoku_hint_towards_digit (sudoku_trace_position (trace, n), SUDOKU_ALL_TECHNIQUES, NULL));
    double took = measure_cpu_seconds () - start;
    slowest = MAX (slowest, took);
  }
  return slowest;
}

static void
measure_top95 (char **lines)
{
  double total = 0;
  double slowest = 0;

  for (char **line = lines; *line != NULL; line++) {
    double start = measure_cpu_seconds ();
    g_autoptr (SudokuTrace) trace = explain (*line);

    total += measure_cpu_seconds () - start;
    double hint = slowest_hint (trace);
    slowest = MAX (slowest, hint);
  }
  measure_at_least ("top95, explained", g_strv_length (lines) / total, 50, "puzzles/s");
  measure_at_most ("top95, slowest hint", slowest * 1000, 100, "ms");
}

static void
measure_hardest (char **lines)
{
  double slowest = 0;
  guint longest = 0;

  for (char **line = lines; *line != NULL; line++) {
    double start = measure_cpu_seconds ();
    g_autoptr (SudokuTrace) trace = explain (*line);
    double took = measure_cpu_seconds () - start;

    slowest = MAX (slowest, took);
    longest = MAX (longest, sudoku_trace_length (trace));
  }
  measure_at_most ("hardest1106, slowest explanation", slowest, 5, "s");
  measure_at_most ("hardest1106, longest explanation", longest, 1000, "steps");
}

static void
measure_rating (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double total = 0;

  for (int i = 0; i < N_RANDOM; i++) {
    TestSample sample = test_sample_random (random);
    double start = measure_cpu_seconds ();

    sudoku_rate_up_to (&sample.start.givens, G_MAXINT, NULL);
    total += measure_cpu_seconds () - start;
  }
  measure_report ("random minimal puzzles, rated", N_RANDOM / total, "puzzles/s");
}

int
main (void)
{
  g_auto (GStrv) top95 = test_public_lines ("sudoku/top95.txt");
  g_auto (GStrv) hardest = test_public_lines ("sudoku/hardest1106.txt");

  if (top95 == NULL || hardest == NULL) {
    g_print ("Skipped: TRIPTYCH_DATA does not name the public data.\n");
    return SKIPPED;
  }
  measure_top95 (top95);
  measure_rating ();
  measure_hardest (hardest);
  return measure_exit_status ();
}
