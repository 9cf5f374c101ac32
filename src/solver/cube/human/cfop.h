/* The speedcuber's method: Cross, First two layers, Orient and Permute the last layer. */
#pragma once

#include "solver/cube/method.h"

CubeSolveFunc cube_cfop_solve;
