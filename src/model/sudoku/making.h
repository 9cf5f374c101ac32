/* New puzzles for the page. Each starts a job, whose puzzle replaces the present one. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"

void sudoku_make_puzzle (TriSudokuModel *model, SudokuLevel level, guint32 seed);
void sudoku_make_practice (TriSudokuModel *model, SudokuTechnique technique, guint32 seed);
