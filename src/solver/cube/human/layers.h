/* The beginner's method: one layer after another, with eight formulas. */
#pragma once

#include "solver/cube/method.h"

CubeSolveFunc cube_layers_solve;
