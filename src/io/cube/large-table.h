/* The large table of the optimal method. Unlike the others it is built only on request, can be
 * removed, and is in memory only for as long as someone holds it. Errors are whole sentences. */
#pragma once

#include "solver/cube/optimal/pruning-table.h"

#define CUBE_LARGE_TABLE_SIZE CUBE_PRUNING_SIZE (CUBE_PRUNING_LARGE)

void cube_large_table_free (CubePruningTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CubePruningTable, cube_large_table_free)

gboolean cube_large_table_exists (void);
/* NULL without an error if there is none. One that is damaged is removed. */
CubePruningTable *cube_large_table_load (GError **error);
/* Builds it and keeps it in the cache. Too little memory or disk is refused before the work. */
gboolean cube_large_table_build (const SolverWatch *watch, GError **error);
gboolean cube_large_table_remove (GError **error);
