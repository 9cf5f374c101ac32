#include "paint/sudoku/canvas.h"

#include <math.h>

#define READABLE_SIZE 13.0

static const struct {
  double size; /* in cells */
  PangoWeight weight;
} types[SUDOKU_N_TYPES] = {
  [SUDOKU_TYPE_GIVEN] = { 0.60, PANGO_WEIGHT_BOLD },
  [SUDOKU_TYPE_ENTRY] = { 0.60, PANGO_WEIGHT_NORMAL },
  [SUDOKU_TYPE_RIVAL] = { 0.38, PANGO_WEIGHT_NORMAL },
  [SUDOKU_TYPE_NOTE] = { 0.265, PANGO_WEIGHT_NORMAL },
  [SUDOKU_TYPE_CRAMPED_NOTE] = { 0.2, PANGO_WEIGHT_NORMAL },
  [SUDOKU_TYPE_MARKED_NOTE] = { 0.245, PANGO_WEIGHT_BOLD },
  [SUDOKU_TYPE_COORDINATE] = { 0.26, PANGO_WEIGHT_NORMAL },
};

void
sudoku_canvas_clear (SudokuCanvas *canvas)
{
  for (int type = 0; type < SUDOKU_N_TYPES; type++) {
    for (int i = 0; i < SUDOKU_SIZE; i++)
      g_clear_object (&canvas->glyphs[type][i]);
  }
}

double
sudoku_canvas_line_width (const SudokuCanvas *canvas, double share)
{
  double width = share * canvas->layout.cell;

  return canvas->pixel > 0 ? MAX (round (width / canvas->pixel), 1) * canvas->pixel : width;
}

PaintColour
sudoku_canvas_tint (const SudokuCanvas *canvas, PaintColour colour, double share)
{
  return paint_colour_mix (canvas->palette->surface, colour,
                           canvas->palette->high_contrast ? share * 1.3 : share);
}

void
sudoku_canvas_digit (SudokuCanvas *canvas, int digit, SudokuType type, PaintPoint centre,
                     PaintColour colour)
{
  PangoLayout **glyph = &canvas->glyphs[type][digit - 1];
  PangoRectangle ink, logical;

  if (*glyph == NULL) {
    const char text[] = { (char) ('0' + digit), '\0' };
    double size = types[type].size * canvas->layout.cell;

    /* Sentences name cells by these, so on a small grid they take all the room that they have. */
    if (type == SUDOKU_TYPE_COORDINATE)
      size = MAX (size, MIN (READABLE_SIZE, 0.44 * canvas->layout.cell));
    *glyph = paint_layout_new (
      canvas->cr, text,
      (PaintTextStyle){ .size = size, .weight = types[type].weight, .align = PANGO_ALIGN_CENTER });
  }
  /* A digit has no descender, so it is its ink that belongs in the middle. */
  pango_layout_get_extents (*glyph, &ink, &logical);
  paint_set_colour (canvas->cr, paint_colour_mix (colour, canvas->palette->surface, canvas->fade));
  centre.y += (logical.height / 2.0 - ink.y - ink.height / 2.0) / PANGO_SCALE;
  paint_layout (canvas->cr, *glyph, centre);
}

void
sudoku_canvas_fill (const SudokuCanvas *canvas, PaintRect rect, PaintColour colour)
{
  paint_set_colour (canvas->cr, colour);
  cairo_rectangle (canvas->cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill (canvas->cr);
}

void
sudoku_canvas_frame (const SudokuCanvas *canvas, PaintRect rect, PaintColour colour,
                     gboolean dashed)
{
  double width = sudoku_canvas_line_width (canvas, 0.04);
  const double dashes[] = { 0.13 * canvas->layout.cell, 0.08 * canvas->layout.cell };

  cairo_save (canvas->cr);
  if (dashed)
    cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
  paint_set_colour (canvas->cr, colour);
  cairo_set_line_width (canvas->cr, width);
  paint_rounded_rect (canvas->cr, paint_rect_inset (rect, width / 2), 0.07 * canvas->layout.cell);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

void
sudoku_canvas_line (const SudokuCanvas *canvas, PaintPoint from, PaintPoint to, double share,
                    PaintColour colour)
{
  cairo_save (canvas->cr);
  paint_set_colour (canvas->cr, colour);
  cairo_set_line_width (canvas->cr, MAX (share * canvas->layout.cell, canvas->pixel));
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, to.x, to.y);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}
