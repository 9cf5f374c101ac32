#pragma once

#include "solver/cube/method.h"

CubeSolveFunc cube_bidirectional_solve;
