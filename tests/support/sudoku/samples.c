#include "support/sudoku/samples.h"

#include "solver/sudoku/solve.h"

TestSample
test_sample_from_givens (const SudokuGrid *givens)
{
  TestSample sample;
  SudokuGrid solution;

  g_assert_true (sudoku_solve_unique (givens, &solution));
  sudoku_position_init (&sample.start, givens);
  sudoku_grid_to_line (&solution, sample.solution);
  return sample;
}

TestSample
test_sample_from_line (const char *line)
{
  SudokuGrid givens;

  g_assert_true (sudoku_grid_from_line (&givens, line));
  return test_sample_from_givens (&givens);
}

TestSample
test_sample_random (GRand *random)
{
  SudokuSolutions solutions = { 0 };
  int order[SUDOKU_CELLS] = { 0 };

  for (int i = 0; i < SUDOKU_CELLS; i++) {
    int other = g_rand_int_range (random, 0, i + 1);

    order[i] = order[other];
    order[other] = i;
  }
  while (solutions.count == 0) {
    SudokuGrid seed = { 0 };

    for (int i = 0; i < 16; i++) {
      int digit = g_rand_int_range (random, 1, SUDOKU_SIZE + 1);

      if (sudoku_digits_has (sudoku_grid_allowed (&seed, order[i]), digit))
        seed.cells[order[i]] = digit;
    }
    sudoku_solve (&seed, 1, NULL, &solutions);
  }

  SudokuGrid givens = solutions.first[0];
  for (int i = 0; i < SUDOKU_CELLS; i++) {
    givens.cells[order[i]] = 0;
    if (!sudoku_solve_unique (&givens, NULL))
      givens.cells[order[i]] = solutions.first[0].cells[order[i]];
  }
  return test_sample_from_givens (&givens);
}
