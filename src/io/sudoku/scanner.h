/* Finds the rows and puzzles on one line. */
#pragma once

#include "io/sudoku/piece.h"

typedef struct SudokuScanner SudokuScanner;

typedef enum {
  SUDOKU_LINE_EMPTY,
  SUDOKU_LINE_COMMENT,
  SUDOKU_LINE_WORDS, /* with or without cells */
  SUDOKU_LINE_SIGNS, /* only cells, or a frame */
} SudokuLineKind;

SudokuScanner *sudoku_scanner_new (void);
void sudoku_scanner_free (SudokuScanner *scanner);

SudokuLineKind sudoku_scanner_start (SudokuScanner *scanner, const char *line, gsize length,
                                     guint64 line_number);
/* FALSE once the line has no more. */
gboolean sudoku_scanner_next (SudokuScanner *scanner, SudokuPiece *piece);
