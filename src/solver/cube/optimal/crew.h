/* Numbered tasks, shared out in order among threads. The calling thread does none of them, and so
 * is always free to ask the watch and to report to it. */
#pragma once

#include "solver/watch.h"

typedef struct CubeCrew CubeCrew;
typedef void CubeCrewFunc (CubeCrew *crew, int task, gpointer data);

/* With 0 threads, one for each core. FALSE if the watch cancelled it. */
gboolean cube_crew_run (int n_tasks, guint n_threads, CubeCrewFunc *func, gpointer data,
                        const SolverWatch *watch);

/* For a long task to ask every few milliseconds. */
gboolean cube_crew_wants (CubeCrew *crew, int task);
/* Gives up this task and all later ones. */
void cube_crew_drop_from (CubeCrew *crew, int task);
