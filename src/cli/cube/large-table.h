/* The optimal method's large table, for the length of one command. Whatever stands in its way is
 * said on standard error, and the search goes on without it. */
#pragma once

#include "solver/cube/method.h"

typedef struct {
  CubePruningTable *table;
  gboolean settled; /* it has been looked for */
} CliLargeTable;

void cli_large_table_clear (CliLargeTable *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliLargeTable, cli_large_table_clear)

/* Builds it, unless a sound one is there. */
void cli_large_table_provide (CliLargeTable *self);
/* For CubeSolveOptions, given a CliLargeTable: reads it when the first hard cube asks. */
const CubePruningTable *cli_large_table_get (gpointer self);
