/* The numbers on the tiles, and those of the rows and columns. */
#include <math.h>

#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/digits.h"
#include "paint/tromino/shapes.h"

#define SMALLEST_NUMBER 9.0
#define MOST_DIGITS 7 /* longer numbers are left out, at any zoom */

typedef struct {
  const TrominoCanvas *canvas;
  TrominoDigits *digits;
  double size;
  gboolean along_arm; /* the numbers are too long for the elbow */
} Numbering;

static void
add_number (const Numbering *numbering, TrominoTile tile, guint64 number)
{
  const TrominoLayout *layout = &numbering->canvas->layout;
  TrominoCell elbow = tromino_tile_cell (tile, 0);
  TrominoRegion room = { elbow.row, elbow.column, 1, 1 };

  if (numbering->along_arm)
    room = (TrominoRegion){ elbow.row, tile.origin.column, 1, 2 };
  if (!tromino_layout_shows (layout, room))
    return;

  PaintPoint at = tromino_layout_point (layout, (TrominoCell){ room.top, room.left });
  at.x += (room.columns * layout->cell + tromino_shape_line (layout)) / 2;
  at.y += (layout->cell + tromino_shape_line (layout)) / 2;
  tromino_digits_add (numbering->digits, number, at, PANGO_ALIGN_CENTER);
}

static void
number_call (const Numbering *numbering, const TrominoCall *call)
{
  const TrominoCanvas *canvas = numbering->canvas;

  if (call->order == 0 || tromino_call_turn (call, canvas->trace->schedule) > canvas->settled ||
      !tromino_layout_shows (&canvas->layout, tromino_call_region (call)))
    return;
  add_number (numbering, tromino_call_tile (call),
              tromino_call_turn (call, canvas->trace->schedule));
  for (TrominoCorner q = TROMINO_TOP_LEFT; call->order > 1 && q <= TROMINO_BOTTOM_RIGHT; q++) {
    TrominoCall child = tromino_call_child (call, q);

    number_call (numbering, &child);
  }
}

static void
number_settled_tiles (const Numbering *numbering)
{
  const TrominoCanvas *canvas = numbering->canvas;
  const TrominoAttempt *attempt = canvas->scene->attempt;

  if (attempt != NULL) {
    for (int i = 0; i < attempt->tiles.count; i++)
      add_number (numbering, attempt->tiles.items[i], i + 1);
  } else if (canvas->trace->plan != NULL) {
    for (guint i = 0; i < canvas->settled; i++)
      add_number (numbering, tromino_plan_tile (canvas->trace->plan, i)->tile, i + 1);
  } else if (canvas->trace->order > 0) {
    TrominoCall root = tromino_call_root (canvas->trace->board);

    number_call (numbering, &root);
  }
}

/* All numbers take the size that the longest needs. It is 0 if that would be too small to read. */
static Numbering
plan_numbering (const TrominoCanvas *canvas)
{
  double cell = canvas->layout.cell;
  int length = tromino_digits_count (tromino_board_tile_count (canvas->trace->board));
  double largest = MAX (cell * 0.36, MIN (cell * 0.56, 11));
  double in_elbow = MIN (largest, cell * 0.76 / (length * TROMINO_DIGIT_WIDTH));
  double in_arm = MIN (largest, cell * 1.6 / (length * TROMINO_DIGIT_WIDTH));
  gboolean along_arm = in_elbow < MIN (largest, SMALLEST_NUMBER + 3);
  double size = floor (along_arm ? in_arm : in_elbow);

  return (Numbering){
    .canvas = canvas,
    .size = size >= SMALLEST_NUMBER && length <= MOST_DIGITS ? size : 0,
    .along_arm = along_arm,
  };
}

gboolean
tromino_numbers_need_zoom (const TrominoCanvas *canvas)
{
  return plan_numbering (canvas).size == 0 &&
         tromino_digits_count (canvas->trace->n_tiles) <= MOST_DIGITS;
}

gboolean
tromino_numbers_span_cells (const TrominoCanvas *canvas)
{
  Numbering numbering = plan_numbering (canvas);

  return numbering.size > 0 && (numbering.along_arm || canvas->scene->as_array);
}

