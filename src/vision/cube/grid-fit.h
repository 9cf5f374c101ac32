/* How well a grid lies on a face, and how to move it so that it lies better.
 *
 * From inside each cell we walk out across its sides until the colour changes. On a face the cells
 * are flat, and every such change comes at the same depth: half a cell, less half the seam. */
#pragma once

#include "vision/log-image.h"

enum {
  GRID_FIT_CELLS = 9,
  GRID_FIT_SIDES = 4, /* top, right, bottom, left */
  GRID_FIT_RAYS = 3,
};

typedef struct {
  float depth;    /* from the middle of the cell to the change, in cells */
  float strength; /* from 0 for no change to 1 for a clear one */
  gboolean left_photo;
} GridFitRay;

typedef struct {
  LogColour colour;
  float flatness; /* 0 to 1 */
  GridFitRay ray[GRID_FIT_SIDES][GRID_FIT_RAYS];
} GridFitCell;

typedef struct {
  PhotoGrid grid;
  GridFitCell cell[GRID_FIT_CELLS];
  double depth; /* the usual one among the rays */
} GridFit;

/* The grid must be convex. */
void grid_fit_measure (GridFit *fit, const LogImage *image, const PhotoGrid *grid);
/* From 0 to 1, where all cells are flat and all their sides are seen where they should be. The
 * lenience, 0 to 1, is how far to excuse a seam of which there is no trace. */
double grid_fit_score (const GridFit *fit, double lenience);
/* From 0 to 1: how clearly the worst side of a flat cell is seen. Not for the middle cell. */
double grid_fit_cell_outline (const GridFit *fit, int cell);
/* The grid whose lines best fit the changes that were seen. */
PhotoGrid grid_fit_improve (const GridFit *fit);
