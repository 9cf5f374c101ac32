#pragma once

#include "view/sudoku/tri-sudoku-board.h"
#include "view/tri-page.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_PAGE (tri_sudoku_page_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuPage, tri_sudoku_page, TRI, SUDOKU_PAGE, TriPage)

GSettings *tri_sudoku_page_get_settings (TriSudokuPage *self);
TriSudokuBoard *tri_sudoku_page_get_board (TriSudokuPage *self);

G_END_DECLS
