/* The chain on show as a numbered list. Choosing a line lights its link on the grid. */
#pragma once

#include <adwaita.h>

#include "model/sudoku/tri-sudoku-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_CHAIN (tri_sudoku_chain_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuChain, tri_sudoku_chain, TRI, SUDOKU_CHAIN, AdwBin)

void tri_sudoku_chain_show (TriSudokuChain *self, const SudokuShownStep *chain);

G_END_DECLS
