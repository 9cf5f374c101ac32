/* A 2^k board's trace stores no step: a position gives a turn and a phase by division, and the
 * turn gives its call in O(k). A rectangle's trace reads its plan.
 *
 * Invariant: the tiles on the board are those of the turns from 1 to `placed`. */
#include "solver/tromino/trace.h"

static guint64
steps_per_tile (const TrominoTrace *trace)
{
  if (trace->grain == TROMINO_GRAIN_LINE)
    return TROMINO_PHASE_RECURSE + 1;
  return trace->grain == TROMINO_GRAIN_QUESTION ? 2 : 1;
}

TrominoTrace *
tromino_trace_new (TrominoBoard board, TrominoSchedule schedule, TrominoGrain grain)
{
  g_return_val_if_fail (tromino_board_has_valid_size (board), NULL);
  g_return_val_if_fail (tromino_board_contains (board, board.hole), NULL);

  TrominoTrace *trace = g_atomic_rc_box_new0 (TrominoTrace);

  trace->board = board;
  trace->order = tromino_board_order (board);
  trace->obstacle = tromino_rectangle_obstacle (board);
  if (trace->order >= 0) {
    trace->schedule = grain == TROMINO_GRAIN_LEVEL ? TROMINO_BY_LEVEL : schedule;
    trace->grain = grain;
  } else {
    trace->plan = tromino_plan_new (board);
  }
  if (trace->obstacle == TROMINO_OBSTACLE_NONE)
    trace->n_tiles = tromino_board_tile_count (board);
  trace->length = trace->grain == TROMINO_GRAIN_LEVEL ? (guint64) trace->order
                                                      : trace->n_tiles * steps_per_tile (trace);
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
  if (trace->grain == TROMINO_GRAIN_LINE) {
    moment.phase = (position - 1) % steps_per_tile (trace);
  } else if (trace->grain == TROMINO_GRAIN_LEVEL) {
    moment.turn = tromino_tiles_of_order ((int) position);
  } else if (trace->grain == TROMINO_GRAIN_QUESTION && position % 2 == 1) {
    /* The three kinds take turns. */
    moment.question = TROMINO_ASK_TILE + (moment.turn - 1) % TROMINO_ASK_CALL;
    if (moment.question == TROMINO_ASK_CALL)
      moment.turn--;
    else
      moment.phase = TROMINO_PHASE_DIVIDE;
  }
  moment.placed = moment.phase >= TROMINO_PHASE_PLACE ? moment.turn : moment.turn - 1;

  if (trace->plan != NULL) {
    const TrominoPlannedTile *planned = tromino_plan_tile (trace->plan, moment.turn - 1);

    moment.tile = planned->tile;
    moment.piece = tromino_plan_piece (trace->plan, planned->piece);
  } else {
    moment.call = tromino_call_at_turn (trace->board, trace->schedule, moment.turn);
    moment.tile = tromino_call_tile (&moment.call);
  }
  return moment;
}

guint64
tromino_trace_position_of_turn (const TrominoTrace *trace, guint64 turn)
{
  if (turn > 0 && trace->grain == TROMINO_GRAIN_LEVEL)
    return tromino_call_at_turn (trace->board, TROMINO_BY_LEVEL, turn).depth + 1;
  if (turn > 0 && trace->grain == TROMINO_GRAIN_LINE)
    return (turn - 1) * steps_per_tile (trace) + TROMINO_PHASE_PLACE + 1;
  return turn * steps_per_tile (trace);
}

guint64
tromino_trace_turn_at (const TrominoTrace *trace, TrominoCell cell)
{
  TrominoCall call;

  if (trace->plan != NULL)
    return trace->plan->numbers[cell.row * trace->board.columns + cell.column];
  if (trace->order >= 0 && tromino_call_covering (trace->board, cell, &call))
    return tromino_call_turn (&call, trace->schedule);
  return 0;
}

gboolean
tromino_trace_is_answer (const TrominoTrace *trace, guint64 position, TrominoCell cell)
{
  TrominoQuestion question = tromino_trace_moment (trace, position).question;
  TrominoMoment answer = tromino_trace_moment (trace, position + 1);

  if (question == TROMINO_ASK_NOTHING || question == TROMINO_ASK_TILE)
    return question == TROMINO_ASK_TILE && tromino_tile_covers (answer.tile, cell);
  if (question == TROMINO_ASK_QUADRANT)
    answer.call = tromino_call_child (&answer.call, answer.tile.open);
  return tromino_region_contains (tromino_call_region (&answer.call), cell);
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

  if (trace->grain == TROMINO_GRAIN_LEVEL)
    return position;
  if (moment.question == TROMINO_ASK_CALL)
    moment = tromino_trace_moment (trace, position + 1);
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
