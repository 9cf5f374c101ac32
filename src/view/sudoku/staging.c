#include "view/sudoku/staging.h"

static void
add_wrong (SudokuScene *scene, const gboolean marked[SUDOKU_CELLS])
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (marked[cell])
      sudoku_cells_add (&scene->wrong, cell);
  }
}

static void
stage_game (TriSudokuModel *model, SudokuScene *scene)
{
  const SudokuRecord *record = &tri_sudoku_model_get_state (model)->game.record;
  const SudokuDiagnosis *diagnosis =
    tri_sudoku_check_get_diagnosis (tri_sudoku_model_get_check (model));
  gboolean clashing[SUDOKU_CELLS] = { FALSE };

  sudoku_scene_init (scene, &record->givens, &record->digits);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    scene->notes[cell] = record->notes[cell];

  sudoku_grid_mark_clashes (&record->digits, clashing);
  add_wrong (scene, clashing);
  if (diagnosis != NULL && diagnosis->verdict == SUDOKU_VERDICT_NO_SOLUTION)
    add_wrong (scene, diagnosis->marked);
}

static void
stage_hint (TriSudokuCoach *coach, int link, SudokuScene *scene)
{
  const SudokuHint *hint = tri_sudoku_coach_get_hint (coach);
  const SudokuPosition *position = tri_sudoku_coach_get_position (coach);
  gboolean in_full = tri_sudoku_coach_get_stage (coach) == SUDOKU_HINT_PROOF;

  if (hint == NULL)
    return;
  if (hint->step == NULL) {
    if (in_full)
      scene->wrong = hint->mistakes;
  } else if (in_full) {
    sudoku_step_mark (hint->step, position, link, &scene->marks);
    sudoku_scene_reveal_needed (scene, position);
  } else {
    sudoku_step_mark_region (hint->step, &scene->marks);
  }
}

static void
stage_rivals (const SudokuGrid rivals[2], guint step, SudokuScene *scene)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (rivals[0].cells[cell] == rivals[1].cells[cell])
      continue;
    if (step > 0) {
      scene->marks.cells[cell] = SUDOKU_CELL_PATTERN;
    } else {
      scene->rivals[0].cells[cell] = rivals[0].cells[cell];
      scene->rivals[1].cells[cell] = rivals[1].cells[cell];
    }
  }
}

static void
stage_lesson (TriSudokuModel *model, guint64 position, SudokuScene *scene)
{
  const SudokuGrid *rivals = tri_sudoku_check_get_rivals (tri_sudoku_model_get_check (model));
  gboolean by_eye = tri_sudoku_model_get_outlook (model)->by_eye;
  SudokuMoment moment;

  tri_sudoku_lesson_get_moment (tri_sudoku_model_get_lesson (model), position, &moment);
  if (moment.step != NULL) {
    sudoku_scene_init_step (scene, moment.position, moment.step, (int) moment.place.link, by_eye);
    scene->tentative = sudoku_cells_or (scene->tentative, moment.tentative);
    return;
  }
  sudoku_scene_init (scene, &moment.position->givens, &moment.digits);
  if (rivals != NULL)
    stage_rivals (rivals, moment.place.step, scene);
  else if (moment.place.step != SUDOKU_PLACE_END)
    sudoku_scene_show_candidates (scene, moment.position, by_eye);
}

void
sudoku_stage (TriSudokuModel *model, guint64 position, gboolean mark_mistakes, SudokuScene *scene)
{
  const SudokuState *state = tri_sudoku_model_get_state (model);
  TriSudokuCheck *check = tri_sudoku_model_get_check (model);
  const SudokuGrid *solution = tri_sudoku_check_get_solution (check);

  if (state->mode == SUDOKU_MODE_EXPLAIN &&
      (solution != NULL || tri_sudoku_check_get_rivals (check) != NULL))
    stage_lesson (model, position, scene);
  else
    stage_game (model, scene);

  if (state->mode == SUDOKU_MODE_PLAY) {
    if (mark_mistakes && solution != NULL)
      scene->wrong =
        sudoku_cells_or (scene->wrong, sudoku_game_find_mistakes (&state->game, solution));
    stage_hint (tri_sudoku_model_get_coach (model), (int) position, scene);
  }
  scene->coordinates = TRUE;
}
