/* Steps as trees of TriSudokuItem. The caller frees each list. */
#pragma once

#include "model/sudoku/tri-sudoku-item.h"
#include "solver/sudoku/logic/explain.h"

/* Runs of singles and dead ends fold. One more item, after the steps, stands for the end. */
GListModel *sudoku_outline_trace (const SudokuTrace *trace);
/* An array of SudokuStep. Neighbours of one technique fold. */
GListModel *sudoku_outline_open_steps (GPtrArray *steps);
