/* What Sudoku's rule says of a reading. */
#pragma once

#include "vision/sudoku/scan.h"

/* Where the givens have no single solution, takes the close readings that give them one, and doubts
 * those cells and the weakest others. Where they have one, lifts the doubts that it settles. An
 * entry's digit may be doubted, but never changes. `entered` is from givens_weigh(). */
void rule_review (SudokuScan *scan, const DigitGuess guess[SUDOKU_CELLS],
                  const float entered[SUDOKU_CELLS]);
