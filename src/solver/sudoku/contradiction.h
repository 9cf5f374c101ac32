#pragma once

#include "solver/sudoku/solve.h"

/* For givens that have no solution, stores in `core` as few of them as still have none. None of
 * those is spare; and no smaller set exists, unless proving so took more than a fixed amount of
 * work. FALSE only if the watch cancelled. */
gboolean sudoku_find_contradiction (const SudokuGrid *givens, const SolverWatch *watch,
                                    SudokuGrid *core);
