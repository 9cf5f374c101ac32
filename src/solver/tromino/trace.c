/* A 2^k board's trace stores no step: a position gives a turn and a phase by division, and the
 * turn gives its call in O(k). A rectangle's trace reads its plan.
 *
 * Invariant: the tiles on the board are those of the turns from 1 to `placed`. */
#include "solver/tromino/trace.h"

static guint64
steps_per_tile (const TrominoTrace *trace)
{
  return trace->detailed ? TROMINO_PHASE_RECURSE + 1 : 1;
}

TrominoTrace *
tromino_trace_new (TrominoBoard board, TrominoSchedule schedule, gboolean detailed)
{
  g_return_val_if_fail (tromino_board_has_valid_size (board), NULL);
  g_return_val_if_fail (tromino_board_contains (board, board.hole), NULL);

  TrominoTrace *trace = g_atomic_rc_box_new0 (TrominoTrace);

  trace->board = board;
  trace->order = tromino_board_order (board);
  trace->obstacle = tromino_rectangle_obstacle (board);
  if (trace->order >= 0) {
    trace->schedule = schedule;
    trace->detailed = detailed;
  } else {
    trace->plan = tromino_plan_new (board);
  }
  if (trace->obstacle == TROMINO_OBSTACLE_NONE)
    trace->n_tiles = tromino_board_tile_count (board);
  trace->length = trace->n_tiles * steps_per_tile (trace);
  return trace;
}

TrominoTrace *
tromino_trace_ref (TrominoTrace *trace)
{
  return g_atomic_rc_box_acquire (trace);
}

static void
clear_trace (gpointer data)
{
  TrominoTrace *trace = data;

  g_clear_pointer (&trace->plan, tromino_plan_free);
}

void
tromino_trace_unref (TrominoTrace *trace)
{
  g_atomic_rc_box_release_full (trace, clear_trace);
}

TrominoMoment
tromino_trace_moment (const TrominoTrace *trace, guint64 position)
{
  TrominoMoment moment = { .phase = TROMINO_PHASE_WHOLE };

  position = MIN (position, trace->length);
  moment.finished = position == trace->length && trace->obstacle == TROMINO_OBSTACLE_NONE;
  if (position == 0)
    return moment;

  moment.turn = (position - 1) / steps_per_tile (trace) + 1;
  if (trace->detailed)
    moment.phase = (position - 1) % steps_per_tile (trace);
  moment.placed = moment.phase >= TROMINO_PHASE_PLACE ? moment.turn : moment.turn - 1;

  if (trace->plan != NULL) {
    const TrominoPlannedTile *planned = tromino_plan_tile (trace->plan, moment.turn - 1);

    moment.tile = planned->tile;
    moment.number = moment.turn;
    moment.piece = tromino_plan_piece (trace->plan, planned->piece);
  } else {
    moment.call = tromino_call_at_turn (trace->board, trace->schedule, moment.turn);
    moment.tile = tromino_call_tile (&moment.call);
    moment.number = moment.call.number;
  }
  return moment;
}

guint64
tromino_trace_position_of_turn (const TrominoTrace *trace, guint64 turn)
{
  if (turn == 0 || !trace->detailed)
    return turn;
  return (turn - 1) * steps_per_tile (trace) + TROMINO_PHASE_PLACE + 1;
}

static guint64
turn_in_schedule (const TrominoTrace *trace, TrominoCell cell, TrominoSchedule schedule)
{
  TrominoCall call;

  if (trace->plan != NULL)
    return trace->plan->numbers[cell.row * trace->board.columns + cell.column];
  if (trace->order >= 0 && tromino_call_covering (trace->board, cell, &call))
    return tromino_call_turn (&call, schedule);
  return 0;
}

guint64
tromino_trace_turn_at (const TrominoTrace *trace, TrominoCell cell)
{
  return turn_in_schedule (trace, cell, trace->schedule);
}

guint64
tromino_trace_number_at (const TrominoTrace *trace, TrominoCell cell)
{
  return turn_in_schedule (trace, cell, TROMINO_BY_CALL);
}

static guint64
return_position (const TrominoTrace *trace, const TrominoCall *call)
{
  return (call->number - 1 + tromino_tiles_of_order (call->order)) * steps_per_tile (trace);
}

