#pragma once

#include "model/narration.h"
#include "model/sudoku/status.h"

TriNarration sudoku_narrate (const SudokuStatus *status);
/* The sentence for a picture on paper, where nothing can be clicked. The caller frees it. */
char *sudoku_narrate_caption (const SudokuStatus *status);
/* On the puzzles of a file that could not be read; NULL if there are none. The caller frees it. */
char *sudoku_narrate_left_out (SudokuCollection *collection);
