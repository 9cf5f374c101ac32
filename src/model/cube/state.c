#include "model/cube/state.h"

CubeState
cube_state_initial (void)
{
  return (
    CubeState){ .draft = cube_draft_blank (), .cursor = cube_entry_sticker (0), .previewed = -1 };
}

void
cube_state_clear (CubeState *state)
{
  g_clear_pointer (&state->solution, cube_solution_free);
}

CubeStickers
cube_state_cube (const CubeState *state)
{
  return state->solution != NULL ? cube_solution_state (state->solution, state->position)
                                 : state->draft.stickers;
}

gboolean
cube_state_is_at_checkpoint (const CubeState *state)
{
  return state->pausing && state->position > 0 && state->resumed == CUBE_NOT_RESUMED;
}

gboolean
cube_state_shows_example (const CubeState *state)
{
  return state->lesson != 0 && state->solution != NULL && !cube_solution_is_plain (state->solution);
}

gboolean
cube_state_sets_up_practice (const CubeState *state)
{
  return state->lesson != 0 && state->solution != NULL &&
         cube_solution_is_plain (state->solution) && !cube_solution_solves (state->solution);
}
