/* Where the cells and their notes lie, for painting and for hit testing. */
#pragma once

#include "paint/draw.h"
#include "solver/sudoku/grid.h"

typedef struct {
  double x, y; /* the top left corner of the first cell */
  double cell; /* the side of one */
} SudokuLayout;

/* Fits the grid into the size, on multiples of `pixel`; 0 for paper, which has no pixels. */
SudokuLayout sudoku_layout_fit (double width, double height, gboolean coordinates, double pixel);

PaintRect sudoku_layout_cell (const SudokuLayout *layout, int cell);
PaintRect sudoku_layout_house (const SudokuLayout *layout, int house);
PaintPoint sudoku_layout_centre (const SudokuLayout *layout, int cell);
/* Notes stand in a fixed pattern, like the keys of a telephone. */
PaintPoint sudoku_layout_note (const SudokuLayout *layout, int cell, int digit);

/* The cell under the point, or -1. */
int sudoku_layout_cell_at (const SudokuLayout *layout, PaintPoint point);
/* The digit whose note has its place under a point within the grid. */
int sudoku_layout_note_at (const SudokuLayout *layout, PaintPoint point);
