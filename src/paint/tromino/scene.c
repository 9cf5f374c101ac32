#include "paint/tromino/scene.h"

#include <math.h>

#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/digits.h"
#include "paint/tromino/shapes.h"

#define FINEST_GRID 7.0
#define SMALLEST_PLAIN_HOLE 14.0
#define RULER_SHARE 0.055 /* a bare picture's text size, of its side */
#define LOUPE_SHARE 0.34
#define LOUPE_CELLS 8
#define SMALLEST_FRAME_FOR_LOUPE 160.0

typedef struct {
  TrominoScene scene; /* first, so that the painter can take the whole for it */
  TrominoAttempt attempt;
  TrominoReview review;
} OwnedScene;

static void
draw_grid (const TrominoCanvas *canvas)
{
  const TrominoLayout *layout = &canvas->layout;
  const Palette *palette = canvas->palette;
  TrominoRegion visible = tromino_layout_visible (layout);
  int unit = 1 << layout->unit_order;
  double line = tromino_shape_line (layout);
  /* A coarse grid must show on a projector, and a fine one must not turn the board grey. */
  double strength = CLAMP (layout->unit / 100, 0.08, 0.45);

  while (unit * layout->cell < FINEST_GRID)
    unit *= 2;
  paint_set_colour (canvas->cr, paint_colour_mix (palette->surface, palette->muted, strength));
  for (int row = visible.top / unit * unit; row < visible.top + visible.rows; row += unit)
    tromino_shape_rule (canvas->cr, layout, (TrominoRegion){ row, 0, 0, layout->board.columns },
                        line);
  for (int column = visible.left / unit * unit; column < visible.left + visible.columns;
       column += unit)
    tromino_shape_rule (canvas->cr, layout, (TrominoRegion){ 0, column, layout->board.rows, 0 },
                        line);
}

static void
draw_hole (const TrominoCanvas *canvas)
{
  const TrominoLayout *layout = &canvas->layout;
  PaintRect cell = tromino_shape_cell (layout, layout->board.hole);

  if (!tromino_layout_shows (layout, tromino_layout_unit_around (layout, layout->board.hole)))
    return;
  tromino_shape_hole (canvas->cr, cell, canvas->palette);
  if (layout->unit < SMALLEST_PLAIN_HOLE || layout->unit_order > 0)
    tromino_shape_locator (canvas->cr, cell, canvas->palette, canvas->palette->ink);
}

static void
draw_fault (const TrominoCanvas *canvas)
{
  const TrominoLayout *layout = &canvas->layout;
  PaintRect cell = tromino_shape_cell (layout, canvas->scene->fault);

  if (!tromino_layout_shows (layout, tromino_layout_unit_around (layout, canvas->scene->fault)))
    return;
  tromino_shape_cross (canvas->cr, cell, canvas->palette->removed);
  tromino_shape_locator (canvas->cr, paint_rect_inset (cell, cell.width / 4), canvas->palette,
                         canvas->palette->removed);
}

static void
draw_cursor (const TrominoCanvas *canvas)
{
  PaintRect cell = tromino_shape_cell (&canvas->layout, canvas->scene->cursor);
  double width = CLAMP (cell.width / 18, 1.5, 3.5);

  if (!tromino_layout_shows (&canvas->layout,
                             tromino_layout_unit_around (&canvas->layout, canvas->scene->cursor)))
    return;
  paint_rounded_rect (canvas->cr, paint_rect_inset (cell, cell.width < 24 ? -width : 0),
                      cell.width * 0.2);
  paint_set_colour (canvas->cr, canvas->palette->surface);
  cairo_set_line_width (canvas->cr, width * 2);
  cairo_stroke_preserve (canvas->cr);
  paint_set_colour (canvas->cr, canvas->palette->accent);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
}

/* Outlines reach a little past the board's own edges, but nothing passes an edge that cuts it. */
static void
clip_to_frame (const TrominoCanvas *canvas, double margin)
{
  const TrominoLayout *layout = &canvas->layout;
  PaintRect frame = layout->frame;
  PaintRect board = tromino_layout_rect (layout, tromino_board_region (layout->board));
  double left = frame.x - (board.x >= frame.x ? margin : 0);
  double top = frame.y - (board.y >= frame.y ? margin : 0);
  double right = frame.x + frame.width, bottom = frame.y + frame.height;

  right += board.x + board.width <= right + 1 ? margin : 0;
  bottom += board.y + board.height <= bottom + 1 ? margin : 0;
  cairo_rectangle (canvas->cr, left, top, right - left, bottom - top);
  cairo_clip (canvas->cr);
}

