/* Playing with a tool: what a digit's key and a click do, and to which cells. Like those of
 * edits.h, each makes a new state, which the caller owns. */
#pragma once

#include "model/sudoku/state.h"

/* A digit's key, or 0. It marks the selected cells with the tool, or else picks the digit for
 * clicks to use. `as_note` goes for the digit's note instead. Outside Play it types. */
SudokuState sudoku_edit_press (const SudokuState *state, int digit, gboolean as_note);
/* Takes what the tool makes out of the selected cells. */
SudokuState sudoku_edit_rub_out (const SudokuState *state);
/* Whether a click on a cell is to press the picked digit there. */
gboolean sudoku_state_stamps (const SudokuState *state);
SudokuState sudoku_edit_stamp (const SudokuState *state);

SudokuState sudoku_edit_select (const SudokuState *state, SudokuCells cells, int cursor);
/* Drops the selection if there is one; else the tool, the picked digit and the lights. */
SudokuState sudoku_edit_put_down (const SudokuState *state);
SudokuState sudoku_edit_clear_colours (const SudokuState *state);
