#include "solver/sudoku/logic/step.h"

SudokuStep *
sudoku_step_copy (const SudokuStep *step)
{
  SudokuStep *copy = g_memdup2 (step, sizeof *step);

  copy->links = g_memdup2 (step->links, step->n_links * sizeof *step->links);
  return copy;
}

void
sudoku_step_free (SudokuStep *step)
{
  if (step != NULL)
    g_free (step->links);
  g_free (step);
}

void
sudoku_step_apply (const SudokuStep *step, SudokuPosition *position)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    position->candidates[cell] &= ~step->eliminations[cell];
  if (step->placement.digit != 0)
    sudoku_position_place (position, step->placement.cell, step->placement.digit);
}

int
sudoku_step_count_eliminations (const SudokuStep *step)
{
  int count = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    count += sudoku_digits_count (step->eliminations[cell]);
  return count;
}

int
sudoku_step_count_frames (const SudokuStep *step)
{
  switch (step->technique) {
  case SUDOKU_X_CHAIN:
  case SUDOKU_XY_CHAIN:
  case SUDOKU_AIC:
  case SUDOKU_KEY_DIGIT:
  case SUDOKU_FORCING_CHAIN:
    return step->n_links;
  default:
    return 0;
  }
}

gboolean
sudoku_step_branches_at (const SudokuStep *step, int index)
{
  const SudokuLink *link = &step->links[index];

  return link->n_premises > 1 || (link->n_premises == 1 && link->premises[0] != index - 1);
}

SudokuCandidate
sudoku_step_guess (const SudokuStep *step)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (step->reach[cell] != 0)
      return (SudokuCandidate){ cell, sudoku_digits_first (step->reach[cell]) };
  return step->placement;
}

SudokuHouses
sudoku_step_region (const SudokuStep *step, SudokuCells *cells)
{
  *cells = SUDOKU_NO_CELLS;
  if (step->technique == SUDOKU_SEARCH)
    *cells = sudoku_cells_only (sudoku_step_guess (step).cell);
  else if (step->technique == SUDOKU_UNIQUE_RECTANGLE || step->technique == SUDOKU_BUG)
    *cells = step->spots;
  else if (sudoku_step_count_frames (step) > 0)
    *cells = step->links[0].cells;
  else if (step->technique != SUDOKU_W_WING && (step->bases | step->covers) != 0)
    return step->bases != 0 ? step->bases : step->covers;
  else
    *cells = sudoku_cells_or (step->cells, step->second_cells);
  return 0;
}
