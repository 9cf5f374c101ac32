#include "solver/watch.h"

gboolean
solver_watch_is_cancelled (const SolverWatch *watch)
{
  return watch != NULL && watch->is_cancelled (watch->data);
}

void
solver_watch_report (const SolverWatch *watch, double fraction_done)
{
  if (watch != NULL && watch->report != NULL)
    watch->report (watch->data, fraction_done);
}
