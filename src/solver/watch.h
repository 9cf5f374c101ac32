/* How a long computation is stopped and followed. Solvers know nothing of threads or GIO: they
 * ask a watch, every few milliseconds, whether to go on. A NULL watch never stops anything. */
#pragma once

#include <glib.h>

typedef struct {
  gboolean (*is_cancelled) (gpointer data);
  void (*report) (gpointer data, double fraction_done); /* may be NULL */
  gpointer data;
} SolverWatch;

gboolean solver_watch_is_cancelled (const SolverWatch *watch);
void solver_watch_report (const SolverWatch *watch, double fraction_done);
