#include "solver/sudoku/position.h"

void
sudoku_position_init (SudokuPosition *position, const SudokuGrid *givens)
{
  position->givens = *givens;
  position->digits = *givens;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    position->candidates[cell] = givens->cells[cell] == 0 ? sudoku_grid_allowed (givens, cell) : 0;
}

void
sudoku_position_place (SudokuPosition *position, int cell, int digit)
{
  position->digits.cells[cell] = digit;
  position->candidates[cell] = 0;
  for (int i = 0; i < SUDOKU_PEERS; i++)
    sudoku_position_eliminate (position, sudoku_peers[cell][i], digit);
}

void
sudoku_position_eliminate (SudokuPosition *position, int cell, int digit)
{
  position->candidates[cell] &= ~sudoku_digit_bit (digit);
}

gboolean
sudoku_position_is_full (const SudokuPosition *position)
{
  return sudoku_grid_count_filled (&position->digits) == SUDOKU_CELLS;
}
