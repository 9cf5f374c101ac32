#include "io/document.h"
#include "model/sudoku/sources.h"
#include "support/sudoku/desk.h"
#include "words/list.h"

static char *
save (TriSudokuModel *model)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();

  tri_puzzle_model_save (TRI_PUZZLE_MODEL (model), document);
  return g_key_file_to_data (document, NULL, NULL);
}

static gboolean
load (TriSudokuModel *model, const char *text, GError **error)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();

  g_assert_true (g_key_file_load_from_data (document, text, -1, G_KEY_FILE_NONE, NULL));
  return tri_puzzle_model_load (TRI_PUZZLE_MODEL (model), document, error);
}

/* A new model from the document of another, which it must equal in all that is saved or said. */
static TriSudokuModel *
reopen (TriSudokuModel *model)
{
  TriSudokuModel *copy = tri_sudoku_model_new ();
  g_autofree char *before = save (model);

  g_assert_true (load (copy, before, NULL));
  test_desk_settle (copy);

  g_autofree char *after = save (copy);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (tri_puzzle_model_get_sentence (TRI_PUZZLE_MODEL (copy)), ==,
                   tri_puzzle_model_get_sentence (TRI_PUZZLE_MODEL (model)));
  g_assert_cmpmem (&tri_sudoku_model_get_state (copy)->game, sizeof (SudokuGame),
                   &tri_sudoku_model_get_state (model)->game, sizeof (SudokuGame));
  return copy;
}

static void
test_game (void)
{
  g_autoptr (TriSudokuModel) model = test_desk_new (TEST_EASY, SUDOKU_MODE_PLAY);

  sudoku_move_fill_notes (model);
  test_desk_type_at (model, 1, 4, 2, TRUE);
  test_desk_type_at (model, 1, 7, 1, FALSE);
  test_desk_type_at (model, 1, 6, 5, FALSE);
  g_object_set (model, "notes-mode", TRUE, NULL);
  sudoku_move_hint (model);
  sudoku_move_hint (model);
  test_desk_settle (model);

  g_autoptr (TriSudokuModel) copy = reopen (model);
  g_assert_true (tri_sudoku_model_get_outlook (copy)->notes_mode);
  sudoku_move_back_before_mistake (copy);
  test_desk_assert_shows (copy, TEST_EASY);
}

static void
test_lesson (void)
{
  g_autoptr (TriSudokuModel) model = test_desk_new (TEST_CHAINS, SUDOKU_MODE_EXPLAIN);
  TriSudokuLesson *lesson = tri_sudoku_model_get_lesson (model);

  g_object_set (model, "techniques-off", (const char *[]){ "hidden-single", NULL }, "by-eye", FALSE,
                "by-link", TRUE, NULL);
  test_desk_settle (model);
  for (int i = 0; i < 200 && tri_sudoku_lesson_get_place (lesson).link != 2; i++)
    tri_playback_forward (tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model)));
  g_assert_cmpuint (tri_sudoku_lesson_get_place (lesson).link, ==, 2);

  /* The lesson keeps its techniques, and the reader keeps theirs. */
  g_autoptr (TriSudokuModel) copy = reopen (model);
  g_assert_cmpuint (tri_sudoku_model_get_position (copy), ==,
                    tri_sudoku_model_get_position (model));
  g_assert_cmpuint (tri_sudoku_model_get_outlook (copy)->techniques, ==, SUDOKU_ALL_TECHNIQUES);
}

static void
test_collection (void)
{
  g_autoptr (TriSudokuModel) model =
    test_desk_new (TEST_EASY " # Monday; a=b\n" TEST_HARD " # Tuesday\n", SUDOKU_MODE_ENTER);

  sudoku_source_take_from_shelf (model, 1, SUDOKU_MODE_ENTER);

  g_autoptr (TriSudokuModel) copy = reopen (model);
  TriSudokuShelf *shelf = tri_sudoku_model_get_shelf (copy);
  g_assert_cmpint (
    tri_sudoku_shelf_find_current (shelf, &tri_sudoku_model_get_state (copy)->game.record.givens),
    ==, 1);
  g_assert_cmpstr (sudoku_collection_get_title (tri_sudoku_shelf_get_collection (shelf), 0), ==,
                   "Monday; a=b");
}

