/* What the diagrams are drawn with. */
#pragma once

#include "paint/draw.h"

void tromino_paint_box (cairo_t *cr, PaintRect box, PaintColour fill, PaintColour line,
                        double line_width);
/* A frame of the stack, or a line that stands for one. */
void tromino_paint_frame (cairo_t *cr, const Palette *palette, PaintRect box, gboolean is_current);
