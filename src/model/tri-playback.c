#include "model/tri-playback.h"

#include <math.h>

#define SHORTEST_TICK_MS 16
#define HURRY_SECONDS 20.0
#define MIN_SPEED 0.01
#define MAX_SPEED 1e19

struct _TriPlayback {
  GObject parent_instance;

  guint64 length, position;
  double speed, pace;
  gboolean playing;
  guint tick_source;
  gint64 last_tick;
  double steps_owed;   /* the fraction that the last tick left over */
  double hurried_step; /* in seconds; 0 unless hurrying */
};

G_DEFINE_FINAL_TYPE (TriPlayback, tri_playback, G_TYPE_OBJECT)

enum {
  PROP_LENGTH = 1,
  PROP_POSITION,
  PROP_PLAYING,
  PROP_SPEED,
  N_PROPS
};
enum {
  MOVED,
  DEMANDED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void schedule_tick (TriPlayback *self);

static void
move_to (TriPlayback *self, guint64 position)
{
  guint64 from = self->position;

  self->position = MIN (position, self->length);
  if (self->position == from)
    return;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
  g_signal_emit (self, signals[MOVED], 0, from);
}

static void
advance (TriPlayback *self, double steps)
{
  guint64 left = self->length - self->position;

  self->last_tick = g_get_monotonic_time ();
  move_to (self, self->position + (steps < (double) left ? (guint64) steps : left));
  if (self->position == self->length)
    tri_playback_set_playing (self, FALSE);
  schedule_tick (self);
}

static void
on_tick (gpointer data)
{
  TriPlayback *self = data;
  double step_seconds = tri_playback_get_step_seconds (self);
  double elapsed = (double) (g_get_monotonic_time () - self->last_tick) / G_USEC_PER_SEC;
  /* Unless in a hurry, steps slow enough to be seen are never skipped, however late the tick. */
  gboolean shows_every_step = step_seconds * 1000 >= SHORTEST_TICK_MS && self->hurried_step == 0;
  double due = shows_every_step ? 1 : elapsed / step_seconds + self->steps_owed;
  double steps = MAX (1, floor (due));

  self->tick_source = 0;
  self->steps_owed = due - steps;
  advance (self, steps);
}

static void
schedule_tick (TriPlayback *self)
{
  guint interval = (guint) MAX (tri_playback_get_step_seconds (self) * 1000, SHORTEST_TICK_MS);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  if (self->playing)
    self->tick_source = g_timeout_add_once (interval, on_tick, self);
}

static gboolean
demand_trace (TriPlayback *self, gboolean play)
{
  if (self->length > 0)
    return FALSE;
  g_signal_emit (self, signals[DEMANDED], 0, play);
  return TRUE;
}

static void
tri_playback_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriPlayback *self = TRI_PLAYBACK (object);

