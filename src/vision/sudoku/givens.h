/* Tells the puzzle's givens from the player's entries, by how they look. */
#pragma once

#include "vision/sudoku/cell.h"

/* For each of the digits, the log odds that the player entered it. */
void givens_weigh (const SudokuGrid *digits, const CellInk ink[SUDOKU_CELLS],
                   const DigitGuess guess[SUDOKU_CELLS], float entered[SUDOKU_CELLS]);
