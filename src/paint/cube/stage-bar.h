/* The length of a solution as a bar, with a part for each stage. */
#pragma once

#include "paint/draw.h"
#include "solver/cube/solution.h"

typedef struct {
  guint lengths[CUBE_N_STAGES]; /* in the order of the method's stages */
  guint full_length;            /* the moves that would fill the width */
} CubeStageBar;

CubeStageBar cube_stage_bar_of (const CubeSolution *solution, guint full_length);
void cube_stage_bar_paint (const CubeStageBar *bar, cairo_t *cr, double width, double height,
                           const Palette *palette);
