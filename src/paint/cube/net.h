/* The cube unfolded: U above F; L, F, R, B in a row; D below F. */
#pragma once

#include "paint/cube/scene.h"

#define CUBE_NET_ASPECT (4.0 / 3.0)

/* Where a sticker lies when the net is painted in `room`. */
PaintRect cube_net_sticker_rect (PaintRect room, int sticker);
/* The sticker under the point, or -1. */
int cube_net_pick (PaintRect room, PaintPoint point);

void cube_net_paint (cairo_t *cr, PaintRect room, const Palette *palette, const CubeScene *scene);

/* The same for one face, drawn as large as `room` allows between bars in the colours of the four
 * centres round it. */
PaintRect cube_face_sticker_rect (PaintRect room, int sticker);
int cube_face_pick (PaintRect room, CubeFace face, PaintPoint point);
void cube_face_paint (cairo_t *cr, PaintRect room, const Palette *palette, const CubeScene *scene,
                      CubeFace face);
