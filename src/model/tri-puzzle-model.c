#include "model/tri-puzzle-model.h"

typedef struct {
  TriPlayback *playback;
  TriHistory *history;
  TriWorker *worker;
  char *sentence; /* NULL until it is asked for after a change */
  GBytes *before_edit;
  guint edit_depth;
  gboolean restoring;
} TriPuzzleModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TriPuzzleModel, tri_puzzle_model, G_TYPE_OBJECT)

enum {
  PROP_PLAYBACK = 1,
  PROP_HISTORY,
  PROP_WORKER,
  PROP_SENTENCE,
  N_PROPS
};
enum {
  CHANGED,
  NOTICE,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static TriPuzzleModelPrivate *
private_of (TriPuzzleModel *self)
{
  return tri_puzzle_model_get_instance_private (self);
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

  priv->restoring = TRUE;
  tri_worker_cancel (priv->worker);
  TRI_PUZZLE_MODEL_GET_CLASS (self)->restore (self, state);
  priv->restoring = FALSE;
  tri_puzzle_model_changed (self);
}

/* An edit announces itself when it is whole, and not as it resets the playback. */
static void
on_position_changed (TriPuzzleModel *self)
{
  if (private_of (self)->edit_depth == 0 && !private_of (self)->restoring)
    tri_puzzle_model_changed (self);
}

static void
tri_puzzle_model_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriPuzzleModel *self = TRI_PUZZLE_MODEL (object);

  switch (prop_id) {
  case PROP_PLAYBACK:
    g_value_set_object (value, private_of (self)->playback);
    break;
  case PROP_HISTORY:
    g_value_set_object (value, private_of (self)->history);
    break;
  case PROP_WORKER:
    g_value_set_object (value, private_of (self)->worker);
    break;
  case PROP_SENTENCE:
    g_value_set_string (value, tri_puzzle_model_get_sentence (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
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
  g_clear_pointer (&priv->before_edit, g_bytes_unref);
  g_free (priv->sentence);

  G_OBJECT_CLASS (tri_puzzle_model_parent_class)->finalize (object);
}

static void
tri_puzzle_model_class_init (TriPuzzleModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_puzzle_model_get_property;
  object_class->dispose = tri_puzzle_model_dispose;
  object_class->finalize = tri_puzzle_model_finalize;

  properties[PROP_PLAYBACK] =
    g_param_spec_object ("playback", NULL, NULL, TRI_TYPE_PLAYBACK, flags);
  properties[PROP_HISTORY] = g_param_spec_object ("history", NULL, NULL, TRI_TYPE_HISTORY, flags);
  properties[PROP_WORKER] = g_param_spec_object ("worker", NULL, NULL, TRI_TYPE_WORKER, flags);
  properties[PROP_SENTENCE] = g_param_spec_string ("sentence", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new ("changed", TRI_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new ("notice", TRI_TYPE_PUZZLE_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tri_puzzle_model_init (TriPuzzleModel *self)
{
  TriPuzzleModelPrivate *priv = private_of (self);

  priv->playback = tri_playback_new ();
  priv->history = tri_history_new ();
  priv->worker = tri_worker_new ();
  g_signal_connect_object (priv->playback, "notify::position", G_CALLBACK (on_position_changed),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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

const char *
tri_puzzle_model_get_sentence (TriPuzzleModel *self)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), NULL);

  TriPuzzleModelPrivate *priv = private_of (self);
  if (priv->sentence == NULL)
    priv->sentence = TRI_PUZZLE_MODEL_GET_CLASS (self)->describe (self);
  return priv->sentence != NULL ? priv->sentence : "";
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

  TRI_PUZZLE_MODEL_GET_CLASS (self)->clear (self);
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

  return TRI_PUZZLE_MODEL_GET_CLASS (self)->read_text (self, text, error);
}

void
tri_puzzle_model_save (TriPuzzleModel *self, GKeyFile *document)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  TRI_PUZZLE_MODEL_GET_CLASS (self)->save (self, document, tri_puzzle_model_get_id (self));
}

gboolean
tri_puzzle_model_load (TriPuzzleModel *self, GKeyFile *document, GError **error)
{
  g_return_val_if_fail (TRI_IS_PUZZLE_MODEL (self), FALSE);

  return TRI_PUZZLE_MODEL_GET_CLASS (self)->load (self, document, tri_puzzle_model_get_id (self),
                                                  error);
}

void
tri_puzzle_model_begin_edit (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  TriPuzzleModelPrivate *priv = private_of (self);
  if (priv->edit_depth++ == 0 && !priv->restoring)
    priv->before_edit = TRI_PUZZLE_MODEL_GET_CLASS (self)->capture (self);
  tri_worker_cancel (priv->worker);
}

void
tri_puzzle_model_end_edit (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));
  g_return_if_fail (private_of (self)->edit_depth > 0);

  TriPuzzleModelPrivate *priv = private_of (self);
  if (--priv->edit_depth == 0 && priv->before_edit != NULL) {
    g_autoptr (GBytes) before = g_steal_pointer (&priv->before_edit);
    g_autoptr (GBytes) after = TRI_PUZZLE_MODEL_GET_CLASS (self)->capture (self);

    if (!g_bytes_equal (before, after))
      tri_history_record (priv->history, before);
  }
  tri_puzzle_model_changed (self);
}

void
tri_puzzle_model_changed (TriPuzzleModel *self)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  g_clear_pointer (&private_of (self)->sentence, g_free);
  g_signal_emit (self, signals[CHANGED], 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SENTENCE]);
}

void
tri_puzzle_model_notice (TriPuzzleModel *self, const char *sentence)
{
  g_return_if_fail (TRI_IS_PUZZLE_MODEL (self));

  g_signal_emit (self, signals[NOTICE], 0, sentence);
}
