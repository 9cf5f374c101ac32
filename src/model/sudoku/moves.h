/* What a person can do to the grid. Each is one step of undo, and each leaves Explain for the mode
 * that it belongs to. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"

/* Entering: sets the given, 0 for none, and goes on to the next cell. Playing: writes the digit, or
 * with `as_note` or in notes mode toggles its note; 0 erases. */
void sudoku_move_type (TriSudokuModel *model, int digit, gboolean as_note);
/* Empties the cursor's cell, and stays there. */
void sudoku_move_erase (TriSudokuModel *model);
/* Entering: goes back one cell and empties it. Playing: erases. */
void sudoku_move_backspace (TriSudokuModel *model);
void sudoku_move_repair (TriSudokuModel *model, const SudokuRepair *repair);

void sudoku_move_fill_notes (TriSudokuModel *model);
void sudoku_move_clear_notes (TriSudokuModel *model);
/* Takes out every entry and note. */
void sudoku_move_start_over (TriSudokuModel *model);
void sudoku_move_back_before_mistake (TriSudokuModel *model);

/* Asks for a hint or its next stage, which changes the grid only at the last. */
void sudoku_move_hint (TriSudokuModel *model);
/* Makes the step, or takes the mistakes out. */
void sudoku_move_apply_hint (TriSudokuModel *model, const SudokuHint *hint);
