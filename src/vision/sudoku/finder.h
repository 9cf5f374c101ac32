/* Where a picture may hold a Sudoku, judged by its lines alone. */
#pragma once

#include "vision/sudoku/pyramid.h"

enum {
  SUDOKU_MOST_FINDS = 4,
};

typedef struct {
  PhotoGrid corners;
  double score;
  gboolean is_part; /* it seems to lie in a larger grid, such as 16×16 or squared paper */
} SudokuFind;

/* Stores them, the likeliest first, and returns how many there are. */
int sudoku_find_grids (const Pyramid *pyramid, SudokuFind grids[SUDOKU_MOST_FINDS]);
