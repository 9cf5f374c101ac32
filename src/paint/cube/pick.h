/* What a pointer means on the 3D cube. */
#pragma once

#include "paint/cube/scene.h"

/* The sticker under the point, or -1. */
int cube_pick_sticker (const CubeProjection *projection, PaintPoint point);

/* The quarter turn that carries the sticker most nearly along the drag. */
CubeMove cube_pick_move (const CubeProjection *projection, int sticker, PaintPoint drag);
/* How much of that move the drag has made: about 1 for all of it, and negative for a drag the other
 * way. */
double cube_pick_share (const CubeProjection *projection, int sticker, CubeMove move,
                        PaintPoint drag);
