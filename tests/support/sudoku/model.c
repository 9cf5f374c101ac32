#include "support/sudoku/model.h"

#include <string.h>

TriSudokuModel *
test_sudoku_new (const char *text, SudokuMode mode)
{
  TriSudokuModel *model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);

  g_assert_true (test_sudoku_paste (model, text, NULL));
  test_sudoku_settle (model);
  tri_sudoku_model_set_mode (model, mode);
  test_sudoku_settle (model);
  return model;
}

gboolean
test_sudoku_paste (TriSudokuModel *model, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tri_puzzle_model_read_text (TRI_PUZZLE_MODEL (model), bytes, error);
}

void
test_sudoku_edit (TriSudokuModel *model, SudokuState (*edit) (const SudokuState *state))
{
  tri_sudoku_model_edit (model, edit (tri_sudoku_model_get_state (model)));
}

void
test_sudoku_type (TriSudokuModel *model, int digit, gboolean as_note)
{
  tri_sudoku_model_edit (model,
                         sudoku_edit_type (tri_sudoku_model_get_state (model), digit, as_note));
}

void
test_sudoku_take (TriSudokuModel *model, guint list_index)
{
  const SudokuState *state = tri_sudoku_model_get_state (model);

  tri_sudoku_model_replace (model, sudoku_edit_take_from_list (state, list_index, state->mode));
}

void
test_sudoku_back_before_mistake (TriSudokuModel *model)
{
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  tri_sudoku_model_edit (
    model, sudoku_edit_back_before_mistake (&status->state, sudoku_status_solution (status)));
}

void
test_sudoku_type_at (TriSudokuModel *model, int row, int column, int digit, gboolean as_note)
{
  tri_sudoku_model_set_cursor (model, sudoku_cell_at (row - 1, column - 1));
  test_sudoku_type (model, digit, as_note);
}

void
test_sudoku_settle (TriSudokuModel *model)
{
  TEST_WAIT_UNTIL (
    !tri_worker_get_running (tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (model))));
}

void
test_sudoku_assert_shows (TriSudokuModel *model, const char *line)
{
  g_autofree char *text = tri_puzzle_model_write_text (TRI_PUZZLE_MODEL (model), NULL);

  g_assert_cmpstr (text, ==, line);
}

void
test_sudoku_assert_says (TriSudokuModel *model, const char *pattern)
{
  const char *sentence = tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (model))->sentence;

  if (!g_pattern_match_simple (pattern, sentence))
    g_error ("“%s” does not match “%s”", sentence, pattern);
}
