/* The middle of the side panel: the few controls and facts that suit the present mode. */
#pragma once

#include <adwaita.h>

#include "model/sudoku/tri-sudoku-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_CONTROLS (tri_sudoku_controls_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuControls, tri_sudoku_controls, TRI, SUDOKU_CONTROLS, AdwBin)

/* Once only. `new_menu` offers the levels, and `settings` says whether the timer shows. */
void tri_sudoku_controls_set_up (TriSudokuControls *self, TriSudokuModel *model,
                                 GSettings *settings, GMenuModel *new_menu);

G_END_DECLS
