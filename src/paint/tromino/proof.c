#include "paint/tromino/proof.h"

#include <math.h>

#include "paint/tromino/shapes.h"

#define TILES_MARGIN 0.16 /* around each tile, of its quarter of the figure */
#define QUADRANT_GAP 0.07 /* of the figure */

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
  whole.keeps_rulers = FALSE;
  return figure_new (paint_quadrants, g_memdup2 (&whole, sizeof whole), g_free, 1, NULL);
}
