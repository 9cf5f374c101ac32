/* Puzzles for worksheets, each with one solution and a known level. */
#pragma once

#include "solver/sudoku/grid.h"
#include "solver/sudoku/logic/technique.h"
#include "solver/watch.h"

typedef struct {
  SudokuGrid givens;
  SudokuLevel level;
} SudokuSupplied;

/* Each returns an array of SudokuSupplied that the caller frees, or NULL if the watch cancelled. */

/* New puzzles whose levels rise evenly from `easiest` to `hardest`. */
GArray *sudoku_supply_new (SudokuLevel easiest, SudokuLevel hardest, guint count, guint32 seed,
                           const SolverWatch *watch);
/* New puzzles that need the technique. */
GArray *sudoku_supply_practice (SudokuTechnique technique, guint count, guint32 seed,
                                const SolverWatch *watch);
/* Those of the `count` grids that have exactly one solution. */
GArray *sudoku_supply_known (const SudokuGrid *grids, guint count, const SolverWatch *watch);
