#include "paint/tromino/layout.h"

#include <math.h>

#include "paint/tromino/digits.h"

#define LARGEST_CELL 128.0
#define CLOSE_UP_CELL 48.0
#define SMALLEST_TRUE_CELL 3.0 /* device pixels; below it, tiles turn into noise */
#define SMALLEST_UNIT 7.0
/* In device pixels; from here on a cell is a whole number of them. */
#define SMALLEST_WHOLE_CELL 16.0
#define SMALLEST_BLOCK 32.0
#define OVERHANG 64.0
#define LABEL_SCALE 0.88

static double
snap_to (double length, double pixel)
{
  return pixel > 0 ? round (length / pixel) * pixel : length;
}

/* Makes a cell, or else a small block of 2^j cells, a whole number of pixels. Equal sub-boards
 * then look alike to the pixel, and can be stamped. */
static double
round_cell (double cell, double pixel)
{
  double cells = 1;

  if (pixel <= 0)
    return cell;
  if (cell < SMALLEST_WHOLE_CELL * pixel)
    cells = exp2 (ceil (log2 (SMALLEST_BLOCK * pixel / cell)));
  return floor (cell * cells / pixel + 1e-6) * pixel / cells;
}

/* Where the board starts along one axis: centred if it fits, else never pulled off the edge. */
static double
place_axis (double start, double room, double length, double centre)
{
  if (length <= room)
    return start + (room - length) / 2;
  return CLAMP (start + room / 2 - centre, start + room - length, start);
}

TrominoLayout
tromino_layout_within (TrominoBoard board, TrominoViewport viewport, PaintRect room, double pixel)
{
  TrominoLayout layout = { .board = board, .pixel = pixel };
  int order = tromino_board_order (board);

  room = (PaintRect){ snap_to (room.x, pixel), snap_to (room.y, pixel),
                      snap_to (MAX (room.width, 8), pixel), snap_to (MAX (room.height, 8), pixel) };
  layout.room = room;
  /* A single cell that filled the picture would not look like a cell. */
  layout.whole_cell = MIN (room.width / MAX (board.columns, 2), room.height / MAX (board.rows, 2));
  layout.zoom = viewport.zoom > 1 ? MIN (viewport.zoom, tromino_layout_max_zoom (&layout)) : 1;
  layout.cell = round_cell (layout.whole_cell * layout.zoom, pixel);

  double width = board.columns * layout.cell, height = board.rows * layout.cell;
  layout.origin.x =
    snap_to (place_axis (room.x, room.width, width, viewport.column * layout.cell), pixel);
  layout.origin.y =
    snap_to (place_axis (room.y, room.height, height, viewport.row * layout.cell), pixel);
  layout.frame = (PaintRect){ MAX (room.x, layout.origin.x), MAX (room.y, layout.origin.y),
                              snap_to (MIN (room.width, width), pixel),
                              snap_to (MIN (room.height, height), pixel) };

  if (order > 0 && layout.cell < SMALLEST_TRUE_CELL * CLAMP (pixel, 0.5, 1))
    layout.unit_order = MIN (order - 1, (int) ceil (log2 (SMALLEST_UNIT / layout.cell)));
  layout.unit = ldexp (layout.cell, layout.unit_order);
  return layout;
}

TrominoLayout
tromino_layout (TrominoBoard board, TrominoViewport viewport, double width, double height,
                double pixel, double text_size)
{
  double side = MIN (width, height);

  text_size = MAX (6.5 + side / 80, MIN (text_size * LABEL_SCALE, side / 30));

  double digits = floor (log10 (board.rows)) + 1;
  double left = text_size * (digits * TROMINO_DIGIT_WIDTH + 0.8);
  double right = text_size * 0.8, top = text_size * 1.7, bottom = text_size * 2.5;
  TrominoLayout layout = tromino_layout_within (
    board, viewport, (PaintRect){ left, top, width - left - right, height - top - bottom }, pixel);

  layout.text_size = text_size;
  return layout;
}

PaintPoint
tromino_layout_point (const TrominoLayout *layout, TrominoCell cell)
{
  return (PaintPoint){ layout->origin.x + snap_to (cell.column * layout->cell, layout->pixel),
                       layout->origin.y + snap_to (cell.row * layout->cell, layout->pixel) };
}

PaintRect
tromino_layout_rect (const TrominoLayout *layout, TrominoRegion region)
{
  PaintRect limit = paint_rect_inset (layout->frame, -OVERHANG - ceil (layout->unit));
  PaintPoint from = tromino_layout_point (layout, (TrominoCell){ region.top, region.left });
  PaintPoint to = tromino_layout_point (
    layout, (TrominoCell){ region.top + region.rows, region.left + region.columns });
  double left = CLAMP (from.x, limit.x, limit.x + limit.width);
  double top = CLAMP (from.y, limit.y, limit.y + limit.height);

  return (PaintRect){ left, top, CLAMP (to.x, limit.x, limit.x + limit.width) - left,
                      CLAMP (to.y, limit.y, limit.y + limit.height) - top };
}

