/* What the pages of a handout and of a worksheet share. */
#pragma once

#include "paint/figure.h"

/* Paints the title, the page's number and a rule, and returns the room that is left. */
PaintRect tromino_sheet_begin (cairo_t *cr, double width, double height, const Palette *palette,
                               const char *title, guint page, guint n_pages);
/* Lays the picture out at the size that it has on a screen, and reduces it. */
void tromino_sheet_paint (cairo_t *cr, const Palette *palette, Painter painter, gconstpointer scene,
                          PaintRect room);
