/* The arrow of a move on the 3D cube. */
#pragma once

#include "paint/cube/scene.h"

/* It outlines the layers that turn, and goes with them as `turned` runs from 0 to 1. */
void cube_solid_arrow_paint (cairo_t *cr, const CubeProjection *projection, CubeMove move,
                             double turned);
