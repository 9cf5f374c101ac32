#include "model/tri-puzzle-model.h"

#include <glib/gi18n-lib.h>

#include "io/key-reader.h"

#define WORK_KEY "work"

/* How much would be lost with the page. */
typedef enum {
  WORK_NONE,
  WORK_UNTOUCHED, /* as it was made or pasted */
  WORK_OWN,
} Work;

static const char *const work_names[] = { "none", "untouched", "own", NULL };

typedef struct {
  TriPlayback *playback;
  TriHistory *history;
  TriWorker *worker;
  TriNarration narration; /* has no heading until it is asked for after a change */
  GBytes *before_edit;
  guint edit_depth;
  const char *discarding;
  Work work, work_after_edit;
  char *source;
  gboolean is_reading; /* the worker is at a text that is being opened */
} TriPuzzleModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TriPuzzleModel, tri_puzzle_model, G_TYPE_OBJECT)

enum {
  CHANGED,
  NOTICE,
  EDITED,
  ABANDONING,
  RECALLING,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static TriPuzzleModelPrivate *
private_of (TriPuzzleModel *self)
{
  return tri_puzzle_model_get_instance_private (self);
}

static void
cancel_for_edit (TriPuzzleModel *self)
{
  TriPuzzleModelPrivate *priv = private_of (self);

  if (priv->is_reading && tri_worker_get_running (priv->worker))
    tri_puzzle_model_notice (
      self, _ ("The file was not opened, because you changed the puzzle while it was being read."));
  tri_worker_cancel (priv->worker);
}

static void
on_job_changed (TriPuzzleModel *self)
{
  private_of (self)->is_reading = FALSE;
}

static void
travel (TriPuzzleModel *self, GBytes *(*trade) (TriHistory *history, GBytes *present))
{
  TriPuzzleModelPrivate *priv = private_of (self);

  if (priv->edit_depth > 0)
    return;

  g_autoptr (GBytes) present = TRI_PUZZLE_MODEL_GET_CLASS (self)->capture (self);
  g_autoptr (GBytes) state = trade (priv->history, present);
  if (state == NULL)
    return;

  cancel_for_edit (self);
  priv->work = WORK_OWN;
  TRI_PUZZLE_MODEL_GET_CLASS (self)->restore (self, state);
  tri_puzzle_model_changed (self);
  g_signal_emit (self, signals[EDITED], 0, NULL);
}

static void
on_moved (TriPuzzleModel *self)
{
  TRI_PUZZLE_MODEL_GET_CLASS (self)->move_to (
    self, tri_playback_get_position (private_of (self)->playback));
  tri_puzzle_model_changed (self);
}

static void
on_demanded (TriPuzzleModel *self, gboolean play)
{
  TRI_PUZZLE_MODEL_GET_CLASS (self)->demand_steps (self, play);
}

static void
tri_puzzle_model_dispose (GObject *object)
{
  TriPuzzleModelPrivate *priv = private_of (TRI_PUZZLE_MODEL (object));

  /* Widgets may outlive the model with these in hand; they must fall silent now. */
  g_object_run_dispose (G_OBJECT (priv->worker));
  g_object_run_dispose (G_OBJECT (priv->playback));

  G_OBJECT_CLASS (tri_puzzle_model_parent_class)->dispose (object);
}

static void
tri_puzzle_model_finalize (GObject *object)
{
  TriPuzzleModelPrivate *priv = private_of (TRI_PUZZLE_MODEL (object));

  g_object_unref (priv->playback);
  g_object_unref (priv->history);
  g_object_unref (priv->worker);
  g_free (priv->source);
  g_clear_pointer (&priv->before_edit, g_bytes_unref);
  tri_narration_clear (&priv->narration);

  G_OBJECT_CLASS (tri_puzzle_model_parent_class)->finalize (object);
}

static void
tri_puzzle_model_class_init (TriPuzzleModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = tri_puzzle_model_dispose;
  object_class->finalize = tri_puzzle_model_finalize;

  signals[CHANGED] = g_signal_new ("changed", TRI_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", TRI_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[EDITED] = g_signal_new ("edited", TRI_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[RECALLING] = g_signal_new ("recalling", TRI_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_PTR_ARRAY, 0);
  signals[ABANDONING] = g_signal_new ("abandoning", TRI_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
tri_puzzle_model_init (TriPuzzleModel *self)
{
  TriPuzzleModelPrivate *priv = private_of (self);

  priv->playback = tri_playback_new ();
  priv->history = tri_history_new ();
  priv->worker = tri_worker_new ();
  g_signal_connect_object (priv->worker, "notify::running", G_CALLBACK (on_job_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->playback, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (priv->playback, "demanded", G_CALLBACK (on_demanded), self,
                           G_CONNECT_SWAPPED);
}

const char *
tri_puzzle_model_get_id (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  return TRI_PUZZLE_MODEL_GET_CLASS (self)->id;
}

TriPlayback *
tri_puzzle_model_get_playback (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  return private_of (self)->playback;
}

TriHistory *
tri_puzzle_model_get_history (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  return private_of (self)->history;
}

TriWorker *
tri_puzzle_model_get_worker (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  return private_of (self)->worker;
}

const TriNarration *
tri_puzzle_model_get_narration (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  TriPuzzleModelPrivate *priv = private_of (self);

  if (priv->narration.heading == NULL)
    priv->narration = TRI_PUZZLE_MODEL_GET_CLASS (self)->narrate (self);
  return &priv->narration;
}

void
tri_puzzle_model_solve (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  TRI_PUZZLE_MODEL_GET_CLASS (self)->solve (self);
}

void
tri_puzzle_model_clear (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  TriPuzzleModelPrivate *priv = private_of (self);

  tri_puzzle_model_begin_edit (self);
  if (priv->work != WORK_NONE)
    g_signal_emit (self, signals[ABANDONING], 0);
  priv->discarding = _ ("Cleared.");
  priv->work = priv->work_after_edit = WORK_NONE;
  TRI_PUZZLE_MODEL_GET_CLASS (self)->clear (self);
  tri_puzzle_model_end_edit (self);
}

void
tri_puzzle_model_undo (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  travel (self, tri_history_undo);
}

void
tri_puzzle_model_redo (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  travel (self, tri_history_redo);
}

char *
tri_puzzle_model_write_text (TriPuzzleModel *self, GError **error)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  return TRI_PUZZLE_MODEL_GET_CLASS (self)->write_text (self, error);
}

TriClaim
tri_puzzle_model_claim (TriPuzzleModel *self, GBytes *text)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), TRI_CLAIM_NONE);

  return TRI_PUZZLE_MODEL_GET_CLASS (self)->claim (text);
}

gboolean
tri_puzzle_model_read_text (TriPuzzleModel *self, GBytes *text, GError **error)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), FALSE);

  TriPuzzleModelPrivate *priv = private_of (self);
  g_autoptr (GBytes) before = TRI_PUZZLE_MODEL_GET_CLASS (self)->capture (self);
  gboolean was_reading = priv->is_reading;

  priv->is_reading = FALSE;
  if (!TRI_PUZZLE_MODEL_GET_CLASS (self)->read_text (self, text, error)) {
    priv->is_reading = was_reading;
    return FALSE;
  }

  g_autoptr (GBytes) after = TRI_PUZZLE_MODEL_GET_CLASS (self)->capture (self);
  priv->is_reading = tri_worker_get_running (priv->worker) && g_bytes_equal (before, after);
  return TRUE;
}

