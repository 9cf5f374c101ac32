#include "model/cube/comparison.h"

/* A proof can take hours, so its row says how far it came in this time. */
#define PROVING_SECONDS 2

void
cube_comparison_result_free (gpointer result)
{
  CubeComparisonResult *self = result;

  cube_outcome_clear (&self->outcome);
  g_free (self);
}

gpointer
cube_comparison_run (TriJob *job, gpointer request)
{
  const CubeComparisonRequest *asked = request;
  CubeSolveOptions options = {
    .cross_colour = asked->cross_colour,
    .watch = tri_job_get_watch (job),
  };

  for (int i = 0; i < CUBE_N_METHODS && !solver_watch_is_cancelled (options.watch); i++) {
    CubeComparisonResult *result = g_new0 (CubeComparisonResult, 1);

    result->method = cube_method_nth (i)->method;
    options.time_limit = result->method == CUBE_METHOD_OPTIMAL ? PROVING_SECONDS : 0;
    /* A first run may have tables to load, which is no part of the time that a cube takes. */
    if (!cube_method_nth (i)->is_exhaustive) {
      result->outcome = cube_solve (result->method, &asked->cube, &options);
      cube_outcome_clear (&result->outcome);
    }
    result->outcome = cube_solve (result->method, &asked->cube, &options);
    tri_job_post (job, result);
  }
  return NULL;
}
