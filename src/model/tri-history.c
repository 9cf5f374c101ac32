#include "model/tri-history.h"

#define MAX_DEPTH 2000

struct _TriHistory {
  GObject parent_instance;

  GQueue past, future; /* of GBytes, nearest first */
  gboolean can_undo, can_redo;
};

G_DEFINE_FINAL_TYPE (TriHistory, tri_history, G_TYPE_OBJECT)

enum {
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
forget (GQueue *states)
{
  g_queue_clear_full (states, (GDestroyNotify) g_bytes_unref);
}

static void
update_properties (TriHistory *self)
{
  if (self->can_undo != (self->past.length > 0)) {
    self->can_undo = !self->can_undo;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  }
  if (self->can_redo != (self->future.length > 0)) {
    self->can_redo = !self->can_redo;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
  }
}

static GBytes *
travel (TriHistory *self, GQueue *towards, GQueue *away_from, GBytes *present)
{
  GBytes *state = g_queue_pop_head (towards);

  if (state != NULL)
    g_queue_push_head (away_from, g_bytes_ref (present));
  update_properties (self);
  return state;
}

static void
tri_history_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriHistory *self = TRI_HISTORY (object);

  switch (prop_id) {
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, self->can_undo);
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean (value, self->can_redo);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
tri_history_finalize (GObject *object)
{
  TriHistory *self = TRI_HISTORY (object);

  forget (&self->past);
  forget (&self->future);

  G_OBJECT_CLASS (tri_history_parent_class)->finalize (object);
}

static void
tri_history_class_init (TriHistoryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_history_get_property;
  object_class->finalize = tri_history_finalize;

  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tri_history_init (TriHistory *self)
{
}

TriHistory *
tri_history_new (void)
{
  return g_object_new (TRI_TYPE_HISTORY, NULL);
}

void
tri_history_record (TriHistory *self, GBytes *before)
{
  g_return_if_fail (TRI_IS_HISTORY (self));

  g_queue_push_head (&self->past, g_bytes_ref (before));
  if (self->past.length > MAX_DEPTH)
    g_bytes_unref (g_queue_pop_tail (&self->past));
  forget (&self->future);
  update_properties (self);
}

GBytes *
tri_history_undo (TriHistory *self, GBytes *present)
{
  g_return_val_if_fail (TRI_IS_HISTORY (self), NULL);

  return travel (self, &self->past, &self->future, present);
}

GBytes *
tri_history_redo (TriHistory *self, GBytes *present)
{
  g_return_val_if_fail (TRI_IS_HISTORY (self), NULL);

  return travel (self, &self->future, &self->past, present);
}

void
tri_history_clear (TriHistory *self)
{
  g_return_if_fail (TRI_IS_HISTORY (self));

  forget (&self->past);
  forget (&self->future);
  update_properties (self);
}