TrominoRegion
tromino_layout_unit_around (const TrominoLayout *layout, TrominoCell cell)
{
  int side = 1 << layout->unit_order;

  return (TrominoRegion){ cell.row / side * side, cell.column / side * side, side, side };
}

static TrominoCell
nearest_cell (const TrominoLayout *layout, double x, double y)
{
  double row = floor ((y - layout->origin.y) / layout->cell);
  double column = floor ((x - layout->origin.x) / layout->cell);

  return (TrominoCell){ (int) CLAMP (row, 0, layout->board.rows - 1),
                        (int) CLAMP (column, 0, layout->board.columns - 1) };
}

TrominoRegion
tromino_layout_visible (const TrominoLayout *layout)
{
  PaintRect frame = layout->frame;
  TrominoCell first = nearest_cell (layout, frame.x, frame.y);
  TrominoCell last = nearest_cell (layout, frame.x + frame.width, frame.y + frame.height);

  return (TrominoRegion){ first.row, first.column, last.row - first.row + 1,
                          last.column - first.column + 1 };
}

gboolean
tromino_layout_shows (const TrominoLayout *layout, TrominoRegion region)
{
  PaintRect frame = layout->frame;
  double left = layout->origin.x + region.left * layout->cell;
  double top = layout->origin.y + region.top * layout->cell;

  return left <= frame.x + frame.width && left + region.columns * layout->cell >= frame.x &&
         top <= frame.y + frame.height && top + region.rows * layout->cell >= frame.y;
}

gboolean
tromino_layout_cell_at (const TrominoLayout *layout, PaintPoint point, TrominoCell *cell)
{
  *cell = nearest_cell (layout, point.x, point.y);
  return paint_rect_contains (layout->frame, point);
}

guint64
tromino_layout_turn_at (const TrominoLayout *layout, const TrominoTrace *trace, TrominoCell cell)
{
  int shift = layout->unit_order;
  TrominoCell hole = { trace->board.hole.row >> shift, trace->board.hole.column >> shift };
  TrominoCall call;

  if (shift == 0)
    return tromino_trace_turn_at (trace, cell);
  if (!tromino_call_covering (tromino_board_of_order (trace->order - shift, hole),
                              (TrominoCell){ cell.row >> shift, cell.column >> shift }, &call))
    return 0;
  call = tromino_call_around (trace->board, cell, call.depth);
  return tromino_call_turn (&call, trace->schedule);
}

double
tromino_layout_snap (const TrominoLayout *layout, double length)
{
  return MAX (snap_to (length, layout->pixel), layout->pixel);
}

double
tromino_layout_max_zoom (const TrominoLayout *layout)
{
  return MAX (1, LARGEST_CELL / layout->whole_cell);
}

TrominoViewport
tromino_layout_zoomed (const TrominoLayout *layout, double factor, PaintPoint fixed)
{
  double zoom = CLAMP (layout->zoom * factor, 1, tromino_layout_max_zoom (layout));
  double cell = round_cell (layout->whole_cell * zoom, layout->pixel);
  PaintPoint middle = paint_rect_centre (layout->room);

  if (zoom < 1.001)
    return (TrominoViewport){ 0 };
  return (TrominoViewport){
    .zoom = zoom,
    .row = (fixed.y - layout->origin.y) / layout->cell + (middle.y - fixed.y) / cell,
    .column = (fixed.x - layout->origin.x) / layout->cell + (middle.x - fixed.x) / cell,
  };
}

TrominoViewport
tromino_layout_panned (const TrominoLayout *layout, PaintPoint by)
{
  TrominoViewport viewport = tromino_layout_zoomed (layout, 1, paint_rect_centre (layout->room));

  if (viewport.zoom > 1) {
    viewport.row -= by.y / layout->cell;
    viewport.column -= by.x / layout->cell;
  }
  return viewport;
}

TrominoViewport
tromino_layout_close_up (const TrominoLayout *layout, TrominoRegion region)
{
  double zoom = MAX (layout->zoom, CLOSE_UP_CELL / layout->whole_cell);

  if (zoom <= 1)
    return (TrominoViewport){ 0 };
  return (TrominoViewport){ zoom, region.top + region.rows / 2.0,
                            region.left + region.columns / 2.0 };
}

/* How far to move along one axis. What was out of sight comes to the middle. */
static double
shift_into_view (double from, double length, double start, double room)
{
  if (from + length < start - room / 4 || from > start + room + room / 4 || length > room)
    return start + room / 2 - (from + length / 2);
  return CLAMP (from, start, start + room - length) - from;
}

TrominoViewport
tromino_layout_revealing (const TrominoLayout *layout, TrominoRegion region)
{
  PaintPoint at = tromino_layout_point (layout, (TrominoCell){ region.top, region.left });
  PaintRect room = layout->room;
  PaintPoint by = {
    shift_into_view (at.x, region.columns * layout->cell, room.x, room.width),
    shift_into_view (at.y, region.rows * layout->cell, room.y, room.height),
  };

  return tromino_layout_panned (layout, by);
}
