/* Reads a cube's colours from six photos or from the camera, for a person to check.
 *
 * Action: "photos.camera" switches the camera on.
 * Signal: "accepted" (const CubeStickers *, guint64 doubtful stickers), after which it closes. */
#pragma once

#include <adwaita.h>

#include "model/cube/tri-cube-photos.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_PHOTO_DIALOG (tri_cube_photo_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriCubePhotoDialog, tri_cube_photo_dialog, TRI, CUBE_PHOTO_DIALOG, AdwWindow)

/* `rgb` is the cube's six colours as 0xRRGGBB, in the order of CubeColour. It goes on with
 * `unfinished`, the photos of an earlier dialog, unless that is NULL. */
TriCubePhotoDialog *tri_cube_photo_dialog_new (const guint32 rgb[CUBE_N_COLOURS],
                                               TriCubePhotos *unfinished);

/* `pictures` holds TriPicture. */
void tri_cube_photo_dialog_add (TriCubePhotoDialog *self, const GPtrArray *pictures);
TriCubePhotos *tri_cube_photo_dialog_get_photos (TriCubePhotoDialog *self);

G_END_DECLS
