/* The cube in perspective, with a layer partly turned and an arrow round it. */
#pragma once

#include "paint/cube/sticker.h"

/* The projection with which the scene is painted in `room`. */
CubeProjection cube_solid_projection (PaintRect room, const CubeScene *scene);
/* Where the sticker appears on a cube at rest. */
CubeQuad cube_solid_sticker_quad (const CubeProjection *projection, int sticker);

void cube_solid_paint (cairo_t *cr, PaintRect room, const Palette *palette, const CubeScene *scene);
