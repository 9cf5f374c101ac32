/* Walks down the recursion as far as it shows on screen. Only the sub-boards around the real hole
 * and around the current call are special. Every other one has its hole in a corner and is covered
 * down to one depth, so it looks like many others: it is drawn once and then stamped. The work
 * follows the pixels, whatever the order. */
#include <math.h>

#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/shapes.h"

#define LARGEST_STAMP 260.0    /* device pixels */
#define SMALLEST_STAMP_UNITS 2 /* as an order: the chequerboard colouring repeats from there */
#define MIXED (-1)

typedef struct {
  int order, levels;
  TrominoCorner hole;
  cairo_surface_t *picture;
} Stamp;

typedef struct {
  TrominoCanvas canvas;
  GArray *stamps; /* NULL where the output must stay vector */
  cairo_surface_t **stand_in;
} Walk;

static void draw_call (const Walk *walk, const TrominoCall *call);

static void
clear_stamp (gpointer stamp)
{
  cairo_surface_destroy (((Stamp *) stamp)->picture);
}

/* How many levels of the call's sub-board are placed, of those that show; MIXED if one is only
 * partly placed. */
static int
placed_levels (const TrominoCanvas *canvas, const TrominoCall *call)
{
  int levels = call->order - canvas->layout.unit_order;

  if (canvas->trace->schedule == TROMINO_BY_CALL) {
    if (call->number > canvas->settled)
      return 0;
    return call->number - 1 + tromino_tiles_of_order (call->order) <= canvas->settled ? levels
                                                                                      : MIXED;
  }
  for (int level = 0; level < levels; level++) {
    guint64 before = tromino_tiles_of_order (call->depth + level) + (call->rank << (2 * level));

    if (before >= canvas->settled)
      return level;
    if (before + (G_GUINT64_CONSTANT (1) << (2 * level)) > canvas->settled)
      return MIXED;
  }
  return levels;
}

static cairo_surface_t *
picture_new (const TrominoLayout *layout, double side)
{
  int pixels = (int) ceil (side / layout->pixel - 1e-6);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);

  cairo_surface_set_device_scale (picture, 1 / layout->pixel, 1 / layout->pixel);
  return picture;
}

