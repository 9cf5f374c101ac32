/* Asks which puzzles to put on paper and how, then prints them or exports a PDF. */
#pragma once

#include "view/sudoku/tri-sudoku-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_WORKSHEET_DIALOG (tri_sudoku_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuWorksheetDialog, tri_sudoku_worksheet_dialog, TRI,
                      SUDOKU_WORKSHEET_DIALOG, AdwWindow)

GtkWindow *tri_sudoku_worksheet_dialog_new (TriSudokuPage *page);

G_END_DECLS
