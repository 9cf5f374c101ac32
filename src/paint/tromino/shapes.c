#include "paint/tromino/shapes.h"

#include <math.h>

#define N_VERTICES 6
#define NOTCH_VERTEX 3
#define ROUNDNESS 0.2
#define SMALLEST_ROUND_CELL 7.0
#define SMALLEST_OUTLINED_CELL 12.0
#define GAP_SHARE 0.028

double
tromino_shape_line (const TrominoLayout *layout)
{
  return tromino_layout_snap (layout, MIN (1, layout->unit / 10));
}

static double
gap (const TrominoLayout *layout)
{
  double wanted = MIN (layout->unit * GAP_SHARE, 3);

  return layout->pixel > 0 ? floor (wanted / layout->pixel) * layout->pixel : wanted;
}

/* A rectangle's tiles are drawn one by one, and curves on thousands of them would be slow. */
static double
corner_radius (const TrominoLayout *layout)
{
  gboolean one_by_one = layout->pixel > 0 && tromino_board_order (layout->board) < 0;

  return layout->unit >= SMALLEST_ROUND_CELL * (one_by_one ? 2 : 1) ? layout->unit * ROUNDNESS : 0;
}

static PaintRect
inside_lines (const TrominoLayout *layout, PaintRect rect)
{
  double line = tromino_shape_line (layout);

  return paint_rect_inset (
    (PaintRect){ rect.x + line, rect.y + line, rect.width - line, rect.height - line },
    gap (layout));
}

PaintRect
tromino_shape_cell (const TrominoLayout *layout, TrominoCell cell)
{
  return inside_lines (layout,
                       tromino_layout_rect (layout, tromino_layout_unit_around (layout, cell)));
}

static PaintPoint
towards (PaintPoint from, PaintPoint to, double distance)
{
  double length = fabs (to.x - from.x) + fabs (to.y - from.y);

  return paint_between (from, to, length > 0 ? distance / length : 0);
}

/* `notch` is the inner corner, which is rounder by `spacing` so as to hug the tile that lies in it.
 */
static void
l_path (cairo_t *cr, PaintRect block, TrominoCorner open, PaintPoint notch, double outer_radius,
        double spacing)
{
  const double handle = 0.448; /* puts a Bézier curve on a quarter circle */
  TrominoCell side = tromino_cell_towards ((TrominoCell){ 0, 0 }, open, 1);
  double open_x = block.x + side.column * block.width, open_y = block.y + side.row * block.height;
  double elbow_x = block.x + !side.column * block.width;
  double elbow_y = block.y + !side.row * block.height;
  const PaintPoint vertices[N_VERTICES] = {
    { elbow_x, elbow_y }, { open_x, elbow_y }, { open_x, notch.y },
    { notch.x, notch.y }, { notch.x, open_y }, { elbow_x, open_y },
  };

  cairo_new_sub_path (cr);
  for (int i = 0; i < N_VERTICES; i++) {
    PaintPoint at = vertices[i];
    double radius = outer_radius + (i == NOTCH_VERTEX && outer_radius > 0 ? spacing : 0);
    PaintPoint before = vertices[(i + N_VERTICES - 1) % N_VERTICES];
    PaintPoint after = vertices[(i + 1) % N_VERTICES];
    PaintPoint from = towards (at, before, radius), to = towards (at, after, radius);
    PaintPoint first = towards (at, before, radius * handle);
    PaintPoint second = towards (at, after, radius * handle);

    cairo_line_to (cr, from.x, from.y);
    if (radius > 0)
      cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
  }
  cairo_close_path (cr);
}

void
tromino_shape_l_path (cairo_t *cr, PaintRect block, TrominoCorner open, double arm, double radius)
{
  TrominoCell side = tromino_cell_towards ((TrominoCell){ 0, 0 }, open, 1);
  PaintPoint notch = { block.x + (side.column ? arm : block.width - arm),
                       block.y + (side.row ? arm : block.height - arm) };

  l_path (cr, block, open, notch, radius, 0);
}

void
tromino_shape_tile_path (cairo_t *cr, const TrominoLayout *layout, TrominoTile tile)
{
  int unit = 1 << layout->unit_order;
  TrominoCell centre = tromino_cell_towards (tile.origin, TROMINO_BOTTOM_RIGHT, 1);
  PaintPoint from =
    tromino_layout_point (layout, tromino_cell_towards (centre, TROMINO_BOTTOM_RIGHT, -unit));
  PaintPoint to =
    tromino_layout_point (layout, tromino_cell_towards (centre, TROMINO_BOTTOM_RIGHT, unit));
  PaintPoint notch = tromino_layout_point (layout, centre);
  TrominoCell side = tromino_cell_towards ((TrominoCell){ 0, 0 }, tile.open, 1);

  notch.x += side.column ? -gap (layout) : gap (layout) + tromino_shape_line (layout);
  notch.y += side.row ? -gap (layout) : gap (layout) + tromino_shape_line (layout);
  l_path (cr, inside_lines (layout, (PaintRect){ from.x, from.y, to.x - from.x, to.y - from.y }),
          tile.open, notch, corner_radius (layout), 2 * gap (layout) + tromino_shape_line (layout));
}

