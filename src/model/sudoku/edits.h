/* What a person does on the Sudoku page. Each makes a new state, which the caller owns, and leaves
 * Explain for the mode that it belongs to. */
#pragma once

#include "model/sudoku/state.h"
#include "solver/sudoku/diagnosis.h"
#include "solver/sudoku/logic/hint.h"

SudokuState sudoku_edit_set_mode (const SudokuState *state, SudokuMode mode);
SudokuState sudoku_edit_set_options (const SudokuState *state, SudokuOptions options);
/* Keeps track of the game before the first mistake. */
SudokuState sudoku_edit_set_game (const SudokuState *state, const SudokuGame *game, SudokuMode mode,
                                  int cursor);
SudokuState sudoku_edit_explain_at (const SudokuState *state, SudokuPlace place);
/* Another strategy starts from its first step. */
SudokuState sudoku_edit_watch (const SudokuState *state, SudokuWatching watching);

/* Entering: sets the given, 0 for none, and goes on to the next cell. Playing: writes the digit, or
 * with `as_note` or in notes mode toggles its note; 0 erases. */
SudokuState sudoku_edit_type (const SudokuState *state, int digit, gboolean as_note);
/* Empties the cursor's cell, and stays there. */
SudokuState sudoku_edit_erase (const SudokuState *state);
/* Entering: goes back one cell and empties it. Playing: erases. */
SudokuState sudoku_edit_backspace (const SudokuState *state);
/* Goes to the start of the next row, unless typing has just gone there by itself. */
SudokuState sudoku_edit_next_row (const SudokuState *state);
/* At the cursor. The givens after it move along in reading order. */
SudokuState sudoku_edit_insert_cell (const SudokuState *state);
SudokuState sudoku_edit_delete_cell (const SudokuState *state);
SudokuState sudoku_edit_insert_row (const SudokuState *state);
SudokuState sudoku_edit_delete_row (const SudokuState *state);
/* Makes the selected givens entries; if there are none, the selected entries givens. */
SudokuState sudoku_edit_toggle_own (const SudokuState *state);
SudokuState sudoku_edit_repair (const SudokuState *state, const SudokuRepair *repair);
/* Takes the grid as finished, and what was odd in it as checked. */
SudokuState sudoku_edit_seek_slip (const SudokuState *state);
/* Plays, with typing that goes on from cell to cell as it does for the givens. */
SudokuState sudoku_edit_start_copying (const SudokuState *state);

SudokuState sudoku_edit_fill_notes (const SudokuState *state);
SudokuState sudoku_edit_clear_notes (const SudokuState *state);
/* Takes out every entry and note. */
SudokuState sudoku_edit_start_over (const SudokuState *state);
/* Both are for a puzzle with one solution. The second makes the step, or takes the mistakes out. */
SudokuState sudoku_edit_back_before_mistake (const SudokuState *state, const SudokuGrid *solution);
SudokuState sudoku_edit_apply_hint (const SudokuState *state, const SudokuHint *hint,
                                    const SudokuGrid *solution);

/* In these, a game that came from the open list goes back into it. */
SudokuState sudoku_edit_clear (const SudokuState *state);
SudokuState sudoku_edit_open (const SudokuState *state, const SudokuRecord *record,
                              SudokuMode mode);
SudokuState sudoku_edit_open_mistyped (const SudokuState *state, const SudokuRecord *record,
                                       const SudokuOddities *oddities);
SudokuState sudoku_edit_take_from_list (const SudokuState *state, guint index, SudokuMode mode);
/* Opens the first puzzle. Several take the place of the list. */
SudokuState sudoku_edit_open_collection (const SudokuState *state, SudokuCollection *collection);
SudokuState sudoku_edit_close_list (const SudokuState *state);
