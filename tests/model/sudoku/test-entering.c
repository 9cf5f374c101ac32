#include "model/sudoku/shown.h"
#include "support/data.h"
#include "support/sudoku/desk.h"

static void
type_line (TriSudokuModel *model, const char *line)
{
  for (; *line != '\0'; line++)
    sudoku_move_type (model, *line == '.' ? 0 : *line - '0', FALSE);
}

static void
test_typing (void)
{
  TriSudokuModel *model = tri_sudoku_model_new ();
  TriSudokuCheck *check = tri_sudoku_model_get_check (model);

  type_line (model, TEST_EASY);
  test_desk_assert_shows (model, TEST_EASY);
  test_desk_assert_says (model, "With 34 givens*exactly one solution.");
  TEST_WAIT_UNTIL (tri_sudoku_check_get_rating (check) != NULL);
  g_assert_cmpint (tri_sudoku_check_get_rating (check)->level, ==, SUDOKU_LEVEL_EASY);

  /* The cursor has gone round, so a second puzzle replaces the first. */
  type_line (model, TEST_HARD);
  test_desk_assert_shows (model, TEST_HARD);
  g_assert_null (tri_sudoku_check_get_rating (check));
  g_assert_finalize_object (model);
}

static void
test_backspace (void)
{
  g_autoptr (TriSudokuModel) model = tri_sudoku_model_new ();
  const SudokuState *state = tri_sudoku_model_get_state (model);

  sudoku_move_backspace (model);
  g_assert_cmpint (state->cursor, ==, 0);
  type_line (model, "12");
  sudoku_move_backspace (model);
  g_assert_cmpint (state->cursor, ==, 1);
  g_assert_cmpint (sudoku_grid_count_filled (&state->game.record.givens), ==, 1);

  tri_puzzle_model_clear (TRI_PUZZLE_MODEL (model));
  type_line (model, TEST_EASY);
  sudoku_move_backspace (model);
  g_assert_cmpint (state->cursor, ==, SUDOKU_CELLS - 1);
  g_assert_cmpint (state->game.record.givens.cells[SUDOKU_CELLS - 1], ==, 0);
}

static void
test_clash (void)
{
  g_autoptr (TriSudokuModel) model = tri_sudoku_model_new ();
  TriSudokuCheck *check = tri_sudoku_model_get_check (model);

  type_line (model, "5...5");
  g_assert_cmpint (tri_sudoku_check_get_verdict (check), ==, SUDOKU_VERDICT_CLASH);
  TEST_WAIT_UNTIL (tri_sudoku_check_get_diagnosis (check) != NULL);
  test_desk_assert_says (model, "Row 1 has the digit 5 twice.");

  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
  g_assert_cmpint (tri_sudoku_model_get_state (model)->mode, ==, SUDOKU_MODE_ENTER);
}

static void
test_repair (void)
{
  g_autoptr (TriSudokuModel) model = test_desk_new (TEST_MISTYPED, SUDOKU_MODE_ENTER);
  TriSudokuCheck *check = tri_sudoku_model_get_check (model);

  TEST_WAIT_UNTIL (tri_sudoku_check_get_diagnosis (check) != NULL);
  test_desk_assert_says (model, "No solution*");
  g_assert_cmpint (tri_sudoku_check_get_diagnosis (check)->n_repairs, >, 0);

  sudoku_move_repair (model, &tri_sudoku_check_get_diagnosis (check)->repairs[0]);
  g_assert_cmpint (tri_sudoku_check_get_verdict (check), ==, SUDOKU_VERDICT_UNIQUE);
  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  test_desk_assert_shows (model, TEST_MISTYPED);
}

static void
test_solve_and_undo (void)
{
  g_autoptr (TriSudokuModel) model = test_desk_new (TEST_CHAINS, SUDOKU_MODE_ENTER);

  /* The grid is full before the steps are known. */
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
  test_desk_assert_shows (model, TEST_SOLUTION);
  test_desk_settle (model);
  test_desk_assert_shows (model, TEST_SOLUTION);

  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  test_desk_assert_shows (model, TEST_CHAINS);
  tri_puzzle_model_redo (TRI_PUZZLE_MODEL (model));
  test_desk_assert_shows (model, TEST_SOLUTION);
}

static void
test_many_solutions (void)
{
  g_autoptr (TriSudokuModel) model = test_desk_new (TEST_AMBIGUOUS, SUDOKU_MODE_ENTER);
  SudokuRecord shown[2];

  test_desk_assert_says (model, "*many solutions*");
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
  test_desk_assert_says (model, "*many solutions, and this is one*");
  for (int i = 0; i < 2; i++) {
    sudoku_get_shown (model, &shown[i]);
    g_assert_cmpint (sudoku_grid_count_filled (&shown[i].digits), ==, SUDOKU_CELLS);
    g_assert_false (sudoku_grid_find_clash (&shown[i].digits, NULL));
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      g_assert_true (TEST_AMBIGUOUS[cell] == '.' ||
                     TEST_AMBIGUOUS[cell] - '0' == shown[i].digits.cells[cell]);
    tri_playback_forward (tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model)));
  }
  g_assert_false (sudoku_grid_equal (&shown[0].digits, &shown[1].digits));
}

static void
test_late_result (void)
{
  g_autoptr (TriSudokuModel) model = test_desk_new (TEST_CHAINS, SUDOKU_MODE_ENTER);
  TriPuzzleModel *base = TRI_PUZZLE_MODEL (model);

  tri_puzzle_model_solve (base);
  tri_puzzle_model_clear (base);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  test_desk_assert_shows (model, TEST_BLANK);
  g_assert_cmpuint (tri_playback_get_length (tri_puzzle_model_get_playback (base)), ==, 0);
  g_assert_null (tri_sudoku_check_get_rating (tri_sudoku_model_get_check (model)));
}

/* Without the public data it is skipped. */
static void
test_public_counts (void)
{
  static const char *const names[] = { "sudoku/zero.txt", "sudoku/multi.txt", "sudoku/top95.txt" };
  static const SudokuVerdict verdicts[] = { SUDOKU_VERDICT_NO_SOLUTION,
                                            SUDOKU_VERDICT_MANY_SOLUTIONS, SUDOKU_VERDICT_UNIQUE };
  g_autoptr (TriSudokuCheck) check = tri_sudoku_check_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_auto (GStrv) lines = test_public_lines (names[i]);
    SudokuGrid givens;

    for (char **line = lines; line != NULL && *line != NULL; line++) {
      g_assert_true (sudoku_grid_from_line (&givens, *line));
      tri_sudoku_check_set_givens (check, &givens);
      g_assert_cmpint (tri_sudoku_check_get_verdict (check), ==,
                       sudoku_grid_find_clash (&givens, NULL) ? SUDOKU_VERDICT_CLASH : verdicts[i]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/entering/typing", test_typing);
  g_test_add_func ("/sudoku/entering/backspace", test_backspace);
  g_test_add_func ("/sudoku/entering/clash", test_clash);
  g_test_add_func ("/sudoku/entering/repair", test_repair);
  g_test_add_func ("/sudoku/entering/solve-and-undo", test_solve_and_undo);
  g_test_add_func ("/sudoku/entering/many-solutions", test_many_solutions);
  g_test_add_func ("/sudoku/entering/late-result", test_late_result);
  g_test_add_func ("/sudoku/entering/public-counts", test_public_counts);

  int status = g_test_run ();
  tri_worker_wait_for_all ();
  return status;
}
