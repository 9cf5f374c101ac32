/* The pictures of the photo dialog: a photo under its grid, and the colours read from it. */
#pragma once

#include "paint/cube/scene.h"
#include "paint/figure.h"

typedef struct {
  cairo_surface_t *image;   /* borrowed */
  PaintPoint lattice[4][4]; /* the grid's crossings by row and column, in the image's pixels */
  gboolean placed;          /* else the grid is only an offer, and is dashed */
  int cell;                 /* the one to frame, or -1 */
  int corner;               /* the one that the keys move, clockwise from the top left, or -1 */
} CubePhotoScene;

/* Where an image of that size is painted. */
PaintRect cube_photo_place (int image_width, int image_height, double width, double height);
void cube_paint_photo (cairo_t *cr, double width, double height, const Palette *palette,
                       const CubePhotoScene *scene);

/* A scene whose first nine stickers are these, with one bit a cell in `doubtful`. */
CubeScene cube_reading_scene (const CubeColour colour[CUBE_FACE_STICKERS], guint doubtful,
                              const CubeLook *look);
PaintRect cube_reading_cell (int cell, double width, double height);
/* A Painter of such a scene. */
void cube_paint_reading (cairo_t *cr, double width, double height, const Palette *palette,
                         gconstpointer data);

/* The same as a figure. The caller frees it. */
Figure *cube_figure_new_reading (const CubeScene *scene);