/* The cells of the turns from `first` to `last`, where turn 0 is a cell that is not yet set. */
static void
number_cells (const TrominoCanvas *canvas, double size, guint64 first, guint64 last,
              PaintColour colour)
{
  const TrominoLayout *layout = &canvas->layout;
  TrominoRegion visible = tromino_layout_visible (layout);
  double half = (layout->cell + tromino_shape_line (layout)) / 2;

  paint_set_colour (canvas->cr, colour);

  g_autoptr (TrominoDigits) digits = tromino_digits_new (canvas->cr, size, PANGO_WEIGHT_MEDIUM);
  for (int i = 0; i < visible.rows * visible.columns; i++) {
    TrominoCell cell = { visible.top + i / visible.columns, visible.left + i % visible.columns };
    PaintPoint at = tromino_layout_point (layout, cell);
    guint64 turn = tromino_trace_turn_at (canvas->trace, cell);

    turn = turn <= canvas->moment.placed ? turn : 0;
    if (turn >= first && turn <= last && !tromino_cell_equal (cell, layout->board.hole))
      tromino_digits_add (digits, turn, (PaintPoint){ at.x + half, at.y + half },
                          PANGO_ALIGN_CENTER);
  }
}

void
tromino_paint_numbers (const TrominoCanvas *canvas)
{
  Numbering numbering = plan_numbering (canvas);
  double size = numbering.size;

  if (size > 0 && canvas->scene->as_array && !numbering.along_arm) {
    number_cells (canvas, size, 0, 0, paint_colour_with_alpha (canvas->palette->muted, 0.7));
    number_cells (canvas, size, 1, canvas->settled, canvas->palette->on_fill);
    number_cells (canvas, size, canvas->settled + 1, G_MAXUINT64,
                  tromino_colour_on_accent (canvas->palette));
    return;
  }
  /* Even an unused font takes a while to load. */
  if (size == 0 || (canvas->scene->attempt == NULL && canvas->moment.placed == 0))
    return;

  paint_set_colour (canvas->cr, canvas->palette->on_fill);
  numbering.digits = tromino_digits_new (canvas->cr, size, PANGO_WEIGHT_MEDIUM);
  number_settled_tiles (&numbering);
  tromino_digits_free (numbering.digits);
  if (!canvas->marks_step || canvas->moment.placed < canvas->moment.turn)
    return;

  paint_set_colour (canvas->cr, paint_colour_with_alpha (tromino_colour_on_accent (canvas->palette),
                                                         1 - canvas->scene->lift));
  numbering.digits = tromino_digits_new (canvas->cr, size, PANGO_WEIGHT_BOLD);
  add_number (&numbering, canvas->moment.tile, canvas->moment.turn);
  tromino_digits_free (numbering.digits);
}

/* One ruler: the cells from `first` to `last` along an axis, where a label takes up `room`. */
static void
add_ruler (const TrominoCanvas *canvas, TrominoDigits *digits, gboolean columns, double room)
{
  const TrominoLayout *layout = &canvas->layout;
  TrominoRegion visible = tromino_layout_visible (layout);
  gint64 first = columns ? visible.left : visible.top;
  gint64 last = first + (columns ? visible.columns : visible.rows);
  double start = columns ? layout->frame.x : layout->frame.y;
  double end = start + (columns ? layout->frame.width : layout->frame.height);
  double origin = columns ? layout->origin.x : layout->origin.y;
  /* A long label may not hang over the ends of the board, where the picture may end too. */
  double overhang = columns ? MAX (0, room / 2 - layout->text_size * 1.2) : 0;
  gint64 stride = 1;

  while ((double) stride * layout->cell < room + (stride > 1 ? layout->cell : 0))
    stride *= 2;
  for (gint64 mark = first / stride * stride; mark <= last; mark += stride) {
    gint64 number = stride > 1 ? MAX (mark, 1) : mark;
    double along = origin + ((double) number - 0.5) * layout->cell;
    PaintPoint above = { along, layout->frame.y - layout->text_size * 0.85 };
    PaintPoint beside = { layout->frame.x - layout->text_size * 0.55, along };

    if (along >= start - 1 + (number > 1 ? overhang : 0) && along <= end + 1 - overhang &&
        number > 0)
      tromino_digits_add (digits, number - canvas->scene->as_array, columns ? above : beside,
                          columns ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT);
  }
}

void
tromino_paint_rulers (const TrominoCanvas *canvas)
{
  const TrominoLayout *layout = &canvas->layout;
  double size = layout->text_size;
  g_autoptr (TrominoDigits) digits = tromino_digits_new (canvas->cr, size, PANGO_WEIGHT_NORMAL);
  TrominoRegion visible = tromino_layout_visible (layout);
  int length = tromino_digits_count (visible.left + visible.columns);

  paint_set_colour (canvas->cr, canvas->palette->muted);
  add_ruler (canvas, digits, TRUE, size * (length * TROMINO_DIGIT_WIDTH + 0.7));
  add_ruler (canvas, digits, FALSE, size * (layout->unit_order > 0 ? 4 : 1.9));
}
