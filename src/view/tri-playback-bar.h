/* The buttons, scrubber, counter and speed of a TriPlayback. */
#pragma once

#include <adwaita.h>

#include "model/tri-playback.h"

G_BEGIN_DECLS

#define TRI_TYPE_PLAYBACK_BAR (tri_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (TriPlaybackBar, tri_playback_bar, TRI, PLAYBACK_BAR, AdwBin)

/* Once only. */
void tri_playback_bar_set_playback (TriPlaybackBar *self, TriPlayback *playback);
AdwBin *tri_playback_bar_get_extras_slot (TriPlaybackBar *self);

G_END_DECLS
