#pragma once

#include "solver/cube/method.h"

/* Without a time limit or max_moves it goes on until it has proved its answer shortest. */
CubeSolveFunc cube_optimal_solve;
