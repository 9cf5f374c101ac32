/* The arrow of a move on the 3D cube. */
#pragma once

#include "paint/cube/scene.h"

/* One for each layer that moves. For a turn it lies on the layer and bends over the edge nearest to
 * the eye; for the whole cube the three float round it. */
void cube_solid_arrow_paint (cairo_t *cr, const CubeProjection *projection, CubeMove move);
