#include "solver/sudoku/solve.h"

#include "solver/sudoku/fast/engines.h"

static SudokuEngine
fastest_engine (void)
{
  SudokuEngine avx2 = sudoku_engine_avx2 ();

  return avx2 != NULL ? avx2 : sudoku_engine_portable ();
}

gboolean
sudoku_solve (const SudokuGrid *givens, guint64 limit, const SolverWatch *watch,
              SudokuSolutions *solutions)
{
  SudokuBitboard board;

  sudoku_bitboard_from_grid (&board, givens);
  return fastest_engine () (&board, limit, watch, solutions);
}

gboolean
sudoku_solve_position (const SudokuPosition *position, guint64 limit, const SolverWatch *watch,
                       SudokuSolutions *solutions)
{
  SudokuBitboard board;

  sudoku_bitboard_from_position (&board, position);
  return fastest_engine () (&board, limit, watch, solutions);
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
