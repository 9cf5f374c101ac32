#include "model/sudoku/marking.h"

#include <string.h>

#include "model/sudoku/edits.h"

static gboolean
uses_tools (const SudokuState *state)
{
  return state->options.typing_mode == SUDOKU_MODE_PLAY && !state->options.paused &&
         !state->options.copying;
}

static SudokuState
play (const SudokuState *state, const SudokuGame *game)
{
  return sudoku_edit_set_game (state, game, SUDOKU_MODE_PLAY, state->cursor);
}

/* Each of these gives its mark to all the cells, or takes it away if they all have it. */

static void
toggle_notes (SudokuGame *game, SudokuCells cells, int digit, gboolean in_corner)
{
  const SudokuDigits *notes = in_corner ? game->corners : game->record.notes;
  SudokuCells empty = SUDOKU_NO_CELLS, lacking = SUDOKU_NO_CELLS;

  for (int cell; sudoku_cells_next (&cells, &cell);) {
    if (game->record.digits.cells[cell] != 0)
      continue;
    sudoku_cells_add (&empty, cell);
    if (!sudoku_digits_has (notes[cell], digit))
      sudoku_cells_add (&lacking, cell);
  }
  cells = sudoku_cells_any (lacking) ? lacking : empty;
  for (int cell; sudoku_cells_next (&cells, &cell);) {
    if (in_corner)
      game->corners[cell] ^= sudoku_digit_bit (digit);
    else
      sudoku_game_toggle_note (game, cell, digit);
  }
}

static void
toggle_colour (SudokuGrid *colours, SudokuCells cells, int colour)
{
  SudokuCells left = cells;
  gboolean all_have_it = TRUE;

  for (int cell; sudoku_cells_next (&left, &cell);)
    all_have_it &= colours->cells[cell] == colour;
  for (int cell; sudoku_cells_next (&cells, &cell);)
    colours->cells[cell] = (guint8) (all_have_it || colour > SUDOKU_N_COLOURS ? 0 : colour);
}

static SudokuState
mark (const SudokuState *state, int digit, gboolean as_note)
{
  const SudokuOptions *options = &state->options;
  SudokuCells cells = sudoku_state_get_selection (state);
  SudokuGame game = state->game;

  if (options->tool == SUDOKU_TOOL_NOTE_COLOUR)
    toggle_colour (&game.colours[digit],
                   sudoku_cells_and (cells, sudoku_game_find_notes (&game, digit)),
                   options->picked);
  else if (as_note || options->notes_mode)
    toggle_notes (&game, cells, digit, FALSE);
  else if (options->tool == SUDOKU_TOOL_CORNER)
    toggle_notes (&game, cells, digit, TRUE);
  else if (options->tool == SUDOKU_TOOL_COLOUR)
    toggle_colour (&game.colours[0], cells, digit);
  else
    for (int cell; sudoku_cells_next (&cells, &cell);)
      sudoku_game_write (&game, cell, digit);
  return play (state, &game);
}

SudokuState
sudoku_edit_press (const SudokuState *state, int digit, gboolean as_note)
{
  const SudokuOptions *options = &state->options;
  gboolean lights = options->tool == SUDOKU_TOOL_LIGHT;

  if (!uses_tools (state))
    return sudoku_edit_type (state, digit, as_note);
  if (digit == 0)
    return sudoku_edit_rub_out (state);
  if (as_note || !(lights || options->digit_first || options->tool == SUDOKU_TOOL_NOTE_COLOUR))
    return mark (state, digit, as_note);

  SudokuState next = play (state, &state->game);
  int *choice = lights ? &next.options.lit : &next.options.picked;

  *choice = *choice == digit ? 0 : digit;
  return next;
}

SudokuState
sudoku_edit_rub_out (const SudokuState *state)
{
  SudokuCells cells = sudoku_state_get_selection (state);
  SudokuTool tool = state->options.tool;
  SudokuGame game = state->game;

  if (!uses_tools (state))
    return sudoku_edit_erase (state);
  for (int cell; sudoku_cells_next (&cells, &cell);) {
    if (tool == SUDOKU_TOOL_CORNER)
      game.corners[cell] = 0;
    else if (tool == SUDOKU_TOOL_COLOUR)
      game.colours[0].cells[cell] = 0;
    else if (tool == SUDOKU_TOOL_NOTE_COLOUR)
      for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
        game.colours[digit].cells[cell] = 0;
    else
      sudoku_game_write (&game, cell, 0);
  }
  return play (state, &game);
}

gboolean
sudoku_state_stamps (const SudokuState *state)
{
  return state->mode == SUDOKU_MODE_PLAY && uses_tools (state) && state->options.digit_first &&
         state->options.picked != 0 && state->options.tool < SUDOKU_TOOL_NOTE_COLOUR;
}

SudokuState
sudoku_edit_stamp (const SudokuState *state)
{
  const SudokuOptions *options = &state->options;

  /* A second click takes the digit back. */
  if (options->tool == SUDOKU_TOOL_DIGIT && !options->notes_mode &&
      state->game.record.digits.cells[state->cursor] == options->picked)
    return sudoku_edit_rub_out (state);
  return mark (state, options->picked, FALSE);
}

SudokuState
sudoku_edit_select (const SudokuState *state, SudokuCells cells, int cursor)
{
  SudokuState next = sudoku_state_copy (state);

  next.cursor = cursor;
  next.options.selection = cells;
  next.options.started = TRUE;
  next.options.ended_row = FALSE;
  return next;
}

SudokuState
sudoku_edit_put_down (const SudokuState *state)
{
  SudokuState next = sudoku_edit_select (state, SUDOKU_NO_CELLS, state->cursor);

  if (!sudoku_cells_any (state->options.selection)) {
    next.options.tool = SUDOKU_TOOL_DIGIT;
    next.options.picked = next.options.lit = 0;
    next.options.lights_pairs = FALSE;
  }
  return next;
}

SudokuState
sudoku_edit_clear_colours (const SudokuState *state)
{
  SudokuGame game = state->game;

  memset (game.colours, 0, sizeof game.colours);
  return play (state, &game);
}
