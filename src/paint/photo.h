/* A photo under the 3×3 grid that was found in it, or that a person places. */
#pragma once

#include "paint/figure.h"
#include "vision/grid.h"

typedef struct {
  cairo_surface_t *image; /* borrowed */
  PhotoGrid grid;
  gboolean placed; /* else the grid is only an offer, and is dashed */
  int cell;        /* the one to frame, or -1 */
  int corner;      /* the one that the keys move, clockwise from the top left, or -1 */
} PhotoScene;

/* The caller frees it. */
cairo_surface_t *photo_image_new (const Photo *photo);
/* Fills the path with the image, stretched over `place`. */
void photo_image_fill (cairo_t *cr, cairo_surface_t *image, PaintRect place);

/* Where an image of that size is painted. */
PaintRect photo_place (int image_width, int image_height, double width, double height);
void photo_paint (cairo_t *cr, double width, double height, const Palette *palette,
                  const PhotoScene *scene);

/* A camera's frame as in a mirror. `grid` may be NULL; its outline closes as `progress` goes from 0
 * to 1, and gets a tick once it is `taken`. The caller frees the figure. */
Figure *photo_figure_new_mirror (const Photo *frame, const PhotoGrid *grid, double progress,
                                 gboolean taken);
/* What lies under the grid, as a small square. The caller frees the figure. */
Figure *photo_figure_new_cutout (const Photo *photo, const PhotoGrid *grid);
