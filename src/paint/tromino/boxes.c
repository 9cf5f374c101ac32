#include "paint/tromino/boxes.h"

void
tromino_paint_box (cairo_t *cr, PaintRect box, PaintColour fill, PaintColour line,
                   double line_width)
{
  paint_rounded_rect (cr, paint_rect_inset (box, line_width / 2), MIN (box.height * 0.22, 10));
  paint_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  paint_set_colour (cr, line);
  cairo_set_line_width (cr, line_width);
  cairo_stroke (cr);
}

void
tromino_paint_frame (cairo_t *cr, const Palette *palette, PaintRect box, gboolean is_current)
{
  tromino_paint_box (cr, box,
                     paint_colour_mix (palette->surface, palette->accent, is_current ? 0.12 : 0),
                     is_current ? palette->accent : palette->rule, is_current ? 2 : 1);
}
