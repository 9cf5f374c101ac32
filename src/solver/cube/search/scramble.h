#pragma once

#include "solver/cube/pieces.h"
#include "solver/watch.h"

/* Moves (CubeMove) that take a solved cube to a uniformly random state. The same numbers from
 * `random` give the same moves. NULL if cancelled; the caller frees the array. */
GArray *cube_scramble (GRand *random, const SolverWatch *watch);
/* The same for a state that has been drawn already. */
GArray *cube_scramble_to (const CubePieces *state, const SolverWatch *watch);
