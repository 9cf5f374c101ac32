/* Grids for tests of solving and reading. */
#pragma once

#include "solver/sudoku/repair.h"

/* Made for this project, with TEST_SUDOKU_SOLVED as its one solution. */
#define TEST_SUDOKU_ONE                                                                            \
  ".......5.74........29....38.......8...368...4.82.7.593.98..5.....7.....2....6.9.."
#define TEST_SUDOKU_SOLVED                                                                         \
  "836921457745836129129457638471593286953682714682174593298745361567319842314268975"

/* From the first 81 characters. */
SudokuGrid test_grid_parse (const char *line);
/* Whether the grid is full, keeps the rule and holds the givens. Shares no code with a solver. */
gboolean test_grid_solves (const SudokuGrid *grid, const SudokuGrid *givens);
/* The same puzzle with its digits, rows, columns, bands and stacks in another order. */
SudokuGrid test_grid_shuffle (const SudokuGrid *grid, GRand *random);
/* With a random slip of the kind, up to a shifted rest, after which it has no solution or many. */
SudokuGrid test_grid_mistype (const SudokuGrid *meant, SudokuSlip slip, GRand *random);

gboolean test_house_contains (int house, int cell);
