/* The colours that were read from a photo of one face. */
#pragma once

#include "paint/cube/scene.h"
#include "paint/figure.h"

/* A scene whose first nine stickers are these, with one bit a cell in `doubtful`. */
CubeScene cube_reading_scene (const CubeColour colour[CUBE_FACE_STICKERS], guint doubtful,
                              const CubeLook *look);
PaintRect cube_reading_cell (int cell, double width, double height);
/* A Painter of such a scene. */
void cube_paint_reading (cairo_t *cr, double width, double height, const Palette *palette,
                         gconstpointer data);

/* The same as a figure. The caller frees it. */
Figure *cube_figure_new_reading (const CubeScene *scene);
