/* A photo, upright and small enough to work on. It never changes, so threads may share it. */
#pragma once

#include <glib.h>

enum {
  PHOTO_LONGEST_SIDE = 1024,
};

typedef struct {
  int width, height;
  guint8 *rgb; /* three bytes a pixel, row after row with no gap */
} Photo;

/* A black photo, for its maker to fill before sharing it. */
Photo *photo_new (int width, int height);
Photo *photo_ref (Photo *photo);
void photo_unref (Photo *photo);

/* A copy with no side above `longest`, each pixel the mean of those that it covers. */
Photo *photo_shrink (const Photo *photo, int longest);

static inline const guint8 *
photo_pixel (const Photo *photo, int x, int y)
{
  return photo->rgb + 3 * ((gsize) y * photo->width + x);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Photo, photo_unref)
