/* Tiles placed by hand, with the cells that are stuck, the hint and the tile about to be placed. */
#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/shapes.h"

static void
outline_tile (const TrominoCanvas *canvas, TrominoTile tile, PaintColour fill, PaintColour line,
              gboolean dashed)
{
  cairo_t *cr = canvas->cr;
  double width = CLAMP (canvas->layout.cell / 18, 1.5, 4);
  const double dashes[] = { width * 2.5, width * 1.8 };

  cairo_save (cr);
  tromino_shape_tile_path (cr, &canvas->layout, tile);
  paint_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  paint_set_colour (cr, line);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_stuck_cells (const TrominoCanvas *canvas)
{
  TrominoRegion visible = tromino_layout_visible (&canvas->layout);
  const Palette *palette = canvas->palette;

  for (int row = visible.top; row < visible.top + visible.rows; row++) {
    for (int column = visible.left; column < visible.left + visible.columns; column++) {
      TrominoCell cell = { row, column };

      if (!tromino_area_has (&canvas->scene->review->stuck, cell))
        continue;
      tromino_shape_tint (canvas->cr, &canvas->layout, (TrominoRegion){ row, column, 1, 1 },
                          paint_colour_with_alpha (palette->removed, 0.14));
      tromino_shape_cross (canvas->cr, tromino_shape_cell (&canvas->layout, cell),
                           palette->removed);
    }
  }
}

static void
draw_hint (const TrominoCanvas *canvas)
{
  const TrominoReview *review = canvas->scene->review;
  gboolean removing = review->hint == TROMINO_HINT_REMOVE || review->hint == TROMINO_HINT_TAKE_BACK;
  PaintColour colour = removing ? canvas->palette->removed : canvas->palette->placed;

  if (review->hint == TROMINO_HINT_CENTRE && review->hint_region.rows > 2)
    tromino_shape_outline (canvas->cr, &canvas->layout, review->hint_region,
                           canvas->palette->reason, 3);
  if (review->hint != TROMINO_HINT_NONE)
    outline_tile (canvas, review->hint_tile, paint_colour_with_alpha (colour, 0.2), colour,
                  !removing);
}

void
tromino_paint_attempt (const TrominoCanvas *canvas)
{
  const TrominoScene *scene = canvas->scene;
  const Palette *palette = canvas->palette;

  if (scene->review != NULL && !scene->has_fault)
    draw_stuck_cells (canvas);
  for (int i = 0; i < scene->attempt->tiles.count; i++) {
    TrominoTile tile = scene->attempt->tiles.items[i];

    tromino_shape_tile (canvas->cr, &canvas->layout, palette, tile,
                        i < scene->attempt->n_fixed
                          ? paint_colour_mix (palette->rule, palette->muted, 0.3)
                          : tromino_colour_of_shape (palette, tile.open));
  }
  if (scene->review != NULL && scene->shows_hint)
    draw_hint (canvas);
  if (scene->has_ghost)
    outline_tile (
      canvas, scene->ghost,
      paint_colour_with_alpha (tromino_colour_of_shape (palette, scene->ghost.open), 0.4),
      palette->accent, TRUE);
}
