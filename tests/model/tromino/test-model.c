#include <string.h>

#include "model/tromino/tri-tromino-model.h"
#include "support/loop.h"

typedef struct {
  TriTrominoModel *model;
  TriPuzzleModel *base;
  TriPlayback *playback;
  const TrominoState *state;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->model = g_object_new (TRI_TYPE_TROMINO_MODEL, NULL);
  f->base = TRI_PUZZLE_MODEL (f->model);
  f->playback = tri_puzzle_model_get_playback (f->base);
  f->state = tri_tromino_model_get_state (f->model);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_assert_finalize_object (f->model);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static gboolean
says (const Fixture *f, const char *pattern)
{
  return g_pattern_match_simple (pattern, tri_puzzle_model_get_narration (f->base)->sentence);
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
resize (const Fixture *f, int side)
{
  tri_tromino_model_edit (f->model, tromino_edit_resize (f->state, side, side));
}

static gboolean
paste (const Fixture *f, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return tri_puzzle_model_read_text (f->base, bytes, NULL);
}

static void
test_watching (Fixture *f, gconstpointer unused)
{
  g_assert_true (says (f, "This 8×8 board*"));
  tri_tromino_model_go_to_turn (f->model, 7);
  tri_tromino_model_edit (f->model, tromino_edit_move_hole (f->state, (TrominoCell){ -5, 100 }));
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 7);
  g_assert_true (says (f, "*real hole is in the top right*tile 7 *"));

  g_object_set (f->model, "detailed", TRUE, NULL);
  g_assert_true (says (f, "Place tile 7 *"));
  tri_playback_seek (f->playback, 84);

  /* A new size starts empty, and undo brings back the step that Clear took. */
  resize (f, 1 << 30);
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 0);
  tri_puzzle_model_solve (f->base);
  g_assert_true (says (f, "*covered, with 384,307,168,202,282,325 tiles.*"));
  tri_puzzle_model_clear (f->base);
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 0);
  tri_puzzle_model_undo (f->base);
  g_assert_true (says (f, "*The board is covered*"));
  tri_puzzle_model_undo (f->base);
  tri_puzzle_model_undo (f->base);
  g_assert_true (tromino_board_equal (f->state->attempt.board, (TrominoBoard){ 8, 8, { 5, 2 } }));
  g_assert_true (says (f, "Place tile 7 *"));
}

static void
test_trying (Fixture *f, gconstpointer unused)
{
  g_assert_false (tri_tromino_model_toggle_tile (f->model, (TrominoCell){ 1, 1 }));
  tri_tromino_model_set_mode (f->model, TROMINO_MODE_TRY);
  g_assert_true (tri_tromino_model_toggle_tile (f->model, (TrominoCell){ 1, 1 }));
  TEST_WAIT_UNTIL (says (f, "The rest can no longer be covered*"));

  tri_playback_forward (f->playback);
  g_assert_true (says (f, "Take away the tile*"));
  tri_playback_forward (f->playback);
  g_assert_cmpint (f->state->attempt.tiles.count, ==, 0);
  tri_puzzle_model_undo (f->base);

  TrominoTile placed = f->state->attempt.tiles.items[0];
  tri_tromino_model_edit (f->model, tromino_edit_turn (f->state, (TrominoCell){ 1, 1 }));
  g_assert_false (tromino_tile_equal (f->state->attempt.tiles.items[0], placed));
  g_assert_true (tri_tromino_model_toggle_tile (f->model, (TrominoCell){ 1, 1 }));
  g_assert_cmpint (f->state->attempt.tiles.count, ==, 0);

  tri_tromino_model_hint (f->model);
  g_assert_true (says (f, "Start small.*"));
  for (int i = 0; i < 21; i++) {
    tri_tromino_model_hint (f->model);
    TEST_WAIT_UNTIL (tromino_status_shows_hint (tri_tromino_model_get_status (f->model)));
    tri_tromino_model_hint (f->model);
  }
  TEST_WAIT_UNTIL (says (f, "Every cell but the hole is covered*"));

  tri_puzzle_model_solve (f->base);
  g_assert_cmpint (f->state->mode, ==, TROMINO_MODE_WATCH);
  g_assert_cmpint (f->state->attempt.tiles.count, ==, 21);
}

