#include "solver/sudoku/fast/bitboard.h"

static int
band_of (int cell)
{
  return sudoku_row_of (cell) / 3;
}

static int
place_of (int cell)
{
  return sudoku_row_of (cell) % 3 * BITBOARD_ROW_BITS + sudoku_column_of (cell);
}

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
    for (int digit = 1; digit <= SUDOKU_SIZE && position->digits.cells[cell] == 0; digit++) {
      if (!sudoku_digits_has (position->candidates[cell], digit))
        board->words[digit - 1][band_of (cell)] &= ~(1U << place_of (cell));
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

/* Finds the digit a cell, moving other digits on where it must: an augmenting path. */
static gboolean
seat (const guint places[SUDOKU_SIZE], int digit, int seated[SUDOKU_SIZE], guint *tried)
{
  while ((places[digit] & ~*tried) != 0) {
    int place = __builtin_ctz (places[digit] & ~*tried);

    *tried |= 1U << place;
    if (seated[place] < 0 || seat (places, seated[place], seated, tried)) {
      seated[place] = digit;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
sudoku_bitboard_houses_have_room (const SudokuBitboard *board)
{
  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    guint places[SUDOKU_SIZE] = { 0 };
    int seated[SUDOKU_SIZE];

    for (int i = 0; i < SUDOKU_SIZE; i++) {
      int cell = sudoku_house_cells[house][i];

      seated[i] = -1;
      for (int digit = 0; digit < SUDOKU_SIZE; digit++)
        places[digit] |= (board->words[digit][band_of (cell)] >> place_of (cell) & 1) << i;
    }
    for (int digit = 0; digit < SUDOKU_SIZE; digit++) {
      if (!seat (places, digit, seated, &(guint){ 0 }))
        return FALSE;
    }
  }
  return TRUE;
}
