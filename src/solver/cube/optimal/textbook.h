#pragma once

#include "solver/cube/search/two-phase.h"

/* Fills `moves`, which has room for 20, with a shortest solution and returns its length. It takes
 * seconds from 11 moves on; cube_optimal_solve() is the fast form. */
int cube_textbook_solve (const CubeTwoPhaseTables *tables, const CubePieces *cube, guint8 *moves);
