/* A puzzle of one line that mail, a terminal or a pretty-printer has wrapped: lines of one width,
 * and a last that is no wider, with 81 cells in all. */
#pragma once

#include "io/sudoku/piece.h"

/* Anything narrower is more likely a grid's row, with labels or a slip. */
#define SUDOKU_NARROWEST_WRAP 16

typedef struct {
  guint length;
  SudokuPiece parts[SUDOKU_CELLS / SUDOKU_NARROWEST_WRAP + 1];
} SudokuWrap;

/* FALSE if the piece neither starts such a puzzle nor goes on with it. */
gboolean sudoku_wrap_add (SudokuWrap *wrap, const SudokuPiece *piece);
/* Empties the wrap into `joined`, if all its cells have come. */
gboolean sudoku_wrap_take (SudokuWrap *wrap, SudokuPiece *joined);
