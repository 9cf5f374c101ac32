/* The grid. Properties: "highlight" (the cursor's houses and like digits), "mark-mistakes". */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_BOARD (tri_sudoku_board_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuBoard, tri_sudoku_board, TRI, SUDOKU_BOARD, TriBoard)

/* Once only. */
void tri_sudoku_board_set_model (TriSudokuBoard *self, TriSudokuModel *model);
/* Moves the cursor, and shows it even over a proof. */
void tri_sudoku_board_point_at (TriSudokuBoard *self, int cell);
/* Moves the cursor, and adds its cell to the selection. */
void tri_sudoku_board_select_to (TriSudokuBoard *self, int cell);

G_END_DECLS
