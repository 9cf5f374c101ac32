/* The last moves of a shortest solution, where the two-phase table has exact distances. */
#pragma once

#include "solver/cube/search/two-phase.h"

enum {
  CUBE_LAST_MOVES = CUBE_PHASE_ONE_FAR - 1,
};

/* Finds `length` moves, at most CUBE_LAST_MOVES, that solve the cube and begin with one of
 * `first`. Adds the positions that it looks at to the count. */
gboolean cube_last_moves_search (const CubeTwoPhaseTables *tables, const CubePieces *cube,
                                 CubeTurns first, int length, guint8 *moves, guint64 *positions);
