#include "support/data.h"
#include "support/sudoku/model.h"

static void
type_line (TriSudokuModel *model, const char *line)
{
  for (; *line != '\0'; line++)
    test_sudoku_type (model, *line == '.' ? 0 : *line - '0', FALSE);
}

static void
test_typing (void)
{
  TriSudokuModel *model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  type_line (model, TEST_EASY);
  test_sudoku_assert_shows (model, TEST_EASY);
  test_sudoku_assert_says (model, "It has 34 givens*one solution*compare it with the original.");
  TEST_WAIT_UNTIL (status->rating != NULL);
  g_assert_cmpint (status->rating->level, ==, SUDOKU_LEVEL_EASY);

  /* Typing stops at the last cell. */
  type_line (model, "123");
  test_sudoku_assert_shows (model, TEST_EASY);
  test_sudoku_assert_says (model, "*84 cells, not 81*");
  tri_sudoku_model_set_cursor (model, 0);
  type_line (model, TEST_HARD);
  test_sudoku_assert_shows (model, TEST_HARD);
  g_assert_null (status->rating);
  g_assert_finalize_object (model);
}

static void
test_backspace (void)
{
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  const SudokuState *state = tri_sudoku_model_get_state (model);

  test_sudoku_edit (model, sudoku_edit_backspace);
  g_assert_cmpint (state->cursor, ==, 0);
  type_line (model, "12");
  test_sudoku_edit (model, sudoku_edit_backspace);
  g_assert_cmpint (state->cursor, ==, 1);
  g_assert_cmpint (sudoku_grid_count_filled (&state->game.record.givens), ==, 1);

  tri_puzzle_model_clear (TRI_PUZZLE_MODEL (model));
  type_line (model, TEST_EASY);
  test_sudoku_edit (model, sudoku_edit_backspace);
  g_assert_cmpint (state->cursor, ==, SUDOKU_CELLS - 1);
  g_assert_cmpint (state->game.record.givens.cells[SUDOKU_CELLS - 1], ==, 0);
}

static void
test_rows_and_shifts (void)
{
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  const SudokuState *state = tri_sudoku_model_get_state (model);

  /* Return after a short row, a full one and an empty one. */
  type_line (model, "12");
  test_sudoku_edit (model, sudoku_edit_next_row);
  type_line (model, "3.......4");
  test_sudoku_edit (model, sudoku_edit_next_row);
  g_assert_cmpint (state->cursor, ==, 18);
  test_sudoku_edit (model, sudoku_edit_next_row);
  g_assert_cmpint (state->cursor, ==, 27);

  tri_sudoku_model_set_cursor (model, 1);
  test_sudoku_edit (model, sudoku_edit_insert_cell);
  g_assert_cmpint (state->game.record.givens.cells[2], ==, 2);
  g_assert_cmpint (state->game.record.givens.cells[18], ==, 4);
  test_sudoku_edit (model, sudoku_edit_delete_cell);
  test_sudoku_edit (model, sudoku_edit_insert_row);
  g_assert_cmpint (state->game.record.givens.cells[26], ==, 4);
  test_sudoku_edit (model, sudoku_edit_delete_row);
  test_sudoku_edit (model, sudoku_edit_delete_row);
  g_assert_cmpint (state->game.record.givens.cells[8], ==, 4);
  g_assert_cmpint (sudoku_grid_count_filled (&state->game.record.givens), ==, 2);

  test_sudoku_edit (model, sudoku_edit_toggle_own);
  g_assert_cmpint (state->game.record.givens.cells[0], ==, 0);
  g_assert_cmpint (state->game.record.digits.cells[0], ==, 3);
}

static void
test_clash (void)
{
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  type_line (model, "5...5");
  g_assert_cmpint (status->verdict, ==, SUDOKU_VERDICT_CLASH);
  TEST_WAIT_UNTIL (status->diagnosis != NULL);
  test_sudoku_assert_says (model, "Row 1 has the digit 5 twice.");

  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
  g_assert_cmpint (tri_sudoku_model_get_state (model)->mode, ==, SUDOKU_MODE_ENTER);
}

