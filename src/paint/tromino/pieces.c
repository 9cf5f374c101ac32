/* A rectangle that is cut into strips. */
#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/shapes.h"

#define SMALLEST_GLYPH 9.0
#define SMALLEST_TILED_CELL 4.0 /* device pixels; below it, tiles turn into noise */

gboolean
tromino_shows_only_pieces (const TrominoCanvas *canvas)
{
  return canvas->trace->plan != NULL &&
         canvas->layout.cell < SMALLEST_TILED_CELL * canvas->layout.pixel;
}

static void
fill_piece (const TrominoCanvas *canvas, guint index)
{
  const TrominoPiece *piece = tromino_plan_piece (canvas->trace->plan, index);
  PaintColour colour = tromino_colour_of_depth (canvas->palette, (int) index);

  if (piece->first_tile + piece->n_tiles <= canvas->settled) {
    tromino_shape_tint (canvas->cr, &canvas->layout, piece->region, colour);
    return;
  }
  for (guint i = piece->first_tile; i < canvas->settled; i++) {
    for (int part = 0; part < TROMINO_TILE_CELLS; part++) {
      TrominoCell cell = tromino_tile_cell (tromino_plan_tile (canvas->trace->plan, i)->tile, part);

      tromino_shape_tint (canvas->cr, &canvas->layout,
                          (TrominoRegion){ cell.row, cell.column, 1, 1 }, colour);
    }
  }
}

void
tromino_paint_pieces (const TrominoCanvas *canvas)
{
  const TrominoPlan *plan = canvas->trace->plan;
  const TrominoLayout *layout = &canvas->layout;

  if (tromino_shows_only_pieces (canvas)) {
    for (guint i = 0; i < plan->pieces->len; i++)
      fill_piece (canvas, i);
    return;
  }
  for (guint i = 0; i < canvas->settled; i++) {
    const TrominoPlannedTile *planned = tromino_plan_tile (plan, i);
    TrominoCell origin = planned->tile.origin;

    if (tromino_layout_shows (layout, (TrominoRegion){ origin.row, origin.column, 2, 2 }))
      tromino_shape_tile (
        canvas->cr, layout, canvas->palette, planned->tile,
        tromino_colour_of_planned (canvas->palette, canvas->scene->colouring, planned));
  }
  for (guint i = 0; i < plan->pieces->len; i++) {
    const TrominoPiece *piece = tromino_plan_piece (plan, i);

    if (piece->first_tile < canvas->settled)
      tromino_shape_outline (canvas->cr, layout, piece->region, canvas->palette->muted,
                             layout->cell >= 24 ? 2 : 1);
  }
}

gboolean
tromino_shows_possible_holes (const TrominoCanvas *canvas)
{
  const TrominoAttempt *attempt = canvas->scene->attempt;

  if (!canvas->scene->shows_holes || !tromino_rectangle_depends_on_hole (canvas->trace->board))
    return FALSE;
  if (attempt != NULL)
    return attempt->tiles.count == 0;
  return canvas->moment.turn == 0;
}

void
tromino_paint_possible_holes (const TrominoCanvas *canvas)
{
  TrominoRegion visible = tromino_layout_visible (&canvas->layout);
  TrominoBoard board = canvas->trace->board;
  const Palette *palette = canvas->palette;

  for (int row = visible.top; row < visible.top + visible.rows; row++) {
    for (int column = visible.left; column < visible.left + visible.columns; column++) {
      board.hole = (TrominoCell){ row, column };

      gboolean works = tromino_rectangle_obstacle (board) == TROMINO_OBSTACLE_NONE;
      PaintRect cell = tromino_shape_cell (&canvas->layout, board.hole);
      /* The hole is drawn in ink, so marks on it take the colours made for the other ground. */
      const Palette *ground = tromino_cell_equal (board.hole, canvas->trace->board.hole)
                                ? palette_get (!palette->dark, palette->high_contrast)
                                : palette;

      if (canvas->layout.cell < SMALLEST_GLYPH) {
        if (!works)
          tromino_shape_tint (canvas->cr, &canvas->layout, (TrominoRegion){ row, column, 1, 1 },
                              ground->removed);
      } else if (works) {
        tromino_shape_tick (canvas->cr, cell, ground->placed);
      } else {
        tromino_shape_cross (canvas->cr, cell, ground->removed);
      }
    }
  }
}
