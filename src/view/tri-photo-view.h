/* A photo under a 3×3 grid, whose corners move by mouse and keyboard.
 *
 * Signal: "grid-moved" (const PhotoGrid *) asks for a change; the view itself makes none. */
#pragma once

#include "view/tri-board.h"
#include "vision/grid.h"

G_BEGIN_DECLS

#define TRI_TYPE_PHOTO_VIEW (tri_photo_view_get_type ())
G_DECLARE_FINAL_TYPE (TriPhotoView, tri_photo_view, TRI, PHOTO_VIEW, TriBoard)

/* `photo` may be NULL. The rest is as in PhotoScene. */
void tri_photo_view_show (TriPhotoView *self, Photo *photo, const PhotoGrid *grid, gboolean placed,
                          int cell);

G_END_DECLS
