/* One sticker with its marks, on the net and on the 3D cube alike. */
#pragma once

#include "paint/cube/scene.h"

/* A square as it appears on the page: top left, top right, bottom right, bottom left. */
typedef struct {
  PaintPoint corners[4];
} CubeQuad;

CubeQuad cube_quad_from_rect (PaintRect rect);
gboolean cube_quad_contains (const CubeQuad *quad, PaintPoint point);
/* Adds the outline to the path. The inset and the radius are shares of the side. */
void cube_quad_outline (cairo_t *cr, const CubeQuad *quad, double inset, double radius);

/* `cell` is the whole side of the small cube. */
void cube_paint_sticker (cairo_t *cr, const CubeQuad *cell, const CubeScene *scene, int sticker);
/* The same with a sheen, under a light from 0 (none) to 1. */
void cube_paint_lit_sticker (cairo_t *cr, const CubeQuad *cell, const CubeScene *scene, int sticker,
                             double light);
/* The frame round the sticker that the keys paint next. */
void cube_paint_cursor (cairo_t *cr, const CubeQuad *cell, const Palette *palette);
