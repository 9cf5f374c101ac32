/* Puzzles for the tests of the techniques. */
#pragma once

#include "solver/sudoku/position.h"

typedef struct {
  SudokuPosition start;
  char solution[SUDOKU_CELLS + 1];
} TestSample;

/* From a line that starts with a puzzle, which must have one solution. */
TestSample test_sample_from_line (const char *line);
TestSample test_sample_from_givens (const SudokuGrid *givens);
/* A random puzzle from which no given can be taken. */
TestSample test_sample_random (GRand *random);
