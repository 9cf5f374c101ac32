/* The length and the CPU time of `layers` and `cfop` on uniformly random cubes. */
#include "solver/cube/method.h"
#include "solver/cube/pieces.h"
#include "support/measure.h"

enum {
  N_CUBES = 1000,
};

static void
report (const char *id, const char *what, double value, double target, const char *unit)
{
  g_autofree char *name = g_strdup_printf ("%s, %s", id, what);

  if (target > 0)
    measure_at_most (name, value, target, unit);
  else
    measure_report (name, value, unit);
}

static void
measure_method (CubeMethodId method, double mean_length_target)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const char *id = cube_method_get (method)->id;
  double total_ms = 0;
  double slowest_ms = 0;
  guint total_length = 0;

  /* The first cube, which also builds the tables, is reported apart. */
  for (int i = 0; i <= N_CUBES; i++) {
    CubePieces pieces = cube_pieces_random (random);
    CubeStickers cube = cube_pieces_to_stickers (&pieces, NULL);
    double began = measure_cpu_seconds ();
    g_auto (CubeOutcome) outcome = cube_solve (method, &cube, NULL);
    double ms = (measure_cpu_seconds () - began) * 1000;

    if (i == 0) {
      report (id, "first answer", ms, 0, "ms");
      continue;
    }
    total_ms += ms;
    slowest_ms = MAX (slowest_ms, ms);
    total_length += cube_solution_length (outcome.solution);
  }
  report (id, "mean time", total_ms / N_CUBES, 0, "ms");
  report (id, "slowest answer", slowest_ms, 50, "ms");
  report (id, "mean length", (double) total_length / N_CUBES, mean_length_target, "moves");
}

int
main (void)
{
  measure_method (CUBE_METHOD_LAYERS, 125);
  measure_method (CUBE_METHOD_CFOP, 62);
  return measure_exit_status ();
}
