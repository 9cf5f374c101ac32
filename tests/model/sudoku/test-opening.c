#include "model/sudoku/making.h"
#include "model/sudoku/supply.h"
#include "model/sudoku/tri-sudoku-puzzle-items.h"
#include "support/data.h"
#include "support/sudoku/grids.h"
#include "support/sudoku/model.h"

static void
keep_notice (char **kept, const char *notice)
{
  g_free (*kept);
  *kept = g_strdup (notice);
}

static void
assert_givens (TriSudokuModel *model, const char *expected)
{
  char line[SUDOKU_CELLS + 1];

  sudoku_grid_to_line (&tri_sudoku_model_get_state (model)->game.record.givens, line);
  g_assert_cmpmem (line, SUDOKU_CELLS, expected, SUDOKU_CELLS);
}

static void
check_sample (const char *name, const char *expected)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_HARD, SUDOKU_MODE_ENTER);
  g_autofree char *relative = g_build_filename ("sudoku", "formats", name, NULL);
  g_autofree char *path = test_data_path (relative);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_auto (GStrv) puzzles = g_strsplit_set (expected, " \t,", -1);
  g_autoptr (GError) error = NULL;

  g_test_message ("%s", name);
  if (!tri_puzzle_model_read_text (TRI_PUZZLE_MODEL (model), bytes, &error)) {
    g_assert_true (g_str_has_prefix (expected, "ERROR:"));
    test_sudoku_assert_shows (model, TEST_HARD);
    return;
  }
  g_assert_cmpint (tri_puzzle_model_claim (TRI_PUZZLE_MODEL (model), bytes), ==, TRI_CLAIM_SURE);
  if (g_str_has_prefix (expected, "ERROR:")) {
    const SudokuStatus *status = tri_sudoku_model_get_status (model);

    /* It is open for repair. */
    g_assert_true (sudoku_status_doubt (status).has_oddity ||
                   status->verdict == SUDOKU_VERDICT_CLASH);
    return;
  }
  assert_givens (model, puzzles[0]);
  for (guint i = 1; puzzles[i] != NULL; i++) {
    test_sudoku_take (model, i);
    assert_givens (model, puzzles[i]);
  }
}

static void
test_samples (void)
{
  g_auto (GStrv) rows = test_data_lines ("sudoku/formats/expected.tsv");

  g_assert_cmpuint (g_strv_length (rows), ==, 52);
  for (char **row = rows; *row != NULL; row++) {
    g_auto (GStrv) fields = g_strsplit (*row, "\t", 2);

    check_sample (fields[0], fields[1]);
  }
}

static void
test_long_collection (void)
{
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  g_autoptr (TriSudokuPuzzleItems) items = tri_sudoku_puzzle_items_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *notice = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append (text, TEST_EASY "\n" TEST_HARD "\n" TEST_AMBIGUOUS "\n");
  g_string_append (text, TEST_EASY "5\n");
  g_signal_connect_swapped (model, "notice", G_CALLBACK (keep_notice), &notice);
  g_assert_true (test_sudoku_paste (model, text->str, NULL));
  test_sudoku_settle (model);
  test_sudoku_assert_shows (model, TEST_EASY);
  tri_sudoku_puzzle_items_show (items, tri_sudoku_model_get_state (model));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (items)), ==, 3000);
  g_assert_true (g_str_has_prefix (notice, "1 puzzle was left out."));

  g_autoptr (TriSudokuItem) passed = g_list_model_get_item (G_LIST_MODEL (items), 5);
  g_autoptr (TriSudokuItem) hard = g_list_model_get_item (G_LIST_MODEL (items), 2998);
  g_autoptr (TriSudokuItem) ambiguous = g_list_model_get_item (G_LIST_MODEL (items), 2999);
  tri_sudoku_puzzle_items_set_wanted (items, passed, TRUE);
  tri_sudoku_puzzle_items_set_wanted (items, hard, TRUE);
  tri_sudoku_puzzle_items_set_wanted (items, ambiguous, TRUE);
  tri_sudoku_puzzle_items_set_wanted (items, passed, FALSE);
  TEST_WAIT_UNTIL (tri_sudoku_item_get_detail (ambiguous) != NULL);
  g_assert_true (g_str_has_prefix (tri_sudoku_item_get_detail (hard), "Hard · "));
  g_assert_cmpstr (tri_sudoku_item_get_detail (ambiguous), ==, "Many solutions");
  g_assert_null (tri_sudoku_item_get_detail (passed));
}

