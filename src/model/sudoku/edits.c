#include "model/sudoku/edits.h"

#include <string.h>

static gboolean
has_mistakes (const SudokuGame *game, const SudokuGrid *solution)
{
  return sudoku_cells_any (sudoku_game_find_mistakes (game, solution));
}

SudokuState
sudoku_edit_set_game (const SudokuState *state, const SudokuGame *game, SudokuMode mode, int cursor)
{
  SudokuState next = sudoku_edit_set_mode (state, mode);
  SudokuSavedGame saved = { .game = *game };
  gboolean is_same_puzzle = sudoku_grid_equal (&game->record.givens, &state->game.record.givens);
  SudokuGrid solution;

  if (cursor != state->cursor)
    next.options.selection = SUDOKU_NO_CELLS;
  next.cursor = cursor;
  if (memcmp (game, &state->game, sizeof *game) == 0)
    return next;
  if (is_same_puzzle && sudoku_solve_unique (&game->record.givens, &solution) &&
      has_mistakes (game, &solution)) {
    gboolean was_clean = !has_mistakes (&state->game, &solution);

    saved.has_last_clean = was_clean || state->has_last_clean;
    saved.last_clean = was_clean ? state->game : state->last_clean;
  }
  sudoku_state_set_game (&next, &saved);
  if (is_same_puzzle)
    next.stopwatch = state->stopwatch;
  next.place = (SudokuPlace){ 0, 0 };
  return next;
}

static SudokuState
enter (const SudokuState *state, int cell, int digit, int next_cell)
{
  SudokuGame game = state->game;

  sudoku_game_set_given (&game, cell, digit);

  SudokuState next = sudoku_edit_set_game (state, &game, SUDOKU_MODE_ENTER, next_cell);
  SudokuOddities *oddities = &next.options.oddities;

  /* Only what is being retyped has been looked at. */
  *oddities = state->options.oddities;
  oddities->length = oddities->row_lengths[sudoku_row_of (cell)] = 0;
  oddities->strays = sudoku_cells_minus (oddities->strays, sudoku_cells_only (cell));
  return next;
}

static SudokuState
play (const SudokuState *state, const SudokuGame *game)
{
  return sudoku_edit_set_game (state, game, SUDOKU_MODE_PLAY, state->cursor);
}

/* Entries and notes stay wherever the givens do. */
static SudokuState
with_givens (const SudokuState *state, SudokuGrid givens, int cursor)
{
  SudokuGame game = state->game;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (givens.cells[cell] != game.record.givens.cells[cell])
      sudoku_game_set_given (&game, cell, givens.cells[cell]);
  return sudoku_edit_set_game (state, &game, SUDOKU_MODE_ENTER, cursor);
}

static SudokuState
slide (const SudokuState *state, int width, gboolean inserts)
{
  int here = state->cursor - state->cursor % width, end = SUDOKU_CELLS - width;

  return with_givens (state,
                      sudoku_grid_slide (&state->game.record.givens, inserts ? end : here,
                                         inserts ? here : end, width),
                      here);
}

/* Writes a given, or while copying an entry. */
static SudokuState
write_in_order (const SudokuState *state, int cell, int digit, int next_cell)
{
  SudokuGame game = state->game;

  if (!state->options.copying)
    return enter (state, cell, digit, next_cell);
  if (digit != game.record.digits.cells[cell])
    sudoku_game_write (&game, cell, digit);

  SudokuState next = sudoku_edit_set_game (state, &game, SUDOKU_MODE_PLAY, next_cell);

  next.options.copying = TRUE;
  return next;
}

static gboolean
types_in_order (const SudokuState *state)
{
  return state->options.typing_mode == SUDOKU_MODE_ENTER ||
         (state->options.copying && !state->options.notes_mode && !state->options.paused);
}

