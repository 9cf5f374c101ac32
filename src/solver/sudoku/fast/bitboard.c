#include "solver/sudoku/fast/bitboard.h"

void
sudoku_bitboard_from_grid (SudokuBitboard *board, const SudokuGrid *givens)
{
  guint32 holds[SUDOKU_SIZE + 1][BITBOARD_BANDS + 1] = { { 0 } }; /* first, the empty cells */

  for (int row = 0; row < SUDOKU_SIZE; row++) {
    guint32 first = 1U << row % 3 * BITBOARD_ROW_BITS;

#pragma GCC unroll 9
    for (int column = 0; column < SUDOKU_SIZE; column++)
      holds[givens->cells[sudoku_cell_at (row, column)]][row / 3] |= first << column;
  }
  for (int band = 0; band <= BITBOARD_BANDS; band++) {
    for (int digit = 0; digit < SUDOKU_SIZE; digit++)
      board->words[digit][band] = holds[0][band] | holds[digit + 1][band];
    board->words[SUDOKU_SIZE][band] = 0;
  }
}

void
sudoku_bitboard_from_position (SudokuBitboard *board, const SudokuPosition *position)
{
  sudoku_bitboard_from_grid (board, &position->digits);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int row = sudoku_row_of (cell);
    guint32 bit = 1U << (row % 3 * BITBOARD_ROW_BITS + sudoku_column_of (cell));

    for (int digit = 1; digit <= SUDOKU_SIZE && position->digits.cells[cell] == 0; digit++) {
      if (!sudoku_digits_has (position->candidates[cell], digit))
        board->words[digit - 1][row / 3] &= ~bit;
    }
  }
}

void
sudoku_bitboard_to_grid (const SudokuBitboard *board, SudokuGrid *grid)
{
  for (int digit = 0; digit < SUDOKU_SIZE; digit++) {
#pragma GCC unroll 9
    for (int row = 0; row < SUDOKU_SIZE; row++) {
      int column = __builtin_ctz (board->words[digit][row / 3] >> row % 3 * BITBOARD_ROW_BITS);

      grid->cells[sudoku_cell_at (row, column)] = digit + 1;
    }
  }
}
