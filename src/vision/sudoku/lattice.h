/* Tiles that lie in rows and columns, and the perspective that they share. */
#pragma once

#include "vision/sudoku/tiles.h"

typedef struct {
  PhotoMap map;          /* takes whole numbers to the corners of the tiles */
  int first[2], last[2]; /* the columns, then the rows, that have tiles */
  int n_places;          /* that have a tile */
} Lattice;

/* An array of Lattice, the fullest first. A tile with no neighbours makes one by itself. */
GArray *lattices_find (const GArray *tiles);
