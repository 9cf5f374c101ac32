/* The foot of the side panel: the collection while entering, the open steps while playing, and the
 * steps of the explanation. It hides itself when it has none of them. */
#pragma once

#include <adwaita.h>

#include "model/sudoku/tri-sudoku-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_DETAILS (tri_sudoku_details_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuDetails, tri_sudoku_details, TRI, SUDOKU_DETAILS, AdwBin)

/* Once only. */
void tri_sudoku_details_set_model (TriSudokuDetails *self, TriSudokuModel *model);

G_END_DECLS