static void
put_picture (cairo_t *cr, cairo_surface_t *picture, PaintPoint at)
{
  cairo_set_source_surface (cr, picture, at.x, at.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

static void
draw_stand_in (const Walk *walk, TrominoCell hole)
{
  const TrominoCanvas *canvas = &walk->canvas;
  PaintRect cell = tromino_shape_cell (&canvas->layout, hole);
  PaintColour colour = paint_colour_with_alpha (canvas->palette->on_fill, canvas->stand_in_alpha);

  if (canvas->layout.unit < TROMINO_SMALLEST_STAND_IN ||
      tromino_cell_equal (hole, canvas->trace->board.hole))
    return;
  if (walk->stamps == NULL) {
    tromino_shape_stand_in (canvas->cr, cell, colour);
    return;
  }
  if (*walk->stand_in == NULL) {
    *walk->stand_in = picture_new (&canvas->layout, canvas->layout.unit);
    cairo_t *cr = cairo_create (*walk->stand_in);
    tromino_shape_stand_in (cr, (PaintRect){ 0, 0, cell.width, cell.width }, colour);
    cairo_destroy (cr);
  }
  put_picture (canvas->cr, *walk->stand_in, (PaintPoint){ cell.x, cell.y });
}

static gboolean
is_caller (const TrominoCanvas *canvas, const TrominoCall *call)
{
  return canvas->marks_step && !canvas->moment.finished &&
         canvas->trace->schedule == TROMINO_BY_CALL &&
         tromino_region_contains (tromino_call_region (call), canvas->moment.call.origin);
}

/* The lines between the quadrants: the larger the call, the heavier. Only its own tile crosses
 * them, on two of the four arms. */
static void
draw_dividers (const TrominoCanvas *canvas, const TrominoCall *call)
{
  const TrominoLayout *layout = &canvas->layout;
  int half = 1 << (call->order - 1), unit = 1 << layout->unit_order;
  double weight =
    MIN (log2 (half * layout->cell / 16) / 4, (call->order - layout->unit_order) / 3.0);

  if (half == unit || weight <= 0)
    return;

  TrominoCell centre = tromino_cell_towards (call->origin, TROMINO_BOTTOM_RIGHT, half);
  TrominoCell open = tromino_cell_towards ((TrominoCell){ 0 }, tromino_call_tile (call).open, 1);
  int up = open.row * unit, down = unit - up, left = open.column * unit, right = unit - left;
  double width = tromino_layout_snap (layout, weight >= 0.95 ? 2 : 1);
  const TrominoRegion arms[] = {
    { call->origin.row, centre.column, half - up, 0 },
    { centre.row + down, centre.column, half - down, 0 },
    { centre.row, call->origin.column, 0, half - left },
    { centre.row, centre.column + right, 0, half - right },
  };

  /* A caller's lines take the colour of its outline, which they meet and partly cover. */
  paint_set_colour (canvas->cr, is_caller (canvas, call)
                                  ? tromino_colour_of_caller (canvas->palette)
                                  : paint_colour_mix (canvas->palette->rule, canvas->palette->muted,
                                                      MIN (weight * 1.3, 1)));
  for (gsize i = 0; i < G_N_ELEMENTS (arms); i++)
    tromino_shape_rule (canvas->cr, layout, arms[i], width);
}

static void
draw_placed_call (const Walk *walk, const TrominoCall *call)
{
  const TrominoCanvas *canvas = &walk->canvas;
  const TrominoLayout *layout = &canvas->layout;
  TrominoTile tile = tromino_call_tile (call);
  int unit = 1 << layout->unit_order;
  TrominoRegion block = { tile.origin.row + 1 - unit, tile.origin.column + 1 - unit, 2 * unit,
                          2 * unit };

  if (layout->unit >= TROMINO_CLOSE_UP)
    draw_dividers (canvas, call);
  if (tromino_layout_shows (layout, block))
    tromino_shape_tile (
      canvas->cr, layout, canvas->palette, tile,
      tromino_colour_of_call (canvas->palette, canvas->scene->colouring, call, layout->unit_order));
  if (call->order == layout->unit_order + 1)
    return;
  for (TrominoCorner q = TROMINO_TOP_LEFT; q <= TROMINO_BOTTOM_RIGHT; q++) {
    TrominoCall child = tromino_call_child (call, q);

    draw_call (walk, &child);
  }
  if (layout->unit < TROMINO_CLOSE_UP)
    draw_dividers (canvas, call);
}

static cairo_surface_t *
stamp_for (const Walk *walk, const TrominoCall *call, int levels)
{
  Stamp stamp = { call->order, levels, tromino_call_quadrant_of (call, call->hole) };

  for (guint i = 0; i < walk->stamps->len; i++) {
    const Stamp *known = &g_array_index (walk->stamps, Stamp, i);

    if (known->order == stamp.order && known->levels == levels && known->hole == stamp.hole)
      return known->picture;
  }

  Walk inner = *walk;
  TrominoLayout *layout = &inner.canvas.layout;
  double side = ldexp (layout->cell, call->order);

  layout->origin =
    (PaintPoint){ -call->origin.column * layout->cell, -call->origin.row * layout->cell };
  layout->frame = (PaintRect){ 0, 0, side, side };
  stamp.picture = picture_new (layout, side);
  inner.canvas.cr = cairo_create (stamp.picture);
  draw_placed_call (&inner, call);
  cairo_destroy (inner.canvas.cr);
  g_array_append_val (walk->stamps, stamp);
  return stamp.picture;
}

static gboolean
can_be_stamped (const Walk *walk, const TrominoCall *call)
{
  const TrominoLayout *layout = &walk->canvas.layout;

  if (walk->stamps == NULL || call->order < layout->unit_order + SMALLEST_STAMP_UNITS ||
      tromino_cell_equal (call->hole, layout->board.hole))
    return FALSE;

  double pixels = ldexp (layout->cell, call->order) / layout->pixel;
  return pixels <= LARGEST_STAMP && fabs (pixels - round (pixels)) < 1e-6;
}

static void
draw_call (const Walk *walk, const TrominoCall *call)
{
  const TrominoCanvas *canvas = &walk->canvas;

  if (!tromino_layout_shows (&canvas->layout, tromino_call_region (call)))
    return;

  int levels = placed_levels (canvas, call);
  if (levels == 0)
    draw_stand_in (walk, call->hole);
  else if (levels != MIXED && can_be_stamped (walk, call))
    put_picture (canvas->cr, stamp_for (walk, call, levels),
                 tromino_layout_point (&canvas->layout, call->origin));
  else
    draw_placed_call (walk, call);
}

void
tromino_paint_tiling (const TrominoCanvas *canvas)
{
  TrominoCall root = tromino_call_root (canvas->trace->board);
  g_autoptr (GArray) stamps = g_array_new (FALSE, FALSE, sizeof (Stamp));
  cairo_surface_t *stand_in = NULL;
  Walk walk = { *canvas, canvas->layout.pixel > 0 ? stamps : NULL, &stand_in };

  g_array_set_clear_func (stamps, clear_stamp);
  if (root.order > 0)
    draw_call (&walk, &root);
  g_clear_pointer (&stand_in, cairo_surface_destroy);
}
