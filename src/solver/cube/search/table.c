#include "solver/cube/search/table.h"

#include <string.h>
#include <sys/mman.h>

enum {
  HUGE_PAGE = 2 << 20,
  WAIT_MICROSECONDS = 5000,
};

static GMutex lock;
static GCond finished;
static const CubeTableStore *current_store;

static gpointer
load_or_build (const CubeTable *table, const CubeTableStore *store, const SolverWatch *watch)
{
  gpointer data = g_aligned_alloc (table->size / HUGE_PAGE + 1, HUGE_PAGE, HUGE_PAGE);

  cube_memory_expect_random_reads (data, table->size);
  if (store != NULL && store->load (table->name, table->version, data, table->size))
    return data;

  memset (data, 0, table->size);
  if (!table->build (data, watch)) {
    g_aligned_free (data);
    return NULL;
  }
  if (store != NULL)
    store->save (table->name, table->version, data, table->size);
  return data;
}

void
cube_table_set_store (const CubeTableStore *store)
{
  g_mutex_lock (&lock);
  current_store = store;
  g_mutex_unlock (&lock);
}

gconstpointer
cube_table_get (CubeTable *table, const SolverWatch *watch)
{
  gpointer data;

  g_mutex_lock (&lock);
  while (table->busy && !solver_watch_is_cancelled (watch))
    g_cond_wait_until (&finished, &lock, g_get_monotonic_time () + WAIT_MICROSECONDS);

  if (table->data == NULL && !table->busy) {
    const CubeTableStore *store = current_store;

    table->busy = TRUE;
    g_mutex_unlock (&lock);
    data = load_or_build (table, store, watch);
    g_mutex_lock (&lock);
    table->data = data;
    table->busy = FALSE;
    g_cond_broadcast (&finished);
  }
  data = table->data;
  g_mutex_unlock (&lock);
  return data;
}

void
cube_memory_expect_random_reads (gpointer data, gsize size)
{
#ifdef MADV_HUGEPAGE
  gsize to_boundary = -GPOINTER_TO_SIZE (data) % HUGE_PAGE;

  if (size > to_boundary)
    madvise ((char *) data + to_boundary, size - to_boundary, MADV_HUGEPAGE);
#endif
}
