/* The arrow of a move on the 3D cube. */
#pragma once

#include "paint/cube/scene.h"

/* It lies on each layer that turns, and bends over the edge nearest to the eye. For a turn of the
 * whole cube it floats round it. */
void cube_solid_arrow_paint (cairo_t *cr, const CubeProjection *projection, CubeMove move);