static void
test_repair (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_MISTYPED, SUDOKU_MODE_ENTER);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  TEST_WAIT_UNTIL (status->diagnosis != NULL);
  test_sudoku_assert_says (model, "No solution*");
  g_assert_cmpint (status->diagnosis->n_repairs, >, 0);

  tri_sudoku_model_edit (model,
                         sudoku_edit_repair (&status->state, &status->diagnosis->repairs[0]));
  g_assert_cmpint (status->verdict, ==, SUDOKU_VERDICT_UNIQUE);
  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  test_sudoku_assert_shows (model, TEST_MISTYPED);
}

#define NEWSPAPER_TOP "827..1..4.....4..3...98...141....3....3.9.1....8....623...19...1..8....."
#define NEWSPAPER NEWSPAPER_TOP "7..2..915"

static const TriNarration *
narration_of (TriSudokuModel *model)
{
  return tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (model));
}

static SudokuDoubt
wait_for_doubt (TriSudokuModel *model)
{
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  TEST_WAIT_UNTIL (status->diagnosis != NULL || status->rating != NULL);
  return sudoku_status_doubt (status);
}

static void
test_equally_likely_fixes (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (NEWSPAPER_TOP "7..2..945", SUDOKU_MODE_ENTER);
  SudokuDoubt doubt = wait_for_doubt (model);
  SudokuOptions options = tri_sudoku_model_get_state (model)->options;

  g_assert_true (sudoku_cells_has (doubt.suspects, sudoku_cell_at (8, 7)));
  g_assert_true (sudoku_cells_has (doubt.suspects, sudoku_cell_at (6, 4)));
  test_sudoku_assert_says (model, "*about equally likely*");
  g_assert_null (narration_of (model)->next.label);

  options.previewed = 1;
  tri_sudoku_model_set_options (model, options);
  g_assert_true (g_str_has_prefix (narration_of (model)->heading, "Fix 1 of "));
  g_assert_cmpstr (narration_of (model)->next.label, ==, "Next Fix");
}

static void
type_rows (TriSudokuModel *model, const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, " ", -1);

  for (char **row = rows; *row != NULL; row++) {
    type_line (model, *row);
    test_sudoku_edit (model, sudoku_edit_next_row);
  }
}

static void
test_row_ended_short (void)
{
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);

  type_rows (
    model,
    "827..1..4 ....4..3 ...98...1 41....3.. ..3.9.1.. ..8....52 3...19... 1..8..... 7..2..915");
  g_assert_true (
    sudoku_cells_equal (wait_for_doubt (model).suspects, sudoku_geometry ()->house[1]));
  test_sudoku_assert_says (model, "Row 2 came with 8 cells*");

  tri_sudoku_model_set_cursor (model, SUDOKU_SIZE);
  type_line (model, ".....4..3");
  g_assert_true (sudoku_cells_has (wait_for_doubt (model).suspects, sudoku_cell_at (5, 7)));

  /* Whoever spares the last blanks of every row has made no slip by that. */
  tri_puzzle_model_clear (TRI_PUZZLE_MODEL (model));
  type_rows (model,
             "827..1..4 .....4..3 ...98...1 41....3 ..3.9.1 ..8....62 3...19 1..8 7..2..945");
  g_assert_false (wait_for_doubt (model).has_oddity);
}

static void
test_mistyped_paste (void)
{
  static const struct {
    const char *text, *said;
  } pastes[] = {
    { "827..1..4\n.....4..3\n...98...1\n4l....3..\n..3.9.1..\n..8....62\n3...19...\n1..8.....\n7..2..915",
      "*r4c2 was no digit*" },
    { "827..1..4\n....4..3\n...98...1\n41....3..\n..3.9.1..\n..8....62\n3...19...\n1..8.....\n7..2..915",
      "*Row 2 came with 8 cells*" },
    { NEWSPAPER_TOP "7..2.915", "*80 cells, not 81*" },
    { NEWSPAPER "5", "*82 cells, not 81*" },
    { NEWSPAPER_TOP "7..2..917", "*No solution fits*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pastes); i++) {
    g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

    g_assert_true (test_sudoku_paste (model, pastes[i].text, NULL));
    g_assert_cmpint (wait_for_doubt (model).kind, !=, SUDOKU_DOUBT_NONE);

    g_autofree char *told =
      g_strconcat (narration_of (model)->sentence, narration_of (model)->aside, NULL);

    g_assert_true (g_pattern_match_simple (pastes[i].said, told));
    tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
    test_sudoku_assert_shows (model, TEST_EASY);
  }

  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);

  g_assert_false (test_sudoku_paste (model, NEWSPAPER_TOP, NULL));
  g_assert_false (test_sudoku_paste (model, NEWSPAPER "5\n" NEWSPAPER "5", NULL));
}

