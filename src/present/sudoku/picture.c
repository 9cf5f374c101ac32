#include "present/sudoku/picture.h"

#include "paint/palette.h"
#include "paint/sudoku/diagram.h"

static void
add_wrong (SudokuScene *scene, const gboolean marked[SUDOKU_CELLS])
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (marked[cell])
      sudoku_cells_add (&scene->wrong, cell);
  }
}

static void
show_game (const SudokuStatus *status, SudokuScene *scene)
{
  const SudokuRecord *record = &status->state.game.record;
  gboolean clashing[SUDOKU_CELLS] = { FALSE };

  sudoku_scene_init (scene, &record->givens, &record->digits);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    scene->notes[cell] = record->notes[cell];
  sudoku_grid_mark_clashes (&record->digits, clashing);
  add_wrong (scene, clashing);
  if (status->diagnosis != NULL && status->verdict == SUDOKU_VERDICT_NO_SOLUTION)
    add_wrong (scene, status->diagnosis->marked);
}

static void
show_player_marks (const SudokuStatus *status, SudokuScene *scene)
{
  const SudokuGame *game = &status->state.game;
  const SudokuOptions *options = &status->state.options;
  gboolean has_lights = status->hint == NULL && (options->lit != 0 || options->lights_pairs);

  G_STATIC_ASSERT (SUDOKU_N_COLOURS <= PALETTE_N_FILLS);
  /* A proof has colours of its own. */
  for (int layer = 0; layer <= SUDOKU_SIZE && sudoku_status_proof (status).step == NULL; layer++)
    scene->colours[layer] = game->colours[layer];
  scene->centres_notes = options->centres_notes;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuDigits candidates = status->played.position.candidates[cell];

    /* A digit hides the corner notes that it rules out, for as long as it stands. */
    if (game->record.digits.cells[cell] == 0)
      scene->corners[cell] = game->corners[cell] & sudoku_grid_allowed (&game->record.digits, cell);
    if (has_lights && (options->lit == 0 || sudoku_digits_has (candidates, options->lit)) &&
        (!options->lights_pairs || sudoku_digits_count (candidates) == 2))
      sudoku_cells_add (&scene->lit, cell);
  }
}

/* Amber, not red: nothing is known to be wrong, and one slip makes many good digits clash. */
static void
show_suspects (SudokuCells suspects, SudokuScene *scene)
{
  scene->wrong = SUDOKU_NO_CELLS;
  scene->suspects = suspects;
}

static void
show_hint (const SudokuStatus *status, SudokuScene *scene)
{
  const SudokuHint *hint = status->hint;
  gboolean in_full = sudoku_status_hint_stage (status) == SUDOKU_HINT_PROOF;

  if (hint->step == NULL) {
    if (in_full)
      scene->wrong = hint->mistakes;
  } else if (in_full) {
    sudoku_step_mark (hint->step, &status->played.position, (int) status->hint_link, &scene->marks);
    sudoku_scene_reveal_needed (scene, &status->played.position);
  } else {
    sudoku_step_mark_region (hint->step, &scene->marks);
  }
}

static void
show_rivals (const SudokuGrid rivals[2], guint step, SudokuScene *scene)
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
show_explanation (const SudokuStatus *status, SudokuScene *scene)
{
  const SudokuGrid *rivals = sudoku_status_rivals (status);
  gboolean by_eye = status->state.options.by_eye;
  SudokuPlace place = status->state.place;
  SudokuMoment moment = sudoku_status_moment (status);

  if (moment.step != NULL) {
    sudoku_scene_init_step (scene, moment.position, moment.step, (int) place.link, by_eye);
    scene->tentative = sudoku_cells_or (scene->tentative, moment.tentative);
    return;
  }
  sudoku_scene_init (scene, &moment.position->givens, &moment.digits);
  if (rivals != NULL)
    show_rivals (rivals, place.step, scene);
  else if (place.step != SUDOKU_PLACE_END)
    sudoku_scene_show_candidates (scene, moment.position, by_eye);
}

SudokuScene
sudoku_picture_of_status (const SudokuStatus *status, gboolean mark_mistakes)
{
  const SudokuGrid *solution = sudoku_status_solution (status);
  const SudokuRepair *preview = sudoku_status_preview (status);
  SudokuDoubt doubt = sudoku_status_doubt (status);
  SudokuScene scene;

  if (sudoku_status_is_watching (status))
    sudoku_scene_init_search (&scene, &status->state.game.record.givens, &status->search);
  else if (sudoku_status_is_explaining (status))
    show_explanation (status, &scene);
  else
    show_game (status, &scene);
  if (status->state.mode == SUDOKU_MODE_PLAY && mark_mistakes && solution != NULL)
    scene.wrong =
      sudoku_cells_or (scene.wrong, sudoku_game_find_mistakes (&status->state.game, solution));
  if (preview != NULL) {
    sudoku_scene_init (&scene, &preview->meant, &preview->meant);
    show_suspects (sudoku_repair_suspects (preview), &scene);
  } else if (sudoku_cells_any (doubt.suspects)) {
    show_suspects (doubt.suspects, &scene);
  }
  if (status->hint != NULL)
    show_hint (status, &scene);
  if (status->state.mode == SUDOKU_MODE_PLAY)
    show_player_marks (status, &scene);
  scene.coordinates = TRUE;
  return scene;
}
