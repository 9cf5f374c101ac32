#pragma once

#include "io/sudoku/record.h"

typedef enum {
  SUDOKU_FORMAT_LINE,         /* the 81 cells as shown, with no line ending */
  SUDOKU_FORMAT_GRID,         /* the cells as shown, framed */
  SUDOKU_FORMAT_PENCIL_MARKS, /* a framed grid that keeps givens, entries and notes apart */
  SUDOKU_FORMAT_SDK,          /* givens, entries and notes, each in its section */
} SudokuFormat;

/* The caller frees the text. */
char *sudoku_write (const SudokuRecord *record, SudokuFormat format);
