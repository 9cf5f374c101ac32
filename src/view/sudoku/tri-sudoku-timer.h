/* Shows the time played, and pauses the game. It ticks only while it is on screen and running. */
#pragma once

#include <adwaita.h>

#include "model/sudoku/tri-sudoku-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_TIMER (tri_sudoku_timer_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuTimer, tri_sudoku_timer, TRI, SUDOKU_TIMER, AdwBin)

/* Once only. */
void tri_sudoku_timer_set_model (TriSudokuTimer *self, TriSudokuModel *model);

G_END_DECLS
