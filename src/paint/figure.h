/* A picture of any puzzle with its sentence: what is exported, printed or shown as a thumbnail.
 * A figure owns its scene and shares nothing mutable, so any thread may paint it. */
#pragma once

#include "paint/draw.h"

/* Every painter has this form. It fits the scene into the size and paints no background. */
typedef void (*Painter) (cairo_t *cr, double width, double height, const Palette *palette,
                         gconstpointer scene);

typedef struct {
  Painter painter;
  gpointer scene;
  GDestroyNotify free_scene;
  double aspect; /* width over height that suits the scene; 0 to fill any room */
  char *caption; /* NULL for none */
} Figure;

/* Takes the scene and copies the caption. */
Figure *figure_new (Painter painter, gpointer scene, GDestroyNotify free_scene, double aspect,
                    const char *caption);
void figure_free (Figure *figure);

/* Paints the picture, without its caption, in the middle of `room`. */
void figure_paint (const Figure *figure, cairo_t *cr, PaintRect room, const Palette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Figure, figure_free)
