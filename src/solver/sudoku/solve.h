/* Solving and counting. Any grid is accepted: one with clashing digits has no solution. */
#pragma once

#include "solver/sudoku/position.h"
#include "solver/watch.h"

typedef struct {
  guint64 count;       /* at most the limit */
  SudokuGrid first[2]; /* as many as `count` says */
} SudokuSolutions;

/* Counts up to `limit`; 2 tells none from one from many. FALSE only if the watch cancelled. */
gboolean sudoku_solve (const SudokuGrid *givens, guint64 limit, const SolverWatch *watch,
                       SudokuSolutions *solutions);
/* The same, keeping to a position's digits and candidates. */
gboolean sudoku_solve_position (const SudokuPosition *position, guint64 limit,
                                const SolverWatch *watch, SudokuSolutions *solutions);

/* Whether there is exactly one solution. If so, and `solution` is not NULL, it is stored. */
gboolean sudoku_solve_unique (const SudokuGrid *givens, SudokuGrid *solution);
