#include <string.h>

#include "support/sudoku/model.h"

static const SudokuGame *
game_of (TriSudokuModel *model)
{
  return &tri_sudoku_model_get_state (model)->game;
}

static SudokuDigits
notes_at (TriSudokuModel *model, int row, int column)
{
  return game_of (model)->record.notes[sudoku_cell_at (row - 1, column - 1)];
}

static SudokuDigits
digits (const char *text)
{
  SudokuDigits set = 0;

  for (; *text != '\0'; text++)
    set |= sudoku_digit_bit (*text - '0');
  return set;
}

static void
assert_game_is (TriSudokuModel *model, const SudokuGame *game)
{
  g_assert_cmpmem (game_of (model), sizeof *game, game, sizeof *game);
}

static void
press_hint (TriSudokuModel *model, int times)
{
  for (int i = 0; i < times; i++)
    tri_sudoku_model_hint (model);
  test_sudoku_settle (model);
}

static void
count (int *n)
{
  (*n)++;
}

static void
test_givens_stay (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

  test_sudoku_type_at (model, 1, 1, 2, FALSE);
  test_sudoku_type_at (model, 1, 1, 2, TRUE);
  test_sudoku_edit (model, sudoku_edit_erase);
  test_sudoku_assert_shows (model, TEST_EASY);
  g_assert_cmpuint (notes_at (model, 1, 1), ==, 0);
}

static void
test_notes_follow_digits (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

  test_sudoku_edit (model, sudoku_edit_fill_notes);
  g_assert_cmpuint (notes_at (model, 1, 4), ==, digits ("235"));
  g_assert_cmpuint (notes_at (model, 1, 6), ==, digits ("35"));

  test_sudoku_type_at (model, 1, 4, 2, TRUE);
  test_sudoku_type_at (model, 1, 6, 5, FALSE);
  g_assert_cmpuint (notes_at (model, 1, 4), ==, digits ("3"));
  g_assert_cmpuint (notes_at (model, 1, 6), ==, 0);

  /* Erasing brings back what the digit took, but not what the player did. */
  test_sudoku_edit (model, sudoku_edit_erase);
  g_assert_cmpuint (notes_at (model, 1, 4), ==, digits ("35"));
  g_assert_cmpuint (notes_at (model, 1, 6), ==, digits ("35"));
  test_sudoku_edit (model, sudoku_edit_fill_notes);
  g_assert_cmpuint (notes_at (model, 1, 4), ==, digits ("35"));
}

/* However digits come and go, filled notes are what the peers allow. */
static void
test_notes_stay_true (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_HARD, SUDOKU_MODE_PLAY);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  SudokuGame game = *game_of (model);

  sudoku_game_fill_notes (&game);
  for (int i = 0; i < 2000; i++) {
    int cell = g_rand_int_range (random, 0, SUDOKU_CELLS);

    sudoku_game_write (&game, cell,
                       game.record.digits.cells[cell] != 0 && i % 4 != 0
                         ? 0
                         : g_rand_int_range (random, 1, SUDOKU_SIZE + 1));
    for (cell = 0; cell < SUDOKU_CELLS; cell++)
      g_assert_cmpuint (
        game.record.notes[cell], ==,
        game.record.digits.cells[cell] != 0 ? 0 : sudoku_grid_allowed (&game.record.digits, cell));
  }
}

static void
test_undo_is_exact (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_HARD, SUDOKU_MODE_PLAY);
  g_autoptr (GArray) past = g_array_new (FALSE, FALSE, sizeof (SudokuGame));
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 150; i++) {
    SudokuGame before = *game_of (model);

    if (i % 50 == 10)
      test_sudoku_edit (model, sudoku_edit_fill_notes);
    else
      test_sudoku_type_at (model, g_rand_int_range (random, 1, 10),
                           g_rand_int_range (random, 1, 10), g_rand_int_range (random, 0, 10),
                           g_rand_boolean (random));
    if (memcmp (&before, game_of (model), sizeof before) != 0)
      g_array_append_val (past, before);
  }
  g_assert_cmpuint (past->len, >, 50);
  for (guint i = past->len; i-- > 0;) {
    tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
    assert_game_is (model, &g_array_index (past, SudokuGame, i));
  }
}

