/* Points out the current step: its sub-board within those of its callers, the quadrant with the
 * hole, and the new tile. */
#include <math.h>

#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/shapes.h"

#define SMALLEST_PLAIN_TILE 12.0
#define DROP_GROWTH 0.45

static gboolean
is_too_small (const TrominoCanvas *canvas)
{
  return canvas->moment.piece == NULL && canvas->moment.call.order <= canvas->layout.unit_order;
}

static TrominoRegion
quadrant_region (const TrominoCall *call, TrominoCorner quadrant)
{
  TrominoCall child = tromino_call_child (call, quadrant);

  return tromino_call_region (&child);
}

static gboolean
points_at_hole (const TrominoMoment *moment)
{
  return moment->piece == NULL && moment->phase != TROMINO_PHASE_DIVIDE &&
         moment->phase != TROMINO_PHASE_RECURSE;
}

static double
frame_width (const TrominoLayout *layout)
{
  return CLAMP (layout->unit / 14, layout->unit >= 12 ? 3 : 2, 5);
}

void
tromino_paint_step_under (const TrominoCanvas *canvas)
{
  const TrominoMoment *moment = &canvas->moment;
  const Palette *palette = canvas->palette;

  if (moment->finished || is_too_small (canvas))
    return;
  tromino_shape_tint (canvas->cr, &canvas->layout,
                      moment->piece != NULL ? moment->piece->region
                                            : tromino_call_region (&moment->call),
                      paint_colour_mix (palette->surface, palette->accent, 0.11));
  if (points_at_hole (moment))
    tromino_shape_tint (canvas->cr, &canvas->layout,
                        quadrant_region (&moment->call, moment->tile.open),
                        paint_colour_mix (palette->surface, palette->reason, 0.12));
}

void
tromino_paint_callers (const TrominoCanvas *canvas)
{
  const TrominoCall *current = &canvas->moment.call;
  PaintColour colour = tromino_colour_of_caller (canvas->palette);

  if (canvas->trace->schedule == TROMINO_BY_LEVEL || canvas->moment.finished)
    return;
  for (TrominoCall call = tromino_call_root (canvas->trace->board);
       call.depth < current->depth && call.order > canvas->layout.unit_order;
       call = tromino_call_child (&call, tromino_call_quadrant_of (&call, current->origin)))
    tromino_shape_outline (canvas->cr, &canvas->layout, tromino_call_region (&call), colour,
                           ldexp (canvas->layout.cell, call.order) >= 48
                             ? MAX (2, frame_width (&canvas->layout) * 0.6)
                             : 1);
}

static void
draw_current_call (const TrominoCanvas *canvas)
{
  const TrominoCall *call = &canvas->moment.call;
  const TrominoLayout *layout = &canvas->layout;
  TrominoRegion region = tromino_call_region (call);
  double width = frame_width (layout);
  double thin = tromino_layout_snap (layout, width * 0.55);
  int half = region.rows / 2;

  /* A tile that fills its square leaves nothing to divide. */
  if (call->order > layout->unit_order + 1 || canvas->moment.placed < canvas->moment.turn) {
    paint_set_colour (canvas->cr, canvas->palette->accent);
    tromino_shape_rule (canvas->cr, layout,
                        (TrominoRegion){ region.top, region.left + half, region.rows, 0 }, thin);
    tromino_shape_rule (canvas->cr, layout,
                        (TrominoRegion){ region.top + half, region.left, 0, region.columns }, thin);
  }
  tromino_shape_outline (canvas->cr, layout, region, canvas->palette->accent, width);
  if (canvas->moment.phase == TROMINO_PHASE_FIND)
    tromino_shape_outline (canvas->cr, layout, quadrant_region (call, canvas->moment.tile.open),
                           canvas->palette->reason, width);
}

static void
draw_new_tile (const TrominoCanvas *canvas)
{
  const TrominoLayout *layout = &canvas->layout;
  const Palette *palette = canvas->palette;
  TrominoTile tile = canvas->moment.tile;
  double lift = canvas->scene->lift;
  PaintPoint centre =
    tromino_layout_point (layout, tromino_cell_towards (tile.origin, TROMINO_BOTTOM_RIGHT, 1));
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  if (lift > 0) {
    cairo_translate (cr, centre.x, centre.y);
    cairo_scale (cr, 1 + lift * DROP_GROWTH, 1 + lift * DROP_GROWTH);
    cairo_translate (cr, -centre.x, -centre.y);
  }
  /* A pale edge keeps the L apart from the outlines, which are of its colour. */
  tromino_shape_tile_path (cr, layout, tile);
  paint_set_colour (
    cr, paint_colour_with_alpha (palette->dark ? palette->ink : palette->surface, 1 - lift));
  cairo_set_line_width (cr, MIN (layout->unit / 8, 2));
  cairo_stroke (cr);
  tromino_shape_tile (cr, layout, palette, tile,
                      paint_colour_with_alpha (palette->accent, 1 - lift));
  cairo_restore (cr);

  if (canvas->moment.piece != NULL || canvas->moment.call.order <= layout->unit_order + 1 ||
      layout->unit < TROMINO_SMALLEST_STAND_IN || lift > 0.2)
    return;
  for (int i = 0; i < TROMINO_TILE_CELLS; i++)
    tromino_shape_stand_in (
      cr, tromino_shape_cell (layout, tromino_tile_cell (tile, i)),
      paint_colour_with_alpha (tromino_colour_on_accent (palette), canvas->stand_in_alpha));
}

void
tromino_paint_step_over (const TrominoCanvas *canvas)
{
  const TrominoMoment *moment = &canvas->moment;
  const TrominoLayout *layout = &canvas->layout;
  TrominoCell origin = moment->tile.origin;
  int reach = 1 << layout->unit_order;
  TrominoRegion block = { origin.row + 1 - reach, origin.column + 1 - reach, 2 * reach, 2 * reach };

  if (!moment->finished && moment->piece != NULL) {
    tromino_shape_outline (canvas->cr, layout, moment->piece->region, canvas->palette->accent,
                           frame_width (layout));
  } else if (!moment->finished && !is_too_small (canvas)) {
    draw_current_call (canvas);
  }

  if (is_too_small (canvas))
    block = tromino_layout_unit_around (layout, origin);
  if (!tromino_layout_shows (layout, block))
    return;
  if (is_too_small (canvas))
    tromino_shape_tint (canvas->cr, layout, block, canvas->palette->accent);
  else if (moment->placed == moment->turn)
    draw_new_tile (canvas);
  if (!moment->finished && (is_too_small (canvas) || layout->unit < SMALLEST_PLAIN_TILE))
    tromino_shape_locator (canvas->cr, tromino_layout_rect (layout, block), canvas->palette,
                           canvas->palette->accent);
}
