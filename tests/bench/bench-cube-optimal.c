/* The optimal method, on one thread, on the public cubes of known length. $TRIPTYCH_H48 is an
 * optional command: given a scramble, it loads its table, finds a shortest solution on one thread,
 * and prints the CPU seconds that the search took. */
#include "io/cube/table-cache.h"
#include "solver/cube/optimal/pruning-table.h"
#include "solver/cube/search/table.h"
#include "solver/cube/search/two-phase.h"
#include "support/cube/samples.h"
#include "support/data.h"
#include "support/measure.h"

enum {
  GAIN_CUBES = 3,
};

static guint
known_length (const char *row)
{
  return g_ascii_strtoull (row + CUBE_N_STICKERS, NULL, 10);
}

static const CubePruningTable *
lend_table (gpointer table)
{
  return table;
}

/* `large` may be NULL. */
static double
time_ours (const char *row, CubePruningTable *large)
{
  const CubeStickers cube = test_cube_to_stickers (test_cube_new (row));
  const CubeSolveOptions options = { .get_large_table = lend_table, .n_threads = 1, .data = large };
  const double start = measure_cpu_seconds ();
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_OPTIMAL, &cube, &options);
  const double seconds = measure_cpu_seconds () - start;

  test_cube_assert_solves (outcome.solution);
  g_assert_cmpuint (outcome.solution->moves->len, ==, known_length (row));
  return seconds;
}

static double
time_peer (const char *peer, const char *row)
{
  const CubeStickers cube = test_cube_to_stickers (test_cube_new (row));
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_TWO_PHASE, &cube, NULL);
  const guint length = outcome.solution->moves->len;
  g_autofree CubeMove *moves = g_new (CubeMove, length);
  g_autofree char *scramble = NULL;

  for (guint i = 0; i < length; i++)
    moves[length - 1 - i] = cube_move_inverse (cube_solution_moves (outcome.solution)[i]);
  scramble = cube_moves_to_string (moves, length);
  return measure_number_printed_by (peer, scramble);
}

static void
measure_near_cubes (GStrv rows)
{
  double slowest = 0;

  for (int i = 0; rows[i] != NULL; i++) {
    const double seconds = known_length (rows[i]) <= 14 ? time_ours (rows[i], NULL) : 0;

    slowest = MAX (slowest, seconds);
  }
  measure_at_most ("Optimal, the slowest cube within 14 moves", slowest, 5, "s");
}

static CubePruningTable *
measure_building (void)
{
  const gsize size = CUBE_PRUNING_SIZE (CUBE_PRUNING_LARGE);
  const double start = measure_cpu_seconds ();
  CubePruningTable *large = g_malloc0 (size);

  cube_memory_expect_random_reads (large, size);
  g_assert_true (cube_pruning_table_build (large, CUBE_PRUNING_LARGE, NULL));
  measure_at_most ("Optimal, building the large table", measure_cpu_seconds () - start, 600, "s");
  measure_at_most ("  its size", (double) size / 1e6, 512, "MB");
  measure_report ("  memory, the two-phase table included", measure_peak_megabytes (), "MB");
  return large;
}

static double
time_ruling_out_16 (const CubeStickers *cube, CubePruningTable *large)
{
  const CubeSolveOptions options = {
    .max_moves = 16,
    .time_limit = G_MAXDOUBLE,
    .get_large_table = lend_table,
    .n_threads = 1,
    .data = large,
  };
  const double start = measure_cpu_seconds ();
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_OPTIMAL, cube, &options);

  g_assert_cmpuint (outcome.at_least, ==, 17);
  return measure_cpu_seconds () - start;
}

/* Whole iterations, so that no luck in finding an answer blurs what the table is worth. */
static void
measure_gain (GStrv rows, CubePruningTable *large)
{
  double with = 0, without = 0;

  for (int i = 0, n = 0; rows[i] != NULL && n < GAIN_CUBES; i++) {
    const CubeStickers cube = test_cube_to_stickers (test_cube_new (rows[i]));

    if (known_length (rows[i]) <= 16)
      continue;
    with += time_ruling_out_16 (&cube, large);
    without += time_ruling_out_16 (&cube, NULL);
    n++;
  }
  measure_report ("Optimal, ruling out 16 moves", with / GAIN_CUBES, "s");
  measure_report ("  without the large table", without / GAIN_CUBES, "s");
}

/* The solvers take turns at each cube, so that they meet the same machine. */
static void
measure_length (GStrv rows, guint length, CubePruningTable *large)
{
  const char *peer = g_getenv ("TRIPTYCH_H48");
  g_autofree char *title = NULL;
  double ours = 0, theirs = 0;
  int n = 0;

  for (int i = 0; rows[i] != NULL; i++) {
    if (known_length (rows[i]) != length)
      continue;
    ours += time_ours (rows[i], large);
    theirs += peer != NULL ? time_peer (peer, rows[i]) : 0;
    n++;
  }
  title = g_strdup_printf ("Optimal, mean of %d cubes of %u moves", n, length);
  measure_report (title, ours / n, "s");
  if (peer == NULL) {
    g_print ("  H48 is skipped: TRIPTYCH_H48 is not set\n");
    return;
  }
  measure_report ("  H48", theirs / n, "s");
  measure_at_least ("  speed beside H48", theirs / ours, 1, "times");
}

int
main (void)
{
  g_auto (GStrv) rows = test_public_lines ("cube/known-optimal.tsv");
  g_autofree CubePruningTable *large = NULL;

  if (rows == NULL) {
    g_print ("Optimal is skipped: TRIPTYCH_DATA is not set\n");
    return 0;
  }
  table_cache_install ();
  cube_two_phase_tables (NULL);
  measure_near_cubes (rows);
  large = measure_building ();
  cube_pruning_table_small (NULL);
  measure_gain (rows, large);
  measure_length (rows, 16, large);
  measure_length (rows, 17, large);
  return measure_exit_status ();
}