static void
test_games_stay_in_the_list (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY "\n" TEST_HARD, SUDOKU_MODE_PLAY);
  const SudokuState *state = tri_sudoku_model_get_state (model);
  g_autofree char *discarded = NULL;

  g_signal_connect_swapped (model, "edited", G_CALLBACK (keep_notice), &discarded);
  test_sudoku_type_at (model, 1, 4, 3, FALSE);
  test_sudoku_take (model, 1);
  assert_givens (model, TEST_HARD);
  g_assert_null (discarded);

  tri_sudoku_model_replace (model, sudoku_edit_close_list (state));
  g_assert_cmpstr (discarded, ==, "The list was closed.");
  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  test_sudoku_take (model, 0);
  g_assert_cmpint (state->game.record.digits.cells[3], ==, 3);
}

static void
test_new_puzzle (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  test_sudoku_type_at (model, 1, 4, 3, TRUE);
  sudoku_make_puzzle (model, SUDOKU_LEVEL_MEDIUM, 7);
  test_sudoku_settle (model);
  TEST_WAIT_UNTIL (status->rating != NULL);
  g_assert_cmpint (status->rating->level, ==, SUDOKU_LEVEL_MEDIUM);

  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  test_sudoku_assert_shows (model, TEST_EASY);
  g_assert_cmpuint (tri_sudoku_model_get_state (model)->game.record.notes[3], ==,
                    sudoku_digit_bit (3));
}

static void
test_practice (void)
{
  static const SudokuTechnique techniques[] = { SUDOKU_NAKED_SINGLE, SUDOKU_DIRECT_CLAIMING,
                                                SUDOKU_POINTING, SUDOKU_XY_WING };
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (techniques); i++) {
    sudoku_make_practice (model, techniques[i], 1);
    test_sudoku_settle (model);
    test_sudoku_assert_says (model, "*Can you find it?");
    tri_sudoku_model_hint (model);
    test_sudoku_settle (model);
    g_assert_cmpint (tri_sudoku_model_get_status (model)->hint->step->technique, ==, techniques[i]);
  }
}

static void
test_worksheet_supply (void)
{
  static const char *const lines[] = { TEST_EASY, TEST_AMBIGUOUS, TEST_CHAINS };
  SudokuGrid grids[G_N_ELEMENTS (lines)];

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    sudoku_grid_from_line (&grids[i], lines[i]);

  g_autoptr (GArray) known = sudoku_supply_known (grids, G_N_ELEMENTS (grids), NULL);
  g_assert_cmpuint (known->len, ==, 2);
  g_assert_cmpint (g_array_index (known, SudokuSupplied, 0).level, ==, SUDOKU_LEVEL_EASY);
  g_assert_cmpint (g_array_index (known, SudokuSupplied, 1).level, ==, SUDOKU_LEVEL_EXTREME);

  g_autoptr (GArray) made = sudoku_supply_new (SUDOKU_LEVEL_EASY, SUDOKU_LEVEL_MEDIUM, 4, 1, NULL);
  const SudokuSupplied *puzzles = (const SudokuSupplied *) made->data;
  g_assert_cmpint (puzzles[1].level, ==, SUDOKU_LEVEL_EASY);
  g_assert_cmpint (puzzles[2].level, ==, SUDOKU_LEVEL_MEDIUM);
  g_assert_false (sudoku_grid_equal (&puzzles[0].givens, &puzzles[1].givens));
}

static void
test_an_edit_says_that_it_stopped_the_reading (void)
{
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  GString *text = g_string_new (NULL);
  g_autofree char *notice = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append (text, TEST_SUDOKU_ONE "\n");

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);

  g_signal_connect_swapped (model, "notice", G_CALLBACK (keep_notice), &notice);
  g_assert_true (tri_puzzle_model_read_text (TRI_PUZZLE_MODEL (model), bytes, NULL));
  tri_puzzle_model_clear (TRI_PUZZLE_MODEL (model));
  g_assert_true (g_str_has_prefix (notice, "The file was not opened"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/opening/samples", test_samples);
  g_test_add_func ("/sudoku/opening/long-collection", test_long_collection);
  g_test_add_func ("/sudoku/opening/games-stay-in-the-list", test_games_stay_in_the_list);
  g_test_add_func ("/sudoku/opening/new-puzzle", test_new_puzzle);
  g_test_add_func ("/sudoku/opening/practice", test_practice);
  g_test_add_func ("/sudoku/opening/worksheet-supply", test_worksheet_supply);
  g_test_add_func ("/sudoku/opening/an-edit-says-that-it-stopped-the-reading",
                   test_an_edit_says_that_it_stopped_the_reading);

  int status = g_test_run ();
  tri_worker_wait_for_all ();
  return status;
}
