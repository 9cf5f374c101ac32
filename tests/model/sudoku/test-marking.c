#include "model/sudoku/marking.h"
#include "support/sudoku/model.h"

/* In TEST_EASY, the first row is "697.4..8.". */
enum {
  GIVEN = 0,
  FIRST = 3,
  SECOND = 5
};

static void
press (TriSudokuModel *model, int digit, gboolean as_note)
{
  tri_sudoku_model_edit (model,
                         sudoku_edit_press (tri_sudoku_model_get_state (model), digit, as_note));
}

static void
select_three (TriSudokuModel *model)
{
  SudokuCells cells = { 1 << GIVEN | 1 << FIRST | 1 << SECOND, 0 };

  tri_sudoku_model_look (model,
                         sudoku_edit_select (tri_sudoku_model_get_state (model), cells, FIRST));
}

static void
test_several_cells_at_once (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);
  const SudokuGame *game = &tri_sudoku_model_get_state (model)->game;

  g_object_set (model, "tool", SUDOKU_TOOL_CORNER, NULL);
  tri_sudoku_model_set_cursor (model, FIRST);
  press (model, 3, FALSE);
  select_three (model);
  press (model, 3, FALSE);
  g_assert_cmpuint (game->corners[FIRST] & game->corners[SECOND], ==, sudoku_digit_bit (3));
  g_assert_cmpuint (game->corners[GIVEN] | game->record.notes[FIRST], ==, 0);

  press (model, 3, FALSE);
  g_assert_cmpuint (game->corners[FIRST] | game->corners[SECOND], ==, 0);
  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  g_assert_cmpuint (game->corners[FIRST] & game->corners[SECOND], ==, sudoku_digit_bit (3));
}

static void
test_digit_first (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);
  const SudokuState *state = tri_sudoku_model_get_state (model);

  g_object_set (model, "digit-first", TRUE, NULL);
  tri_sudoku_model_set_cursor (model, FIRST);
  press (model, 3, FALSE);
  test_sudoku_assert_shows (model, TEST_EASY);
  g_assert_true (sudoku_state_stamps (state));
  test_sudoku_edit (model, sudoku_edit_stamp);
  g_assert_cmpint (state->game.record.digits.cells[FIRST], ==, 3);
  test_sudoku_edit (model, sudoku_edit_stamp);
  test_sudoku_assert_shows (model, TEST_EASY);
}

static void
test_new_puzzle_takes_digits (void)
{
  for (SudokuTool tool = SUDOKU_TOOL_DIGIT; tool <= SUDOKU_TOOL_LIGHT; tool++) {
    g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_HARD, SUDOKU_MODE_PLAY);

    g_object_set (model, "notes-mode", TRUE, "tool", tool, NULL);
    press (model, 4, FALSE);
    g_assert_true (test_sudoku_paste (model, TEST_EASY, NULL));
    tri_sudoku_model_set_cursor (model, FIRST);
    press (model, 3, FALSE);
    g_assert_cmpint (tri_sudoku_model_get_state (model)->game.record.digits.cells[FIRST], ==, 3);
  }
}

static void
test_marks_are_saved (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);
  g_autoptr (TriSudokuModel) opened = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  g_autoptr (GKeyFile) document = g_key_file_new ();
  TriPuzzleModelClass *class = TRI_PUZZLE_MODEL_GET_CLASS (model);
  const SudokuState *before = tri_sudoku_model_get_state (model);
  const SudokuState *after = tri_sudoku_model_get_state (opened);

  select_three (model);
  press (model, 5, TRUE);
  for (SudokuTool tool = SUDOKU_TOOL_LIGHT; tool > SUDOKU_TOOL_DIGIT; tool--) {
    g_object_set (model, "tool", tool, NULL);
    press (model, 2, FALSE);
    if (tool == SUDOKU_TOOL_NOTE_COLOUR)
      press (model, 5, TRUE);
  }
  class->save (TRI_PUZZLE_MODEL (model), document, "sudoku");
  g_assert_true (class->load (TRI_PUZZLE_MODEL (opened), document, "sudoku", NULL));

  g_assert_cmpmem (&after->game, sizeof after->game, &before->game, sizeof before->game);
  g_assert_cmpint (after->game.colours[0].cells[GIVEN], ==, 2);
  g_assert_cmpint (after->game.colours[5].cells[SECOND], ==, 2);
  g_assert_cmpint (after->options.tool, ==, SUDOKU_TOOL_CORNER);
  g_assert_cmpint (after->options.lit, ==, 2);
  g_assert_cmpint (sudoku_cells_count (after->options.selection), ==, 3);

  g_key_file_set_string (document, "sudoku", "colours", TEST_SOLUTION);
  g_assert_false (class->load (TRI_PUZZLE_MODEL (opened), document, "sudoku", NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/marking/several-cells-at-once", test_several_cells_at_once);
  g_test_add_func ("/sudoku/marking/digit-first", test_digit_first);
  g_test_add_func ("/sudoku/marking/new-puzzle-takes-digits", test_new_puzzle_takes_digits);
  g_test_add_func ("/sudoku/marking/marks-are-saved", test_marks_are_saved);

  int status = g_test_run ();
  tri_worker_wait_for_all ();
  return status;
}