static void
test_back_before_mistake (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

  /* One that was put right does not count. */
  test_sudoku_type_at (model, 1, 4, 2, FALSE);
  test_sudoku_type_at (model, 1, 4, 3, FALSE);
  test_sudoku_type_at (model, 2, 1, 1, TRUE);

  SudokuGame clean = *game_of (model);
  test_sudoku_type_at (model, 1, 7, 1, FALSE);
  test_sudoku_type_at (model, 1, 6, 5, FALSE);
  test_sudoku_type_at (model, 1, 9, 2, FALSE);

  SudokuGame astray = *game_of (model);
  test_sudoku_back_before_mistake (model);
  assert_game_is (model, &clean);
  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  assert_game_is (model, &astray);
}

static void
test_hint_stages (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

  press_hint (model, 1);
  test_sudoku_assert_says (model, "Look at *");
  press_hint (model, 1);
  test_sudoku_assert_says (model, "Hidden single*");
  press_hint (model, 1);
  test_sudoku_assert_says (model, "Where can *");
  test_sudoku_assert_shows (model, TEST_EASY);

  press_hint (model, 1);
  int cell = tri_sudoku_model_get_state (model)->cursor;
  g_assert_cmpint (TEST_EASY[cell], ==, '.');
  g_assert_cmpint (game_of (model)->record.digits.cells[cell], ==, TEST_SOLUTION[cell] - '0');
  g_assert_null (tri_sudoku_model_get_status (model)->hint);
}

static void
test_hint_names_mistakes_first (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

  test_sudoku_type_at (model, 1, 4, 2, FALSE);
  press_hint (model, 2);
  test_sudoku_assert_says (model, "The 2 in row 1, column 4 is wrong.");
  press_hint (model, 1);
  test_sudoku_assert_shows (model, TEST_EASY);

  test_sudoku_edit (model, sudoku_edit_fill_notes);
  test_sudoku_type_at (model, 1, 4, 3, TRUE);
  press_hint (model, 2);
  test_sudoku_assert_says (model, "The notes in row 1, column 4 *");
  press_hint (model, 1);
  g_assert_cmpuint (notes_at (model, 1, 4), ==, digits ("235"));
}

#define FAR_FROM_A_DIGIT                                                                           \
  ".9.....1....9.6......812....7.5.8.9.5..3.7..89.8...2.5..4...6..28.....34.6..3..5."

static void
test_partial_notes_are_no_mistake (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (FAR_FROM_A_DIGIT, SUDOKU_MODE_PLAY);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);
  SudokuPosition bare = status->played.position;

  for (int row = 1; row <= 2; row++) {
    test_sudoku_type_at (model, row, 5, 5, TRUE);
    test_sudoku_type_at (model, row, 5, 4, TRUE);
    test_sudoku_type_at (model, row, 5, 5, TRUE);
  }
  press_hint (model, 1);
  g_assert_cmpint (status->hint->kind, ==, SUDOKU_HINT_STEP);
  g_assert_cmpmem (&bare, sizeof bare, &status->played.position, sizeof bare);
}

/* The digit never comes later than a hint has said. */
static void
test_hints_count_down_to_a_digit (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (FAR_FROM_A_DIGIT, SUDOKU_MODE_PLAY);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);
  guint before = 1, longest = 0;

  while (!sudoku_game_is_won (game_of (model))) {
    press_hint (model, 1);
    if (before > 1)
      g_assert_cmpuint (status->hint->route_length, <, before);
    before = status->hint->route_length;
    longest = MAX (longest, before);
    g_assert_cmpint (status->hint->step->placement.digit != 0, ==, before == 1);
    press_hint (model, 3);
  }
  g_assert_cmpuint (longest, >, 1);
  g_assert_cmpuint (longest, <, 6);
}

/* Each elimination must show in the notes, or the same hint would come for ever. */
static void
test_hints_finish_a_game (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_PLAY);
  int wins = 0;

  g_signal_connect_swapped (model, "won", G_CALLBACK (count), &wins);
  for (int i = 0; i < 150 && wins == 0; i++)
    press_hint (model, 4);
  test_sudoku_assert_shows (model, TEST_SOLUTION);
  test_sudoku_assert_says (model, "*Well done!");
  g_assert_cmpint (wins, ==, 1);
}

