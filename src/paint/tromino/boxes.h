/* What the diagrams are drawn with. */
#pragma once

#include "paint/draw.h"

void tromino_paint_box (cairo_t *cr, PaintRect box, PaintColour fill, PaintColour line,
                        double line_width);
/* A frame of the stack, or a line that stands for one. */
void tromino_paint_frame (cairo_t *cr, const Palette *palette, PaintRect box, gboolean is_current);
/* One line of text, shrunk as far as needed to be no wider than `room`. */
void tromino_paint_fitted_text (cairo_t *cr, const char *text, PaintPoint at, PaintTextStyle style,
                                double room);
