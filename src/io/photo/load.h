/* Photos from files and bytes, in any format that gdk-pixbuf has a loader for. */
#pragma once

#include "io/photo/photo.h"

/* Upright by the EXIF orientation, and no larger than PHOTO_LONGEST_SIDE. They fail with a
 * PHOTO_ERROR whose message holds the name, or with the G_IO_ERROR of the reading. */
Photo *photo_load_file (GFile *file, GCancellable *cancellable, GError **error);
Photo *photo_load_stream (GInputStream *stream, const char *name, GCancellable *cancellable,
                          GError **error);
