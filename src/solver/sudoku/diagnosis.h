/* What is wrong with a puzzle that was mistyped, and which change would mend it. */
#pragma once

#include "solver/sudoku/repair.h"
#include "solver/sudoku/solve.h"

typedef enum {
  SUDOKU_VERDICT_UNIQUE,
  SUDOKU_VERDICT_CLASH,
  SUDOKU_VERDICT_NO_SOLUTION,
  SUDOKU_VERDICT_MANY_SOLUTIONS,
} SudokuVerdict;

typedef struct {
  SudokuVerdict verdict;
  int n_givens;
  SudokuClash clash; /* the first one, if that is the verdict */

  /* With a clash, or no solution and no repair: givens that contradict each other, none of them
   * spare. With many solutions: the cells in which the two below differ. */
  gboolean marked[SUDOKU_CELLS];
  int n_marked;

  SudokuGrid solutions[2]; /* the only one, or two of many */

  /* The likeliest first. A slip of a whole row stands alone. */
  SudokuRepair repairs[SUDOKU_MAX_REPAIRS];
  int n_repairs;
  SudokuShortlist shortlist;
} SudokuDiagnosis;

/* Can take some tenths of a second. FALSE only if the watch cancelled. */
gboolean sudoku_diagnose (const SudokuGrid *givens, const SolverWatch *watch,
                          SudokuDiagnosis *diagnosis);
