/* What the keys do on the Sudoku page. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"
#include "view/tri-page.h"

extern const TriKeyHelp sudoku_key_help[];

/* Digits, blanks and letters, which work wherever the focus is. TRUE if the key was used. */
gboolean sudoku_handle_entry_key (TriSudokuModel *model, GdkDisplay *display, guint keyval,
                                  guint keycode, GdkModifierType state);
/* Where a key on the board takes the cursor from `cell`, or -1 if it is no such key. */
int sudoku_cell_after_key (int cell, guint keyval);
/* The digit from 1 to 9 on a key at any level of any layout, or 0. */
int sudoku_digit_on_key (GdkDisplay *display, guint keycode);
