/* The board and its geometry. Cells are numbered 0 to 80 in reading order. A house is a row, a
 * column or a box: nine cells that hold each digit once. Two cells of one house are peers. */
#pragma once

#include <glib.h>

enum {
  SUDOKU_SIZE = 9,
  SUDOKU_CELLS = 81,
  SUDOKU_PEERS = 20,
  SUDOKU_HOUSES = 27, /* rows are 0 to 8, columns 9 to 17, boxes 18 to 26 */
  SUDOKU_FIRST_COLUMN = 9,
  SUDOKU_FIRST_BOX = 18,
  SUDOKU_FEWEST_GIVENS = 17, /* of any puzzle with one solution */
};

typedef enum {
  SUDOKU_HOUSE_ROW,
  SUDOKU_HOUSE_COLUMN,
  SUDOKU_HOUSE_BOX,
} SudokuHouseKind;

typedef struct {
  guint8 cells[SUDOKU_CELLS]; /* 1 to 9, or 0 where empty */
} SudokuGrid;

/* A set of digits: bit 0 stands for 1, bit 8 for 9. */
typedef guint16 SudokuDigits;
#define SUDOKU_ALL_DIGITS ((SudokuDigits) 0x1ff)

static inline SudokuDigits
sudoku_digit_bit (int digit)
{
  return (SudokuDigits) ((1U << digit) >> 1); /* an empty cell gives the empty set */
}

static inline gboolean
sudoku_digits_has (SudokuDigits digits, int digit)
{
  return (digits & sudoku_digit_bit (digit)) != 0;
}

static inline int
sudoku_digits_count (SudokuDigits digits)
{
  /* Spreads the nine bits four apart with one product, and adds them up with another. */
  guint64 spread = digits * G_GUINT64_CONSTANT (0x200040008001) & 0x111111111111111;
  return (int) (spread * 0x1111111111111111 >> 60);
}

/* The smallest digit, or 0 for the empty set. */
static inline int
sudoku_digits_first (SudokuDigits digits)
{
  return __builtin_ffs (digits);
}

static inline int
sudoku_cell_at (int row, int column)
{
  return row * SUDOKU_SIZE + column;
}

static inline int
sudoku_row_of (int cell)
{
  return cell / SUDOKU_SIZE;
}

static inline int
sudoku_column_of (int cell)
{
  return cell % SUDOKU_SIZE;
}

static inline int
sudoku_box_of (int cell)
{
  return cell / 27 * 3 + cell % 9 / 3;
}

static inline SudokuHouseKind
sudoku_house_kind (int house)
{
  return (SudokuHouseKind) (house / SUDOKU_SIZE);
}

/* The row, column or box of a cell, as a house. */
static inline int
sudoku_house_of (int cell, SudokuHouseKind kind)
{
  if (kind == SUDOKU_HOUSE_ROW)
    return sudoku_row_of (cell);
  if (kind == SUDOKU_HOUSE_COLUMN)
    return SUDOKU_FIRST_COLUMN + sudoku_column_of (cell);
  return SUDOKU_FIRST_BOX + sudoku_box_of (cell);
}

extern const guint8 sudoku_house_cells[SUDOKU_HOUSES][SUDOKU_SIZE]; /* each in reading order */
extern const guint8 sudoku_peers[SUDOKU_CELLS][SUDOKU_PEERS];

/* A cell is not its own peer. */
gboolean sudoku_are_peers (int cell, int other);

/* Two cells of a house that hold the same digit. */
typedef struct {
  int house;
  int digit;
  int cells[2];
} SudokuClash;

int sudoku_grid_count_filled (const SudokuGrid *grid);
gboolean sudoku_grid_equal (const SudokuGrid *grid, const SudokuGrid *other);
/* The digits that none of the cell's peers holds. */
SudokuDigits sudoku_grid_allowed (const SudokuGrid *grid, int cell);
/* The first clash, in the order of the houses. `clash` may be NULL. */
gboolean sudoku_grid_find_clash (const SudokuGrid *grid, SudokuClash *clash);
/* Marks every cell that is part of a clash, and returns how many there are. */
int sudoku_grid_mark_clashes (const SudokuGrid *grid, gboolean clashing[SUDOKU_CELLS]);

/* The 81 characters, with '.' for an empty cell, and a terminator. */
void sudoku_grid_to_line (const SudokuGrid *grid, char line[SUDOKU_CELLS + 1]);
/* Reads the first 81 characters, each a digit or '.'. io/sudoku/reader.h reads all other forms. */
gboolean sudoku_grid_from_line (SudokuGrid *grid, const char *line);
