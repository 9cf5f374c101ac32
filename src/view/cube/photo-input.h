/* The ways in which pictures reach the photo dialog. `slot` is as for tri_cube_photos_add(). */
#pragma once

#include <gtk/gtk.h>

#include "model/cube/tri-cube-photos.h"

void cube_photos_add_texture (TriCubePhotos *photos, GdkTexture *texture, int slot);
/* What was dropped or pasted: a GdkFileList or a GdkTexture. */
void cube_photos_add_value (TriCubePhotos *photos, const GValue *value, int slot);
/* What was chosen: a list of GFile. */
void cube_photos_add_list (TriCubePhotos *photos, GListModel *files, int slot, gboolean replace);

/* Pictures, also those whose loader is missing, so that choosing one says what to install. The
 * caller frees it. */
GtkFileFilter *cube_photo_filter_new (void);
