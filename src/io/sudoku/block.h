/* Rows that follow one another, until they can be told apart into grids. */
#pragma once

#include "io/sudoku/piece.h"

#define SUDOKU_BLOCK_CAPACITY 64

typedef struct {
  guint length;
  gboolean is_scattered;
  SudokuPiece rows[SUDOKU_BLOCK_CAPACITY];
} SudokuBlock;

/* The block must not be full. */
void sudoku_block_add (SudokuBlock *block, const SudokuPiece *row);
/* Whether a grid has been begun and lacks rows. */
gboolean sudoku_block_is_open (const SudokuBlock *block);

/* Drops what only looked like rows: rulers, spacers, headers, and numbers in a sentence. */
void sudoku_block_tidy (SudokuBlock *block);

/* Makes each row stand alone, if they are too few to have been meant as a grid. */
void sudoku_block_scatter (SudokuBlock *block);

/* Removes the first grid of a block that is not empty. FALSE, with `error` set, if it is faulty.
 * With `more_to_come`, the rows that are here need not end with a grid. */
gboolean sudoku_block_take (SudokuBlock *block, gboolean more_to_come, SudokuRecord *record,
                            GError **error);
