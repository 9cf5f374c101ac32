/* Backtracking in its plain form, to be read. sudoku_solve() gives the same counts, faster. */
#pragma once

#include "solver/sudoku/solve.h"

gboolean sudoku_search (const SudokuPosition *position, guint64 limit, const SolverWatch *watch,
                        SudokuSolutions *solutions);
