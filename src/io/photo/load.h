/* Photos from files and bytes, in any format that gdk-pixbuf has a loader for. */
#pragma once

#include <gio/gio.h>

#include "vision/photo.h"

#define PHOTO_ERROR (photo_error_quark ())

enum {
  PHOTO_MAX_MEGAPIXELS = 120,
  PHOTO_MAX_MEGABYTES = 512,
};

typedef enum {
  PHOTO_ERROR_NOT_A_PICTURE,
  PHOTO_ERROR_NO_LOADER,
  PHOTO_ERROR_DAMAGED,
  PHOTO_ERROR_TOO_LARGE,
  PHOTO_ERROR_NO_CUBE,
} PhotoError;

GQuark photo_error_quark (void);

/* Upright by the EXIF orientation, and no larger than PHOTO_LONGEST_SIDE. They fail with a
 * PHOTO_ERROR whose message holds the name, or with the G_IO_ERROR of the reading. */
Photo *photo_load_file (GFile *file, GCancellable *cancellable, GError **error);
Photo *photo_load_stream (GInputStream *stream, const char *name, GCancellable *cancellable,
                          GError **error);
