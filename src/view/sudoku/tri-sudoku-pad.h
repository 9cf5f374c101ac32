/* The digits as buttons, with the tools of the mode. In Play each says how many are left to place.
 */
#pragma once

#include <adwaita.h>

#include "model/sudoku/state.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_PAD (tri_sudoku_pad_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuPad, tri_sudoku_pad, TRI, SUDOKU_PAD, AdwBin)

/* A low pad has two rows. */
void tri_sudoku_pad_show (TriSudokuPad *self, const SudokuState *state, gboolean low,
                          gboolean more_marks);

G_END_DECLS
