#include "model/sudoku/state.h"

#include <string.h>

const char *const sudoku_tool_ids[] = { "digit", "corner", "colour", "note-colour", "light", NULL };

typedef struct {
  SudokuPuzzleList *list;
  SudokuSavedGame saved;
  SudokuMode mode;
  int cursor;
  SudokuPlace place;
  guint list_index;
} Snapshot;

/* With no padding before this size, equal states give equal bytes. */
#define SNAPSHOT_SIZE (offsetof (Snapshot, list_index) + sizeof (guint))
G_STATIC_ASSERT (SNAPSHOT_SIZE ==
                 sizeof (gpointer) + (2 + 4 * 2 + 10) * SUDOKU_CELLS * 2 + 7 * sizeof (int));

SudokuState
sudoku_state_initial (void)
{
  return (SudokuState){ .options = { .by_eye = TRUE,
                                     .lists_links = TRUE,
                                     .goal = SUDOKU_NO_GOAL,
                                     .techniques = SUDOKU_ALL_TECHNIQUES,
                                     .explained_with = SUDOKU_ALL_TECHNIQUES } };
}

SudokuState
sudoku_state_copy (const SudokuState *state)
{
  if (state->list != NULL)
    sudoku_puzzle_list_ref (state->list);
  return *state;
}

void
sudoku_state_clear (SudokuState *state)
{
  g_clear_pointer (&state->list, sudoku_puzzle_list_unref);
}

gboolean
sudoku_state_is_in_list (const SudokuState *state)
{
  SudokuRecord record;

  if (state->list == NULL)
    return FALSE;
  sudoku_collection_get (state->list->collection, state->list_index, &record);
  return sudoku_grid_equal (&record.givens, &state->game.record.givens);
}

gboolean
sudoku_state_has_next_puzzle (const SudokuState *state)
{
  return sudoku_state_is_in_list (state) &&
         state->list_index + 1 < sudoku_puzzle_list_get_length (state->list);
}

SudokuCells
sudoku_state_get_selection (const SudokuState *state)
{
  return sudoku_cells_any (state->options.selection) ? state->options.selection
                                                     : sudoku_cells_only (state->cursor);
}

gboolean
sudoku_state_is_typed_out (const SudokuState *state)
{
  return state->options.ended_row && state->cursor == SUDOKU_CELLS - 1 &&
         (state->mode == SUDOKU_MODE_ENTER || state->options.copying);
}

gboolean
sudoku_state_is_being_typed (const SudokuState *state)
{
  for (int cell = state->cursor; cell < SUDOKU_CELLS; cell++)
    if (state->game.record.givens.cells[cell] != 0)
      return FALSE;
  return state->mode == SUDOKU_MODE_ENTER && !sudoku_state_is_typed_out (state);
}

gboolean
sudoku_state_loses_work (const SudokuState *state, const SudokuState *next)
{
  if (state->list != NULL &&
      (next->list == NULL || next->list->collection != state->list->collection))
    return TRUE;
  if (sudoku_state_is_in_list (state) &&
      !sudoku_grid_equal (&state->game.record.givens, &next->game.record.givens))
    return FALSE;
  return sudoku_game_has_pencil_work (&state->game) && !sudoku_game_is_won (&state->game);
}

SudokuSavedGame
sudoku_state_get_game (const SudokuState *state)
{
  return (SudokuSavedGame){ state->game, state->last_clean, state->has_last_clean,
                            sudoku_stopwatch_get_seconds (&state->stopwatch) };
}

void
sudoku_state_set_game (SudokuState *state, const SudokuSavedGame *saved)
{
  if (memcmp (&state->game, &saved->game, sizeof saved->game) != 0) {
    state->options.goal = SUDOKU_NO_GOAL;
    state->options.watching.step = 0;
  }
  if (!sudoku_grid_equal (&state->game.record.givens, &saved->game.record.givens))
    state->options.oddities = (SudokuOddities){ .length = 0 };
  state->game = saved->game;
  state->last_clean = saved->last_clean;
  state->has_last_clean = saved->has_last_clean;
  sudoku_stopwatch_reset (&state->stopwatch, saved->seconds);
}

void
sudoku_state_settle (SudokuState *state, SudokuMode mode)
{
  SudokuOptions *options = &state->options;

  if (mode != SUDOKU_MODE_EXPLAIN) {
    options->typing_mode = mode;
    options->watching.is_on = FALSE;
    options->explained_with = options->techniques;
  }
  state->mode = mode;
  options->started = TRUE;
  options->paused = options->ended_row = options->copying = options->seeks_slip = FALSE;
  options->previewed = 0;
  options->hint_presses = 0;
}

static void
free_snapshot (gpointer data)
{
  g_autofree Snapshot *snapshot = data;

  g_clear_pointer (&snapshot->list, sudoku_puzzle_list_unref);
}

GBytes *
sudoku_state_capture (const SudokuState *state)
{
  Snapshot *snapshot = g_new (Snapshot, 1);

  *snapshot = (Snapshot){ sudoku_state_copy (state).list,
                          sudoku_state_get_game (state),
                          state->mode,
                          state->cursor,
                          state->place,
                          state->list_index };
  return g_bytes_new_with_free_func (snapshot, SNAPSHOT_SIZE, free_snapshot, snapshot);
}

SudokuState
sudoku_state_restore (const SudokuState *state, GBytes *captured)
{
  const Snapshot *snapshot = g_bytes_get_data (captured, NULL);
  SudokuState restored = *state;

  sudoku_state_set_game (&restored, &snapshot->saved);
  /* Undo gives an earlier game its time back, but turns no clock back within a game. */
  if (sudoku_grid_equal (&restored.game.record.givens, &state->game.record.givens) &&
      snapshot->saved.seconds <= sudoku_stopwatch_get_seconds (&state->stopwatch))
    restored.stopwatch = state->stopwatch;
  restored.cursor = snapshot->cursor;
  restored.place = snapshot->place;
  restored.list = snapshot->list;
  restored.list_index = snapshot->list_index;
  sudoku_state_settle (&restored, snapshot->mode);
  return sudoku_state_copy (&restored);
}

GStrv
sudoku_techniques_list_off (SudokuTechniques techniques)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    if (!sudoku_techniques_has (techniques, technique))
      g_strv_builder_add (ids, sudoku_technique_id (technique));
  }
  return g_strv_builder_end (ids);
}

SudokuTechniques
sudoku_techniques_without (const char *const *ids)
{
  SudokuTechniques techniques = SUDOKU_ALL_TECHNIQUES;
  SudokuTechnique technique;

  for (; ids != NULL && *ids != NULL; ids++) {
    if (sudoku_technique_from_id (*ids, &technique))
      techniques &= ~sudoku_technique_bit (technique);
  }
  return techniques;
}
