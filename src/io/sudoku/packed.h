/* Puzzles in a program's own code: links of SudokuWiki and Sudoku Exchange, Solo's game ids,
 * HoDoKu's library lines and OpenSudoku's saved games. */
#pragma once

#include "io/sudoku/piece.h"

/* TRUE if the folded line is one of these, and `piece` is then whole, though it may be faulty. */
gboolean sudoku_packed_read (const char *line, SudokuPiece *piece);
