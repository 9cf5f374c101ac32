/* The digits and tools for a mouse or a finger. It acts through the "sudoku" actions. */
#pragma once

#include <adwaita.h>

#include "solver/sudoku/grid.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_PAD (tri_sudoku_pad_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuPad, tri_sudoku_pad, TRI, SUDOKU_PAD, AdwBin)

/* While playing, each key says how many of its digit `digits` still lacks. */
void tri_sudoku_pad_update (TriSudokuPad *self, gboolean playing, gboolean notes_mode,
                            const SudokuGrid *digits);

G_END_DECLS
