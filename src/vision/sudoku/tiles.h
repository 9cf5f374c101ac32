/* The four-sided patches that lines enclose. Some are a Sudoku's cells, or its boxes. */
#pragma once

#include "vision/sudoku/pyramid.h"

typedef struct {
  PhotoPoint centre;
  PhotoPoint across, down; /* its sides; `down` is clockwise from `across` */
  double area;
} Tile;

/* An array of Tile, the largest first. A cell may be in it several times, or not at all. */
GArray *tiles_find (const Pyramid *pyramid);
