/* A picture that was opened, dropped or pasted. It is decoded once, by the first thread that asks,
 * and under the same limits however it came. */
#pragma once

#include <gio/gio.h>

#include "vision/photo.h"

G_BEGIN_DECLS

#define TRI_TYPE_PICTURE (tri_picture_get_type ())
G_DECLARE_FINAL_TYPE (TriPicture, tri_picture, TRI, PICTURE, GObject)

TriPicture *tri_picture_new_for_file (GFile *file);
/* `contents` is what a picture's file would hold. */
TriPicture *tri_picture_new_for_bytes (GBytes *contents);
TriPicture *tri_picture_new_for_photo (Photo *photo);

/* Blocks. Fails as photo_load_file() does. The caller frees the photo. */
Photo *tri_picture_load (TriPicture *self, GCancellable *cancellable, GError **error);

G_END_DECLS
