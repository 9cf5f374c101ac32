/* How well a grid lies on a face, and how to move it so that it lies better.
 *
 * From inside each cell we walk out across its sides until the colour changes. On a face the cells
 * are flat, and every such change comes at the same depth: half a cell, less half the seam. */
#pragma once

#include "io/photo/tones.h"

enum {
  SURVEY_CELLS = 9,
  SURVEY_SIDES = 4, /* top, right, bottom, left */
  SURVEY_RAYS = 3,
};

typedef struct {
  float depth;    /* from the middle of the cell to the change, in cells */
  float strength; /* from 0 for no change to 1 for a clear one */
  gboolean left_photo;
} SurveyRay;

typedef struct {
  Tone tone;
  float flatness; /* 0 to 1 */
  SurveyRay ray[SURVEY_SIDES][SURVEY_RAYS];
} SurveyCell;

typedef struct {
  PhotoGrid grid;
  SurveyCell cell[SURVEY_CELLS];
  double depth; /* the usual one among the rays */
} Survey;

/* The grid must be convex. */
void survey_take (Survey *survey, const Tones *tones, const PhotoGrid *grid);
/* From 0 to 1, where all cells are flat and all their sides are seen where they should be. The
 * lenience, 0 to 1, is how far to excuse a seam of which there is no trace. */
double survey_score (const Survey *survey, double lenience);
/* From 0 to 1: how clearly the worst side of a flat cell is seen. Not for the middle cell. */
double survey_cell_outline (const Survey *survey, int cell);
/* The grid whose lines best fit the changes that were seen. */
PhotoGrid survey_refit (const Survey *survey);
