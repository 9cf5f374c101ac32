/* The fast form of one iteration of IDA*: is there a solution of just this length? */
#pragma once

#include "solver/cube/method.h"
#include "solver/cube/optimal/pruning-table.h"
#include "solver/cube/search/two-phase.h"

enum {
  CUBE_GODS_NUMBER = 20, /* no cube needs more moves */
};

typedef struct {
  const CubeTwoPhaseTables *tables;
  const CubePruningTable *small; /* either may be NULL, which only costs time */
  const CubePruningTable *large;
  guint n_threads; /* 0 for all cores */
  const SolverWatch *watch;
} CubeIterationSetup;

/* There must be no shorter solution. Fills `moves` if it is solved, with the same ones however many
 * threads there are. Adds the positions that it looks at to the count. */
CubeResult cube_iteration_search (const CubeIterationSetup *setup, const CubePieces *cube,
                                  int length, guint8 *moves, guint64 *positions);
