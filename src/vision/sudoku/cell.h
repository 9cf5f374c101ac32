/* The straightened picture, and the ink in each of its cells. */
#pragma once

#include "vision/sudoku/lines.h"
#include "vision/sudoku/network.h"

enum {
  SUDOKU_CELL_PIXELS = 2 * DIGIT_SIDE,
};

typedef struct {
  float paper[3];   /* red, green and blue */
  float towards[3]; /* the way from the paper's colour to the ink's, of length 1 */
  float contrast;   /* how far most ink lies that way */
  float colour[3];  /* of the ink where it is thickest */
  float stroke;     /* the mean width of its strokes, in pixels */
  int height;       /* of its tallest shape, in the network's pixels */
  DigitImage depth; /* how far each pixel lies that way */
} CellInk;

/* A square picture in which every cell has a side of SUDOKU_CELL_PIXELS. A `zoom` above 1 shows
 * only the middle of each. */
Photo *cells_straighten (const Photo *photo, const SudokuMesh *mesh, double zoom);

/* The same picture after a quarter turn anticlockwise, so many times. */
Photo *cells_turn (const Photo *straight, int turns);

void cell_measure_ink (const Photo *straight, int cell, CellInk *ink);
/* How far a pixel of the straightened cell lies from the paper towards the ink. */
float cell_depth_at (const Photo *straight, int cell, const CellInk *ink, int x, int y);
/* The correlation of two cells' shapes, where they fit best. */
float cell_likeness (const CellInk *ink, const CellInk *other);
/* What the network is shown, after some quarter turns anticlockwise. Ink that is fainter than
 * `least_contrast` stays faint. */
DigitImage cell_image (const CellInk *ink, float least_contrast, int turns);
