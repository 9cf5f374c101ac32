#include "io/document.h"
#include "model/sudoku/tri-sudoku-puzzle-items.h"
#include "support/sudoku/model.h"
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
  TriSudokuModel *copy = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  g_autofree char *before = save (model);

  g_assert_true (load (copy, before, NULL));
  test_sudoku_settle (copy);

  g_autofree char *after = save (copy);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (copy))->sentence, ==,
                   tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (model))->sentence);
  g_assert_cmpmem (&tri_sudoku_model_get_state (copy)->game, sizeof (SudokuGame),
                   &tri_sudoku_model_get_state (model)->game, sizeof (SudokuGame));
  return copy;
}

static void
test_game (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_EASY, SUDOKU_MODE_PLAY);

  test_sudoku_edit (model, sudoku_edit_fill_notes);
  test_sudoku_type_at (model, 1, 4, 2, TRUE);
  test_sudoku_type_at (model, 1, 7, 1, FALSE);
  test_sudoku_type_at (model, 1, 6, 5, FALSE);
  g_object_set (model, "notes-mode", TRUE, NULL);
  tri_sudoku_model_hint (model);
  tri_sudoku_model_hint (model);
  test_sudoku_settle (model);

  g_autoptr (TriSudokuModel) copy = reopen (model);
  g_assert_true (tri_sudoku_model_get_state (copy)->options.notes_mode);
  test_sudoku_back_before_mistake (copy);
  test_sudoku_assert_shows (copy, TEST_EASY);
}

/* Before there were corner notes, `notes` were the candidates, and they still are. */
static void
test_first_release_notes (void)
{
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  const SudokuStatus *status = tri_sudoku_model_get_status (model);
  const SudokuDigits left = sudoku_digit_bit (3) | sudoku_digit_bit (5);

  g_assert_true (
    load (model, "[sudoku]\nmode=play\ngivens=" TEST_EASY "\nnotes=r1c4:35;\nstruck-notes=r1c4:2;",
          NULL));
  g_assert_cmpuint (status->state.game.record.notes[3], ==, left);
  g_assert_cmpuint (status->state.game.corners[3], ==, 0);
  g_assert_cmpuint (status->played.position.candidates[3], ==, left);

  g_assert_true (load (model,
                       "[sudoku]\nmode=play\ngivens=" TEST_EASY
                       "\nnotes=r1c4:25;\nstruck-notes=r1c4:3;\nhint-stage=2",
                       NULL));
  test_sudoku_settle (model);
  test_sudoku_assert_says (model, "The notes in row 1, column 4 leave out the right digit.");
}

static void
test_explanation (void)
{
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_CHAINS, SUDOKU_MODE_EXPLAIN);
  const SudokuState *state = tri_sudoku_model_get_state (model);

  g_object_set (model, "techniques-off", (const char *[]){ "hidden-single", NULL }, "by-eye", FALSE,
                "by-link", TRUE, NULL);
  test_sudoku_settle (model);
  for (int i = 0; i < 200 && state->place.link != 2; i++)
    tri_playback_forward (tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (model)));
  g_assert_cmpuint (state->place.link, ==, 2);

  /* The document keeps its techniques, and the reader keeps theirs. */
  g_autoptr (TriSudokuModel) copy = reopen (model);
  g_assert_cmpuint (sudoku_status_get_position (tri_sudoku_model_get_status (copy)), ==,
                    sudoku_status_get_position (tri_sudoku_model_get_status (model)));
  g_assert_cmpuint (tri_sudoku_model_get_state (copy)->options.techniques, ==,
                    SUDOKU_ALL_TECHNIQUES);
}

static void
test_collection (void)
{
  g_autoptr (TriSudokuModel) model =
    test_sudoku_new (TEST_EASY " # Monday; a=b\n" TEST_HARD " # Tuesday\n", SUDOKU_MODE_PLAY);

  test_sudoku_type_at (model, 1, 4, 3, FALSE);
  test_sudoku_take (model, 1);

  g_autoptr (TriSudokuModel) copy = reopen (model);
  const SudokuState *state = tri_sudoku_model_get_state (copy);
  g_assert_true (sudoku_state_is_in_list (state));
  g_assert_cmpuint (state->list_index, ==, 1);
  g_assert_cmpstr (sudoku_collection_get_title (state->list->collection, 0), ==, "Monday; a=b");
  test_sudoku_take (copy, 0);
  g_assert_cmpint (state->game.record.digits.cells[3], ==, 3);
}

static void
assert_listed_at (TriSudokuModel *model, const char *title, guint n_missing)
{
  const SudokuState *state = tri_sudoku_model_get_state (model);
  g_autoptr (TriSudokuPuzzleItems) items = tri_sudoku_puzzle_items_new ();

  tri_sudoku_puzzle_items_show (items, state);

  g_autoptr (TriSudokuItem) item = g_list_model_get_item (G_LIST_MODEL (items), state->list_index);
  g_assert_true (sudoku_state_is_in_list (state));
  g_assert_cmpstr (tri_sudoku_item_get_title (item), ==, title);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (items)), ==, 2000);
  g_assert_cmpuint (state->list->n_before + state->list->n_after, ==, n_missing);
}

static void
test_long_collection (void)
{
  const guint places[] = { 0, 499, 2999 };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 3000; i++)
    g_string_append_printf (text, "%s # No. %u\n", i % 2 == 0 ? TEST_EASY : TEST_HARD, i + 1);

  g_autoptr (TriSudokuModel) model = test_sudoku_new (text->str, SUDOKU_MODE_ENTER);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++) {
    g_autofree char *number = words_number (places[i] + 1);
    g_autofree char *title = g_strdup_printf ("%s  No. %u", number, places[i] + 1);

    test_sudoku_take (model, places[i]);

    g_autoptr (TriSudokuModel) once = reopen (model);
    g_autoptr (TriSudokuModel) twice = reopen (once);
    assert_listed_at (once, title, 1000);
    assert_listed_at (twice, title, 1000);
  }
}

static void
test_written_by_hand (void)
{
  g_autoptr (TriSudokuModel) model = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);

  g_assert_true (load (model, "[sudoku]\ngivens=" TEST_EASY "\nmode=explain\nstep=999\n", NULL));
  test_sudoku_settle (model);
  test_sudoku_assert_shows (model, TEST_SOLUTION);

  g_assert_true (load (model, "[sudoku]\ngivens=" TEST_HARD "\nmode=play\nseconds=75\n", NULL));
  tri_puzzle_model_clear (TRI_PUZZLE_MODEL (model));
  tri_puzzle_model_undo (TRI_PUZZLE_MODEL (model));
  g_assert_cmpuint (sudoku_stopwatch_get_seconds (&tri_sudoku_model_get_state (model)->stopwatch),
                    ==, 75);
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
  g_autoptr (TriSudokuModel) model = test_sudoku_new (TEST_HARD, SUDOKU_MODE_PLAY);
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
  g_test_add_func ("/sudoku/documents/first-release-notes", test_first_release_notes);
  g_test_add_func ("/sudoku/documents/explanation", test_explanation);
  g_test_add_func ("/sudoku/documents/collection", test_collection);
  g_test_add_func ("/sudoku/documents/long-collection", test_long_collection);
  g_test_add_func ("/sudoku/documents/written-by-hand", test_written_by_hand);
  g_test_add_func ("/sudoku/documents/damaged", test_damaged);

  int status = g_test_run ();
  tri_worker_wait_for_all ();
  return status;
}
