/* A look-up table that is computed once, on first use, and then only read. A store, if one is
 * set, keeps it from one run to the next. */
#pragma once

#include "solver/watch.h"

typedef struct {
  const char *name;
  guint version; /* raise it whenever the bytes change */
  gsize size;
  /* Fills zeroed memory with plain data, free of pointers. FALSE if cancelled. */
  gboolean (*build) (gpointer data, const SolverWatch *watch);

  /*< private >*/
  gpointer data;
  gboolean busy;
} CubeTable;

typedef struct {
  /* FALSE if there is no sound copy; the data may then hold anything. */
  gboolean (*load) (const char *name, guint version, gpointer data, gsize size);
  void (*save) (const char *name, guint version, gconstpointer data, gsize size);
} CubeTableStore;

/* The store must outlive its use. NULL sets none. */
void cube_table_set_store (const CubeTableStore *store);

/* Safe on any thread: one builds, the others wait. NULL if this caller is cancelled first, and
 * then another takes over. The data lasts as long as the process. */
gconstpointer cube_table_get (CubeTable *table, const SolverWatch *watch);

/* Asks for large pages. In small ones, a search that reads all over a big block would spend most
 * of its time translating addresses. */
void cube_memory_expect_random_reads (gpointer data, gsize size);
