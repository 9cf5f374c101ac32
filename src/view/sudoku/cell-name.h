#pragma once

#include "paint/sudoku/scene.h"

/* What a screen reader says of a cell: "row 3, column 5, empty, notes 2 and 7". The caller frees
 * it. */
char *sudoku_name_cell (const SudokuScene *scene, int cell);
