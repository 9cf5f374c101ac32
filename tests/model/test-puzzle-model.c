#include "model/tri-puzzle-model.h"

/* The least that a puzzle can be: one number. */
G_DECLARE_FINAL_TYPE (TestModel, test_model, TEST, MODEL, TriPuzzleModel)

struct _TestModel {
  TriPuzzleModel parent_instance;

  int number;
  guint step;
};

G_DEFINE_FINAL_TYPE (TestModel, test_model, TRI_TYPE_PUZZLE_MODEL)

static GBytes *
capture (TriPuzzleModel *model)
{
  return g_bytes_new (&TEST_MODEL (model)->number, sizeof (int));
}

static void
restore (TriPuzzleModel *model, GBytes *state)
{
  TEST_MODEL (model)->number = *(const int *) g_bytes_get_data (state, NULL);
}

static void
clear (TriPuzzleModel *model)
{
  TEST_MODEL (model)->number = 0;
}

static void
move_to (TriPuzzleModel *model, guint64 position)
{
  TEST_MODEL (model)->step = (guint) position;
}

static TriNarration
narrate (TriPuzzleModel *model)
{
  const TestModel *self = TEST_MODEL (model);

  return tri_narration_make ("Number", g_strdup_printf ("%d at %u", self->number, self->step));
}

static void
test_model_class_init (TestModelClass *klass)
{
  TRI_PUZZLE_MODEL_CLASS (klass)->capture = capture;
  TRI_PUZZLE_MODEL_CLASS (klass)->restore = restore;
  TRI_PUZZLE_MODEL_CLASS (klass)->clear = clear;
  TRI_PUZZLE_MODEL_CLASS (klass)->move_to = move_to;
  TRI_PUZZLE_MODEL_CLASS (klass)->narrate = narrate;
}

static void
test_model_init (TestModel *self)
{
}

static void
set_number (TriPuzzleModel *model, int number)
{
  tri_puzzle_model_begin_edit (model);
  TEST_MODEL (model)->number = number;
  tri_puzzle_model_end_edit (model);
}

static gboolean
is_set (gpointer object, const char *property)
{
  gboolean value = FALSE;

  g_object_get (object, property, &value, NULL);
  return value;
}

static void
test_undo_and_redo (void)
{
  TriPuzzleModel *model = g_object_new (test_model_get_type (), NULL);
  TriHistory *history = tri_puzzle_model_get_history (model);

  set_number (model, 0);
  g_assert_false (is_set (history, "can-undo"));

  set_number (model, 1);
  tri_puzzle_model_begin_edit (model);
  set_number (model, 2);
  set_number (model, 3);
  tri_puzzle_model_end_edit (model);
  tri_puzzle_model_undo (model);
  g_assert_cmpstr (tri_puzzle_model_get_narration (model)->sentence, ==, "1 at 0");
  tri_puzzle_model_redo (model);
  g_assert_cmpstr (tri_puzzle_model_get_narration (model)->sentence, ==, "3 at 0");

  tri_puzzle_model_undo (model);
  g_assert_true (is_set (history, "can-redo"));
  set_number (model, 4);
  g_assert_false (is_set (history, "can-redo"));
  g_assert_finalize_object (model);
}

static void
test_the_sentence_follows_the_playback (void)
{
  TriPuzzleModel *model = g_object_new (test_model_get_type (), NULL);

  g_assert_cmpstr (tri_puzzle_model_get_narration (model)->sentence, ==, "0 at 0");
  tri_playback_reset (tri_puzzle_model_get_playback (model), 5, 2);
  tri_playback_forward (tri_puzzle_model_get_playback (model));
  g_assert_cmpstr (tri_puzzle_model_get_narration (model)->sentence, ==, "0 at 3");
  g_assert_finalize_object (model);
}

static void
count_offer (int *n, const char *discarded)
{
  *n += discarded != NULL;
}

static void
test_clearing_offers_undo (void)
{
  TriPuzzleModel *model = g_object_new (test_model_get_type (), NULL);
  int offers = 0;

  g_signal_connect_swapped (model, "edited", G_CALLBACK (count_offer), &offers);
  tri_puzzle_model_clear (model);
  set_number (model, 5);
  g_assert_cmpint (offers, ==, 0);
  tri_puzzle_model_clear (model);
  g_assert_cmpint (offers, ==, 1);
  g_assert_finalize_object (model);
}

static gpointer
do_nothing (TriJob *job, gpointer input)
{
  return NULL;
}

static void
spoil_the_puzzle (gpointer model, gpointer result, gboolean last)
{
  TEST_MODEL (model)->number = -1;
}

static void
test_an_edit_cancels_the_worker (void)
{
  static const TriJobKind kind = { do_nothing, spoil_the_puzzle };
  TriPuzzleModel *model = g_object_new (test_model_get_type (), NULL);

  tri_worker_start (tri_puzzle_model_get_worker (model), &kind, NULL, model, NULL);
  tri_worker_wait_for_all ();
  set_number (model, 7);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpint (TEST_MODEL (model)->number, ==, 7);
  g_assert_finalize_object (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle-model/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/puzzle-model/the-sentence-follows-the-playback",
                   test_the_sentence_follows_the_playback);
  g_test_add_func ("/puzzle-model/clearing-offers-undo", test_clearing_offers_undo);
  g_test_add_func ("/puzzle-model/an-edit-cancels-the-worker", test_an_edit_cancels_the_worker);
  return g_test_run ();
}