static void
draw_board (const TrominoCanvas *canvas)
{
  const TrominoLayout *layout = &canvas->layout;
  TrominoRegion whole = tromino_board_region (layout->board);
  gboolean is_printout = canvas->scene->printout.rows != NULL;
  gboolean close_up = layout->unit >= TROMINO_CLOSE_UP;
  cairo_t *cr = canvas->cr;

  cairo_save (cr);
  clip_to_frame (canvas, layout->unit < SMALLEST_PLAIN_HOLE || layout->unit_order > 0 ? 10 : 4);
  tromino_shape_tint (cr, layout, whole, canvas->palette->surface);
  if (canvas->marks_step)
    tromino_paint_step_under (canvas);
  if (close_up || !canvas->moment.finished)
    draw_grid (canvas);
  tromino_shape_outline (cr, layout, whole, canvas->palette->muted, layout->unit >= 24 ? 2 : 1);
  if (canvas->marks_step && close_up)
    tromino_paint_callers (canvas);

  if (is_printout)
    tromino_paint_printout (canvas);
  else if (canvas->scene->attempt != NULL)
    tromino_paint_attempt (canvas);
  else if (canvas->trace->plan != NULL)
    tromino_paint_pieces (canvas);
  else if (canvas->trace->order >= 0)
    tromino_paint_tiling (canvas);

  if (canvas->marks_step && !close_up)
    tromino_paint_callers (canvas);
  draw_hole (canvas);
  if (tromino_shows_possible_holes (canvas))
    tromino_paint_possible_holes (canvas);
  if (canvas->marks_step)
    tromino_paint_step_over (canvas);
  if (canvas->scene->numbers && !is_printout)
    tromino_paint_numbers (canvas);
  if (canvas->scene->has_fault && !is_printout)
    draw_fault (canvas);
  if (canvas->scene->has_cursor)
    draw_cursor (canvas);
  cairo_restore (cr);
}

static gboolean
needs_loupe (const TrominoCanvas *canvas)
{
  const TrominoLayout *layout = &canvas->layout;

  return canvas->marks_step && !canvas->moment.finished && layout->unit_order > 0 &&
         MIN (layout->frame.width, layout->frame.height) >= SMALLEST_FRAME_FOR_LOUPE &&
         tromino_layout_shows (layout,
                               tromino_layout_unit_around (layout, canvas->moment.tile.origin));
}

/* Far out, an inset shows the cells around the new tile, in a corner away from it and the hole. */
static void
draw_loupe (const TrominoCanvas *canvas)
{
  const TrominoLayout *layout = &canvas->layout;
  PaintRect frame = layout->frame;
  double side = floor (MIN (frame.width, frame.height) * LOUPE_SHARE / LOUPE_CELLS) * LOUPE_CELLS;
  TrominoCell centre = tromino_cell_towards (canvas->moment.tile.origin, TROMINO_BOTTOM_RIGHT, 1);
  PaintPoint tile = tromino_layout_point (layout, centre);
  PaintPoint hole = tromino_layout_point (layout, layout->board.hole);
  PaintRect room = { 0 };

  for (int corner = TROMINO_BOTTOM_RIGHT; corner >= TROMINO_TOP_LEFT; corner--) {
    TrominoCell far = tromino_cell_towards ((TrominoCell){ 0 }, corner, 1);

    room = (PaintRect){ frame.x + 12 + far.column * (frame.width - side - 24),
                        frame.y + 12 + far.row * (frame.height - side - 24), side, side };
    if (!paint_rect_contains (paint_rect_inset (room, -24), tile) &&
        !paint_rect_contains (paint_rect_inset (room, -24), hole))
      break;
  }

  /* Small calls stay within one block, so the inset holds still while they fill it. */
  if (canvas->moment.call.order <= g_bit_nth_lsf (LOUPE_CELLS, -1))
    centre = (TrominoCell){ (centre.row - 1) / LOUPE_CELLS * LOUPE_CELLS + LOUPE_CELLS / 2,
                            (centre.column - 1) / LOUPE_CELLS * LOUPE_CELLS + LOUPE_CELLS / 2 };

  TrominoCanvas inset = *canvas;
  TrominoScene scene = *canvas->scene;
  TrominoViewport close = { (double) layout->board.rows / LOUPE_CELLS, centre.row, centre.column };

  scene.numbers = FALSE;
  inset.scene = &scene;
  inset.layout = tromino_layout_within (layout->board, close, room, layout->pixel);
  paint_rounded_rect (canvas->cr, paint_rect_inset (inset.layout.frame, -6), 8);
  paint_set_colour (canvas->cr, canvas->palette->surface);
  cairo_fill_preserve (canvas->cr);
  paint_set_colour (canvas->cr, canvas->palette->accent);
  cairo_set_line_width (canvas->cr, 2);
  cairo_stroke (canvas->cr);
  draw_board (&inset);
}

