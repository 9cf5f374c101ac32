/* Backtracking. Every empty cell needs a digit, and every digit that a house lacks needs a cell.
 * Take the need that can be met in the fewest ways, and try each way on a copy of the position.
 * A need with one way is a single, and costs no guess; a need with none is a dead end.
 *
 * Invariant: no two placed digits clash, and no candidate clashes with a placed digit. The ways
 * of one need exclude each other, so each solution is met exactly once. */
#include "solver/sudoku/search.h"

typedef struct {
  int count;
  struct {
    int cell;
    int digit;
  } ways[SUDOKU_SIZE];
} Need;

static Need
need_of_cell (const SudokuPosition *position, int cell)
{
  Need need = { 0 };

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    if (sudoku_digits_has (position->candidates[cell], digit)) {
      need.ways[need.count].cell = cell;
      need.ways[need.count++].digit = digit;
    }
  }
  return need;
}

static Need
need_of_house (const SudokuPosition *position, int house, int digit)
{
  Need need = { 0 };

  for (int i = 0; i < SUDOKU_SIZE; i++) {
    int cell = sudoku_house_cells[house][i];

    if (sudoku_digits_has (position->candidates[cell], digit)) {
      need.ways[need.count].cell = cell;
      need.ways[need.count++].digit = digit;
    }
  }
  return need;
}

static SudokuDigits
digits_in_house (const SudokuPosition *position, int house)
{
  SudokuDigits digits = 0;

  for (int i = 0; i < SUDOKU_SIZE; i++)
    digits |= sudoku_digit_bit (position->digits.cells[sudoku_house_cells[house][i]]);
  return digits;
}

static Need
tightest_need (const SudokuPosition *position)
{
  Need best = { .count = G_MAXINT };

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (position->digits.cells[cell] == 0 &&
        sudoku_digits_count (position->candidates[cell]) < best.count)
      best = need_of_cell (position, cell);
  }
  for (int house = 0; house < SUDOKU_HOUSES && best.count > 1; house++) {
    SudokuDigits placed = digits_in_house (position, house);

    for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
      if (!sudoku_digits_has (placed, digit)) {
        Need need = need_of_house (position, house, digit);

        if (need.count < best.count)
          best = need;
      }
    }
  }
  return best;
}

static gboolean
search (const SudokuPosition *position, guint64 limit, const SolverWatch *watch,
        SudokuSolutions *solutions)
{
  if (sudoku_position_is_full (position)) {
    if (solutions->count < G_N_ELEMENTS (solutions->first))
      solutions->first[solutions->count] = position->digits;
    solutions->count++;
    return TRUE;
  }
  if (solver_watch_is_cancelled (watch))
    return FALSE;

  Need need = tightest_need (position);

  for (int i = 0; i < need.count && solutions->count < limit; i++) {
    SudokuPosition next = *position;

    sudoku_position_place (&next, need.ways[i].cell, need.ways[i].digit);
    if (!search (&next, limit, watch, solutions))
      return FALSE;
  }
  return TRUE;
}

gboolean
sudoku_search (const SudokuPosition *position, guint64 limit, const SolverWatch *watch,
               SudokuSolutions *solutions)
{
  SudokuPosition start = *position;

  solutions->count = 0;
  if (limit == 0 || sudoku_grid_find_clash (&start.digits, NULL))
    return TRUE;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (start.digits.cells[cell] != 0)
      sudoku_position_place (&start, cell, start.digits.cells[cell]);
  }
  return search (&start, limit, watch, solutions);
}
