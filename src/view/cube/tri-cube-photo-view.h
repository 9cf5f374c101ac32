/* A photo under a 3×3 grid, whose corners move by mouse and keyboard.
 *
 * Signal: "grid-moved" (const PhotoGrid *) asks for a change; the view itself makes none. */
#pragma once

#include "model/cube/tri-cube-photos.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_PHOTO_VIEW (tri_cube_photo_view_get_type ())
G_DECLARE_FINAL_TYPE (TriCubePhotoView, tri_cube_photo_view, TRI, CUBE_PHOTO_VIEW, TriBoard)

/* Frames `cell`. The slot is copied. */
void tri_cube_photo_view_show (TriCubePhotoView *self, const CubePhotoSlot *slot, int cell);

G_END_DECLS