void
tri_puzzle_model_set_source (TriPuzzleModel *self, const char *name)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  g_free (private_of (self)->source);
  private_of (self)->source = g_strdup (name);
}

const char *
tri_puzzle_model_get_source (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  return private_of (self)->source;
}

void
tri_puzzle_model_miss (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  if (TRI_PUZZLE_MODEL_GET_CLASS (self)->miss != NULL)
    TRI_PUZZLE_MODEL_GET_CLASS (self)->miss (self);
}

char *
tri_puzzle_model_summarise (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  if (TRI_PUZZLE_MODEL_GET_CLASS (self)->summarise != NULL)
    return TRI_PUZZLE_MODEL_GET_CLASS (self)->summarise (self);
  return g_strdup (tri_puzzle_model_get_narration (self)->heading);
}

void
tri_puzzle_model_save (TriPuzzleModel *self, GKeyFile *document)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  TRI_PUZZLE_MODEL_GET_CLASS (self)->save (self, document, tri_puzzle_model_get_id (self));
}

void
tri_puzzle_model_save_session (TriPuzzleModel *self, GKeyFile *document)
{
  tri_puzzle_model_save (self, document);
  if (TRI_PUZZLE_MODEL_GET_CLASS (self)->save_rest != NULL)
    TRI_PUZZLE_MODEL_GET_CLASS (self)->save_rest (self, document, tri_puzzle_model_get_id (self));
  g_key_file_set_string (document, tri_puzzle_model_get_id (self), WORK_KEY,
                         work_names[private_of (self)->work]);
}