static void
test_open_steps (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_ENTER);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);
  g_auto (GStrv) off = sudoku_techniques_list_off (sudoku_technique_bit (SUDOKU_NAKED_SINGLE));

  g_object_set (model, "techniques-off", off, "listing", TRUE, NULL);
  TEST_WAIT_UNTIL (status->open_steps != NULL);

  GPtrArray *steps = status->open_steps;
  g_assert_cmpuint (steps->len, >, 1);
  for (guint i = 0; i < steps->len; i++)
    g_assert_cmpint (((SudokuStep *) steps->pdata[i])->technique, ==, SUDOKU_NAKED_SINGLE);

  SudokuCandidate second = ((SudokuStep *) steps->pdata[1])->placement;
  tri_sudoku_model_show_open_step (model, 1);
  press_hint (model, 1);
  g_assert_cmpint (game_of (model)->record.digits.cells[second.cell], ==, second.digit);
  g_assert_null (status->open_steps);
  TEST_WAIT_UNTIL (status->open_steps != NULL);
}

static void
test_open_steps_by_technique (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_PLAY);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);
  SudokuTechniques seen = 0;

  g_object_set (model, "listing", TRUE, NULL);
  TEST_WAIT_UNTIL (status->open_steps != NULL);

  GPtrArray *steps = status->open_steps;
  const SudokuStep *const *all = (const SudokuStep *const *) steps->pdata;
  g_assert_cmpuint (steps->len, >, 1);
  for (guint i = 1; i < steps->len; i++) {
    seen |= sudoku_technique_bit (all[i - 1]->technique);
    if (all[i]->technique != all[i - 1]->technique)
      g_assert_false (sudoku_techniques_has (seen, all[i]->technique));
  }
}

static void
test_stopwatch (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);
  const SudokuStopwatch *stopwatch = &tri_sudoku_model_get_state (model)->stopwatch;

  g_assert_cmpint (stopwatch->running_since, ==, 0);
  tri_sudoku_model_set_attended (model, TRUE);
  TEST_WAIT_UNTIL (sudoku_stopwatch_get_microseconds (stopwatch) > 0);

  g_object_set (model, "paused", TRUE, NULL);
  g_assert_cmpint (stopwatch->running_since, ==, 0);
  test_sudoku_type_at (model, 1, 4, 3, FALSE);
  test_sudoku_assert_shows (model, TEST_EASY);
  g_assert_cmpint (stopwatch->running_since, !=, 0);

  tri_sudoku_model_set_mode (model, SUDOKU_MODE_ENTER);
  g_assert_cmpint (stopwatch->running_since, ==, 0);

  g_autofree char *short_time = sudoku_stopwatch_to_text (&(SudokuStopwatch){ 67000000 });
  g_autofree char *long_time = sudoku_stopwatch_to_text (&(SudokuStopwatch){ 3847000000 });
  g_assert_cmpstr (short_time, ==, "1:07");
  g_assert_cmpstr (long_time, ==, "1:04:07");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/playing/givens-stay", test_givens_stay);
  g_test_add_func ("/sudoku/playing/notes-follow-digits", test_notes_follow_digits);
  g_test_add_func ("/sudoku/playing/notes-stay-true", test_notes_stay_true);
  g_test_add_func ("/sudoku/playing/undo-is-exact", test_undo_is_exact);
  g_test_add_func ("/sudoku/playing/back-before-mistake", test_back_before_mistake);
  g_test_add_func ("/sudoku/playing/hint-stages", test_hint_stages);
  g_test_add_func ("/sudoku/playing/hint-names-mistakes-first", test_hint_names_mistakes_first);
  g_test_add_func ("/sudoku/playing/hints-finish-a-game", test_hints_finish_a_game);
  g_test_add_func ("/sudoku/playing/partial-notes-are-no-mistake",
                   test_partial_notes_are_no_mistake);
  g_test_add_func ("/sudoku/playing/hints-count-down-to-a-digit", test_hints_count_down_to_a_digit);
  g_test_add_func ("/sudoku/playing/open-steps", test_open_steps);
  g_test_add_func ("/sudoku/playing/open-steps-by-technique", test_open_steps_by_technique);
  g_test_add_func ("/sudoku/playing/stopwatch", test_stopwatch);

  int status = g_test_run ();
  tri_worker_wait_for_all ();
  return status;
}
