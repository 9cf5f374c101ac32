#include <string.h>

#include "model/tromino/moves.h"
#include "support/loop.h"

typedef struct {
  TriTrominoModel *model;
  TriPuzzleModel *base;
  TriPlayback *playback;
  const TrominoLesson *lesson;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->model = tri_tromino_model_new ();
  f->base = TRI_PUZZLE_MODEL (f->model);
  f->playback = tri_puzzle_model_get_playback (f->base);
  f->lesson = tri_tromino_model_get_lesson (f->model);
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
  return g_pattern_match_simple (pattern, tri_puzzle_model_get_sentence (f->base));
}

static void
count (int *counter)
{
  (*counter)++;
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
  tromino_go_to_turn (f->model, 7);
  tromino_move_hole (f->model, (TrominoCell){ -5, 100 });
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 7);
  g_assert_true (says (f, "*real hole is in the top right*tile 7 *"));

  g_object_set (f->model, "detailed", TRUE, NULL);
  g_assert_true (says (f, "Place tile 7 *"));
  tromino_step_out (f->model);
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 84);

  /* A finished tiling follows the size, and undo brings back the step that Clear took. */
  tromino_set_size (f->model, 1 << 30, 1 << 30);
  g_assert_true (says (f, "*covered, with 384,307,168,202,282,325 tiles."));
  tri_puzzle_model_clear (f->base);
  g_assert_cmpuint (tri_playback_get_position (f->playback), ==, 0);
  tri_puzzle_model_undo (f->base);
  g_assert_true (says (f, "*The board is covered*"));
  tri_puzzle_model_undo (f->base);
  tri_puzzle_model_undo (f->base);
  g_assert_true (tromino_board_equal (f->lesson->attempt.board, (TrominoBoard){ 8, 8, { 5, 2 } }));
  g_assert_true (says (f, "Place tile 7 *"));
}

static void
test_trying (Fixture *f, gconstpointer unused)
{
  g_assert_false (tromino_toggle_tile (f->model, (TrominoCell){ 1, 1 }));
  g_object_set (f->model, "mode", TROMINO_MODE_TRY, NULL);
  g_assert_true (tromino_toggle_tile (f->model, (TrominoCell){ 1, 1 }));
  TEST_WAIT_UNTIL (says (f, "The rest can no longer be covered*"));

  tri_playback_forward (f->playback);
  g_assert_true (says (f, "Take away the tile*"));
  tri_playback_forward (f->playback);
  g_assert_cmpint (f->lesson->attempt.tiles.count, ==, 0);
  tri_puzzle_model_undo (f->base);
  g_assert_true (tromino_turn_tile (f->model, (TrominoCell){ 1, 1 }));
  g_assert_true (tromino_remove_tile (f->model, (TrominoCell){ 1, 1 }));

  for (int i = 0; i < 21; i++) {
    tri_tromino_model_hint (f->model);
    TEST_WAIT_UNTIL (tri_tromino_model_get_shows_hint (f->model));
    tri_tromino_model_hint (f->model);
  }
  TEST_WAIT_UNTIL (says (f, "Every cell but the hole is covered*"));

  tri_puzzle_model_solve (f->base);
  g_assert_cmpint (f->lesson->mode, ==, TROMINO_MODE_WATCH);
  g_assert_cmpint (f->lesson->attempt.tiles.count, ==, 21);
}

static void
test_try_needs_a_small_board (Fixture *f, gconstpointer unused)
{
  int notices = 0, mode_changes = 0;

  g_signal_connect_swapped (f->model, "notice", G_CALLBACK (count), &notices);
  g_signal_connect_swapped (f->model, "notify::mode", G_CALLBACK (count), &mode_changes);
  tromino_set_size (f->model, 1024, 1024);
  g_object_set (f->model, "mode", TROMINO_MODE_TRY, NULL);
  g_object_set (f->model, "mode", TROMINO_MODE_TRY, NULL);
  g_assert_cmpint (f->lesson->attempt.board.rows, ==, 32);
  tri_puzzle_model_undo (f->base);
  g_assert_cmpint (f->lesson->attempt.board.rows, ==, 1024);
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

  tromino_set_size (f->model, 256, 256);
  g_autofree char *largest = tri_puzzle_model_write_text (f->base, NULL);
  tromino_set_size (f->model, 512, 512);
  g_assert_null (tri_puzzle_model_write_text (f->base, &too_large));
  g_assert_nonnull (strstr (too_large->message, "order 8"));
  tromino_set_size (f->model, 6, 6);
  g_assert_null (tri_puzzle_model_write_text (f->base, &no_tiling));
  g_assert_nonnull (strstr (no_tiling->message, "cannot be tiled"));
  g_assert_true (paste (f, largest));
  g_assert_true (says (f, "*covered, with 21,845 tiles."));
}

static void
test_document (Fixture *f, gconstpointer unused)
{
  const guint64 step = G_GUINT64_CONSTANT (1234567890123456789);
  const TrominoViewport view = { 1e8 / 3, 1073741823.25, 123456789.125 };
  g_autoptr (GKeyFile) document = g_key_file_new ();
  g_autoptr (TriTrominoModel) other = tri_tromino_model_new ();
  const TrominoLesson *loaded = tri_tromino_model_get_lesson (other);

  tromino_set_size (f->model, 1 << 30, 1 << 30);
  g_object_set (f->model, "detailed", TRUE, "schedule", TROMINO_BY_LEVEL, NULL);
  tri_playback_seek (f->playback, step);
  tri_tromino_model_set_viewport (f->model, view);
  tri_puzzle_model_save (f->base, document);

  g_assert_true (tri_puzzle_model_load (TRI_PUZZLE_MODEL (other), document, NULL));
  g_assert_cmpuint (loaded->position, ==, step);
  g_assert_true (loaded->viewport.zoom == view.zoom && loaded->viewport.row == view.row);
  g_assert_true (says (f, tri_puzzle_model_get_sentence (TRI_PUZZLE_MODEL (other))));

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
  g_test_add ("/tromino/model/text", Fixture, NULL, set_up, test_text, tear_down);
  g_test_add ("/tromino/model/document", Fixture, NULL, set_up, test_document, tear_down);
  return g_test_run ();
}
