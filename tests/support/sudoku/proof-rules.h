/* The rules of Sudoku, written again for the checker of proofs. */
#pragma once

#include "solver/sudoku/logic/step.h"

static inline gboolean
rule_in_set (SudokuCells cells, int cell)
{
  return ((cell < 64 ? cells.low >> cell : cells.high >> (cell - 64)) & 1) != 0;
}

static inline gboolean
rule_in_mask (guint mask, int digit)
{
  return digit >= 1 && digit <= 9 && (mask >> (digit - 1) & 1) != 0;
}

static inline int
rule_box (int cell)
{
  return cell / 27 * 3 + cell % 9 / 3;
}

static inline gboolean
rule_in_house (int house, int cell)
{
  return house == cell / 9 || house == 9 + cell % 9 || house == 18 + rule_box (cell);
}

/* Whether the two placements cannot both be made. */
static inline gboolean
rule_clash (int cell, int digit, int other_cell, int other_digit)
{
  if (cell == other_cell)
    return digit != other_digit;
  return digit == other_digit && (cell / 9 == other_cell / 9 || cell % 9 == other_cell % 9 ||
                                  rule_box (cell) == rule_box (other_cell));
}

static inline int
rule_set_size (SudokuCells cells)
{
  return __builtin_popcountll (cells.low) + __builtin_popcountll (cells.high);
}

static inline gboolean
rule_house_lacks (const SudokuPosition *position, int house, int digit)
{
  for (int cell = 0; cell < 81; cell++)
    if (rule_in_house (house, cell) && position->digits.cells[cell] == digit)
      return FALSE;
  return house >= 0 && house < 27 && digit >= 1 && digit <= 9;
}

/* In proof-links.c: each link follows from its premises, and the results from the links. */
const char *test_check_links (const SudokuStep *step, const SudokuPosition *position);
const char *test_check_chain_results (const SudokuStep *step);
