#pragma once

#include "solver/cube/method.h"

enum {
  CUBE_KNOWN_DISTANCE = 7,
};

/* How many states lie just so many moves from any one. */
extern const guint64 cube_states_at_distance[CUBE_KNOWN_DISTANCE + 1];

CubeSolveFunc cube_bidirectional_solve;
