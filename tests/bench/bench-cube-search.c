/* The cube's searches. $TRIPTYCH_MIN2PHASE is an optional command: given a file of states, it warms
 * up, solves each in at most 20 moves, and prints the CPU seconds that the solving took. */
#include "io/cube/table-cache.h"
#include "solver/cube/method.h"
#include "support/cube/samples.h"
#include "support/data.h"
#include "support/measure.h"
#include "support/scratch.h"

#include <stdio.h>

#define STATES "cube/random-states.txt"

typedef struct {
  double milliseconds;
  double length;
} Mean;

static Mean
solve_states (CubeMethodId method, CubeSolveOptions options, guint limit)
{
  g_auto (GStrv) states = test_data_lines (STATES);
  guint n = MIN (g_strv_length (states), limit);
  Mean mean = { 0, 0 };

  for (guint i = 0; i < n; i++) {
    CubeStickers cube = test_cube_to_stickers (test_cube_new (states[i]));
    double start = measure_cpu_seconds ();
    g_auto (CubeOutcome) outcome = cube_solve (method, &cube, &options);

    mean.milliseconds += 1000 * (measure_cpu_seconds () - start) / n;
    test_cube_assert_solves (outcome.solution);
    mean.length += (double) cube_solution_length (outcome.solution) / n;
  }
  return mean;
}

/* Runs in a process of its own, so that the time includes starting up. */
static int
print_time_to_first_answer (const char *cache)
{
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  table_cache_install ();
  solve_states (CUBE_METHOD_TWO_PHASE, (CubeSolveOptions){ 0 }, 1);
  printf ("%f\n", measure_cpu_seconds ());
  return 0;
}

static void
measure_first_answers (const char *program)
{
  g_autofree char *command = g_shell_quote (program);
  const char *cache = test_scratch_folder ();

  measure_at_most ("Cube, first answer with no cache", measure_number_printed_by (command, cache),
                   1, "s");
  measure_at_most ("Cube, first answer with a cache", measure_number_printed_by (command, cache),
                   0.1, "s");
}

static void
measure_two_phase (void)
{
  const char *peer = g_getenv ("TRIPTYCH_MIN2PHASE");
  g_autofree char *path = test_data_path (STATES);
  g_auto (GStrv) states = test_data_lines (STATES);
  CubeSolveOptions twenty = { .max_moves = 20, .moves_only = TRUE };
  CubeSolveOptions tenth = { .time_limit = 0.1, .moves_only = TRUE };
  Mean mean;

  solve_states (CUBE_METHOD_TWO_PHASE, twenty, 1);
  mean = solve_states (CUBE_METHOD_TWO_PHASE, twenty, G_MAXUINT);
  measure_report ("Cube in at most 20 moves", mean.milliseconds, "ms");
  if (peer != NULL) {
    double theirs = 1000 * measure_number_printed_by (peer, path) / g_strv_length (states);

    measure_report ("  min2phase", theirs, "ms");
    measure_at_least ("  speed beside min2phase", theirs / mean.milliseconds, 2, "times");
  } else {
    g_print ("  min2phase is skipped: TRIPTYCH_MIN2PHASE is not set\n");
  }

  mean = solve_states (CUBE_METHOD_TWO_PHASE, (CubeSolveOptions){ 0 }, 300);
  measure_at_most ("Cube, default answer: time", mean.milliseconds, 60, "ms");
  measure_at_most ("Cube, default answer: length", mean.length, 19.8, "moves");
  mean = solve_states (CUBE_METHOD_TWO_PHASE, tenth, 200);
  measure_at_most ("Cube, mean length after 0.1 s", mean.length, 19.0, "moves");
  measure_at_most ("Memory with the two-phase tables", measure_peak_megabytes (), 150, "MB");
}

static void
measure_thistlethwaite (void)
{
  Mean mean;

  solve_states (CUBE_METHOD_THISTLETHWAITE, (CubeSolveOptions){ 0 }, 1);
  mean = solve_states (CUBE_METHOD_THISTLETHWAITE, (CubeSolveOptions){ 0 }, G_MAXUINT);
  measure_at_most ("Thistlethwaite: time", mean.milliseconds, 50, "ms");
  measure_at_most ("Thistlethwaite: length", mean.length, 32, "moves");
}

/* A cube beyond its reach is the most work that it can be given. */
static void
measure_bidirectional (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  CubeStickers cube = test_cube_random (random);
  double start = measure_cpu_seconds ();
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_BIDIRECTIONAL, &cube, NULL);

  g_assert_cmpuint (outcome.at_least, ==, CUBE_BIDIRECTIONAL_REACH + 1);
  measure_at_most ("Bidirectional to 12 moves: time", measure_cpu_seconds () - start, 15, "s");
  measure_at_most ("  memory, all tables included", measure_peak_megabytes (), 500, "MB");
}

int
main (int argc, char **argv)
{
  if (argc == 2)
    return print_time_to_first_answer (argv[1]);

  measure_first_answers (argv[0]);
  measure_two_phase ();
  measure_thistlethwaite ();
  measure_bidirectional ();
  return measure_exit_status ();
}