TrominoLayout
tromino_layout_bare (const TrominoScene *scene, double width, double height, double pixel)
{
  TrominoBoard board = scene->trace->board;
  double text_size = scene->keeps_rulers ? MIN (width, height) * RULER_SHARE : 0;
  double left = text_size * (tromino_digits_count (board.rows) * TROMINO_DIGIT_WIDTH + 0.8);
  double top = text_size * 1.5;
  TrominoLayout layout = tromino_layout_within (
    board, scene->viewport,
    paint_rect_inset ((PaintRect){ left, top, width - left, height - top }, 3), pixel);

  layout.text_size = text_size;
  return layout;
}

void
tromino_paint (cairo_t *cr, double width, double height, const Palette *palette,
               gconstpointer scene)
{
  TrominoCanvas canvas = { .cr = cr, .palette = palette, .scene = scene };
  const TrominoScene *shown = scene;
  const TrominoMoment *moment = &canvas.moment;
  double pixel = paint_is_raster (cr) ? paint_pixel_size (cr) : 0;

  canvas.trace = shown->trace;
  canvas.moment = tromino_trace_moment (
    shown->trace, shown->attempt != NULL || shown->printout.rows != NULL ? 0 : shown->position);
  canvas.layout = shown->bare ? tromino_layout_bare (shown, width, height, pixel)
                              : tromino_layout (shown->trace->board, shown->viewport, width, height,
                                                pixel, shown->text_size);
  /* The finished tiling is a picture of its own, once its last tile has dropped. */
  canvas.marks_step = moment->turn > 0 && (!moment->finished || shown->lift > 0) &&
                      shown->trace->grain != TROMINO_GRAIN_LEVEL;
  canvas.settled = canvas.marks_step ? moment->turn - 1 : moment->placed;
  canvas.stand_in_alpha = shown->numbers && tromino_numbers_span_cells (&canvas) ? 0.3 : 1;

  draw_board (&canvas);
  if (needs_loupe (&canvas))
    draw_loupe (&canvas);
  if (shown->cheer > 0 && shown->cheer < 1)
    tromino_paint_cheer (&canvas);
  if (!shown->bare || shown->keeps_rulers)
    tromino_paint_rulers (&canvas);
  if (!shown->bare)
    tromino_paint_legend (&canvas, width);
}

static void
owned_scene_free (gpointer data)
{
  OwnedScene *owned = data;

  tromino_trace_unref (owned->scene.trace);
  g_clear_pointer (&owned->scene.printout.tiles, g_array_unref);
  g_clear_pointer (&owned->scene.printout.rows, g_ptr_array_unref);
  g_free (owned);
}

Figure *
tromino_figure_new (const TrominoScene *scene, const char *caption)
{
  OwnedScene *owned = g_new0 (OwnedScene, 1);
  TrominoBoard board = scene->trace->board;
  /* Rulers and legend take a little more height than width. */
  double aspect = CLAMP ((scene->bare ? 1 : 0.96) * board.columns / board.rows, 0.6, 2.5);

  owned->scene = *scene;
  tromino_trace_ref (scene->trace);
  if (scene->printout.rows != NULL) {
    g_array_ref (scene->printout.tiles);
    g_ptr_array_ref (scene->printout.rows);
  }
  if (scene->attempt != NULL) {
    owned->attempt = *scene->attempt;
    if (scene->review != NULL)
      owned->review = *scene->review;
    owned->scene.attempt = &owned->attempt;
    owned->scene.review = &owned->review;
  }
  return figure_new (tromino_paint, owned, owned_scene_free, aspect, caption);
}

static void
paint_shape (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  const TrominoCorner *shape = scene;
  PaintRect block = paint_rect_inset ((PaintRect){ 0, 0, width, height }, 1);

  tromino_shape_l_path (cr, block, *shape, block.width / 2, block.width / 9);
  paint_set_colour (cr, tromino_colour_of_shape (palette, *shape));
  cairo_fill_preserve (cr);
  paint_set_colour (cr, paint_colour_with_alpha (palette->ink, palette->high_contrast ? 1 : 0.35));
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

Figure *
tromino_shape_figure_new (TrominoCorner shape)
{
  return figure_new (paint_shape, g_memdup2 (&shape, sizeof shape), g_free, 1, NULL);
}
