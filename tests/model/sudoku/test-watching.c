#include "support/sudoku/model.h"

static TriPlayback *
playback_of (TriSudokuModel *model)
{
  return tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model));
}

static void
wait_for_step (TriSudokuModel *model)
{
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  TEST_WAIT_UNTIL (status->runs != NULL &&
                   status->search.step == tri_playback_get_position (playback_of (model)));
}

static void
watch (TriSudokuModel *model, SudokuStrategy strategy)
{
  tri_sudoku_model_look (
    model, sudoku_edit_watch (tri_sudoku_model_get_state (model),
                              (SudokuWatching){ TRUE, strategy, SUDOKU_FIGURE_TREE }));
}

static void
seek (TriSudokuModel *model, guint64 step)
{
  tri_playback_seek (playback_of (model), step);
  wait_for_step (model);
}

static void
test_steps (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_HARD, SUDOKU_MODE_PLAY);

  watch (model, SUDOKU_FIRST_EMPTY);
  tri_playback_forward (playback_of (model)); /* ahead of the job */
  wait_for_step (model);
  test_sudoku_assert_says (model, "*first empty cell is r1c1*");
  seek (model, 3);
  test_sudoku_assert_says (model, "*2 is already in the top left box*");

  /* Only the last of many jumps counts. */
  for (guint64 step = 0; step < 100000; step += 9999)
    tri_playback_seek (playback_of (model), step);
  seek (model, G_MAXUINT64);
  test_sudoku_assert_shows (model, TEST_SOLUTION);

  watch (model, SUDOKU_SINGLES_FIRST);
  test_sudoku_assert_shows (model, TEST_HARD);
  g_assert_cmpuint (tri_playback_get_length (playback_of (model)), <, 1000);
}

static void
test_any_puzzle (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_MISTYPED, SUDOKU_MODE_ENTER);

  watch (model, SUDOKU_FEWEST_CANDIDATES);
  wait_for_step (model);
  seek (model, G_MAXUINT64);
  test_sudoku_assert_says (model, "*there is no solution*");

  /* The jump is for a puzzle that is gone when it arrives. */
  tri_playback_seek (playback_of (model), 5);
  test_sudoku_paste (model, TEST_AMBIGUOUS, NULL);
  watch (model, SUDOKU_FEWEST_CANDIDATES);
  wait_for_step (model);
  test_sudoku_assert_shows (model, TEST_AMBIGUOUS);
  seek (model, G_MAXUINT64);
  test_sudoku_assert_says (model, "*The grid is full*");
}

static void
test_ways_out (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  watch (model, SUDOKU_FIRST_EMPTY);
  wait_for_step (model);
  seek (model, 20);
  tri_sudoku_model_set_mode (model, SUDOKU_MODE_PLAY);
  g_assert_false (sudoku_status_is_watching (status));
  test_sudoku_assert_shows (model, TEST_EASY);

  watch (model, SUDOKU_FIRST_EMPTY);
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
  g_assert_false (sudoku_status_is_watching (status));
  test_sudoku_assert_shows (model, TEST_SOLUTION);
}

static void
test_document (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_HARD, SUDOKU_MODE_ENTER);
  g_autoptr (TriSudokuModel) opened = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  g_autoptr (GKeyFile) document = g_key_file_new ();
  const SudokuStatus *status = tri_sudoku_model_get_status (opened);

  watch (model, SUDOKU_FEWEST_CANDIDATES);
  wait_for_step (model);
  seek (model, 123);
  tri_puzzle_model_save (TRI_PUZZLE_MODEL (model), document);
  g_assert_true (tri_puzzle_model_load (TRI_PUZZLE_MODEL (opened), document, NULL));
  wait_for_step (opened);
  g_assert_cmpuint (status->search.step, ==, 123);
  g_assert_cmpint (status->search.strategy, ==, SUDOKU_FEWEST_CANDIDATES);
  g_assert_cmpint (status->state.options.watching.figure, ==, SUDOKU_FIGURE_TREE);

  g_key_file_set_string (document, "sudoku", "search", "by-luck");
  g_assert_false (tri_puzzle_model_load (TRI_PUZZLE_MODEL (opened), document, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/watching/steps", test_steps);
  g_test_add_func ("/watching/any-puzzle", test_any_puzzle);
  g_test_add_func ("/watching/ways-out", test_ways_out);
  g_test_add_func ("/watching/document", test_document);
  return g_test_run ();
}
