/* The sentence below the grid. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"

/* For a position of the playback. The caller frees it. */
char *sudoku_sentence (TriSudokuModel *model, guint64 position);
/* The same for a picture on paper, where nothing can be clicked. */
char *sudoku_sentence_caption (TriSudokuModel *model, guint64 position);
/* Why Solve did nothing. */
const char *sudoku_sentence_unsolvable (void);
/* "Hard · 3.2". The caller frees it. */
char *sudoku_sentence_rating (const SudokuRating *rating);
