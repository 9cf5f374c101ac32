/* The grid as it is on show, for copying and saving as text. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"

void sudoku_get_shown (TriSudokuModel *model, SudokuRecord *record);
/* As 81 characters; it never fails. The caller frees them. */
char *sudoku_write_shown (TriPuzzleModel *model, GError **error);
