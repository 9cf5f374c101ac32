#include "paint/tromino/proof.h"

#include <math.h>

#include "paint/tromino/colours.h"
#include "paint/tromino/shapes.h"

#define TILES_MARGIN 0.16 /* around each tile, of its quarter of the figure */
#define QUADRANT_GAP 0.07 /* of the figure */
#define MOST_DOUBLINGS 4

typedef struct {
  int order, n_doublings;
} Doubling;

static PaintRect
square_at (TrominoCorner corner, double side, double pitch)
{
  TrominoCell way = tromino_cell_towards ((TrominoCell){ 0 }, corner, 1);

  return (PaintRect){ way.column * pitch, way.row * pitch, side, side };
}

static void
paint_tiles (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer unused)
{
  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    g_autoptr (Figure) tile = tromino_shape_figure_new (tromino_corner_opposite (corner));
    PaintRect room = square_at (corner, width / 2, width / 2);

    figure_paint (tile, cr, paint_rect_inset (room, room.width * TILES_MARGIN), palette);
  }
}

Figure *
tromino_tiles_figure_new (void)
{
  return figure_new (paint_tiles, NULL, g_free, 1, NULL);
}

/* Each quadrant is a window on the whole board. */
static void
paint_quadrants (cairo_t *cr, double width, double height, const Palette *palette,
                 gconstpointer data)
{
  const TrominoScene *scene = data;
  int half = scene->trace->board.rows / 2;
  double gap = round (width * QUADRANT_GAP), side = width - gap;
  TrominoLayout layout =
    tromino_layout_bare (scene, side, side, paint_is_raster (cr) ? paint_pixel_size (cr) : 0);

  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoCell origin = tromino_cell_towards ((TrominoCell){ 0 }, corner, half);
    TrominoRegion region = { origin.row, origin.column, half, half };
    PaintRect window = tromino_layout_rect (&layout, region), shift = square_at (corner, 0, gap);

    cairo_save (cr);
    cairo_translate (cr, shift.x, shift.y);
    cairo_save (cr);
    cairo_rectangle (cr, window.x, window.y, window.width, window.height);
    cairo_clip (cr);
    tromino_paint (cr, side, side, palette, scene);
    cairo_restore (cr);
    tromino_shape_outline (cr, &layout, region, palette->muted, 2);
    cairo_restore (cr);
  }
}

Figure *
tromino_quadrants_figure_new (const TrominoScene *scene)
{
  TrominoScene whole = *scene;

  if (scene->trace->order < 1)
    return NULL;
  whole.viewport = (TrominoViewport){ 0 };
  whole.bare = TRUE;
  return figure_new (paint_quadrants, g_memdup2 (&whole, sizeof whole), g_free, 1, NULL);
}

static void
draw_copy (cairo_t *cr, PaintRect box, int n_cells, PaintColour colour, const Palette *palette)
{
  double cell = box.width / n_cells, hairline = MIN (cell / 30, 2);
  g_autofree char *count = g_strdup_printf ("%d", n_cells * n_cells);

  paint_rounded_rect (cr, paint_rect_inset (box, hairline), cell / 6);
  paint_set_colour (cr, colour);
  cairo_fill (cr);
  for (int i = 1; i < n_cells; i++) {
    cairo_rectangle (cr, box.x + i * cell - hairline / 2, box.y, hairline, box.height);
    cairo_rectangle (cr, box.x, box.y + i * cell - hairline / 2, box.width, hairline);
  }
  paint_set_colour (cr, paint_colour_with_alpha (palette->surface, 0.4));
  cairo_fill (cr);
  paint_set_colour (cr, palette->on_fill);
  paint_text (
    cr, count, paint_rect_centre (box),
    (PaintTextStyle){ 0.55 * sqrt (box.width * cell), PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
}

static void
paint_doubling (cairo_t *cr, double width, double height, const Palette *palette,
                gconstpointer data)
{
  const Doubling *doubling = data;
  double cell = ldexp (width, -doubling->order);

  tromino_shape_hole (cr, paint_rect_inset ((PaintRect){ 0, 0, cell, cell }, cell / 20), palette);
  for (int i = 0; i < doubling->n_doublings; i++)
    for (TrominoCorner corner = TROMINO_TOP_RIGHT; corner < TROMINO_N_CORNERS; corner++)
      draw_copy (cr, square_at (corner, ldexp (cell, i), ldexp (cell, i)), 1 << i,
                 tromino_colour_of_depth (palette, i), palette);
}

Figure *
tromino_doubling_figure_new (int order, guint64 n_doublings)
{
  if (order < 1)
    return NULL;

  Doubling doubling = { .order = MIN (order, MOST_DOUBLINGS) };

  doubling.n_doublings = (int) MIN (n_doublings, (guint64) doubling.order);
  return figure_new (paint_doubling, g_memdup2 (&doubling, sizeof doubling), g_free, 1, NULL);
}
