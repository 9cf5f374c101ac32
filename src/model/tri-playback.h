/* A place in a trace of steps, and the clock that moves it. Position 0 is before the first step,
 * and position `length` after the last.
 *
 * Signals:
 *   "moved" (guint64 from): a person or the clock changed the position; not sent by reset().
 *   "demanded" (gboolean play): Forward or Play was asked of an empty playback. */
#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

#define TRI_TYPE_PLAYBACK (tri_playback_get_type ())
G_DECLARE_FINAL_TYPE (TriPlayback, tri_playback, TRI, PLAYBACK, GObject)

TriPlayback *tri_playback_new (void);

/* Pauses and starts on another trace. */
void tri_playback_reset (TriPlayback *self, guint64 length, guint64 position);
guint64 tri_playback_get_length (TriPlayback *self);
guint64 tri_playback_get_position (TriPlayback *self);

/* Each pauses, and stays within the trace. */
void tri_playback_seek (TriPlayback *self, guint64 position);
void tri_playback_forward (TriPlayback *self);
void tri_playback_back (TriPlayback *self);

/* Playing from the end starts again. */
void tri_playback_set_playing (TriPlayback *self, gboolean playing);
gboolean tri_playback_get_playing (TriPlayback *self);
void tri_playback_set_speed (TriPlayback *self, double speed);
double tri_playback_get_speed (TriPlayback *self);
/* Plays, at the speed that reaches the end in about 20 s, or at the usual one if that is sooner.
 * The usual speed is back once playing stops. */
void tri_playback_hurry (TriPlayback *self);

/* How long a step lasts at speed 1. It may change from step to step. */
void tri_playback_set_pace (TriPlayback *self, double seconds);
/* How long a step lasts now, which an animation should not outlast. */
double tri_playback_get_step_seconds (TriPlayback *self);

G_END_DECLS
