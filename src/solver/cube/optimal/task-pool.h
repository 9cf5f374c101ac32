/* Numbered tasks, shared out in order among threads. The calling thread does none of them, and so
 * is always free to ask the watch and to report to it. */
#pragma once

#include "solver/watch.h"

typedef struct CubeTaskPool CubeTaskPool;
typedef void CubeTaskFunc (CubeTaskPool *pool, int task, gpointer data);

/* With 0 threads, one for each core. FALSE if the watch cancelled it. */
gboolean cube_task_pool_run (int n_tasks, guint n_threads, CubeTaskFunc *func, gpointer data,
                             const SolverWatch *watch);

/* For a long task to ask every few milliseconds. */
gboolean cube_task_pool_wants (CubeTaskPool *pool, int task);
/* Gives up this task and all later ones. */
void cube_task_pool_drop_from (CubeTaskPool *pool, int task);
