/* A board that is being checked: its sound tiles, its own labels, and the cells that are left. */
#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/shapes.h"

#define SMALLEST_LABELLED_CELL 20.0

static const char *
label_at (const TrominoCanvas *canvas, TrominoCell cell)
{
  const char *const *row = canvas->scene->printout.rows->pdata[cell.row];

  return row[cell.column] != NULL ? row[cell.column] : "";
}

static void
draw_cell (const TrominoCanvas *canvas, const TrominoLayout *layout, TrominoCell cell,
           gboolean is_covered)
{
  const TrominoScene *scene = canvas->scene;
  const Palette *palette = canvas->palette;
  const char *label = label_at (canvas, cell);
  TrominoRegion region = { cell.row, cell.column, 1, 1 };
  PaintRect rect = tromino_shape_cell (layout, cell);

  if (!is_covered) {
    tromino_shape_tint (canvas->cr, layout, region,
                        paint_colour_with_alpha (palette->removed, 0.14));
    if (scene->has_fault && g_str_equal (label, label_at (canvas, scene->fault)))
      tromino_shape_outline (canvas->cr, layout, region, palette->removed, 3);
  }
  if (layout->cell < SMALLEST_LABELLED_CELL || (is_covered && !scene->numbers))
    return;
  paint_set_colour (canvas->cr, is_covered ? palette->on_fill : palette->removed);
  paint_fitted_text (
    canvas->cr, label, paint_rect_centre (rect),
    (PaintTextStyle){ .size = MAX (layout->cell * 0.36, 10),
                      .weight = is_covered ? PANGO_WEIGHT_MEDIUM : PANGO_WEIGHT_BOLD,
                      .align = PANGO_ALIGN_CENTER },
    rect.width * 0.84);
}

void
tromino_paint_printout (const TrominoCanvas *canvas)
{
  const TrominoScene *scene = canvas->scene;
  TrominoLayout layout = canvas->layout;
  TrominoRegion visible = tromino_layout_visible (&layout);
  int columns = layout.board.columns;
  g_autofree guint8 *covered = g_new0 (guint8, (gsize) layout.board.rows * columns);

  /* No larger square can stand for these tiles, however far out they are seen. */
  layout.unit_order = 0;
  layout.unit = layout.cell;
  for (guint i = 0; i < scene->printout.tiles->len; i++) {
    TrominoTile tile = g_array_index (scene->printout.tiles, TrominoTile, i);

    if (!tromino_layout_shows (&layout,
                               (TrominoRegion){ tile.origin.row, tile.origin.column, 2, 2 }))
      continue;
    tromino_shape_tile (canvas->cr, &layout, canvas->palette, tile,
                        tromino_colour_of_shape (canvas->palette, tile.open));
    for (int part = 0; part < TROMINO_TILE_CELLS; part++) {
      TrominoCell cell = tromino_tile_cell (tile, part);

      covered[cell.row * columns + cell.column] = TRUE;
    }
  }
  for (int i = 0; i < visible.rows * visible.columns; i++) {
    TrominoCell cell = { visible.top + i / visible.columns, visible.left + i % visible.columns };

    if (!tromino_cell_equal (cell, layout.board.hole))
      draw_cell (canvas, &layout, cell, covered[cell.row * columns + cell.column]);
  }
  if (scene->has_fault && layout.cell < SMALLEST_LABELLED_CELL)
    tromino_shape_locator (canvas->cr, tromino_shape_cell (&layout, scene->fault), canvas->palette,
                           canvas->palette->removed);
}