static SudokuState
type_in_order (const SudokuState *state, int digit)
{
  if (sudoku_state_is_typed_out (state)) {
    SudokuState same = sudoku_state_copy (state);

    if (!state->options.copying)
      same.options.oddities.length = MAX (state->options.oddities.length, SUDOKU_CELLS) + 1;
    return same;
  }

  SudokuState next =
    write_in_order (state, state->cursor, digit, MIN (state->cursor + 1, SUDOKU_CELLS - 1));

  next.options.ended_row = sudoku_column_of (state->cursor) == SUDOKU_SIZE - 1;
  return next;
}

/* A tool that was left on would swallow the first digits. */
static void
put_tools_away (SudokuOptions *options)
{
  options->selection = SUDOKU_NO_CELLS;
  options->tool = SUDOKU_TOOL_DIGIT;
  options->notes_mode = options->lights_pairs = FALSE;
  options->picked = options->lit = 0;
}

static SudokuState
begin_game (const SudokuState *state, const SudokuSavedGame *saved, SudokuMode mode)
{
  SudokuState next = sudoku_edit_set_mode (state, mode);

  sudoku_state_set_game (&next, saved);
  put_tools_away (&next.options);
  next.options.oddities = (SudokuOddities){ .length = 0 };
  next.options.was_pasted = FALSE;
  next.cursor = 0;
  next.place = (SudokuPlace){ 0, 0 };
  return next;
}

static SudokuSavedGame
new_game (const SudokuRecord *record)
{
  SudokuSavedGame saved = { .has_last_clean = FALSE };

  sudoku_game_init (&saved.game, record);
  return saved;
}

static SudokuState
put_game_back (const SudokuState *state)
{
  SudokuState next = *state;

  if (!sudoku_state_is_in_list (state))
    return sudoku_state_copy (state);

  SudokuSavedGame now = sudoku_state_get_game (state);
  SudokuSavedGame before = sudoku_puzzle_list_get_game (state->list, state->list_index);

  if (memcmp (&now, &before, sizeof now) == 0)
    return sudoku_state_copy (state);
  next.list = sudoku_puzzle_list_copy (state->list);
  sudoku_puzzle_list_set_game (next.list, state->list_index, &now);
  return next;
}

SudokuState
sudoku_edit_set_mode (const SudokuState *state, SudokuMode mode)
{
  SudokuState next = sudoku_state_copy (state);

  sudoku_state_settle (&next, mode);
  return next;
}

SudokuState
sudoku_edit_set_options (const SudokuState *state, SudokuOptions options)
{
  SudokuState next = sudoku_state_copy (state);

  /* Notes are a tool among the others, so choosing one puts the last away. */
  if (options.notes_mode && !state->options.notes_mode)
    options.tool = SUDOKU_TOOL_DIGIT;
  else if (options.tool != state->options.tool)
    options.notes_mode = FALSE;
  if (options.tool != state->options.tool || options.digit_first != state->options.digit_first) {
    options.picked = options.tool == SUDOKU_TOOL_NOTE_COLOUR;
    options.copying = FALSE;
  }
  next.options = options;
  if (state->options.tool == SUDOKU_TOOL_LIGHT && options.tool == SUDOKU_TOOL_DIGIT &&
      !options.notes_mode)
    next.options.lit = 0;
  if (options.by_link != state->options.by_link)
    next.place.link = options.by_link ? 1 : 0;
  if (options.lists_steps && !state->options.lists_steps)
    sudoku_state_settle (&next, SUDOKU_MODE_PLAY);
  if (options.techniques != state->options.techniques) {
    next.options.explained_with = options.techniques;
    next.place = (SudokuPlace){ 0, 0 };
    next.options.hint_presses = 0;
  }
  return next;
}

SudokuState
sudoku_edit_explain_at (const SudokuState *state, SudokuPlace place)
{
  SudokuState next = sudoku_edit_set_mode (state, SUDOKU_MODE_EXPLAIN);

  next.place = place;
  next.options.watching.is_on = FALSE;
  return next;
}

SudokuState
sudoku_edit_watch (const SudokuState *state, SudokuWatching watching)
{
  SudokuState next =
    sudoku_edit_set_mode (state, watching.is_on ? SUDOKU_MODE_EXPLAIN : state->mode);

  if (watching.strategy != state->options.watching.strategy)
    watching.step = 0;
  next.options.watching = watching;
  return next;
}

