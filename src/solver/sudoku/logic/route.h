/* The way from a position to its next digit, without the steps that the digit does not need. */
#pragma once

#include "solver/sudoku/logic/step.h"
#include "solver/watch.h"

/* Returns its first step, which the caller frees, and stores how many steps it has, the placement
 * included. If the techniques reach no digit, that number is 0, and the step is just the easiest,
 * or NULL. The position is tidy and has one solution. */
SudokuStep *sudoku_find_route (const SudokuPosition *start, SudokuTechniques techniques,
                               const SolverWatch *watch, guint *length);
