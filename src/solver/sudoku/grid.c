#include "solver/sudoku/grid.h"

#include <string.h>

/* The tables are spelled out by the compiler, so they are constant and need no setting up. */
#define ROW_CELL(row, i) ((row) *9 + (i))
#define COLUMN_CELL(column, i) ((i) *9 + (column))
#define BOX_CELL(box, i) ((box) / 3 * 27 + (box) % 3 * 3 + (i) / 3 * 9 + (i) % 3)
#define NINE(f, x)                                                                                 \
  f (x, 0), f (x, 1), f (x, 2), f (x, 3), f (x, 4), f (x, 5), f (x, 6), f (x, 7), f (x, 8)
#define HOUSES(f)                                                                                  \
  { NINE (f, 0) }, { NINE (f, 1) }, { NINE (f, 2) }, { NINE (f, 3) }, { NINE (f, 4) },             \
    { NINE (f, 5) }, { NINE (f, 6) }, { NINE (f, 7) },                                             \
  {                                                                                                \
    NINE (f, 8)                                                                                    \
  }

const guint8 sudoku_house_cells[SUDOKU_HOUSES][SUDOKU_SIZE] = {
  HOUSES (ROW_CELL),
  HOUSES (COLUMN_CELL),
  HOUSES (BOX_CELL),
};

/* The eight others of the row, the eight others of the column, and the four left in the box. */
#define ALONG(f, line, at)                                                                         \
  f (line, ((at) + 1) % 9), f (line, ((at) + 2) % 9), f (line, ((at) + 3) % 9),                    \
    f (line, ((at) + 4) % 9), f (line, ((at) + 5) % 9), f (line, ((at) + 6) % 9),                  \
    f (line, ((at) + 7) % 9), f (line, ((at) + 8) % 9)
#define TURN(line, by) ((line) / 3 * 3 + ((line) + (by)) % 3)
#define PEERS(row, column)                                                                         \
  {                                                                                                \
    ALONG (ROW_CELL, row, column), ALONG (COLUMN_CELL, column, row),                               \
      ROW_CELL (TURN (row, 1), TURN (column, 1)), ROW_CELL (TURN (row, 1), TURN (column, 2)),      \
      ROW_CELL (TURN (row, 2), TURN (column, 1)), ROW_CELL (TURN (row, 2), TURN (column, 2))       \
  }

const guint8 sudoku_peers[SUDOKU_CELLS][SUDOKU_PEERS] = {
  NINE (PEERS, 0), NINE (PEERS, 1), NINE (PEERS, 2), NINE (PEERS, 3), NINE (PEERS, 4),
  NINE (PEERS, 5), NINE (PEERS, 6), NINE (PEERS, 7), NINE (PEERS, 8),
};

gboolean
sudoku_are_peers (int cell, int other)
{
  return cell != other && (sudoku_row_of (cell) == sudoku_row_of (other) ||
                           sudoku_column_of (cell) == sudoku_column_of (other) ||
                           sudoku_box_of (cell) == sudoku_box_of (other));
}

int
sudoku_grid_count_filled (const SudokuGrid *grid)
{
  int count = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    count += grid->cells[cell] != 0;
  return count;
}

gboolean
sudoku_grid_equal (const SudokuGrid *grid, const SudokuGrid *other)
{
  return memcmp (grid->cells, other->cells, SUDOKU_CELLS) == 0;
}

SudokuDigits
sudoku_grid_allowed (const SudokuGrid *grid, int cell)
{
  SudokuDigits seen = 0;

  for (int i = 0; i < SUDOKU_PEERS; i++)
    seen |= sudoku_digit_bit (grid->cells[sudoku_peers[cell][i]]);
  return SUDOKU_ALL_DIGITS & ~seen;
}

/* Most grids have none, and this tells so in one pass. */
static gboolean
has_clash (const SudokuGrid *grid)
{
  guint in_column[SUDOKU_SIZE] = { 0 };
  guint in_box[SUDOKU_SIZE] = { 0 };
  guint twice = 0;

  for (int row = 0; row < SUDOKU_SIZE; row++) {
    guint in_row = 0;

#pragma GCC unroll 9
    for (int column = 0; column < SUDOKU_SIZE; column++) {
      guint bit = sudoku_digit_bit (grid->cells[sudoku_cell_at (row, column)]);
      guint *box = &in_box[row / 3 * 3 + column / 3];

      twice |= bit & (in_row | in_column[column] | *box);
      in_row |= bit;
      in_column[column] |= bit;
      *box |= bit;
    }
  }
  return twice != 0;
}

gboolean
sudoku_grid_find_clash (const SudokuGrid *grid, SudokuClash *clash)
{
  if (!has_clash (grid))
    return FALSE;
  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    int holder[SUDOKU_SIZE + 1] = { 0 };
    SudokuDigits seen = 0;

    for (int i = 0; i < SUDOKU_SIZE; i++) {
      int cell = sudoku_house_cells[house][i];
      int digit = grid->cells[cell];

      if (sudoku_digits_has (seen, digit)) {
        if (clash != NULL)
          *clash = (SudokuClash){ house, digit, { holder[digit], cell } };
        return TRUE;
      }
      seen |= sudoku_digit_bit (digit);
      holder[digit] = cell;
    }
  }
  return FALSE;
}

int
sudoku_grid_mark_clashes (const SudokuGrid *grid, gboolean clashing[SUDOKU_CELLS])
{
  int count = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int digit = grid->cells[cell];

    clashing[cell] = digit != 0 && !sudoku_digits_has (sudoku_grid_allowed (grid, cell), digit);
    count += clashing[cell];
  }
  return count;
}

void
sudoku_grid_to_line (const SudokuGrid *grid, char line[SUDOKU_CELLS + 1])
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    line[cell] = ".123456789"[grid->cells[cell]];
  line[SUDOKU_CELLS] = '\0';
}

gboolean
sudoku_grid_from_line (SudokuGrid *grid, const char *line)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (line[cell] != '.' && !g_ascii_isdigit (line[cell]))
      return FALSE;
    grid->cells[cell] = line[cell] == '.' ? 0 : line[cell] - '0';
  }
  return TRUE;
}