static void
test_questions (Fixture *f, gconstpointer unused)
{
  g_object_set (f->model, "grain", TROMINO_GRAIN_QUESTION, NULL);
  tri_playback_forward (f->playback);
  g_assert_true (says (f, "*8×8 square. Click one of the three cells*"));
  g_assert_cmpuint (tromino_state_get_placed (f->state), ==, 0);
  tri_tromino_model_toggle_tile (f->model, (TrominoCell){ 3, 4 });
  g_assert_cmpstr (tri_puzzle_model_get_narration (f->base)->aside, ==,
                   "Right! Your score is 1 of 1.");

  /* A second go at a question does not count. */
  tri_playback_forward (f->playback);
  tri_tromino_model_toggle_tile (f->model, (TrominoCell){ 0, 0 });
  tri_playback_back (f->playback);
  tri_tromino_model_toggle_tile (f->model, (TrominoCell){ 2, 2 });
  g_assert_cmpstr (tri_puzzle_model_get_narration (f->base)->aside, ==,
                   "Right! Your score is 1 of 2.");

  tri_playback_forward (f->playback);
  g_assert_true (says (f, "Click inside the sub-board*"));
  tri_tromino_model_toggle_tile (f->model, (TrominoCell){ 1, 0 });
  g_assert_cmpuint (f->state->score.right, ==, 2);

  g_object_set (f->model, "grain", TROMINO_GRAIN_LEVEL, NULL);
  g_assert_cmpuint (tri_playback_get_length (f->playback), ==, 3);
  g_assert_cmpuint (tromino_state_get_placed (f->state), ==, 5);
  g_assert_cmpuint (f->state->score.asked, ==, 0);
}

/* Hints alone win each challenge that can be done, and the search proves the others impossible. */
static void
test_challenges (Fixture *f, gconstpointer unused)
{
  const TrominoStatus *status = tri_tromino_model_get_status (f->model);
  g_autoptr (TriTrominoModel) other = g_object_new (TRI_TYPE_TROMINO_MODEL, NULL);

  for (int number = 1; number <= TROMINO_N_CHALLENGES; number++) {
    g_assert_cmpint (tromino_state_next_challenge (f->state), ==, number);
    tri_tromino_model_edit (f->model, tromino_edit_start_challenge (f->state, number));

    g_autoptr (GKeyFile) document = g_key_file_new ();
    TrominoState state = *f->state;
    TrominoReview review = tromino_attempt_review (&state.attempt, NULL);

    g_assert_cmpint (state.attempt.tiles.count, ==, state.attempt.n_fixed);
    g_assert_cmpint (review.verdict, !=, TROMINO_VERDICT_UNKNOWN);
    if (state.attempt.n_fixed > 0)
      g_assert_false (tri_tromino_model_toggle_tile (
        f->model, tromino_tile_cell (state.attempt.tiles.items[0], 0)));
    tri_tromino_model_call_impossible (f->model);
    g_assert_cmpint (tromino_status_is_won (status), ==, review.verdict != TROMINO_VERDICT_OPEN);
    for (; review.verdict == TROMINO_VERDICT_OPEN;
         review = tromino_attempt_review (&state.attempt, NULL))
      tromino_attempt_follow_hint (&state.attempt, &review);
    tri_tromino_model_edit (f->model, state);
    g_assert_true (tromino_status_is_won (status));

    tri_puzzle_model_save (f->base, document);
    g_assert_true (tri_puzzle_model_load (TRI_PUZZLE_MODEL (other), document, NULL));
    g_assert_true (tromino_state_has_solved (tri_tromino_model_get_state (other), number));
  }
  g_assert_cmpint (tromino_state_next_challenge (f->state), ==, 0);
}

