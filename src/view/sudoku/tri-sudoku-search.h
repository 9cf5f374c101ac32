/* What stands under the guide while backtracking is watched: the strategy, and one figure. */
#pragma once

#include <adwaita.h>

#include "model/sudoku/status.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_SEARCH (tri_sudoku_search_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuSearch, tri_sudoku_search, TRI, SUDOKU_SEARCH, AdwBin)

GtkWidget *tri_sudoku_search_new (void);
void tri_sudoku_search_show (TriSudokuSearch *self, const SudokuStatus *status);

G_END_DECLS