SudokuState
sudoku_edit_type (const SudokuState *state, int digit, gboolean as_note)
{
  SudokuGame game = state->game;

  if (types_in_order (state) && !(as_note && state->options.copying))
    return type_in_order (state, digit);
  /* Nobody means to write in a grid that they cannot see, so the key only lifts the veil. */
  if (state->options.paused)
    return play (state, &game);
  if (digit != 0 && (as_note || state->options.notes_mode))
    sudoku_game_toggle_note (&game, state->cursor, digit);
  else
    sudoku_game_write (&game, state->cursor, digit);
  return play (state, &game);
}

SudokuState
sudoku_edit_erase (const SudokuState *state)
{
  if (types_in_order (state))
    return write_in_order (state, state->cursor, 0, state->cursor);
  return sudoku_edit_type (state, 0, FALSE);
}

SudokuState
sudoku_edit_backspace (const SudokuState *state)
{
  int before = sudoku_state_is_typed_out (state) ? state->cursor : MAX (state->cursor - 1, 0);

  return types_in_order (state) ? write_in_order (state, before, 0, before)
                                : sudoku_edit_erase (state);
}

SudokuState
sudoku_edit_next_row (const SudokuState *state)
{
  SudokuState next = sudoku_state_copy (state);
  int start = sudoku_cell_at (sudoku_row_of (state->cursor) + 1, 0);

  if (!state->options.ended_row && sudoku_state_is_being_typed (state))
    next.options.oddities.row_lengths[sudoku_row_of (state->cursor)] =
      (guint8) sudoku_column_of (state->cursor);
  if (!state->options.ended_row)
    next.cursor = MIN (start, SUDOKU_CELLS - 1);
  next.options.ended_row = start == SUDOKU_CELLS && next.cursor == SUDOKU_CELLS - 1;
  return next;
}

SudokuState
sudoku_edit_insert_cell (const SudokuState *state)
{
  return slide (state, 1, TRUE);
}

SudokuState
sudoku_edit_delete_cell (const SudokuState *state)
{
  return slide (state, 1, FALSE);
}

SudokuState
sudoku_edit_insert_row (const SudokuState *state)
{
  return slide (state, SUDOKU_SIZE, TRUE);
}

SudokuState
sudoku_edit_delete_row (const SudokuState *state)
{
  return slide (state, SUDOKU_SIZE, FALSE);
}

SudokuState
sudoku_edit_toggle_own (const SudokuState *state)
{
  SudokuGame game = state->game;
  SudokuCells cells = sudoku_state_get_selection (state), left = cells;
  gboolean has_given = FALSE;

  for (int cell; sudoku_cells_next (&left, &cell);)
    has_given |= game.record.givens.cells[cell] != 0;
  for (int cell; sudoku_cells_next (&cells, &cell);)
    game.record.givens.cells[cell] = has_given ? 0 : game.record.digits.cells[cell];
  return sudoku_edit_set_game (state, &game, state->options.typing_mode, state->cursor);
}

SudokuState
sudoku_edit_repair (const SudokuState *state, const SudokuRepair *repair)
{
  return with_givens (state, repair->meant, repair->other);
}

SudokuState
sudoku_edit_seek_slip (const SudokuState *state)
{
  SudokuState next = sudoku_edit_set_mode (state, SUDOKU_MODE_ENTER);

  next.options.oddities = (SudokuOddities){ .length = 0 };
  next.options.seeks_slip = TRUE;
  return next;
}

SudokuState
sudoku_edit_start_copying (const SudokuState *state)
{
  SudokuState next = sudoku_edit_set_mode (state, SUDOKU_MODE_PLAY);

  next.cursor = 0;
  put_tools_away (&next.options);
  next.options.copying = TRUE;
  return next;
}

SudokuState
sudoku_edit_fill_notes (const SudokuState *state)
{
  SudokuGame game = state->game;

  sudoku_game_fill_notes (&game);
  return play (state, &game);
}

