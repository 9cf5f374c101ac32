#include "support/sudoku/desk.h"

#include <string.h>

TriSudokuModel *
test_desk_new (const char *text, SudokuMode mode)
{
  TriSudokuModel *model = tri_sudoku_model_new ();

  g_assert_true (test_desk_paste (model, text, NULL));
  test_desk_settle (model);
  tri_sudoku_model_set_mode (model, mode);
  test_desk_settle (model);
  return model;
}

gboolean
test_desk_paste (TriSudokuModel *model, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tri_puzzle_model_read_text (TRI_PUZZLE_MODEL (model), bytes, error);
}

void
test_desk_type_at (TriSudokuModel *model, int row, int column, int digit, gboolean as_note)
{
  tri_sudoku_model_set_cursor (model, sudoku_cell_at (row - 1, column - 1));
  sudoku_move_type (model, digit, as_note);
}

void
test_desk_settle (TriSudokuModel *model)
{
  TEST_WAIT_UNTIL (
    !tri_worker_get_running (tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (model))));
}

void
test_desk_assert_shows (TriSudokuModel *model, const char *line)
{
  g_autofree char *text = tri_puzzle_model_write_text (TRI_PUZZLE_MODEL (model), NULL);

  g_assert_cmpstr (text, ==, line);
}

void
test_desk_assert_says (TriSudokuModel *model, const char *pattern)
{
  const char *sentence = tri_puzzle_model_get_sentence (TRI_PUZZLE_MODEL (model));

  if (!g_pattern_match_simple (pattern, sentence))
    g_error ("“%s” does not match “%s”", sentence, pattern);
}
