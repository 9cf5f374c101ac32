/* Small tiles that burst from the middle of a solved board, and fall. */
#include <math.h>

#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/shapes.h"

#define N_PIECES 48
#define GOLDEN_ANGLE 2.39996 /* spreads any number of pieces evenly */

void
tromino_paint_cheer (const TrominoCanvas *canvas)
{
  PaintRect frame = canvas->layout.frame;
  double time = canvas->scene->cheer, reach = MAX (frame.width, frame.height) * 0.6;
  double side = reach / 14;
  cairo_t *cr = canvas->cr;

  for (int i = 0; i < N_PIECES; i++) {
    double distance = reach * sqrt ((i + 1.0) / N_PIECES) * (1 - pow (1 - time, 3));
    TrominoCorner shape = i % TROMINO_N_CORNERS;

    cairo_save (cr);
    cairo_translate (cr, frame.x + frame.width / 2 + distance * cos (i * GOLDEN_ANGLE),
                     frame.y + frame.height / 2 + distance * sin (i * GOLDEN_ANGLE) +
                       reach * 0.4 * time * time);
    cairo_rotate (cr, i + 4 * time);
    tromino_shape_l_path (cr, (PaintRect){ -side / 2, -side / 2, side, side }, shape, side / 2,
                          side / 9);
    paint_set_colour (cr, paint_colour_with_alpha (tromino_colour_of_shape (canvas->palette, shape),
                                                   1 - pow (time, 4)));
    cairo_fill_preserve (cr);
    paint_set_colour (cr, paint_colour_with_alpha (canvas->palette->ink, 0.6 * (1 - time)));
    cairo_set_line_width (cr, 1);
    cairo_stroke (cr);
    cairo_restore (cr);
  }
}
