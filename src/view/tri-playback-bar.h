/* The buttons, scrubber and speed of a TriPlayback. */
#pragma once

#include <adwaita.h>

#include "model/tri-playback.h"

G_BEGIN_DECLS

#define TRI_TYPE_PLAYBACK_BAR (tri_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (TriPlaybackBar, tri_playback_bar, TRI, PLAYBACK_BAR, AdwBin)

GtkWidget *tri_playback_bar_new (TriPlayback *playback);
/* A narrow bar leaves the two ends to the scrubber. */
void tri_playback_bar_set_narrow (TriPlaybackBar *self, gboolean narrow);

G_END_DECLS
