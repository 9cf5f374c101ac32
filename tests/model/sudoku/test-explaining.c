#include "model/sudoku/outline.h"
#include "support/sudoku/model.h"

static TriPlayback *
playback_of (TriSudokuModel *model)
{
  return tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model));
}

static SudokuMoment
moment_at (TriSudokuModel *model, guint64 position)
{
  tri_playback_seek (playback_of (model), position);
  return sudoku_status_moment (tri_sudoku_model_get_status (model));
}

static const SudokuTrace *
trace_of (TriSudokuModel *model)
{
  return sudoku_status_trace (tri_sudoku_model_get_status (model));
}

static void
use_only (TriSudokuModel *model, SudokuTechniques techniques)
{
  tri_sudoku_model_set_techniques (model, techniques);
  test_sudoku_settle (model);
}

/* Checks that the leaves stand for the indices from `next` on, and returns the one after them. */
static guint
walk_outline (GListModel *items, guint next, guint *n_folds)
{
  for (guint i = 0; i < g_list_model_get_n_items (items); i++) {
    g_autoptr (TriSudokuItem) item = g_list_model_get_item (items, i);
    GListModel *children = tri_sudoku_item_get_children (item);

    g_assert_cmpuint (tri_sudoku_item_get_first (item), ==, next);
    next = children != NULL ? walk_outline (children, next, n_folds) : next + 1;
    *n_folds += children != NULL;
    g_assert_true (tri_sudoku_item_holds (item, next - 1));
    g_assert_false (tri_sudoku_item_holds (item, next));
  }
  return next;
}

static void
test_clicker_starts_it (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_ENTER);
  SudokuRecord shown;

  tri_playback_forward (playback_of (model));
  tri_playback_forward (playback_of (model));
  test_sudoku_settle (model);
  g_assert_cmpuint (tri_playback_get_length (playback_of (model)), ==, 47 + 1);
  for (int step = 2; step <= 47; step++) {
    shown = sudoku_status_shown (tri_sudoku_model_get_status (model));
    g_assert_cmpint (sudoku_grid_count_filled (&shown.digits), ==, 34 + step);
    tri_playback_forward (playback_of (model));
  }
  test_sudoku_assert_says (model, "This is the only solution*");
  tri_playback_seek (playback_of (model), 0);
  test_sudoku_assert_shows (model, TEST_EASY);
}

static void
test_play_gives_no_answers_away (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

  tri_playback_set_playing (playback_of (model), TRUE);
  test_sudoku_settle (model);
  g_assert_cmpint (tri_sudoku_model_get_state (model)->mode, ==, SUDOKU_MODE_PLAY);
  g_assert_false (tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (model))->shows_steps);
}

static void
test_from_where_one_stands (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

  test_sudoku_type_at (model, 1, 4, 3, FALSE);
  test_sudoku_type_at (model, 1, 7, 1, FALSE);
  tri_sudoku_model_set_mode (model, SUDOKU_MODE_EXPLAIN);
  test_sudoku_settle (model);
  test_sudoku_assert_says (model, "*without your wrong entries.");
  g_assert_cmpuint (sudoku_trace_length (trace_of (model)), ==, 46);

  tri_sudoku_model_set_mode (model, SUDOKU_MODE_PLAY);
  g_assert_cmpint (tri_sudoku_model_get_state (model)->game.record.digits.cells[6], ==, 1);
  g_assert_cmpuint (tri_playback_get_length (playback_of (model)), ==, 0);
}

static void
test_why_this_cell (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_HARD, SUDOKU_MODE_EXPLAIN);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuPlace place;
    gboolean found = sudoku_place_of_cell (trace_of (model), cell, &place);

    g_assert_cmpint (found, ==, TEST_HARD[cell] == '.');
    if (found)
      g_assert_cmpint (moment_at (model, place.step).step->placement.cell, ==, cell);
  }
}

static void
test_link_by_link (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_EXPLAIN);
  const SudokuState *state = tri_sudoku_model_get_state (model);
  guint chain = 1;

  while (sudoku_step_count_frames (moment_at (model, chain).step) == 0)
    chain++;
  guint links = (guint) sudoku_step_count_frames (moment_at (model, chain).step);

  tri_playback_seek (playback_of (model), chain);
  g_object_set (model, "by-link", TRUE, NULL);
  for (guint link = 1; link <= links + 1; link++) {
    g_assert_cmpuint (state->place.step, ==, chain);
    g_assert_cmpuint (state->place.link, ==, link <= links ? link : 0);
    tri_playback_forward (playback_of (model));
  }
  g_object_set (model, "by-link", FALSE, NULL);
  g_assert_cmpuint (sudoku_status_get_position (tri_sudoku_model_get_status (model)), ==,
                    chain + 1);
}

