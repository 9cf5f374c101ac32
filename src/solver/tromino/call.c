/* The recursion in closed form. A sub-board of order j takes (4^j − 1)/3 tiles wherever its hole
 * is, so a call can tell the first tile number of each quadrant without covering the ones before.
 * Walking down from the whole board then reaches any call, or any cell, in k steps.
 *
 * Invariant: a call's sub-board takes the numbers from its own on, with no gaps. */
#include "solver/tromino/call.h"

guint64
tromino_tiles_of_order (int order)
{
  return ((G_GUINT64_CONSTANT (1) << (2 * order)) - 1) / 3;
}

TrominoCall
tromino_call_root (TrominoBoard board)
{
  return (TrominoCall){ .order = tromino_board_order (board), .hole = board.hole, .number = 1 };
}

TrominoRegion
tromino_call_region (const TrominoCall *call)
{
  return (TrominoRegion){ call->origin.row, call->origin.column, 1 << call->order,
                          1 << call->order };
}

static int
half_size (const TrominoCall *call)
{
  g_assert (call->order > 0);

  return 1 << (call->order - 1);
}

TrominoCorner
tromino_call_quadrant_of (const TrominoCall *call, TrominoCell cell)
{
  int half = half_size (call);

  return 2 * (cell.row - call->origin.row >= half) + (cell.column - call->origin.column >= half);
}

TrominoTile
tromino_call_tile (const TrominoCall *call)
{
  return (TrominoTile){
    .origin = tromino_cell_towards (call->origin, TROMINO_BOTTOM_RIGHT, half_size (call) - 1),
    .open = tromino_call_quadrant_of (call, call->hole),
  };
}

TrominoCall
tromino_call_child (const TrominoCall *call, TrominoCorner quadrant)
{
  TrominoTile tile = tromino_call_tile (call);

  return (TrominoCall){
    .origin = tromino_cell_towards (call->origin, quadrant, half_size (call)),
    .order = call->order - 1,
    .hole = quadrant == tile.open ? call->hole : tromino_cell_towards (tile.origin, quadrant, 1),
    .depth = call->depth + 1,
    .rank = 4 * call->rank + quadrant,
    .number = call->number + 1 + quadrant * tromino_tiles_of_order (call->order - 1),
  };
}

guint64
tromino_call_turn (const TrominoCall *call, TrominoSchedule schedule)
{
  if (schedule == TROMINO_BY_CALL)
    return call->number;
  return tromino_tiles_of_order (call->depth) + call->rank + 1;
}

/* The 2×2 calls form a chequerboard of two colours. The larger calls' tiles never touch. */
int
tromino_call_colour (const TrominoCall *call)
{
  return call->order > 1 ? 2 : (call->origin.row / 2 + call->origin.column / 2) % 2;
}

static TrominoCall
call_with_number (TrominoBoard board, guint64 number)
{
  TrominoCall call = tromino_call_root (board);

  while (call.number != number) {
    guint64 per_quadrant = tromino_tiles_of_order (call.order - 1);

    g_assert (per_quadrant > 0);
    call = tromino_call_child (&call, (number - call.number - 1) / per_quadrant);
  }
  return call;
}

/* A rank, written in base 4, spells the quadrants on the way down. */
static TrominoCall
call_with_rank (TrominoBoard board, int depth, guint64 rank)
{
  TrominoCall call = tromino_call_root (board);

  for (int digit = depth - 1; digit >= 0; digit--)
    call = tromino_call_child (&call, (rank >> (2 * digit)) % 4);
  return call;
}

TrominoCall
tromino_call_at_turn (TrominoBoard board, TrominoSchedule schedule, guint64 turn)
{
  int depth = 0;

  g_assert (turn >= 1 && turn <= tromino_board_tile_count (board));

  if (schedule == TROMINO_BY_CALL)
    return call_with_number (board, turn);
  while (tromino_tiles_of_order (depth + 1) < turn)
    depth++;
  return call_with_rank (board, depth, turn - 1 - tromino_tiles_of_order (depth));
}

TrominoCall
tromino_call_around (TrominoBoard board, TrominoCell cell, int depth)
{
  TrominoCall call = tromino_call_root (board);

  while (call.depth < depth)
    call = tromino_call_child (&call, tromino_call_quadrant_of (&call, cell));
  return call;
}

gboolean
tromino_call_covering (TrominoBoard board, TrominoCell cell, TrominoCall *call)
{
  for (*call = tromino_call_root (board); call->order > 0;
       *call = tromino_call_child (call, tromino_call_quadrant_of (call, cell)))
    if (tromino_tile_covers (tromino_call_tile (call), cell))
      return TRUE;
  return FALSE;
}

/* Only two of the four quadrants meet the row. `hole_number` is the number on the call's hole. */
static void
number_row (const TrominoCall *call, guint64 hole_number, int row, guint64 *numbers)
{
  if (call->order == 0) {
    numbers[call->origin.column] = hole_number;
    return;
  }

  TrominoCorner with_hole = tromino_call_quadrant_of (call, call->hole);
  TrominoCorner left = tromino_call_quadrant_of (call, (TrominoCell){ row, call->origin.column });

  for (TrominoCorner q = left; q <= left + 1; q++) {
    TrominoCall child = tromino_call_child (call, q);

    number_row (&child, q == with_hole ? hole_number : call->number, row, numbers);
  }
}

void
tromino_call_number_row (TrominoBoard board, int row, guint64 *numbers)
{
  TrominoCall root = tromino_call_root (board);

  number_row (&root, 0, row, numbers);
}
