/* A camera's picture as in a mirror, with an outline round what it sees. The camera is on for just
 * as long as the widget is on screen.
 *
 * Signals: "looked" (const SteadyRun *) returns whether what is seen has been taken, and so gets a
 * tick; "snapped" (TriPicture *) gives the frame that the person asked for; "trouble-changed". */
#pragma once

#include <adwaita.h>

#include "vision/steady.h"

G_BEGIN_DECLS

#define TRI_TYPE_CAMERA_VIEW (tri_camera_view_get_type ())
G_DECLARE_FINAL_TYPE (TriCameraView, tri_camera_view, TRI, CAMERA_VIEW, AdwBin)

/* Call it before the widget is shown. `kind` must be static. `open_action` opens a picture, and is
 * offered when the camera fails. */
void tri_camera_view_look_for (TriCameraView *self, const SightingKind *kind,
                               const char *open_action);
/* Whether it shows a sentence in place of a picture. */
gboolean tri_camera_view_has_trouble (TriCameraView *self);

/* While the camera is on, a dialog's sentence is large: it is read from behind the puzzle. */
void tri_camera_style_prompt (GtkLabel *prompt, gboolean is_live);

G_END_DECLS
