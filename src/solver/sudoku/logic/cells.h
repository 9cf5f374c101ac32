/* A set of cells as 81 bits, so that "every cell that sees all of these" is a few ANDs. */
#pragma once

#include "solver/sudoku/grid.h"

typedef struct {
  guint64 low, high; /* cells 0 to 63, and 64 to 80 */
} SudokuCells;

#define SUDOKU_NO_CELLS ((SudokuCells){ 0, 0 })

static inline SudokuCells
sudoku_cells_only (int cell)
{
  guint64 bit = (guint64) 1 << (cell & 63);
  return cell < 64 ? (SudokuCells){ bit, 0 } : (SudokuCells){ 0, bit };
}

static inline SudokuCells
sudoku_cells_and (SudokuCells a, SudokuCells b)
{
  return (SudokuCells){ a.low & b.low, a.high & b.high };
}

static inline SudokuCells
sudoku_cells_or (SudokuCells a, SudokuCells b)
{
  return (SudokuCells){ a.low | b.low, a.high | b.high };
}

static inline SudokuCells
sudoku_cells_minus (SudokuCells a, SudokuCells b)
{
  return (SudokuCells){ a.low & ~b.low, a.high & ~b.high };
}

static inline void
sudoku_cells_add (SudokuCells *cells, int cell)
{
  *cells = sudoku_cells_or (*cells, sudoku_cells_only (cell));
}

static inline gboolean
sudoku_cells_any (SudokuCells cells)
{
  return (cells.low | cells.high) != 0;
}

static inline gboolean
sudoku_cells_meet (SudokuCells a, SudokuCells b)
{
  return sudoku_cells_any (sudoku_cells_and (a, b));
}

static inline gboolean
sudoku_cells_within (SudokuCells part, SudokuCells whole)
{
  return !sudoku_cells_any (sudoku_cells_minus (part, whole));
}

static inline gboolean
sudoku_cells_equal (SudokuCells a, SudokuCells b)
{
  return a.low == b.low && a.high == b.high;
}

static inline gboolean
sudoku_cells_has (SudokuCells cells, int cell)
{
  return ((cell < 64 ? cells.low : cells.high) >> (cell & 63) & 1) != 0;
}

static inline int
sudoku_cells_count (SudokuCells cells)
{
  return __builtin_popcountll (cells.low) + __builtin_popcountll (cells.high);
}

/* The first cell in reading order, or -1 for the empty set. */
static inline int
sudoku_cells_first (SudokuCells cells)
{
  if (cells.low != 0)
    return __builtin_ctzll (cells.low);
  return cells.high != 0 ? 64 + __builtin_ctzll (cells.high) : -1;
}

static inline SudokuCells
sudoku_cells_rest (SudokuCells cells)
{
  if (cells.low != 0)
    return (SudokuCells){ cells.low & (cells.low - 1), cells.high };
  return (SudokuCells){ 0, cells.high & (cells.high - 1) };
}

/* Takes the first cell out of the set: `for (int cell; sudoku_cells_next (&left, &cell);)`. */
static inline gboolean
sudoku_cells_next (SudokuCells *left, int *cell)
{
  *cell = sudoku_cells_first (*left);
  *left = sudoku_cells_rest (*left);
  return *cell >= 0;
}

/* The same for digits. */
static inline gboolean
sudoku_digits_next (SudokuDigits *left, int *digit)
{
  *digit = sudoku_digits_first (*left);
  *left &= *left - 1;
  return *digit != 0;
}

/* A set of houses: bit h stands for house h. */
typedef guint32 SudokuHouses;
#define SUDOKU_ALL_HOUSES ((SudokuHouses) 0x7ffffff)

static inline SudokuHouses
sudoku_house_bit (int house)
{
  return 1U << house;
}

/* The first house, rows before columns before boxes, or -1 for the empty set. */
static inline int
sudoku_houses_first (SudokuHouses houses)
{
  return __builtin_ffs ((int) houses) - 1;
}

static inline gboolean
sudoku_houses_next (SudokuHouses *left, int *house)
{
  *house = sudoku_houses_first (*left);
  *left &= *left - 1;
  return *house >= 0;
}

typedef struct {
  SudokuCells house[SUDOKU_HOUSES];
  SudokuCells peers[SUDOKU_CELLS];
  SudokuHouses houses_of[SUDOKU_CELLS];
} SudokuGeometry;

const SudokuGeometry *sudoku_geometry (void);

SudokuCells sudoku_cells_of_houses (SudokuHouses houses);
/* The cells that are peers of every one of `cells`. */
SudokuCells sudoku_cells_seeing_all (SudokuCells cells);
/* The houses that contain every one of `cells`. */
SudokuHouses sudoku_cells_shared_houses (SudokuCells cells);
