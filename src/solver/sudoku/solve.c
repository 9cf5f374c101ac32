#include "solver/sudoku/solve.h"

#include "solver/sudoku/search.h"

gboolean
sudoku_solve (const SudokuGrid *givens, guint64 limit, const SolverWatch *watch,
              SudokuSolutions *solutions)
{
  SudokuPosition position;

  sudoku_position_init (&position, givens);
  return sudoku_solve_position (&position, limit, watch, solutions);
}

gboolean
sudoku_solve_position (const SudokuPosition *position, guint64 limit, const SolverWatch *watch,
                       SudokuSolutions *solutions)
{
  return sudoku_search (position, limit, watch, solutions);
}

gboolean
sudoku_solve_unique (const SudokuGrid *givens, SudokuGrid *solution)
{
  SudokuSolutions solutions;

  sudoku_solve (givens, 2, NULL, &solutions);
  if (solutions.count == 1 && solution != NULL)
    *solution = solutions.first[0];
  return solutions.count == 1;
}
