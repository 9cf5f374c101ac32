#include "view/sudoku/next-action.h"

#include <glib/gi18n-lib.h>

static SudokuNextAction
next_in_hint (TriSudokuCoach *coach)
{
  const SudokuHint *hint = tri_sudoku_coach_get_hint (coach);
  SudokuHintStage stage = tri_sudoku_coach_get_stage (coach);
  const char *label;

  if (hint == NULL)
    label = _ ("Hint");
  else if (hint->kind == SUDOKU_HINT_WRONG_ENTRY || hint->kind == SUDOKU_HINT_WRONG_NOTES)
    label = stage == SUDOKU_HINT_PROOF ? _ ("Put It Right") : _ ("Show Where");
  else if (hint->kind != SUDOKU_HINT_STEP)
    return (SudokuNextAction){ _ ("Close Hint"), "sudoku.dismiss-hint" };
  else if (stage == SUDOKU_HINT_WHERE)
    label = _ ("Tell Me More");
  else
    label = stage == SUDOKU_HINT_TECHNIQUE ? _ ("Show Why") : _ ("Make the Step");
  return (SudokuNextAction){ label, "sudoku.hint" };
}

static SudokuNextAction
next_in_play (TriSudokuModel *model, const SudokuGrid *givens)
{
  if (tri_sudoku_model_get_outlook (model)->paused)
    return (SudokuNextAction){ _ ("Resume"), "sudoku.paused" };
  if (!tri_sudoku_model_is_won (model))
    return next_in_hint (tri_sudoku_model_get_coach (model));
  if (tri_sudoku_shelf_find_next (tri_sudoku_model_get_shelf (model), givens) >= 0)
    return (SudokuNextAction){ _ ("Next Puzzle"), "sudoku.next-puzzle" };
  return (SudokuNextAction){ _ ("New Puzzle"), "sudoku.new" };
}

SudokuNextAction
sudoku_next_action (TriSudokuModel *model)
{
  const SudokuState *state = tri_sudoku_model_get_state (model);
  const SudokuGrid *givens = &state->game.record.givens;
  guint step = tri_sudoku_lesson_get_place (tri_sudoku_model_get_lesson (model)).step;

  if (sudoku_grid_count_filled (givens) == 0)
    return (SudokuNextAction){ _ ("New Puzzle"), "sudoku.new" };
  if (state->mode == SUDOKU_MODE_ENTER)
    return (SudokuNextAction){ _ ("Solve"), "page.solve" };
  if (tri_sudoku_check_get_solution (tri_sudoku_model_get_check (model)) == NULL)
    return (SudokuNextAction){ _ ("Edit Givens"), "sudoku.enter" };
  if (state->mode == SUDOKU_MODE_PLAY)
    return next_in_play (model, givens);
  if (step == SUDOKU_PLACE_END)
    return (SudokuNextAction){ _ ("Show the Steps"), "sudoku.next-step" };
  return (SudokuNextAction){ _ ("Next Step"), "sudoku.next-step" };
}

static const char *
prompt_to_enter (TriSudokuModel *model)
{
  TriSudokuCheck *check = tri_sudoku_model_get_check (model);
  const SudokuDiagnosis *diagnosis = tri_sudoku_check_get_diagnosis (check);
  const SudokuGrid *givens = &tri_sudoku_model_get_state (model)->game.record.givens;

  if (tri_sudoku_shelf_find_current (tri_sudoku_model_get_shelf (model), givens) >= 0)
    return _ ("Choose a puzzle, then Play or Solve.");
  switch (tri_sudoku_check_get_verdict (check)) {
  case SUDOKU_VERDICT_UNIQUE:
    return _ ("Solve it now, or Play it with hints.");
  case SUDOKU_VERDICT_CLASH:
  case SUDOKU_VERDICT_NO_SOLUTION:
    return _ ("Click the wrong digit and retype it.");
  default:
    if (diagnosis != NULL && diagnosis->n_repairs > 0)
      return _ ("Add the given that is missing.");
    return sudoku_grid_count_filled (givens) == 0 ? _ ("Type a puzzle, paste one, or make one.")
                                                  : _ ("Go on typing; Space skips a cell.");
  }
}

static const char *
prompt_to_play (TriSudokuModel *model)
{
  const SudokuOutlook *outlook = tri_sudoku_model_get_outlook (model);

  if (outlook->paused || tri_sudoku_model_is_won (model) ||
      tri_sudoku_check_get_solution (tri_sudoku_model_get_check (model)) == NULL)
    return _ ("Each row, column and box takes 1 to 9.");
  if (tri_sudoku_coach_get_listing (tri_sudoku_model_get_coach (model)))
    return _ ("Choose a step to see its proof.");
  return outlook->notes_mode ? _ ("Notes are on: digits go in small.")
                             : _ ("Click a cell, then choose its digit.");
}

const char *
sudoku_prompt (TriSudokuModel *model)
{
  SudokuMode mode = tri_sudoku_model_get_state (model)->mode;

  if (mode == SUDOKU_MODE_ENTER)
    return prompt_to_enter (model);
  if (mode == SUDOKU_MODE_PLAY)
    return prompt_to_play (model);
  if (tri_sudoku_check_get_solution (tri_sudoku_model_get_check (model)) == NULL)
    return _ ("Steps need exactly one solution.");
  return _ ("See why each digit goes where it does.");
}