/* The end of the call, level or piece that the step at `position` belongs to. */
static guint64
end_of_unit (const TrominoTrace *trace, guint64 position)
{
  TrominoMoment moment = tromino_trace_moment (trace, position);

  if (moment.piece != NULL)
    return moment.piece->first_tile + moment.piece->n_tiles;
  if (trace->schedule == TROMINO_BY_LEVEL)
    return tromino_tiles_of_order (moment.call.depth + 1) * steps_per_tile (trace);
  return return_position (trace, &moment.call);
}

guint64
tromino_trace_step_over (const TrominoTrace *trace, guint64 position)
{
  if (position >= trace->length)
    return trace->length;

  guint64 end = position > 0 ? end_of_unit (trace, position) : 0;
  return end > position ? end : end_of_unit (trace, position + 1);
}

guint64
tromino_trace_step_out (const TrominoTrace *trace, guint64 position)
{
  if (trace->order < 0 || trace->schedule == TROMINO_BY_LEVEL)
    return trace->length;

  TrominoMoment moment = tromino_trace_moment (trace, position);

  /* A caller whose last quadrant this is has returned already, so look further up. */
  for (int depth = moment.call.depth - 1; depth > 0; depth--) {
    TrominoCall caller = tromino_call_around (trace->board, moment.call.origin, depth);

    if (return_position (trace, &caller) > position)
      return return_position (trace, &caller);
  }
  return trace->length;
}

static guint64
neighbouring_piece (const TrominoTrace *trace, const TrominoPiece *piece, gboolean later)
{
  guint after = piece->first_tile + piece->n_tiles;

  if (later)
    return after < trace->n_tiles ? after + 1 : 0;
  return piece->first_tile > 0 ? (piece - 1)->first_tile + 1 : 0;
}

guint64
tromino_trace_relative (const TrominoTrace *trace, guint64 position, TrominoRelative relative)
{
  TrominoMoment moment = tromino_trace_moment (trace, position);
  TrominoCall call = moment.call;

  if (moment.turn == 0)
    return MIN (1, trace->n_tiles);
  if (moment.piece != NULL)
    return neighbouring_piece (trace, moment.piece,
                               relative == TROMINO_TO_NEXT || relative == TROMINO_TO_FIRST_CHILD);

  if (relative == TROMINO_TO_FIRST_CHILD) {
    if (call.order == 1)
      return 0;
    call = tromino_call_child (&call, TROMINO_TOP_LEFT);
  } else if (relative == TROMINO_TO_CALLER) {
    if (call.depth == 0)
      return 0;
    call = tromino_call_around (trace->board, call.origin, call.depth - 1);
  } else {
    guint64 rank = relative == TROMINO_TO_NEXT ? call.rank + 1 : call.rank - 1;

    /* Before the first call of a depth, the rank wraps round and is too large as well. */
    if (rank >> (2 * call.depth) != 0)
      return 0;
    call = tromino_call_at_turn (trace->board, TROMINO_BY_LEVEL,
                                 tromino_tiles_of_order (call.depth) + rank + 1);
  }
  return tromino_call_turn (&call, trace->schedule);
}

guint64
tromino_trace_placed_at_depth (const TrominoTrace *trace, const TrominoMoment *moment, int depth)
{
  const TrominoCall *call = &moment->call;

  if (moment->turn == 0)
    return 0;
  if (depth == call->depth)
    return call->rank + (moment->placed == moment->turn);
  if (trace->schedule == TROMINO_BY_LEVEL)
    return depth < call->depth ? G_GUINT64_CONSTANT (1) << (2 * depth) : 0;
  if (depth < call->depth)
    return (call->rank >> (2 * (call->depth - depth))) + 1;
  return call->rank << (2 * (depth - call->depth));
}

guint64
tromino_trace_calls_made (const TrominoTrace *trace, const TrominoMoment *moment)
{
  if (moment->turn == 0)
    return trace->order == 0;

  /* Each 2×2 call makes four more in its last phase. */
  guint64 smallest = tromino_trace_placed_at_depth (trace, moment, trace->order - 1);
  if (moment->call.order == 1 && moment->phase == TROMINO_PHASE_PLACE)
    smallest--;
  return moment->turn + TROMINO_N_CORNERS * smallest;
}
