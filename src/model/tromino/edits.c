#include "model/tromino/edits.h"

#define CELLS_AROUND_A_FAULT 16.0

TrominoState
tromino_edit_resize (const TrominoState *state, int rows, int columns)
{
  TrominoState next = *state;
  TrominoBoard old = state->attempt.board, board = { rows, columns, old.hole };

  if (old.rows == rows && old.columns == columns)
    return next;

  /* From order to order the hole keeps its place in the picture. */
  if (tromino_board_order (old) >= 0 && tromino_board_order (board) >= 0)
    board.hole = (TrominoCell){ (int) ((gint64) old.hole.row * rows / old.rows),
                                (int) ((gint64) old.hole.column * columns / old.columns) };
  board.hole = tromino_board_clamp (board, board.hole);
  next.attempt = (TrominoAttempt){ .board = board };
  next.view = (TrominoView){ 0 };
  next.started = next.shows_holes = FALSE;
  if (!tromino_area_fits (board))
    next.mode = TROMINO_MODE_WATCH;
  next.position = 0;
  next.challenge = 0;
  return next;
}

TrominoState
tromino_edit_step_order (const TrominoState *state, int by)
{
  TrominoBoard board = state->attempt.board;
  int order = g_bit_nth_msf (MAX (board.rows, board.columns), -1);
  int most =
    state->mode == TROMINO_MODE_TRY ? g_bit_nth_msf (TROMINO_AREA_SIDE, -1) : TROMINO_MAX_ORDER;
  int side = 1 << CLAMP ((gint64) order + by, 0, most);

  return tromino_edit_resize (state, side, side);
}

TrominoState
tromino_edit_move_hole (const TrominoState *state, TrominoCell hole)
{
  TrominoState next = *state;
  TrominoBoard board = state->attempt.board;

  board.hole = tromino_board_clamp (board, hole);
  if (tromino_state_is_trying_challenge (state) || tromino_board_equal (board, next.attempt.board))
    return next;
  next.challenge = next.attempt.n_fixed = 0;
  tromino_attempt_set_board (&next.attempt, board);
  if (tromino_rectangle_obstacle (board) != TROMINO_OBSTACLE_NONE)
    next.position = 0;
  return next;
}

TrominoState
tromino_edit_set_mode (const TrominoState *state, TrominoMode mode)
{
  TrominoBoard board = state->attempt.board;
  TrominoState next = mode == TROMINO_MODE_TRY
                        ? tromino_edit_resize (state, MIN (board.rows, TROMINO_AREA_SIDE),
                                               MIN (board.columns, TROMINO_AREA_SIDE))
                        : *state;

  /* Whoever has found the modes needs no ways in. */
  next.started |= mode != state->mode;
  next.mode = mode;
  return next;
}

TrominoState
tromino_edit_set_steps (const TrominoState *state, TrominoSchedule schedule, TrominoGrain grain)
{
  g_autoptr (TrominoTrace) trace = tromino_state_make_trace (state);
  TrominoState next = *state;

  /* Whole levels come only level by level, and the later choice wins. */
  if (grain == TROMINO_GRAIN_LEVEL && state->grain != grain)
    schedule = TROMINO_BY_LEVEL;
  else if (grain == TROMINO_GRAIN_LEVEL && schedule == TROMINO_BY_CALL)
    grain = TROMINO_GRAIN_TILE;
  next.schedule = schedule;
  next.grain = grain;
  if (schedule != state->schedule || grain != state->grain)
    tromino_state_set_placed (&next, tromino_trace_moment (trace, state->position).turn);
  return next;
}

TrominoState
tromino_edit_clear (const TrominoState *state)
{
  TrominoState next = *state;

  if (state->mode == TROMINO_MODE_TRY) {
    next.attempt.tiles.count = state->attempt.n_fixed;
  } else {
    next.position = 0;
    next.started = FALSE;
    next.challenge = next.attempt.n_fixed = 0;
  }
  next.view = (TrominoView){ 0 };
  return next;
}

TrominoState
tromino_edit_take_reading (const TrominoState *state, const TrominoReading *reading)
{
  TrominoState next = *state;

  next.attempt = (TrominoAttempt){ .board = reading->check.board };
  next.challenge = 0;
  next.view = (TrominoView){ 0 };
  next.mode = TROMINO_MODE_WATCH;
  next.position = 0;
  if (reading->check.finding == TROMINO_FINDING_DIVIDE_AND_CONQUER) {
    tromino_state_set_placed (&next, G_MAXUINT64);
  } else if (tromino_area_fits (next.attempt.board) &&
             (reading->tiles->len > 0 ||
              tromino_rectangle_obstacle (next.attempt.board) == TROMINO_OBSTACLE_NONE)) {
    next.mode = TROMINO_MODE_TRY;
    for (guint i = 0; i < reading->tiles->len; i++)
      tromino_attempt_place (&next.attempt, g_array_index (reading->tiles, TrominoTile, i));
  } else if (reading->check.finding == TROMINO_FINDING_BAD_TILE) {
    TrominoCheck check = reading->check;

    next.view = (TrominoView){ MAX (check.board.rows, check.board.columns) / CELLS_AROUND_A_FAULT,
                               check.fault.row + 0.5, check.fault.column + 0.5 };
  }
  return next;
}

TrominoState
tromino_edit_start_challenge (const TrominoState *state, int number)
{
  TrominoState next = *state;

  next.challenge = CLAMP (number, 1, TROMINO_N_CHALLENGES);
  next.attempt = tromino_challenge_start (next.challenge);
  next.mode = TROMINO_MODE_TRY;
  next.position = 0;
  next.view = (TrominoView){ 0 };
  return next;
}

TrominoState
tromino_edit_answer (const TrominoState *state, TrominoCell cell)
{
  g_autoptr (TrominoTrace) trace = tromino_state_make_trace (state);
  TrominoState next = *state;

  if (tromino_trace_moment (trace, state->position).question == TROMINO_ASK_NOTHING)
    return next;
  if (state->position > state->score.position)
    next.score =
      (TrominoScore){ state->score.right + tromino_trace_is_answer (trace, state->position, cell),
                      state->score.asked + 1, state->position };
  next.position++;
  return next;
}

TrominoState
tromino_edit_place (const TrominoState *state, TrominoTile tile)
{
  TrominoState next = *state;

  /* The choice follows a shape that stood in for it, so the picker shows what happened. */
  if (state->mode == TROMINO_MODE_TRY && tromino_attempt_place (&next.attempt, tile))
    next.shape = tile.open;
  return next;
}

TrominoState
tromino_edit_remove (const TrominoState *state, TrominoCell cell)
{
  TrominoState next = *state;
  int index = tromino_attempt_find (&state->attempt, cell);

  if (state->mode == TROMINO_MODE_TRY && index >= state->attempt.n_fixed)
    tromino_attempt_remove (&next.attempt, index);
  return next;
}

TrominoState
tromino_edit_turn (const TrominoState *state, TrominoCell cell)
{
  TrominoState next = *state;

  if (state->mode != TROMINO_MODE_TRY)
    return next;
  if (tromino_attempt_find (&state->attempt, cell) >= 0)
    tromino_attempt_turn (&next.attempt, cell);
  else
    next.shape = tromino_corner_clockwise (state->shape);
  return next;
}
