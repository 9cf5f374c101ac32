/* The calls that have not returned, the first at the top, each with a map of its sub-board. Level
 * by level the rows are the depths, and on a rectangle its pieces. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "paint/tromino/boxes.h"
#include "paint/tromino/diagram.h"
#include "words/tromino/names.h"

#define MOST_ROWS 5
#define TALLEST_ROW 0.28 /* of the width */

typedef struct {
  const TrominoTrace *trace;
  TrominoMoment moment;
  int first, count, current; /* depths or pieces; `current` is -1 if there is none */
  double width, pitch;
  int first_index; /* of rows and columns */
} Rows;

typedef struct {
  guint64 turn; /* 0 for a frame that is not on the stack */
  TrominoRegion region;
  char *title, *detail;
} Row;

static Rows
arrange (const TrominoDiagram *diagram, double width, double height)
{
  const TrominoTrace *trace = diagram->trace;
  Rows rows = { trace, tromino_trace_moment (trace, diagram->position), .width = width,
                .first_index = !diagram->counts_from_zero };
  int all = trace->plan != NULL ? (int) trace->plan->pieces->len : MAX (trace->order, 0);
  int latest = rows.moment.piece != NULL
                 ? (int) tromino_plan_tile (trace->plan, rows.moment.turn - 1)->piece
                 : rows.moment.call.depth;

  rows.count = MIN (all, MOST_ROWS);
  rows.first = MAX (0, latest + 1 - rows.count);
  rows.current = rows.moment.turn > 0 && !rows.moment.finished ? latest : -1;
  rows.pitch = floor (MIN (height / MAX (rows.count, 1), width * TALLEST_ROW));
  return rows;
}

static Row
describe (const Rows *rows, int index)
{
  const TrominoTrace *trace = rows->trace;

  if (trace->plan != NULL) {
    const TrominoPiece *piece = tromino_plan_piece (trace->plan, index);

    return (Row){ MIN (piece->first_tile + 1, trace->n_tiles), piece->region,
                  tromino_words_piece (piece), tromino_words_piece_tiles (piece) };
  }
  if (trace->schedule == TROMINO_BY_LEVEL) {
    int side = 1 << (trace->order - index);
    g_autofree char *size = tromino_words_size (side, side);

    return (Row){ tromino_tiles_of_order (index) + 1, (TrominoRegion){ 0, 0, side, side },
                  /* Translators: %1$d is the depth of a call; %2$s a size such as 8×8. */
                  g_strdup_printf (_ ("Depth %1$d: %2$s"), index, size),
                  tromino_words_level_progress (trace, &rows->moment, index) };
  }
  if (index > rows->current)
    return (Row){ 0 };

  TrominoCall call = tromino_call_around (trace->board, rows->moment.call.origin, index);

  return (Row){ call.number, tromino_call_region (&call),
                tromino_words_call_board (&call, rows->first_index),
                tromino_words_call_hole (&call, rows->first_index) };
}

static void
row_clear (Row *row)
{
  g_free (row->title);
  g_free (row->detail);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Row, row_clear)

static void
draw_map (cairo_t *cr, const Palette *palette, TrominoBoard board, TrominoRegion region,
          PaintRect room)
{
  PaintRect map = paint_rect_fit (room, (double) board.columns / board.rows);
  double cell = map.width / board.columns;

  paint_set_colour (cr, paint_colour_with_alpha (palette->accent, 0.65));
  cairo_rectangle (cr, map.x + region.left * cell, map.y + region.top * cell,
                   MAX (region.columns * cell, 2), MAX (region.rows * cell, 2));
  cairo_fill (cr);
  paint_set_colour (cr, palette->muted);
  cairo_rectangle (cr, map.x, map.y, map.width, map.height);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_row (cairo_t *cr, const Palette *palette, const Rows *rows, int index)
{
  g_auto (Row) row = describe (rows, index);
  PaintRect box = { 0, (index - rows->first) * rows->pitch, rows->width,
                    round (rows->pitch * 0.92) };
  double em = box.height * 0.3, room = box.width - box.height - em / 2;

  if (row.turn == 0) {
    tromino_paint_box (cr, box, paint_colour_with_alpha (palette->surface, 0),
                       paint_colour_with_alpha (palette->rule, 0.6), 1);
    paint_set_colour (cr, palette->muted);
    if (rows->moment.finished && index == rows->first)
      paint_fitted_text (cr, _ ("Every call has returned"),
                         (PaintPoint){ em, box.y + box.height / 2 }, (PaintTextStyle){ em },
                         box.width - 2 * em);
    return;
  }
  tromino_paint_frame (cr, palette, box, index == rows->current);
  draw_map (
    cr, palette, rows->trace->board, row.region,
    paint_rect_inset ((PaintRect){ 0, box.y, box.height, box.height }, round (em / 2) + 0.5));
  paint_set_colour (cr, palette->ink);
  paint_fitted_text (cr, row.title, (PaintPoint){ box.height, box.y + box.height * 0.32 },
                     (PaintTextStyle){ em, PANGO_WEIGHT_BOLD }, room);
  paint_fitted_text (cr, row.detail, (PaintPoint){ box.height, box.y + box.height * 0.7 },
                     (PaintTextStyle){ em * 0.9 }, room);
}

void
tromino_paint_stack (cairo_t *cr, double width, double height, const Palette *palette,
                     gconstpointer diagram)
{
  Rows rows = arrange (diagram, width, height);

  for (int i = 0; i < rows.count; i++)
    draw_row (cr, palette, &rows, rows.first + i);
}

guint64
tromino_stack_turn_at (const TrominoDiagram *diagram, double width, double height, PaintPoint point)
{
  Rows rows = arrange (diagram, width, height);

  if (!paint_rect_contains ((PaintRect){ 0, 0, width, rows.count * rows.pitch }, point))
    return 0;

  g_auto (Row) row = describe (&rows, rows.first + (int) (point.y / rows.pitch));
  return row.turn;
}