static void
assert_shelved_at (TriSudokuModel *model, const char *title, guint n_missing)
{
  TriSudokuShelf *shelf = tri_sudoku_model_get_shelf (model);
  int current =
    tri_sudoku_shelf_find_current (shelf, &tri_sudoku_model_get_state (model)->game.record.givens);
  g_autoptr (TriSudokuItem) item = g_list_model_get_item (G_LIST_MODEL (shelf), (guint) current);

  g_assert_nonnull (item);
  g_assert_cmpstr (tri_sudoku_item_get_title (item), ==, title);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (shelf)), ==, 2000);
  g_assert_cmpuint (tri_sudoku_shelf_count_missing (shelf), ==, n_missing);
}

static void
test_long_collection (void)
{
  const guint places[] = { 0, 499, 2999 };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 3000; i++)
    g_string_append_printf (text, "%s # No. %u\n", i % 2 == 0 ? TEST_EASY : TEST_HARD, i + 1);

  g_autoptr (TriSudokuModel) model = test_desk_new (text->str, SUDOKU_MODE_ENTER);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *number = words_number (places[i] + 1);
    g_autofree char *title = g_strdup_printf ("%s  No. %u", number, places[i] + 1);

    sudoku_source_take_from_shelf (model, places[i], SUDOKU_MODE_ENTER);

    g_autoptr (TriSudokuModel) once = reopen (model);
    g_autoptr (TriSudokuModel) twice = reopen (once);
    assert_shelved_at (once, title, 1000);
    assert_shelved_at (twice, title, 1000);
  }
}

static void
test_written_by_hand (void)
{
  g_autoptr (TriSudokuModel) model = tri_sudoku_model_new ();

  g_assert_true (load (model, "[sudoku]\ngivens=" TEST_EASY "\nmode=explain\nstep=999\n", NULL));
  test_desk_settle (model);
  test_desk_assert_shows (model, TEST_SOLUTION);

  g_assert_true (load (model, "[sudoku]\ngivens=" TEST_HARD "\nmode=play\nseconds=75\n", NULL));
  tri_puzzle_model_clear (TRI_PUZZLE_MODEL (model));
  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  g_assert_cmpuint (sudoku_stopwatch_get_seconds (tri_sudoku_model_get_stopwatch (model)), ==, 75);
}

static void
test_damaged (void)
{
  static const char *const faults[] = {
    "givens=123",    "mode=fly",     "entries=x",       ("entries=" TEST_SOLUTION),
    "notes=r0c1:1",  "notes=r1c1:2", "notes=r1c4:0",    "struck-notes=\xff",
    "row=10",        "column=0",     "seconds=-1",      "step=soon",
    "by-eye=rather", "hint-stage=9", "collection=none",
  };
  g_autoptr (TriSudokuModel) model = test_desk_new (TEST_HARD, SUDOKU_MODE_PLAY);
  g_autofree char *before = save (model);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_autofree char *text = g_strconcat ("[sudoku]\ngivens=" TEST_EASY "\n", faults[i], NULL);
    g_auto (GStrv) key = g_strsplit (faults[i], "=", 2);
    g_autoptr (GError) error = NULL;

    g_assert_false (load (model, text, &error));
    g_assert_error (error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED);
    g_assert_nonnull (g_strrstr (error->message, key[0]));

    g_autofree char *after = save (model);
    g_assert_cmpstr (after, ==, before);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/documents/game", test_game);
  g_test_add_func ("/sudoku/documents/lesson", test_lesson);
  g_test_add_func ("/sudoku/documents/collection", test_collection);
  g_test_add_func ("/sudoku/documents/long-collection", test_long_collection);
  g_test_add_func ("/sudoku/documents/written-by-hand", test_written_by_hand);
  g_test_add_func ("/sudoku/documents/damaged", test_damaged);

  int status = g_test_run ();
  tri_worker_wait_for_all ();
  return status;
}