static void
test_solve_and_undo (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_ENTER);

  /* The grid is full before the steps are known. */
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
  test_sudoku_assert_shows (model, TEST_SOLUTION);
  test_sudoku_settle (model);
  test_sudoku_assert_shows (model, TEST_SOLUTION);

  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  test_sudoku_assert_shows (model, TEST_CHAINS);
  tri_puzzle_model_redo (TRI_PUZZLE_MODEL (model));
  test_sudoku_assert_shows (model, TEST_SOLUTION);
}

static void
test_many_solutions (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_AMBIGUOUS, SUDOKU_MODE_ENTER);
  SudokuRecord shown[2];

  test_sudoku_assert_says (model, "*any solutions*");
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
  test_sudoku_assert_says (model, "*many solutions, and this is one*");
  for (int i = 0; i < 2; i++) {
    shown[i] = sudoku_status_shown (tri_sudoku_model_get_status (model));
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
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_ENTER);
  TriPuzzleModel *base = TRI_PUZZLE_MODEL (model);

  tri_puzzle_model_solve (base);
  tri_puzzle_model_clear (base);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  test_sudoku_assert_shows (model, TEST_BLANK);
  g_assert_cmpuint (tri_playback_get_length (tri_puzzle_model_get_playback (base)), ==, 0);
  g_assert_null (tri_sudoku_model_get_status (model)->rating);
}

/* Without the public data it is skipped. */
static void
test_public_counts (void)
{
  static const char *const names[] = { "sudoku/zero.txt", "sudoku/multi.txt", "sudoku/top95.txt" };
  static const SudokuVerdict verdicts[] = { SUDOKU_VERDICT_NO_SOLUTION,
                                            SUDOKU_VERDICT_MANY_SOLUTIONS, SUDOKU_VERDICT_UNIQUE };
  SudokuStatus status = { .state = sudoku_state_initial () };
  SudokuGrid *givens = &status.state.game.record.givens;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_auto (GStrv) lines = test_public_lines (names[i]);

    for (char **line = lines; line != NULL && *line != NULL; line++) {
      g_assert_true (sudoku_grid_from_line (givens, *line));
      sudoku_status_review_givens (&status, NULL);
      g_assert_cmpint (status.verdict, ==,
                       sudoku_grid_find_clash (givens, NULL) ? SUDOKU_VERDICT_CLASH : verdicts[i]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/entering/typing", test_typing);
  g_test_add_func ("/sudoku/entering/backspace", test_backspace);
  g_test_add_func ("/sudoku/entering/rows-and-shifts", test_rows_and_shifts);
  g_test_add_func ("/sudoku/entering/clash", test_clash);
  g_test_add_func ("/sudoku/entering/repair", test_repair);
  g_test_add_func ("/sudoku/entering/equally-likely-fixes", test_equally_likely_fixes);
  g_test_add_func ("/sudoku/entering/row-ended-short", test_row_ended_short);
  g_test_add_func ("/sudoku/entering/mistyped-paste", test_mistyped_paste);
  g_test_add_func ("/sudoku/entering/solve-and-undo", test_solve_and_undo);
  g_test_add_func ("/sudoku/entering/many-solutions", test_many_solutions);
  g_test_add_func ("/sudoku/entering/late-result", test_late_result);
  g_test_add_func ("/sudoku/entering/public-counts", test_public_counts);

  int status = g_test_run ();
  tri_worker_wait_for_all ();
  return status;
}
