/* The beginner's method: one layer after another, with eight formulas. */
#pragma once

#include "solver/cube/method.h"

CubeSolveFunc cube_layers_solve;
/* With no short cuts: only the cases that the course teaches. */
CubeSolveFunc cube_layers_solve_as_taught;
