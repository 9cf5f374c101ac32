/* Candidates as bits. A band is three rows of the grid, and one 32-bit word says where in a band
 * a digit may go: ten bits to a row, nine for the columns and one spare to catch a carry. A placed
 * digit is simply the last candidate of its cell. */
#pragma once

#include "solver/sudoku/position.h"

enum {
  BITBOARD_BANDS = 3,
  BITBOARD_ROW_BITS = 10,
};

/* The same pattern in each of a band's rows. */
#define EACH_ROW(bits) ((bits) *0x100401U)
#define BITBOARD_BAND EACH_ROW (0777)

/* A tenth digit and a fourth band, always empty, fill it out to whole vectors. */
typedef struct {
  _Alignas(32) guint32 words[SUDOKU_SIZE + 1][BITBOARD_BANDS + 1];
} SudokuBitboard;

void sudoku_bitboard_from_grid (SudokuBitboard *board, const SudokuGrid *givens);
void sudoku_bitboard_from_position (SudokuBitboard *board, const SudokuPosition *position);
/* For a board on which each digit has one place in each row. */
void sudoku_bitboard_to_grid (const SudokuBitboard *board, SudokuGrid *grid);

/* Whether each house can give its nine digits nine different cells. If not, there is no solution;
 * and a search could take long to learn that, trying k digits in k - 1 cells in every order. */
gboolean sudoku_bitboard_houses_have_room (const SudokuBitboard *board);
