/* The solution serves only to find the player's mistakes. The step comes from the position. */

#include "solver/sudoku/logic/hint.h"

#include "solver/sudoku/logic/collector.h"
#include "solver/sudoku/logic/route.h"
#include "solver/sudoku/solve.h"

static gboolean
find_mistakes (SudokuHint *hint, SudokuHintKind kind, const SudokuPosition *position,
               const SudokuGrid *solution)
{
  for (int cell = SUDOKU_CELLS - 1; cell >= 0; cell--) {
    int entry = position->digits.cells[cell];
    int right = solution->cells[cell];
    gboolean wrong = kind == SUDOKU_HINT_WRONG_ENTRY
                       ? entry != 0 && entry != right
                       : entry == 0 && !sudoku_digits_has (position->candidates[cell], right);

    if (wrong) {
      hint->kind = kind;
      hint->mistake = (SudokuCandidate){ cell, entry != 0 ? entry : right };
      sudoku_cells_add (&hint->mistakes, cell);
    }
  }
  return sudoku_cells_any (hint->mistakes);
}

static SudokuHint *
find_hint (const SudokuPosition *position, SudokuTechniques techniques, gboolean aims_at_digit,
           const SolverWatch *watch)
{
  g_autoptr (SudokuHint) hint = g_new0 (SudokuHint, 1);
  SudokuGrid solution;

  if (!sudoku_solve_unique (&position->givens, &solution)) {
    hint->kind = SUDOKU_HINT_NOT_UNIQUE;
  } else if (sudoku_grid_equal (&position->digits, &solution)) {
    hint->kind = SUDOKU_HINT_SOLVED;
  } else if (!find_mistakes (hint, SUDOKU_HINT_WRONG_ENTRY, position, &solution) &&
             !find_mistakes (hint, SUDOKU_HINT_WRONG_NOTES, position, &solution)) {
    SudokuPosition tidy = sudoku_position_tidied (position);

    hint->step = aims_at_digit ? sudoku_find_route (&tidy, techniques, watch, &hint->route_length)
                               : sudoku_find_best_step (&tidy, techniques, G_MAXINT, watch);
    hint->kind = hint->step != NULL ? SUDOKU_HINT_STEP : SUDOKU_HINT_STUCK;
  }
  return solver_watch_is_cancelled (watch) ? NULL : g_steal_pointer (&hint);
}

SudokuHint *
sudoku_hint (const SudokuPosition *position, SudokuTechniques techniques, const SolverWatch *watch)
{
  return find_hint (position, techniques, FALSE, watch);
}

SudokuHint *
sudoku_hint_towards_digit (const SudokuPosition *position, SudokuTechniques techniques,
                           const SolverWatch *watch)
{
  return find_hint (position, techniques, TRUE, watch);
}

void
sudoku_hint_free (SudokuHint *hint)
{
  if (hint != NULL)
    sudoku_step_free (hint->step);
  g_free (hint);
}

GPtrArray *
sudoku_open_steps (const SudokuPosition *position, SudokuTechniques techniques,
                   const SolverWatch *watch)
{
  SudokuPosition tidy = sudoku_position_tidied (position);
  g_autoptr (GPtrArray) steps =
    sudoku_find_all_steps (&tidy, sudoku_techniques_usable (techniques, &tidy.givens), watch);

  return solver_watch_is_cancelled (watch) ? NULL : g_steal_pointer (&steps);
}
