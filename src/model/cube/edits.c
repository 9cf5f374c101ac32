#include "model/cube/edits.h"

#include "solver/cube/entry/check.h"
#include "solver/cube/entry/holding.h"
#include "solver/cube/human/course.h"
#include "solver/cube/pieces.h"

static CubeState
without_solution (const CubeState *state)
{
  CubeState next = *state;

  next.draft.stickers = cube_state_cube (state);
  next.solution = NULL;
  next.position = 0;
  next.pausing = FALSE;
  next.resumed = CUBE_NOT_RESUMED;
  next.previewed = -1;
  next.started = TRUE;
  if (next.mode == CUBE_MODE_FOLLOW)
    next.mode = CUBE_MODE_TURN;
  return next;
}

CubeState
cube_edit_paint (const CubeState *state, int sticker, CubeColour colour, gboolean and_advance)
{
  CubeState next = without_solution (state);

  cube_draft_paint (&next.draft, sticker, colour);
  next.mode = CUBE_MODE_PAINT;
  next.lesson = 0;
  next.cursor = cube_entry_sticker (
    MIN (cube_entry_place (sticker) + (and_advance ? 1 : 0), CUBE_N_STICKERS - 1));
  return next;
}

CubeState
cube_edit_backspace (const CubeState *state)
{
  int place = cube_entry_place (state->cursor);
  /* The cursor cannot go past the last sticker, so there it rests on what was typed last. */
  gboolean is_past_end = place == CUBE_N_STICKERS - 1 &&
                         cube_state_cube (state).colour[state->cursor] != CUBE_COLOUR_UNPAINTED;

  return cube_edit_paint (state, cube_entry_sticker (is_past_end ? place : MAX (place - 1, 0)),
                          CUBE_COLOUR_UNPAINTED, FALSE);
}

CubeState
cube_edit_turn (const CubeState *state, CubeMove move)
{
  CubeState next = without_solution (state);
  CubeDraft *draft = &next.draft;

  cube_move_apply (move, &draft->stickers);
  draft->doubtful = cube_move_apply_to_set (move, draft->doubtful);
  draft->chosen_centres = cube_move_apply_to_set (move, draft->chosen_centres);
  return next;
}

CubeState
cube_edit_set_cube (const CubeState *state, const CubeStickers *cube, CubeStickerSet doubtful)
{
  CubeState next = without_solution (state);

  next.draft.stickers = *cube;
  next.draft.doubtful = doubtful;
  next.lesson = 0;
  if (doubtful != 0 || !cube_is_solvable (cube))
    next.mode = CUBE_MODE_PAINT;
  return next;
}

CubeState
cube_edit_clear (const CubeState *state)
{
  CubeState next = cube_state_initial ();

  next.method = state->method;
  next.brush = state->brush;
  return next;
}

CubeState
cube_edit_follow (const CubeState *state, CubeSolution *solution)
{
  CubeState next = cube_edit_set_cube (state, &solution->start, 0);

  if (solution->moves->len == 0) {
    cube_solution_free (solution);
    return next;
  }
  next.solution = solution;
  next.has_goal = FALSE;
  next.method = solution->method;
  next.mode = CUBE_MODE_FOLLOW;
  next.pausing = TRUE;
  return next;
}

static CubeState
in_lesson (CubeState state, guint lesson)
{
  state.lesson = lesson;
  state.plan_start = state.draft.stickers;
  state.plan_position = 0;
  state.has_goal = FALSE;
  return state;
}

CubeState
cube_edit_follow_in_lesson (const CubeState *state, guint lesson, CubeSolution *solution)
{
  CubeState next = in_lesson (cube_edit_follow (state, solution), lesson);

  next.pausing &= !cube_state_shows_example (&next);
  return next;
}

CubeState
cube_edit_practise (const CubeState *state, guint lesson, const CubeStickers *cube)
{
  CubeState next = in_lesson (cube_edit_set_cube (state, cube, 0), lesson);

  next.mode = CUBE_MODE_TURN;
  next.method = cube_lesson_get (lesson)->method;
  return next;
}

CubeState
cube_edit_enter_again (const CubeState *state, const CubeStickers *known)
{
  CubeState next = cube_edit_set_cube (state, known, 0);
  int place = 0;

  while (place < CUBE_N_STICKERS - 1 &&
         known->colour[cube_entry_sticker (place)] != CUBE_COLOUR_UNPAINTED)
    place++;
  next.cursor = cube_entry_sticker (place);
  if (state->solution != NULL && !cube_state_shows_example (state)) {
    next.goal = cube_solution_state (state->solution, state->solution->moves->len);
    next.has_goal = !cube_stickers_are_solved (&next.goal);
  }
  return next;
}

CubeState
cube_edit_scramble (const CubeState *state, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  CubeState next = cube_edit_from_solved (state, NULL, 0);
  CubePieces pieces = cube_pieces_random (random);

  next.draft.stickers = cube_pieces_to_stickers (&pieces, &next.draft.stickers);
  return next;
}

CubeState
cube_edit_from_solved (const CubeState *state, const CubeMove *moves, guint n_moves)
{
  CubeState next = without_solution (state);

  next.draft = (CubeDraft){ .stickers = cube_draft_solved (&next.draft) };
  next.lesson = 0;
  next.has_goal = FALSE;
  cube_hold_white_up (&next.draft.stickers, &next.draft.doubtful);
  cube_moves_apply (moves, n_moves, &next.draft.stickers);
  next.mode = CUBE_MODE_TURN;
  return next;
}
