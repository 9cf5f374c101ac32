/* A person checks what was read from a picture. It is a plain value: copy it by assignment. */
#pragma once

#include "io/sudoku/record.h"
#include "solver/sudoku/logic/cells.h"
#include "vision/sudoku/scan.h"

typedef struct {
  SudokuRecord record;
  SudokuCells doubtful;
  int cursor;
  gboolean lacks_marks; /* that the picture has */
} SudokuReview;

/* With the cursor on the first doubt. */
SudokuReview sudoku_review_begin (const SudokuScan *scan);

/* Each settles the cursor's cell, and if that was doubtful goes on to the next doubt. 0 empties the
 * cell. Switching makes a given an entry, and an entry a given. */
void sudoku_review_type (SudokuReview *review, int digit);
void sudoku_review_switch (SudokuReview *review);
/* The same with no change; from any other cell it just goes to the next doubt. */
void sudoku_review_confirm (SudokuReview *review);

/* Whether one is a correction of the other; the cursor does not count. */
gboolean sudoku_review_differs (const SudokuReview *review, const SudokuReview *other);
/* Givens only: a player's mistakes are not given away here. */
SudokuCells sudoku_review_find_clashes (const SudokuReview *review);
/* How things stand, and what to do next. The caller frees it. */
char *sudoku_review_describe (const SudokuReview *review);
