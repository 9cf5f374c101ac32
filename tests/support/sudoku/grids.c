#include "support/sudoku/grids.h"

#include "solver/sudoku/solve.h"

SudokuGrid
test_grid_parse (const char *line)
{
  SudokuGrid grid;

  if (!sudoku_grid_from_line (&grid, line))
    g_error ("Not a grid: %s", line);
  return grid;
}

gboolean
test_grid_solves (const SudokuGrid *grid, const SudokuGrid *givens)
{
  for (int a = 0; a < 81; a++) {
    int digit = grid->cells[a];

    if (digit < 1 || digit > 9 || (givens->cells[a] != 0 && givens->cells[a] != digit))
      return FALSE;
    for (int b = 0; b < a; b++) {
      if (grid->cells[b] == digit &&
          (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)))
        return FALSE;
    }
  }
  return TRUE;
}

static void
permute (int *items, int count, GRand *random)
{
  for (int i = count - 1; i > 0; i--) {
    int other = g_rand_int_range (random, 0, i + 1);
    int item = items[other];

    items[other] = items[i];
    items[i] = item;
  }
}

static void
permute_lines (int lines[9], GRand *random)
{
  int bands[] = { 0, 1, 2 };

  permute (bands, 3, random);
  for (int i = 0; i < 9; i++)
    lines[i] = bands[i / 3] * 3 + i % 3;
  for (int i = 0; i < 9; i += 3)
    permute (lines + i, 3, random);
}

SudokuGrid
test_grid_shuffle (const SudokuGrid *grid, GRand *random)
{
  int digits[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 };
  gboolean transposed = g_rand_boolean (random);
  int rows[9];
  int columns[9];
  SudokuGrid shuffled;

  permute (digits + 1, 9, random);
  permute_lines (rows, random);
  permute_lines (columns, random);
  for (int cell = 0; cell < 81; cell++) {
    int row = rows[cell / 9];
    int column = columns[cell % 9];

    shuffled.cells[cell] = digits[grid->cells[transposed ? column * 9 + row : row * 9 + column]];
  }
  return shuffled;
}

/* As the keys would be pressed: a blank too many or too few, with the typing cut off at `end`. */
static void
press_wrongly (GString *keys, int cell, int end, gboolean too_many)
{
  if (too_many)
    g_string_erase (g_string_insert_c (keys, cell, '.'), end, 1);
  else if (keys->str[cell] == '.')
    g_string_erase (g_string_insert_c (keys, end, '.'), cell, 1);
}

SudokuGrid
test_grid_mistype (const SudokuGrid *meant, SudokuSlip slip, GRand *random)
{
  char line[SUDOKU_CELLS + 1];
  SudokuGrid typed;

  sudoku_grid_to_line (meant, line);
  do {
    g_autoptr (GString) keys = g_string_new (line);
    int cell = g_rand_int_range (random, 0, SUDOKU_CELLS);
    int row_end = sudoku_cell_at (sudoku_row_of (cell) + 1, 0);

    if (slip >= SUDOKU_SLIP_SHIFTED_ROW) {
      press_wrongly (keys, cell, slip == SUDOKU_SLIP_SHIFTED_ROW ? row_end : SUDOKU_CELLS,
                     g_rand_boolean (random));
    } else if (slip >= SUDOKU_SLIP_MOVED_DIGIT) {
      if (cell + 1 < row_end &&
          (line[cell] == '.' || line[cell + 1] == '.') == (slip == SUDOKU_SLIP_MOVED_DIGIT)) {
        keys->str[cell] = line[cell + 1];
        keys->str[cell + 1] = line[cell];
      }
    } else if ((line[cell] == '.') == (slip == SUDOKU_SLIP_EXTRA_DIGIT)) {
      keys->str[cell] =
        (char) (slip == SUDOKU_SLIP_MISSING_DIGIT ? '.' : g_rand_int_range (random, '1', '9' + 1));
    }
    typed = test_grid_parse (keys->str);
  } while (sudoku_solve_unique (&typed, NULL));
  return typed;
}

gboolean
test_house_contains (int house, int cell)
{
  return sudoku_house_of (cell, sudoku_house_kind (house)) == house;
}