static void
test_techniques_run_out (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_EXPLAIN);

  use_only (model, sudoku_technique_bit (SUDOKU_HIDDEN_SINGLE));
  g_assert_cmpint (sudoku_trace_end (trace_of (model)), ==, SUDOKU_TRACE_STUCK);
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (model));
  test_sudoku_assert_shows (model, TEST_SOLUTION);
  test_sudoku_assert_says (model, "*do not reach it.");
}

static void
test_guesses (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_EXPLAIN);
  guint n_folds = 0, n_wrong = 0;

  use_only (model,
            sudoku_technique_bit (SUDOKU_NAKED_SINGLE) | sudoku_technique_bit (SUDOKU_SEARCH));

  /* Whatever is wrong on the grid is shown as standing on a guess. */
  for (guint step = 1; step <= sudoku_trace_length (trace_of (model)); step++) {
    SudokuMoment moment = moment_at (model, step);

    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
      int digit = moment.position->digits.cells[cell];

      if (digit != 0 && digit != TEST_SOLUTION[cell] - '0') {
        g_assert_true (sudoku_cells_has (moment.tentative, cell));
        n_wrong++;
      }
    }
  }
  g_assert_cmpuint (n_wrong, >, 0);

  g_autoptr (GListModel) outline = sudoku_outline_trace (trace_of (model));
  g_assert_cmpuint (walk_outline (outline, 0, &n_folds), ==,
                    sudoku_trace_length (trace_of (model)) + 1);
  g_assert_cmpuint (n_folds, >, 1);
}

static void
test_choosing_a_link (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_EXPLAIN);
  TriPlayback *playback = tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model));
  const SudokuStatus *status = tri_sudoku_model_get_status (model);

  while (sudoku_status_detail (status) != SUDOKU_DETAIL_LINKS) {
    g_assert_cmpuint (status->state.place.step, !=, SUDOKU_PLACE_END);
    tri_playback_forward (playback);
  }

  guint step = status->state.place.step;
  TriPuzzleModel *base = TRI_PUZZLE_MODEL (model);

  /* The blue button leads along the links, and then on. */
  g_assert_cmpstr (tri_puzzle_model_get_narration (base)->next.label, ==, "Follow the Chain");
  tri_sudoku_model_show_link (model, sudoku_status_chain (status).step->n_links);
  g_assert_cmpstr (tri_puzzle_model_get_narration (base)->next.label, ==, "Next Step");
  tri_sudoku_model_show_link (model, 1);
  g_assert_cmpstr (tri_puzzle_model_get_narration (base)->next.label, ==, "Next Link");
  test_sudoku_assert_says (model, "Suppose *");
  g_assert_cmpint (sudoku_status_chain (status).link, ==, 1);
  g_object_set (model, "lists-links", FALSE, NULL);
  g_assert_cmpint (sudoku_status_detail (status), ==, SUDOKU_DETAIL_STEPS);

  tri_playback_forward (playback);
  g_assert_cmpuint (status->state.place.step, ==, step + 1);
  g_assert_cmpuint (status->state.place.link, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/explaining/choosing-a-link", test_choosing_a_link);
  g_test_add_func ("/sudoku/explaining/clicker-starts-it", test_clicker_starts_it);
  g_test_add_func ("/sudoku/explaining/play-gives-no-answers-away",
                   test_play_gives_no_answers_away);
  g_test_add_func ("/sudoku/explaining/from-where-one-stands", test_from_where_one_stands);
  g_test_add_func ("/sudoku/explaining/why-this-cell", test_why_this_cell);
  g_test_add_func ("/sudoku/explaining/link-by-link", test_link_by_link);
  g_test_add_func ("/sudoku/explaining/techniques-run-out", test_techniques_run_out);
  g_test_add_func ("/sudoku/explaining/guesses", test_guesses);

  int status = g_test_run ();
  tri_worker_wait_for_all ();
  return status;
}
