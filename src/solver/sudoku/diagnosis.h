/* What is wrong with a puzzle that was mistyped, and which change of one cell would mend it. */
#pragma once

#include "solver/sudoku/solve.h"

typedef enum {
  SUDOKU_VERDICT_UNIQUE,
  SUDOKU_VERDICT_CLASH,
  SUDOKU_VERDICT_NO_SOLUTION,
  SUDOKU_VERDICT_MANY_SOLUTIONS,
} SudokuVerdict;

/* After it the puzzle has exactly one solution. */
typedef struct {
  guint8 cell;
  guint8 from; /* 0 adds a given */
  guint8 to;   /* 0 removes one */
} SudokuRepair;

typedef struct {
  SudokuVerdict verdict;
  int n_givens;
  SudokuClash clash; /* the first one, if that is the verdict */

  /* With a clash or no solution: givens that contradict each other, none of them spare. With many
   * solutions: the cells in which the two below differ. */
  gboolean marked[SUDOKU_CELLS];
  int n_marked;

  SudokuGrid solutions[2]; /* the only one, or two of many */

  /* With many solutions: the one empty cell that spoils the symmetry of the givens, or -1. */
  int missing_cell;

  SudokuRepair repairs[SUDOKU_CELLS * SUDOKU_SIZE]; /* the likeliest first */
  int n_repairs;
} SudokuDiagnosis;

/* Can take some tenths of a second. FALSE only if the watch cancelled. */
gboolean sudoku_diagnose (const SudokuGrid *givens, const SolverWatch *watch,
                          SudokuDiagnosis *diagnosis);