  switch (prop_id) {
  case PROP_LENGTH:
    g_value_set_uint64 (value, self->length);
    break;
  case PROP_POSITION:
    g_value_set_uint64 (value, self->position);
    break;
  case PROP_PLAYING:
    g_value_set_boolean (value, self->playing);
    break;
  case PROP_SPEED:
    g_value_set_double (value, self->speed);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
tri_playback_dispose (GObject *object)
{
  g_clear_handle_id (&TRI_PLAYBACK (object)->tick_source, g_source_remove);

  G_OBJECT_CLASS (tri_playback_parent_class)->dispose (object);
}

static void
tri_playback_class_init (TriPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_playback_get_property;
  object_class->dispose = tri_playback_dispose;

  properties[PROP_LENGTH] = g_param_spec_uint64 ("length", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_POSITION] =
    g_param_spec_uint64 ("position", NULL, NULL, 0, G_MAXUINT64, 0, flags);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] =
    g_param_spec_double ("speed", NULL, NULL, MIN_SPEED, MAX_SPEED, 1, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVED] = g_signal_new ("moved", TRI_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT64);
  signals[DEMANDED] = g_signal_new ("demanded", TRI_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
tri_playback_init (TriPlayback *self)
{
  self->speed = 1;
  self->pace = 1;
}

TriPlayback *
tri_playback_new (void)
{
  return g_object_new (TRI_TYPE_PLAYBACK, NULL);
}

void
tri_playback_reset (TriPlayback *self, guint64 length, guint64 position)
{
  g_return_if_fail (TRI_IS_PLAYBACK (self));

  g_object_freeze_notify (G_OBJECT (self));
  tri_playback_set_playing (self, FALSE);
  if (self->length != length) {
    self->length = length;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LENGTH]);
  }
  if (self->position != MIN (position, length)) {
    self->position = MIN (position, length);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
  }
  g_object_thaw_notify (G_OBJECT (self));
}

guint64
tri_playback_get_length (TriPlayback *self)
{
  g_return_val_if_fail (TRI_IS_PLAYBACK (self), 0);

  return self->length;
}

guint64
tri_playback_get_position (TriPlayback *self)
{
  g_return_val_if_fail (TRI_IS_PLAYBACK (self), 0);

  return self->position;
}

void
tri_playback_seek (TriPlayback *self, guint64 position)
{
  g_return_if_fail (TRI_IS_PLAYBACK (self));

  tri_playback_set_playing (self, FALSE);
  move_to (self, position);
}

void
tri_playback_forward (TriPlayback *self)
{
  g_return_if_fail (TRI_IS_PLAYBACK (self));

  if (!demand_trace (self, FALSE))
    tri_playback_seek (self, self->position + (self->position < self->length));
}

void
tri_playback_back (TriPlayback *self)
{
  g_return_if_fail (TRI_IS_PLAYBACK (self));

  tri_playback_seek (self, self->position - (self->position > 0));
}

void
tri_playback_set_playing (TriPlayback *self, gboolean playing)
{
  g_return_if_fail (TRI_IS_PLAYBACK (self));

  if (self->playing == !!playing || (playing && demand_trace (self, TRUE)))
    return;

  self->playing = !!playing;
  if (!playing)
    self->hurried_step = 0;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
  if (self->playing && self->position < self->length) {
    advance (self, 1);
    return;
  }
  if (self->playing)
    move_to (self, 0);
  self->last_tick = g_get_monotonic_time ();
  schedule_tick (self);
}

gboolean
tri_playback_get_playing (TriPlayback *self)
{
  g_return_val_if_fail (TRI_IS_PLAYBACK (self), FALSE);

  return self->playing;
}

void
tri_playback_set_speed (TriPlayback *self, double speed)
{
  g_return_if_fail (TRI_IS_PLAYBACK (self));

  speed = isnan (speed) ? 1 : CLAMP (speed, MIN_SPEED, MAX_SPEED);
  if (self->speed == speed)
    return;

  self->speed = speed;
  self->hurried_step = 0;
  self->last_tick = g_get_monotonic_time ();
  schedule_tick (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

double
tri_playback_get_speed (TriPlayback *self)
{
  g_return_val_if_fail (TRI_IS_PLAYBACK (self), 1);

  return self->speed;
}

void
tri_playback_hurry (TriPlayback *self)
{
  g_return_if_fail (TRI_IS_PLAYBACK (self));

  tri_playback_set_playing (self, TRUE);
  if (!self->playing)
    return;
  self->hurried_step = HURRY_SECONDS / (double) MAX (self->length - self->position, 1);
  self->last_tick = g_get_monotonic_time ();
  schedule_tick (self);
}

void
tri_playback_set_pace (TriPlayback *self, double seconds)
{
  g_return_if_fail (TRI_IS_PLAYBACK (self));
  g_return_if_fail (seconds > 0);

  self->pace = seconds;
}

double
tri_playback_get_step_seconds (TriPlayback *self)
{
  g_return_val_if_fail (TRI_IS_PLAYBACK (self), 1);

  double usual = self->pace / self->speed;

  return self->hurried_step > 0 ? MIN (usual, self->hurried_step) : usual;
}
