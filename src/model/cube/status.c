#include "model/cube/status.h"

#include "io/cube/writer.h"
#include "solver/cube/entry/suggest.h"
#include "solver/cube/goal.h"
#include "solver/cube/human/recognition.h"

void
cube_status_review (CubeStatus *status)
{
  CubeStickers cube = cube_state_cube (&status->state);

  if (status->state.lesson != 0 && cube_status_followed (status) == NULL)
    cube_practice_review (&status->practice, &status->state);
  if (cube_stickers_equal (&cube, &status->cube))
    return;
  status->cube = status->with_suggestions = cube;
  status->check = cube_check (&cube);
  status->suggested = 0;
  status->repairs.n = 0;
  status->state.previewed = -1;
  if (status->check.fault == CUBE_FAULT_NONE)
    status->state.checked_faces = 0;
  status->wants_repairs =
    status->check.count[CUBE_COLOUR_UNPAINTED] == 0 && status->check.fault != CUBE_FAULT_NONE;
  if (status->check.count[CUBE_COLOUR_UNPAINTED] > 0 && !cube_draft_is_blank (&status->state.draft))
    status->suggested = cube_suggest (&cube, &status->with_suggestions);
}

void
cube_status_forget_search (CubeStatus *status)
{
  status->seeks_goal = status->too_far = status->has_frontiers = FALSE;
  status->proof = (CubeProof){ 0 };
  g_clear_pointer (&status->remark, g_free);
}

void
cube_status_take_news (CubeStatus *status, CubeSearchNews *news)
{
  CubeState *state = &status->state;

  if (news->has_frontiers) {
    /* The net that is painted on leaves no room for their chart. */
    if (!status->has_frontiers && state->mode == CUBE_MODE_PAINT)
      state->mode = CUBE_MODE_TURN;
    status->has_frontiers = TRUE;
    status->frontiers = news->frontiers;
  }
  /* A search that is taken up again first goes over what it knew. */
  if (news->proof.at_least > 0 && news->proof.at_least >= status->proof.at_least)
    status->proof = news->proof;
  if (news->remark != NULL) {
    g_free (status->remark);
    status->remark = g_steal_pointer (&news->remark);
  }
  if (news->refusal != NULL) {
    status->too_far = TRUE;
    g_free (status->remark);
    status->remark = g_steal_pointer (&news->refusal);
  }
  if (news->solution != NULL &&
      (state->solution == NULL || news->solution->moves->len <= state->solution->moves->len)) {
    if (state->solution == NULL)
      state->mode = CUBE_MODE_FOLLOW;
    cube_state_clear (state);
    state->solution = g_steal_pointer (&news->solution);
    if (status->seeks_goal)
      cube_solution_rebase (state->solution, &state->draft.stickers);
    state->draft.doubtful = 0;
    state->has_goal = FALSE;
    state->pausing = TRUE;
  }
}

const CubeSolution *
cube_status_followed (const CubeStatus *status)
{
  return status->state.mode == CUBE_MODE_FOLLOW ? status->state.solution : NULL;
}

CubeSituation
cube_status_situation (const CubeStatus *status)
{
  int n_missing = status->check.count[CUBE_COLOUR_UNPAINTED];

  if (cube_status_followed (status) != NULL)
    return CUBE_SITUATION_FOLLOWING;
  if (status->state.lesson != 0 && status->state.mode == CUBE_MODE_TURN)
    return CUBE_SITUATION_PRACTISING;
  if (!status->state.started && cube_draft_is_blank (&status->state.draft))
    return CUBE_SITUATION_BLANK;
  if (n_missing > 0)
    return __builtin_popcountll (status->suggested) == n_missing ? CUBE_SITUATION_FORCED
                                                                 : CUBE_SITUATION_UNFINISHED;
  if (status->state.previewed >= 0)
    return CUBE_SITUATION_PREVIEWING;
  if (status->check.fault != CUBE_FAULT_NONE)
    return status->state.checked_faces != 0 && status->state.mode == CUBE_MODE_PAINT
             ? CUBE_SITUATION_CHECKING
             : CUBE_SITUATION_IMPOSSIBLE;
  if (cube_stickers_are_solved (&status->cube))
    return CUBE_SITUATION_SOLVED;
  return status->too_far ? CUBE_SITUATION_TOO_FAR : CUBE_SITUATION_READY;
}

CubeStickerSet
cube_status_wrong (const CubeStatus *status)
{
  const int misfit = cube_misfit_face (&status->cube, &status->check);

  if (misfit >= 0)
    return (status->check.impossible | status->check.duplicate) & cube_all_on_face (misfit);
  return status->check.fault > CUBE_FAULT_UNPAINTED ? status->check.marked : 0;
}

CubeStickers
cube_status_cube_to_solve (const CubeStatus *status)
{
  const CubeState *state = &status->state;

  return state->solution != NULL && state->position == state->solution->moves->len &&
             cube_stickers_are_solved (&status->cube)
           ? state->solution->start
           : status->cube;
}

char *
cube_status_write_cube (const CubeStatus *status)
{
  return status->check.count[CUBE_COLOUR_UNPAINTED] > 0 ? cube_write_colours (&status->cube)
                                                        : cube_write_faces (&status->cube);
}
