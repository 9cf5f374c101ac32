#include "solver/cube/method.h"

#include "solver/cube/human/cfop.h"
#include "solver/cube/human/layers.h"
#include "solver/cube/optimal/optimal.h"
#include "solver/cube/search/bidirectional.h"
#include "solver/cube/search/thistlethwaite.h"
#include "solver/cube/search/two-phase.h"

static const CubeStage two_phase_stages[] = { CUBE_STAGE_PHASE_1, CUBE_STAGE_PHASE_2 };
static const CubeStage layers_stages[] = {
  CUBE_STAGE_CROSS,    CUBE_STAGE_FIRST_CORNERS, CUBE_STAGE_MIDDLE_EDGES, CUBE_STAGE_TOP_CROSS,
  CUBE_STAGE_TOP_FACE, CUBE_STAGE_TOP_CORNERS,   CUBE_STAGE_TOP_EDGES,
};
static const CubeStage cfop_stages[] = { CUBE_STAGE_CROSS, CUBE_STAGE_F2L, CUBE_STAGE_OLL,
                                         CUBE_STAGE_PLL };
static const CubeStage thistlethwaite_stages[] = { CUBE_STAGE_PHASE_1, CUBE_STAGE_PHASE_2,
                                                   CUBE_STAGE_PHASE_3, CUBE_STAGE_PHASE_4 };
static const CubeStage bidirectional_stages[] = { CUBE_STAGE_FORWARD, CUBE_STAGE_BACKWARD };
static const CubeStage optimal_stages[] = { CUBE_STAGE_SEARCH };

#define STAGES(list) list, G_N_ELEMENTS (list)

static const CubeMethod methods[] = {
  { CUBE_METHOD_LAYERS, "layers", cube_layers_solve, STAGES (layers_stages), .is_human = TRUE },
  { CUBE_METHOD_CFOP, "cfop", cube_cfop_solve, STAGES (cfop_stages), .is_human = TRUE },
  { CUBE_METHOD_THISTLETHWAITE, "thistlethwaite", cube_thistlethwaite_solve,
    STAGES (thistlethwaite_stages) },
  { CUBE_METHOD_TWO_PHASE, "two-phase", cube_two_phase_solve, STAGES (two_phase_stages),
    .improves = TRUE },
  { CUBE_METHOD_OPTIMAL, "optimal", cube_optimal_solve, STAGES (optimal_stages),
    .is_exhaustive = TRUE },
  { CUBE_METHOD_BIDIRECTIONAL, "bidirectional", cube_bidirectional_solve,
    STAGES (bidirectional_stages), .is_exhaustive = TRUE },
};

G_STATIC_ASSERT (G_N_ELEMENTS (methods) == CUBE_N_METHODS);

double
cube_solve_options_get_seconds (const CubeSolveOptions *options)
{
  const double year = 365.0 * 24 * 60 * 60; /* as good as for ever, and safe to add to a clock */

  if (options->time_limit > 0)
    return MIN (options->time_limit, year);
  return options->max_moves > 0 ? CUBE_MAX_MOVES_SECONDS : 0;
}

void
cube_outcome_clear (CubeOutcome *outcome)
{
  g_clear_pointer (&outcome->solution, cube_solution_free);
}

const CubeMethod *
cube_method_get (CubeMethodId method)
{
  const CubeMethod *row = methods;

  while (row->method != method)
    row++;
  return row;
}

const CubeMethod *
cube_method_nth (int n)
{
  return &methods[n];
}

gboolean
cube_method_from_id (const char *id, CubeMethodId *method)
{
  for (int i = 0; i < CUBE_N_METHODS; i++)
    if (g_strcmp0 (id, methods[i].id) == 0) {
      *method = methods[i].method;
      return TRUE;
    }
  return FALSE;
}

CubeOutcome
cube_solve (CubeMethodId method, const CubeStickers *cube, const CubeSolveOptions *options)
{
  static const CubeSolveOptions defaults;
  gint64 start = g_get_monotonic_time ();
  CubeOutcome outcome;

  if (options == NULL)
    options = &defaults;
  outcome = cube_method_get (method)->solve (cube, options);
  outcome.seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  if (outcome.solution == NULL)
    return outcome;

  outcome.solution->seconds = outcome.seconds;
  outcome.positions = outcome.solution->positions;
  if (options->max_moves > 0 && cube_solution_length (outcome.solution) > options->max_moves) {
    outcome.result = CUBE_RESULT_TOO_FAR;
    outcome.best_length = cube_solution_length (outcome.solution);
    outcome.at_least = outcome.solution->shortest ? outcome.best_length : 0;
    cube_outcome_clear (&outcome);
  }
  return outcome;
}