gboolean
tri_puzzle_model_load (TriPuzzleModel *self, GKeyFile *document, GError **error)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), FALSE);

  KeyReader keys = { document, tri_puzzle_model_get_id (self) };
  Work work = key_reader_choice (&keys, WORK_KEY, work_names, WORK_OWN);

  if (!key_reader_finish (&keys, error) ||
      !TRI_PUZZLE_MODEL_GET_CLASS (self)->load (self, document, keys.group, error))
    return FALSE;
  private_of (self)->work = work;
  return TRUE;
}

void
tri_puzzle_model_begin_edit (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  TriPuzzleModelPrivate *priv = private_of (self);
  if (priv->edit_depth++ == 0) {
    priv->before_edit = TRI_PUZZLE_MODEL_GET_CLASS (self)->capture (self);
    priv->work_after_edit = WORK_OWN;
  }
  cancel_for_edit (self);
}

void
tri_puzzle_model_end_edit (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));
  g_return_if_fail (private_of (self)->edit_depth > 0);

  TriPuzzleModelPrivate *priv = private_of (self);
  const char *discarded = priv->discarding;
  gboolean is_step = FALSE;

  if (--priv->edit_depth == 0) {
    g_autoptr (GBytes) before = g_steal_pointer (&priv->before_edit);
    g_autoptr (GBytes) after = TRI_PUZZLE_MODEL_GET_CLASS (self)->capture (self);

    is_step = !g_bytes_equal (before, after);
    if (is_step) {
      tri_history_record (priv->history, before);
      priv->work = priv->work_after_edit;
    }
    priv->discarding = NULL;
  }
  tri_puzzle_model_changed (self);
  if (is_step)
    g_signal_emit (self, signals[EDITED], 0, discarded);
}

void
tri_puzzle_model_mark_discarding (TriPuzzleModel *self, const char *sentence)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));
  g_return_if_fail (private_of (self)->edit_depth > 0);

  TriPuzzleModelPrivate *priv = private_of (self);

  if (priv->work_after_edit != WORK_OWN)
    return;
  priv->work_after_edit = WORK_UNTOUCHED;
  priv->discarding = sentence;
  if (sentence != NULL || priv->work == WORK_OWN)
    g_signal_emit (self, signals[ABANDONING], 0);
}

void
tri_puzzle_model_changed (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  tri_narration_clear (&private_of (self)->narration);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
tri_puzzle_model_notice (TriPuzzleModel *self, const char *sentence)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  g_signal_emit (self, signals[NOTICE], 0, sentence);
}

GPtrArray *
tri_puzzle_model_recall (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  GPtrArray *entries = NULL;

  g_signal_emit (self, signals[RECALLING], 0, &entries);
  return entries;
}
