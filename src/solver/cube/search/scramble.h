#pragma once

#include "solver/cube/move.h"
#include "solver/watch.h"

/* Moves (CubeMove) that take a solved cube to a uniformly random state. The same numbers from
 * `random` give the same moves. NULL if cancelled; the caller frees the array. */
GArray *cube_scramble (GRand *random, const SolverWatch *watch);
