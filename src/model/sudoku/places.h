/* Places in an explanation, and the positions of the playback that stand for them. The playback
 * runs through the start, each step, and the solved grid. Link by link, a chain's links come before
 * the whole of it. */
#pragma once

#include "solver/sudoku/logic/explain.h"

/* It means the same whether or not chains are walked link by link. */
typedef struct {
  guint step; /* from 1; 0 is before the first, and SUDOKU_PLACE_END after the last */
  guint link; /* from 1; 0 is the whole step */
} SudokuPlace;

#define SUDOKU_PLACE_END G_MAXUINT

guint64 sudoku_place_to_position (const SudokuTrace *trace, gboolean by_link, SudokuPlace place);
SudokuPlace sudoku_place_at_position (const SudokuTrace *trace, gboolean by_link, guint64 position);
/* The step that fills the cell for good. FALSE if there is none. */
gboolean sudoku_place_of_cell (const SudokuTrace *trace, int cell, SudokuPlace *place);
