/* What the paper under a digit, or a slight difference in its ink, says of whether it is a given.
 */
#pragma once

#include "vision/sudoku/cell.h"

/* Takes the entries out of `givens`, which are some of the `digits`, if one trait parts them
 * sharply in two and the givens keep a single solution. Only a screenshot is even enough. */
void shades_split (const SudokuGrid *digits, const CellInk ink[SUDOKU_CELLS], SudokuGrid *givens);
/* If most of `givens` stand on a shade that no empty cell has, those that do not. A gradient or a
 * highlight can keep such a split from being sharp. */
SudokuGrid shades_find_unshaded (const SudokuGrid *digits, const CellInk ink[SUDOKU_CELLS],
                                 const SudokuGrid *givens);
/* Whether a cell's paper is farther from that of every given than a shadow would take it. */
gboolean shades_is_highlighted (const SudokuGrid *givens, const CellInk ink[SUDOKU_CELLS],
                                int cell);