static void
test_challenge_outlasts_watching (Fixture *f, gconstpointer unused)
{
  g_autoptr (TriTrominoModel) other = g_object_new (TRI_TYPE_TROMINO_MODEL, NULL);
  g_autoptr (GKeyFile) document = g_key_file_new ();

  tri_tromino_model_edit (f->model, tromino_edit_start_challenge (f->state, 2));
  tri_puzzle_model_solve (f->base);
  g_assert_cmpint (f->state->mode, ==, TROMINO_MODE_WATCH);
  g_assert_false (tromino_state_has_solved (f->state, 2));
  g_assert_cmpint (tromino_edit_move_hole (f->state, (TrominoCell){ 0, 4 }).challenge, ==, 0);
  g_assert_cmpint (tromino_edit_clear (f->state).challenge, ==, 0);
  tri_puzzle_model_save (f->base, document);
  g_assert_true (tri_puzzle_model_load (TRI_PUZZLE_MODEL (other), document, NULL));
  g_assert_cmpint (tri_tromino_model_get_state (other)->challenge, ==, 2);

  tri_tromino_model_edit (f->model, tromino_edit_set_mode (f->state, TROMINO_MODE_TRY));
  for (int i = 0; i < 3; i++) {
    TrominoReview review = tromino_attempt_review (&f->state->attempt, NULL);

    tri_tromino_model_edit (f->model, tromino_edit_place (f->state, review.hint_tile));
    g_assert_cmpint (f->state->shape, ==, review.hint_tile.open);
  }
  g_assert_true (tromino_state_has_solved (f->state, 2));
}

static void
test_hurrying (Fixture *f, gconstpointer unused)
{
  resize (f, 1024);
  tri_playback_hurry (f->playback);
  g_assert_cmpfloat_with_epsilon (tri_playback_get_step_seconds (f->playback) * 349525, 20, 0.01);
  TEST_WAIT_UNTIL (f->state->position > 1000);
  tri_playback_set_playing (f->playback, FALSE);
  g_assert_cmpfloat (tri_playback_get_step_seconds (f->playback), >, 0.5);
}

static void
test_try_needs_a_small_board (Fixture *f, gconstpointer unused)
{
  int notices = 0, mode_changes = 0;

  g_signal_connect_swapped (f->model, "notice", G_CALLBACK (count), &notices);
  g_signal_connect_swapped (f->model, "notify::mode", G_CALLBACK (count), &mode_changes);
  resize (f, 1024);
  tri_tromino_model_set_mode (f->model, TROMINO_MODE_TRY);
  tri_tromino_model_set_mode (f->model, TROMINO_MODE_TRY);
  g_assert_cmpint (f->state->attempt.board.rows, ==, 32);
  tri_puzzle_model_undo (f->base);
  g_assert_cmpint (f->state->attempt.board.rows, ==, 1024);
  g_assert_cmpint (notices, ==, 1);
  g_assert_cmpint (mode_changes, ==, 2);
}

static void
test_text (Fixture *f, gconstpointer unused)
{
  static const char by_hand[] = "1 1 . .\n1 . . .\n. . 0 2\n. . 2 2\n";
  g_autoptr (GError) too_large = NULL;
  g_autoptr (GError) no_tiling = NULL;

  g_assert_true (paste (f, by_hand));
  g_assert_false (paste (f, "1 1\n1 1\n"));
  g_autofree char *copied = tri_puzzle_model_write_text (f->base, NULL);
  g_assert_cmpstr (copied, ==, by_hand);

  resize (f, 256);
  g_autofree char *largest = tri_puzzle_model_write_text (f->base, NULL);
  resize (f, 512);
  g_assert_null (tri_puzzle_model_write_text (f->base, &too_large));
  g_assert_nonnull (strstr (too_large->message, "order 8"));
  resize (f, 6);
  g_assert_null (tri_puzzle_model_write_text (f->base, &no_tiling));
  g_assert_nonnull (strstr (no_tiling->message, "cannot be tiled"));
  g_assert_true (paste (f, largest));
  g_assert_true (says (f, "*just as divide and conquer places them."));

  g_assert_true (paste (f, "2 2 3 3\n2 1 1 3\n4 1 -1 5\n4 4 5 7\n"));
  g_assert_true (says (f, "2 cells are labelled “5”, and at row 3, column 4 *"));
  g_assert_true (tri_tromino_model_toggle_tile (f->model, (TrominoCell){ 3, 3 }));
  TEST_WAIT_UNTIL (says (f, "Every cell but the hole is covered*"));
}

