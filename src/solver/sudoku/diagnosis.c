#include "solver/sudoku/diagnosis.h"

#include "solver/sudoku/contradiction.h"

static gboolean
mark_cells (const SudokuGrid *givens, const SolverWatch *watch, SudokuDiagnosis *diagnosis)
{
  gboolean *marked = diagnosis->marked;
  SudokuGrid core;

  if (diagnosis->verdict == SUDOKU_VERDICT_CLASH) {
    marked[diagnosis->clash.cells[0]] = marked[diagnosis->clash.cells[1]] = TRUE;
  } else if (diagnosis->verdict == SUDOKU_VERDICT_MANY_SOLUTIONS) {
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      marked[cell] = diagnosis->solutions[0].cells[cell] != diagnosis->solutions[1].cells[cell];
  } else if (diagnosis->n_repairs == 0) {
    if (!sudoku_find_contradiction (givens, watch, &core))
      return FALSE;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      marked[cell] = core.cells[cell] != 0;
  }
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    diagnosis->n_marked += marked[cell];
  return TRUE;
}

gboolean
sudoku_diagnose (const SudokuGrid *givens, const SolverWatch *watch, SudokuDiagnosis *diagnosis)
{
  SudokuSolutions solutions;

  *diagnosis = (SudokuDiagnosis){ .n_givens = sudoku_grid_count_filled (givens) };
  if (!sudoku_solve (givens, 2, watch, &solutions))
    return FALSE;
  for (guint64 i = 0; i < solutions.count; i++)
    diagnosis->solutions[i] = solutions.first[i];
  if (solutions.count == 1)
    return TRUE;

  if (solutions.count > 1)
    diagnosis->verdict = SUDOKU_VERDICT_MANY_SOLUTIONS;
  else if (sudoku_grid_find_clash (givens, &diagnosis->clash))
    diagnosis->verdict = SUDOKU_VERDICT_CLASH;
  else
    diagnosis->verdict = SUDOKU_VERDICT_NO_SOLUTION;

  diagnosis->n_repairs =
    sudoku_find_repairs (givens, watch, diagnosis->repairs, &diagnosis->shortlist);
  if (diagnosis->n_repairs < 0)
    return FALSE;

  SudokuRepair row = sudoku_find_row_slip (givens, diagnosis->n_repairs == 0);

  if (row.slip != SUDOKU_SLIP_NONE) {
    diagnosis->repairs[0] = row;
    diagnosis->n_repairs = 1;
    diagnosis->shortlist = (SudokuShortlist){ 1, sudoku_repair_suspects (&row) };
  }
  return mark_cells (givens, watch, diagnosis);
}
