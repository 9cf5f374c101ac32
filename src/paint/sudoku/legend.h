/* Samples of the marks in a proof, to stand beside words that say what they mean. */
#pragma once

#include "paint/figure.h"
#include "solver/sudoku/logic/marks.h"

/* The caller frees each. */
Figure *sudoku_figure_new_cell_sample (SudokuCellRole role);
Figure *sudoku_figure_new_mark_sample (SudokuMark mark);
Figure *sudoku_figure_new_arrow_sample (gboolean strong);
Figure *sudoku_figure_new_guess_sample (void);
