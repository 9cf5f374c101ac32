#include "model/sudoku/shown.h"

#include "io/sudoku/writer.h"

void
sudoku_get_shown (TriSudokuModel *model, SudokuRecord *record)
{
  const SudokuState *state = tri_sudoku_model_get_state (model);
  TriSudokuCheck *check = tri_sudoku_model_get_check (model);
  gboolean unique = tri_sudoku_check_get_solution (check) != NULL;
  gboolean with_notes = unique && !tri_sudoku_model_get_outlook (model)->by_eye;
  SudokuMoment moment;

  *record = state->game.record;
  if (state->mode != SUDOKU_MODE_EXPLAIN ||
      (!unique && tri_sudoku_check_get_rivals (check) == NULL))
    return;

  tri_sudoku_lesson_get_moment (tri_sudoku_model_get_lesson (model),
                                tri_sudoku_model_get_position (model), &moment);
  record->digits = moment.digits;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    record->notes[cell] =
      with_notes && moment.digits.cells[cell] == 0 ? moment.position->candidates[cell] : 0;
}

char *
sudoku_write_shown (TriPuzzleModel *model, GError **error)
{
  SudokuRecord shown;

  sudoku_get_shown (TRI_SUDOKU_MODEL (model), &shown);
  return sudoku_write (&shown, SUDOKU_FORMAT_LINE);
}
