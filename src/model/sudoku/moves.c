#include "model/sudoku/moves.h"

#include <glib/gi18n-lib.h>

static SudokuGame
game_of (TriSudokuModel *model)
{
  return tri_sudoku_model_get_state (model)->game;
}

static int
cursor_of (TriSudokuModel *model)
{
  return tri_sudoku_model_get_state (model)->cursor;
}

static gboolean
is_entering (TriSudokuModel *model)
{
  return tri_sudoku_model_get_typing_mode (model) == SUDOKU_MODE_ENTER;
}

static const SudokuGrid *
solution_of (TriSudokuModel *model)
{
  return tri_sudoku_check_get_solution (tri_sudoku_model_get_check (model));
}

/* Nobody means to write in a grid that they cannot see, so the key only lifts the veil. */
static gboolean
resume (TriSudokuModel *model)
{
  gboolean paused = tri_sudoku_model_get_outlook (model)->paused;

  g_object_set (model, "paused", FALSE, NULL);
  return paused;
}

static void
enter (TriSudokuModel *model, int cell, int digit, int next_cell)
{
  SudokuGame game = game_of (model);

  sudoku_game_set_given (&game, cell, digit);
  tri_sudoku_model_commit (model, &game, SUDOKU_MODE_ENTER, next_cell);
}

static void
play (TriSudokuModel *model, const SudokuGame *game)
{
  tri_sudoku_model_commit (model, game, SUDOKU_MODE_PLAY, cursor_of (model));
}

void
sudoku_move_type (TriSudokuModel *model, int digit, gboolean as_note)
{
  g_return_if_fail (digit >= 0 && digit <= SUDOKU_SIZE);

  SudokuGame game = game_of (model);
  int cell = cursor_of (model);

  if (is_entering (model)) {
    enter (model, cell, digit, (cell + 1) % SUDOKU_CELLS);
    return;
  }
  if (resume (model))
    return;
  if (digit != 0 && (as_note || tri_sudoku_model_get_outlook (model)->notes_mode))
    sudoku_game_toggle_note (&game, cell, digit);
  else
    sudoku_game_write (&game, cell, digit);
  play (model, &game);
}

void
sudoku_move_erase (TriSudokuModel *model)
{
  if (is_entering (model))
    enter (model, cursor_of (model), 0, cursor_of (model));
  else
    sudoku_move_type (model, 0, FALSE);
}

void
sudoku_move_backspace (TriSudokuModel *model)
{
  int before = (cursor_of (model) + SUDOKU_CELLS - 1) % SUDOKU_CELLS;
  SudokuGame game = game_of (model);

  /* From the first cell it goes round to the last, as typing does the other way. On a blank grid
   * that would only lose the place. */
  if (!is_entering (model))
    sudoku_move_erase (model);
  else if (cursor_of (model) > 0 || sudoku_grid_count_filled (&game.record.digits) > 0)
    enter (model, before, 0, before);
}

void
sudoku_move_repair (TriSudokuModel *model, const SudokuRepair *repair)
{
  enter (model, repair->cell, repair->to, repair->cell);
}

void
sudoku_move_fill_notes (TriSudokuModel *model)
{
  SudokuGame game = game_of (model);

  sudoku_game_fill_notes (&game);
  play (model, &game);
}

void
sudoku_move_clear_notes (TriSudokuModel *model)
{
  SudokuGame game = game_of (model);

  sudoku_game_clear_notes (&game);
  play (model, &game);
}

void
sudoku_move_start_over (TriSudokuModel *model)
{
  const SudokuState *state = tri_sudoku_model_get_state (model);
  SudokuRecord record;

  sudoku_record_init (&record, &state->game.record.givens);
  tri_sudoku_model_open (model, &record, state->mode);
}

void
sudoku_move_back_before_mistake (TriSudokuModel *model)
{
  const SudokuState *state = tri_sudoku_model_get_state (model);
  const SudokuGrid *solution = solution_of (model);
  SudokuGame game = state->has_last_clean ? state->last_clean : state->game;

  if (solution == NULL) {
    tri_puzzle_model_notice (
      TRI_PUZZLE_MODEL (model),
      _ ("Mistakes can be told only in a puzzle with exactly one solution."));
  } else if (!sudoku_cells_any (sudoku_game_find_mistakes (&state->game, solution))) {
    tri_puzzle_model_notice (TRI_PUZZLE_MODEL (model), _ ("You have made no mistake so far."));
  } else {
    /* A game that came from a file with its mistakes has no past to go back to. */
    for (SudokuCells wrong; sudoku_cells_any (wrong = sudoku_game_find_mistakes (&game, solution));)
      sudoku_game_mend (&game, wrong, solution);
    play (model, &game);
  }
}

void
sudoku_move_hint (TriSudokuModel *model)
{
  tri_sudoku_model_set_mode (model, SUDOKU_MODE_PLAY);
  if (!resume (model))
    tri_sudoku_coach_advance (tri_sudoku_model_get_coach (model));
}

void
sudoku_move_apply_hint (TriSudokuModel *model, const SudokuHint *hint)
{
  SudokuGame game = game_of (model);
  int cursor = cursor_of (model);

  if (hint->step != NULL) {
    sudoku_game_apply_step (&game, hint->step);
    if (hint->step->placement.digit != 0)
      cursor = hint->step->placement.cell;
  } else {
    sudoku_game_mend (&game, hint->mistakes, solution_of (model));
    cursor = hint->mistake.cell;
  }
  tri_sudoku_model_commit (model, &game, SUDOKU_MODE_PLAY, cursor);
}
