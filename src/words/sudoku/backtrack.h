/* A backtracking search in words. */
#pragma once

#include "solver/sudoku/runs.h"
#include "words/code.h"

/* What stands beside the grid. */
typedef enum {
  SUDOKU_FIGURE_CODE,
  SUDOKU_FIGURE_TREE,
  SUDOKU_FIGURE_COST,
  SUDOKU_FIGURE_NONE,
} SudokuFigure;

const char *sudoku_words_strategy (SudokuStrategy strategy);
CodeListing sudoku_words_backtrack_code (const SudokuBacktrack *search);
/* `search` is at a step of `run`, which may be NULL at the start. */
const char *sudoku_words_backtrack_heading (const SudokuRun *run, const SudokuBacktrack *search);

/* The caller frees what the rest return. */
char *sudoku_words_backtrack_step (const SudokuRun *run, const SudokuBacktrack *search);
/* The same for a whole run, which may be "over" so many. */
char *sudoku_words_run_cost (const SudokuRun *run);
/* What the figure shows, for a screen reader. */
char *sudoku_words_figure (SudokuFigure figure, const SudokuRuns *runs,
                           const SudokuBacktrack *search);
