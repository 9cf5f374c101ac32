/* Seeded cubes for the solvers' tests, and a watch that cancels. */
#pragma once

#include "solver/watch.h"
#include "support/cube/model.h"

/* A uniform state, held in one of several ways. */
CubeStickers test_cube_random (GRand *random);
/* A solved cube after that many random face turns. */
CubeStickers test_cube_near (GRand *random, int n_moves);
CubeStickers test_cube_scrambled (const char *moves);

/* Cancels once it has been asked *patience times, counting that down. */
SolverWatch test_watch_with_patience (int *patience);
