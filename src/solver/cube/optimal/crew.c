#include "solver/cube/optimal/crew.h"

enum {
  TICK_MICROSECONDS = 10000,
};

struct CubeCrew {
  CubeCrewFunc *func;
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
  CubeCrew *crew = data;

  for (int task; cube_crew_wants (crew, task = g_atomic_int_add (&crew->next, 1));) {
    crew->func (crew, task, crew->data);
    g_atomic_int_inc (&crew->n_done);
  }
  g_mutex_lock (&crew->lock);
  crew->n_working--;
  g_cond_signal (&crew->finished);
  g_mutex_unlock (&crew->lock);
  return NULL;
}

static gboolean
is_working_after_a_tick (CubeCrew *crew)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&crew->lock);

  if (crew->n_working > 0)
    g_cond_wait_until (&crew->finished, &crew->lock, g_get_monotonic_time () + TICK_MICROSECONDS);
  return crew->n_working > 0;
}

gboolean
cube_crew_run (int n_tasks, guint n_threads, CubeCrewFunc *func, gpointer data,
               const SolverWatch *watch)
{
  const guint size = MIN (n_threads > 0 ? n_threads : g_get_num_processors (), (guint) n_tasks);
  CubeCrew crew = { func, data, .n_working = size, .end = n_tasks };
  g_autofree GThread **threads = g_new (GThread *, size);
  gboolean cancelled = solver_watch_is_cancelled (watch);

  if (cancelled)
    return FALSE;
  g_mutex_init (&crew.lock);
  g_cond_init (&crew.finished);
  for (guint i = 0; i < size; i++)
    threads[i] = g_thread_new ("cube-crew", work, &crew);
  while (!cancelled && is_working_after_a_tick (&crew)) {
    solver_watch_report (watch, (double) g_atomic_int_get (&crew.n_done) / n_tasks);
    cancelled = solver_watch_is_cancelled (watch);
  }
  cube_crew_drop_from (&crew, 0);
  for (guint i = 0; i < size; i++)
    g_thread_join (threads[i]);
  g_cond_clear (&crew.finished);
  g_mutex_clear (&crew.lock);
  return !cancelled;
}

gboolean
cube_crew_wants (CubeCrew *crew, int task)
{
  return task < g_atomic_int_get (&crew->end);
}

void
cube_crew_drop_from (CubeCrew *crew, int task)
{
  g_mutex_lock (&crew->lock);
  if (cube_crew_wants (crew, task))
    g_atomic_int_set (&crew->end, task);
  g_mutex_unlock (&crew->lock);
}
