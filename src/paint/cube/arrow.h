/* The arrow of a turn: dark with a light edge, so that it shows on every colour. */
#pragma once

#include "paint/draw.h"

enum {
  CUBE_ARROW_POINTS = 33,
};

/* Along the points, from the tail to the tip. A half turn has two heads. */
void cube_paint_arrow (cairo_t *cr, const PaintPoint *points, int n_points, double width,
                       gboolean half_turn);