static void
test_checking (Fixture *f, gconstpointer unused)
{
  const char *wrong = "The three cells labelled “d” do not make an L. The first is at row 3*";

  tri_puzzle_model_set_source (f->base, "class.txt");
  g_assert_true (paste (f, "b b c c\nb a a c\nd a 0 e\ne d d e\n"
                           "Next:\n2 2 3 3\n2 1 3\n4 1 0 5\n4 4 5 5\n"
                           "Next:\n0 1 2 2\n1 1 0 2\n3 0 0 4\n3 3 4 4\n"));
  g_assert_true (says (f, wrong));
  g_assert_cmpstr (tri_puzzle_model_get_narration (f->base)->aside, ==,
                   "From “class.txt”. Board 1 of 3.");
  tri_puzzle_model_clear (f->base);
  g_assert_false (says (f, wrong));
  tri_puzzle_model_undo (f->base);
  g_assert_true (says (f, wrong));

  tri_tromino_model_step_board (f->model, 1);
  g_assert_true (says (f, "Row 2 has a length of 3*"));
  tri_tromino_model_step_board (f->model, 1);
  g_assert_true (says (f, "*just as divide and conquer places them."));
  g_assert_nonnull (
    strstr (tri_puzzle_model_get_narration (f->base)->aside, "0s were read as a tile"));
  g_assert_false (tri_puzzle_model_get_narration (f->base)->shows_steps);

  tri_puzzle_model_miss (f->base);
  g_assert_true (tri_puzzle_model_get_narration (f->base)->is_empty);
}

static void
test_document (Fixture *f, gconstpointer unused)
{
  const guint64 step = G_GUINT64_CONSTANT (1234567890123456789);
  const TrominoView view = { 1e8 / 3, 1073741823.25, 123456789.125 };
  g_autoptr (GKeyFile) document = g_key_file_new ();
  g_autoptr (TriTrominoModel) other = g_object_new (TRI_TYPE_TROMINO_MODEL, NULL);
  const TrominoState *loaded = tri_tromino_model_get_state (other);

  resize (f, 1 << 30);
  g_object_set (f->model, "detailed", TRUE, "schedule", TROMINO_BY_LEVEL, NULL);
  tri_playback_seek (f->playback, step);

  TrominoState zoomed = *f->state;
  zoomed.view = view;
  tri_tromino_model_look (f->model, zoomed);
  tri_puzzle_model_save (f->base, document);

  g_assert_true (tri_puzzle_model_load (TRI_PUZZLE_MODEL (other), document, NULL));
  g_assert_cmpuint (loaded->position, ==, step);
  g_assert_true (loaded->view.zoom == view.zoom && loaded->view.row == view.row);
  g_assert_true (says (f, tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (other))->sentence));

  g_key_file_set_string (document, "tromino", "rows", "7");
  g_assert_false (tri_puzzle_model_load (TRI_PUZZLE_MODEL (other), document, NULL));
  g_assert_cmpuint (loaded->position, ==, step);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/tromino/model/watching", Fixture, NULL, set_up, test_watching, tear_down);
  g_test_add ("/tromino/model/trying", Fixture, NULL, set_up, test_trying, tear_down);
  g_test_add ("/tromino/model/try-needs-a-small-board", Fixture, NULL, set_up,
              test_try_needs_a_small_board, tear_down);
  g_test_add ("/tromino/model/questions", Fixture, NULL, set_up, test_questions, tear_down);
  g_test_add ("/tromino/model/challenges", Fixture, NULL, set_up, test_challenges, tear_down);
  g_test_add ("/tromino/model/challenge-outlasts-watching", Fixture, NULL, set_up,
              test_challenge_outlasts_watching, tear_down);
  g_test_add ("/tromino/model/hurrying", Fixture, NULL, set_up, test_hurrying, tear_down);
  g_test_add ("/tromino/model/text", Fixture, NULL, set_up, test_text, tear_down);
  g_test_add ("/tromino/model/checking", Fixture, NULL, set_up, test_checking, tear_down);
  g_test_add ("/tromino/model/document", Fixture, NULL, set_up, test_document, tear_down);
  return g_test_run ();
}
