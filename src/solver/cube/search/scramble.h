#pragma once

#include "solver/cube/pieces.h"
#include "solver/watch.h"

/* Moves (CubeMove) that take a solved cube to the state, such as one from cube_pieces_random().
 * They repeat. NULL if cancelled; the caller frees the array. */
GArray *cube_scramble_to (const CubePieces *state, const SolverWatch *watch);
