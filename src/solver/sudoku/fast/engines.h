/* The fast search, built twice from one source (kernel.h). Both builds find the same solutions in
 * the same order. */
#pragma once

#include "solver/sudoku/fast/bitboard.h"
#include "solver/sudoku/solve.h"

typedef gboolean (*SudokuEngine) (const SudokuBitboard *board, guint64 limit,
                                  const SolverWatch *watch, SudokuSolutions *solutions);

SudokuEngine sudoku_engine_portable (void);
/* NULL if this processor cannot run it. */
SudokuEngine sudoku_engine_avx2 (void);
