/* Rows in which an empty cell is written as nothing at all, so that only a cell's place between
 * commas, semicolons, tabs or bars tells its column. */
#pragma once

#include "io/sudoku/piece.h"

/* TRUE if the folded line is such a row, or such a whole puzzle. */
gboolean sudoku_table_read (const char *line, SudokuPiece *piece);
