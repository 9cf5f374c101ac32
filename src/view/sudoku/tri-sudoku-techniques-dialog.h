/* Every technique: how it works, with an example; a switch for it; and a way to practise it. */
#pragma once

#include "solver/sudoku/logic/technique.h"
#include "view/sudoku/tri-sudoku-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_TECHNIQUES_DIALOG (tri_sudoku_techniques_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuTechniquesDialog, tri_sudoku_techniques_dialog, TRI,
                      SUDOKU_TECHNIQUES_DIALOG, AdwWindow)

GtkWindow *tri_sudoku_techniques_dialog_new (TriSudokuPage *page, SudokuTechnique shown);

G_END_DECLS
