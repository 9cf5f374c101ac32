/* Slight differences between givens and entries, which only a screenshot is even enough to show. */
#pragma once

#include "vision/sudoku/cell.h"

/* Takes the entries out of `givens`, which are some of the `digits`, if one trait parts them
 * sharply in two and the givens keep a single solution. Returns whether it did. */
gboolean shades_split (const SudokuGrid *digits, const CellInk ink[SUDOKU_CELLS],
                       SudokuGrid *givens);
