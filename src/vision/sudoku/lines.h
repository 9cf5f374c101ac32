/* The lines of a grid. All places are in cells, which a map takes to the photo. */
#pragma once

#include "solver/sudoku/grid.h"
#include "vision/sudoku/pyramid.h"

/* Where the lines cross, in the photo, by row and column. It bends as the page does. */
typedef struct {
  PhotoPoint node[SUDOKU_SIZE + 1][SUDOKU_SIZE + 1];
} SudokuMesh;

/* How many grey levels a line stands out by, near the side of one cell. On axis 0 that is the line
 * x = `line` from y = `cell` to the next; on axis 1, x and y change places. */
float lines_strength (const Pyramid *pyramid, const PhotoMap *map, int axis, int line, int cell);

/* Follows each line of the Sudoku that has about these corners. */
SudokuMesh lines_trace (const Pyramid *pyramid, const PhotoGrid *corners);