SudokuState
sudoku_edit_clear_notes (const SudokuState *state)
{
  SudokuGame game = state->game;

  sudoku_game_clear_notes (&game);
  return play (state, &game);
}

SudokuState
sudoku_edit_start_over (const SudokuState *state)
{
  SudokuRecord record;

  sudoku_record_init (&record, &state->game.record.givens);

  SudokuSavedGame saved = new_game (&record);

  return begin_game (state, &saved, state->mode);
}

SudokuState
sudoku_edit_back_before_mistake (const SudokuState *state, const SudokuGrid *solution)
{
  SudokuGame game = state->has_last_clean ? state->last_clean : state->game;

  /* A game that came from a file with its mistakes has no past to go back to. */
  while (has_mistakes (&game, solution))
    sudoku_game_mend (&game, sudoku_game_find_mistakes (&game, solution), solution);
  return play (state, &game);
}

SudokuState
sudoku_edit_apply_hint (const SudokuState *state, const SudokuHint *hint,
                        const SudokuGrid *solution)
{
  SudokuGame game = state->game;
  int cursor = state->cursor;

  if (hint->step != NULL) {
    sudoku_game_apply_step (&game, hint->step);
    if (hint->step->placement.digit != 0)
      cursor = hint->step->placement.cell;
  } else {
    sudoku_game_mend (&game, hint->mistakes, solution);
    cursor = hint->mistake.cell;
  }
  return sudoku_edit_set_game (state, &game, SUDOKU_MODE_PLAY, cursor);
}

SudokuState
sudoku_edit_clear (const SudokuState *state)
{
  SudokuState next = sudoku_edit_open (state, &(SudokuRecord){ .notes = { 0 } }, SUDOKU_MODE_ENTER);

  next.options.started = FALSE;
  return next;
}

SudokuState
sudoku_edit_open (const SudokuState *state, const SudokuRecord *record, SudokuMode mode)
{
  g_auto (SudokuState) left = put_game_back (state);
  SudokuSavedGame saved = new_game (record);

  return begin_game (&left, &saved, mode);
}

SudokuState
sudoku_edit_open_mistyped (const SudokuState *state, const SudokuRecord *record,
                           const SudokuOddities *oddities)
{
  SudokuState next = sudoku_edit_open (state, record, SUDOKU_MODE_ENTER);
  SudokuCells odd = sudoku_oddities_suspects (oddities);

  next.options.oddities = *oddities;
  next.options.was_pasted = TRUE;
  next.cursor = sudoku_cells_any (odd) ? sudoku_cells_first (odd) : 0;
  return next;
}

SudokuState
sudoku_edit_take_from_list (const SudokuState *state, guint index, SudokuMode mode)
{
  g_auto (SudokuState) left = put_game_back (state);
  SudokuSavedGame saved = sudoku_puzzle_list_get_game (left.list, index);

  left.list_index = index;
  return begin_game (&left, &saved, mode);
}

SudokuState
sudoku_edit_open_collection (const SudokuState *state, SudokuCollection *collection)
{
  SudokuRecord record;

  sudoku_collection_get (collection, 0, &record);

  SudokuSavedGame saved = new_game (&record);

  if (sudoku_collection_get_length (collection) > 1) {
    g_auto (SudokuState) listed = sudoku_edit_close_list (state);

    listed.list = sudoku_puzzle_list_new (collection);
    return begin_game (&listed, &saved, SUDOKU_MODE_ENTER);
  }

  gboolean plays = (sudoku_game_has_pencil_work (&saved.game) || state->mode == SUDOKU_MODE_PLAY) &&
                   sudoku_solve_unique (&record.givens, NULL);

  return sudoku_edit_open (state, &record, plays ? SUDOKU_MODE_PLAY : SUDOKU_MODE_ENTER);
}

SudokuState
sudoku_edit_close_list (const SudokuState *state)
{
  SudokuState next = *state;

  next.list = NULL;
  next.list_index = 0;
  return next;
}
