/* The two frontiers of a bidirectional search, in front of what a search from one end would hold.
 */
#pragma once

#include "paint/draw.h"
#include "solver/cube/method.h"

void cube_frontiers_paint (cairo_t *cr, PaintRect room, const Palette *palette,
                           const CubeFrontiers *frontiers);
