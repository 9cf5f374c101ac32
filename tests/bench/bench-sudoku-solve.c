/* Solving and proving unique, on one core. A peer is a command that reads a puzzle from each line
 * of its standard input and counts its solutions up to two: TRIPTYCH_TDOKU. TRIPTYCH_QQWING is the
 * path of qqwing. Each figure is the best of several runs, in CPU time. */
#include "solver/sudoku/fast/engines.h"
#include "support/data.h"
#include "support/measure.h"
#include "support/sudoku/commands.h"
#include "support/sudoku/grids.h"

#include <glib/gstdio.h>

#define RUNS 3
#define SHUFFLES 100

typedef struct {
  const char *name;
  guint puzzles; /* the list is repeated to make so many */
  double target; /* times tdoku */
} Workload;

static double
rate_of_engine (SudokuEngine engine, GArray *grids)
{
  double best = G_MAXDOUBLE;

  for (int run = 0; run < RUNS; run++) {
    double start = measure_cpu_seconds ();

    for (guint i = 0; i < grids->len; i++) {
      SudokuBitboard board;
      SudokuSolutions solutions;

      sudoku_bitboard_from_grid (&board, &g_array_index (grids, SudokuGrid, i));
      engine (&board, 2, NULL, &solutions);
      g_assert_cmpuint (solutions.count, ==, 1);
    }
    best = MIN (best, measure_cpu_seconds () - start);
  }
  return grids->len / best;
}

static double
rate_of_command (const char *command, const char *input, guint puzzles)
{
  double best = G_MAXDOUBLE;

  for (int run = 0; run < RUNS; run++) {
    double seconds = test_command_measure (command, input).seconds;

    best = MIN (best, seconds);
  }
  return puzzles / best;
}

static void
report (const Workload *work, const char *solver, double rate)
{
  g_autofree char *what = g_strdup_printf ("%s: %s", work->name, solver);

  measure_report (what, rate, "a second");
}

static void
compare (const Workload *work, const char *solver, double ratio)
{
  g_autofree char *what = g_strdup_printf ("%s: %s beside tdoku", work->name, solver);

  measure_at_least (what, ratio, work->target, "times");
}

static void
measure_list (const Workload *work, GStrv lines, const char *cli)
{
  g_autoptr (GArray) grids = g_array_new (FALSE, FALSE, sizeof (SudokuGrid));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint length = g_strv_length (lines);

  /* Each repetition is shuffled, so that no branch predictor learns the list. */
  for (guint i = 0; i < work->puzzles; i++) {
    SudokuGrid grid = test_grid_parse (lines[i % length]);

    if (i >= length)
      grid = test_grid_shuffle (&grid, random);
    g_array_append_val (grids, grid);
  }

  g_autofree char *input = test_grids_to_file ((const SudokuGrid *) grids->data, grids->len);
  g_autofree char *command = g_strdup_printf ("%s sudoku solve --jobs 1", cli);
  double portable = rate_of_engine (sudoku_engine_portable (), grids);
  double fastest =
    sudoku_engine_avx2 () != NULL ? rate_of_engine (sudoku_engine_avx2 (), grids) : portable;
  double whole = rate_of_command (command, input, grids->len);

  report (work, "portable solver", portable);
  report (work, "solver", fastest);
  report (work, "triptych-cli", whole);
  if (g_getenv ("TRIPTYCH_TDOKU") != NULL) {
    double tdoku = rate_of_command (g_getenv ("TRIPTYCH_TDOKU"), input, grids->len);

    report (work, "tdoku", tdoku);
    compare (work, "solver", fastest / tdoku);
    compare (work, "triptych-cli", whole / tdoku);
  }
  if (g_getenv ("TRIPTYCH_QQWING") != NULL) {
    guint few = work->puzzles / 200;
    g_autofree char *part = test_grids_to_file ((const SudokuGrid *) grids->data, few);
    g_autofree char *qqwing =
      g_strconcat (g_getenv ("TRIPTYCH_QQWING"), " --solve --count-solutions --one-line", NULL);

    report (work, "qqwing, on the start of the list", rate_of_command (qqwing, part, few));
    g_remove (part);
  }
  g_remove (input);
  g_strfreev (lines);
}

static double
seconds_to_two_solutions (const SudokuGrid *givens)
{
  SudokuSolutions solutions;
  double start = measure_cpu_seconds ();

  sudoku_solve (givens, 2, NULL, &solutions);
  return measure_cpu_seconds () - start;
}

static void
measure_slowest (const char *name)
{
  g_auto (GStrv) lines = test_public_lines (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *what = g_strdup_printf ("%s: slowest of %d shuffles each", name, SHUFFLES);
  double slowest = 0;

  for (char **line = lines; line != NULL && *line != NULL; line++) {
    SudokuGrid givens = test_grid_parse (*line);

    for (int i = 0; i < SHUFFLES; i++) {
      double seconds = G_MAXDOUBLE;

      /* A record is timed again, in case it was an interrupt. */
      for (int run = 0; run < RUNS && seconds > slowest; run++)
        seconds = seconds_to_two_solutions (&givens);
      slowest = MAX (slowest, seconds);
      givens = test_grid_shuffle (&givens, random);
    }
  }
  if (lines != NULL)
    measure_at_most (what, slowest * 1000, 10, "ms");
}

int
main (int argc, char **argv)
{
  static const Workload easy = { "singles", 200000, 1 };
  static const Workload lists[] = { { "17clue", 100000, 1 },
                                    { "top1465", 20000, 0.75 },
                                    { "hardest11plus", 5000, 0.75 } };
  g_autofree char *cli = test_command_beside (argv[0]);

  measure_list (&easy, test_data_lines ("sudoku/singles.txt"), cli);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *name = g_strdup_printf ("sudoku/%s.txt", lists[i].name);
    GStrv lines = test_public_lines (name);

    if (lines != NULL)
      measure_list (&lists[i], lines, cli);
    else
      g_print ("%s: skipped, since TRIPTYCH_DATA is not set\n", lists[i].name);
  }
  measure_slowest ("sudoku/zero.txt");
  measure_slowest ("sudoku/multi.txt");
  return measure_exit_status ();
}