void
tromino_shape_tile (cairo_t *cr, const TrominoLayout *layout, const Palette *palette,
                    TrominoTile tile, PaintColour colour)
{
  tromino_shape_tile_path (cr, layout, tile);
  paint_set_colour (cr, colour);
  if (palette->high_contrast && layout->unit >= SMALLEST_OUTLINED_CELL) {
    cairo_fill_preserve (cr);
    paint_set_colour (cr, paint_colour_with_alpha (palette->ink, colour.alpha));
    cairo_set_line_width (cr, MIN (2, 1 + gap (layout)));
    cairo_stroke (cr);
  } else {
    cairo_fill (cr);
  }
}

void
tromino_shape_hole (cairo_t *cr, PaintRect cell, const Palette *palette)
{
  paint_rounded_rect (cr, cell, cell.width * ROUNDNESS);
  paint_set_colour (cr, palette->ink);
  cairo_fill (cr);
}

void
tromino_shape_stand_in (cairo_t *cr, PaintRect cell, PaintColour colour)
{
  PaintRect mark = paint_rect_inset (cell, cell.width * 0.14);
  double radius = mark.width * ROUNDNESS;
  double period = (4 * mark.width - (8 - 2 * G_PI) * radius) / (cell.width >= 30 ? 12 : 8);
  const double dashes[] = { period * 0.62, period * 0.38 };

  cairo_save (cr);
  paint_rounded_rect (cr, mark, radius);
  paint_set_colour (cr, paint_colour_with_alpha (colour, 0.14));
  cairo_fill_preserve (cr);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, CLAMP (cell.width * 0.045, 1.2, 4));
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), dashes[0] / 2 - radius * G_PI_4 + period);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
stroke_glyph (cairo_t *cr, PaintRect cell, PaintColour colour)
{
  cairo_save (cr);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, CLAMP (cell.width * 0.06, 1.2, 5));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static PaintRect
glyph_box (PaintRect cell)
{
  return paint_rect_inset (cell, cell.width * (cell.width > 24 ? 0.35 : 0.2));
}

void
tromino_shape_cross (cairo_t *cr, PaintRect cell, PaintColour colour)
{
  PaintRect box = glyph_box (cell);

  cairo_move_to (cr, box.x, box.y);
  cairo_rel_line_to (cr, box.width, box.height);
  cairo_move_to (cr, box.x + box.width, box.y);
  cairo_rel_line_to (cr, -box.width, box.height);
  stroke_glyph (cr, cell, colour);
}

void
tromino_shape_tick (cairo_t *cr, PaintRect cell, PaintColour colour)
{
  PaintRect box = glyph_box (cell);

  cairo_move_to (cr, box.x, box.y + box.height * 0.55);
  cairo_line_to (cr, box.x + box.width * 0.36, box.y + box.height * 0.92);
  cairo_line_to (cr, box.x + box.width, box.y + box.height * 0.1);
  stroke_glyph (cr, cell, colour);
}

void
tromino_shape_locator (cairo_t *cr, PaintRect around, const Palette *palette, PaintColour colour)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, around.x + around.width / 2, around.y + around.height / 2,
             MAX (around.width * 0.75, 5) + 8, 0, 2 * G_PI);
  paint_set_colour (cr, palette->surface);
  cairo_set_line_width (cr, 6);
  cairo_stroke_preserve (cr);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke (cr);
}

void
tromino_shape_tint (cairo_t *cr, const TrominoLayout *layout, TrominoRegion region,
                    PaintColour colour)
{
  PaintRect rect = tromino_layout_rect (layout, region);

  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  paint_set_colour (cr, colour);
  cairo_fill (cr);
}

/* How far a line of that width reaches before the grid line that it covers. */
static double
overlap (const TrominoLayout *layout, double width)
{
  double half = (width - tromino_shape_line (layout)) / 2;

  return layout->pixel > 0 ? floor (half / layout->pixel) * layout->pixel : half;
}

void
tromino_shape_outline (cairo_t *cr, const TrominoLayout *layout, TrominoRegion region,
                       PaintColour colour, double width)
{
  PaintRect rect = tromino_layout_rect (layout, region);

  width = tromino_layout_snap (layout, width);
  double shift = width / 2 - overlap (layout, width);
  cairo_rectangle (cr, rect.x + shift, rect.y + shift, rect.width, rect.height);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
tromino_shape_rule (cairo_t *cr, const TrominoLayout *layout, TrominoRegion region, double width)
{
  PaintRect rect = tromino_layout_rect (layout, region);

  if (region.rows == 0)
    cairo_rectangle (cr, rect.x, rect.y - overlap (layout, width), rect.width, width);
  else
    cairo_rectangle (cr, rect.x - overlap (layout, width), rect.y, width, rect.height);
  cairo_fill (cr);
}
