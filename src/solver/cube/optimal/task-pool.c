#include "solver/cube/optimal/task-pool.h"

enum {
  TICK_MICROSECONDS = 10000,
};

struct CubeTaskPool {
  CubeTaskFunc *func;
  gpointer data;

  GMutex lock;
  GCond finished;
  guint n_working;
  int next; /* these three are atomic */
  int end;
  int n_done;
};

static gpointer
work (gpointer data)
{
  CubeTaskPool *pool = data;

  for (int task; cube_task_pool_wants (pool, task = g_atomic_int_add (&pool->next, 1));) {
    pool->func (pool, task, pool->data);
    g_atomic_int_inc (&pool->n_done);
  }
  g_mutex_lock (&pool->lock);
  pool->n_working--;
  g_cond_signal (&pool->finished);
  g_mutex_unlock (&pool->lock);
  return NULL;
}

static gboolean
is_working_after_a_tick (CubeTaskPool *pool)
{
  gboolean working;

  g_mutex_lock (&pool->lock);
  if (pool->n_working > 0)
    g_cond_wait_until (&pool->finished, &pool->lock, g_get_monotonic_time () + TICK_MICROSECONDS);
  working = pool->n_working > 0;
  g_mutex_unlock (&pool->lock);
  return working;
}

gboolean
cube_task_pool_run (int n_tasks, guint n_threads, CubeTaskFunc *func, gpointer data,
                    const SolverWatch *watch)
{
  const guint size = MIN (n_threads > 0 ? n_threads : g_get_num_processors (), (guint) n_tasks);
  CubeTaskPool pool = { func, data, .n_working = size, .end = n_tasks };
  g_autofree GThread **threads = g_new (GThread *, size);
  gboolean cancelled = solver_watch_is_cancelled (watch);

  if (cancelled)
    return FALSE;
  g_mutex_init (&pool.lock);
  g_cond_init (&pool.finished);
  for (guint i = 0; i < size; i++)
    threads[i] = g_thread_new ("cube-search", work, &pool);
  while (!cancelled && is_working_after_a_tick (&pool)) {
    solver_watch_report (watch, (double) g_atomic_int_get (&pool.n_done) / n_tasks);
    cancelled = solver_watch_is_cancelled (watch);
  }
  cube_task_pool_drop_from (&pool, 0);
  for (guint i = 0; i < size; i++)
    g_thread_join (threads[i]);
  g_cond_clear (&pool.finished);
  g_mutex_clear (&pool.lock);
  return !cancelled;
}

gboolean
cube_task_pool_wants (CubeTaskPool *pool, int task)
{
  return task < g_atomic_int_get (&pool->end);
}

void
cube_task_pool_drop_from (CubeTaskPool *pool, int task)
{
  g_mutex_lock (&pool->lock);
  if (cube_task_pool_wants (pool, task))
    g_atomic_int_set (&pool->end, task);
  g_mutex_unlock (&pool->lock);
}
