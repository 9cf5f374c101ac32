/* A puzzle part of the way to its solution. It is a plain value: copy it by assignment. */
#pragma once

#include "solver/sudoku/grid.h"

typedef struct {
  SudokuGrid givens;
  SudokuGrid digits;                     /* the givens and everything placed since */
  SudokuDigits candidates[SUDOKU_CELLS]; /* none in a filled cell */
} SudokuPosition;

/* The start of a puzzle: each empty cell has the candidates that its peers allow. */
void sudoku_position_init (SudokuPosition *position, const SudokuGrid *givens);
/* Fills the cell, and takes the digit from the candidates of its peers. */
void sudoku_position_place (SudokuPosition *position, int cell, int digit);
void sudoku_position_eliminate (SudokuPosition *position, int cell, int digit);
gboolean sudoku_position_is_full (const SudokuPosition *position);
