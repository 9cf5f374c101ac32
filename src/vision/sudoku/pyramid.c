#include "vision/sudoku/pyramid.h"

static PyramidLevel
level_new (int width, int height)
{
  return (PyramidLevel){ width, height, g_new0 (float, (gsize) width *height) };
}

static PyramidLevel
halved (const PyramidLevel *large)
{
  const PyramidLevel small = level_new ((large->width + 1) / 2, (large->height + 1) / 2);

  for (int y = 0; y < small.height; y++) {
    const float *above = large->grey + 2 * y * large->width;
    const float *below = large->grey + MIN (2 * y + 1, large->height - 1) * large->width;

    for (int x = 0; x < small.width; x++) {
      const int left = 2 * x, right = MIN (left + 1, large->width - 1);

      small.grey[y * small.width + x] =
        (above[left] + above[right] + below[left] + below[right]) / 4;
    }
  }
  return small;
}

Pyramid *
pyramid_new (const Photo *photo)
{
  Pyramid *pyramid = g_new (Pyramid, 1);
  const guint8 *pixel = photo->rgb;

  pyramid->level[0] = level_new (photo->width, photo->height);
  for (int i = 0; i < photo->width * photo->height; i++, pixel += 3)
    pyramid->level[0].grey[i] = (float) (3 * pixel[0] + 5 * pixel[1] + 2 * pixel[2]) * 0.1F;
  for (int i = 1; i < PYRAMID_LEVELS; i++)
    pyramid->level[i] = halved (&pyramid->level[i - 1]);
  return pyramid;
}

void
pyramid_free (Pyramid *pyramid)
{
  for (int i = 0; i < PYRAMID_LEVELS; i++)
    g_free (pyramid->level[i].grey);
  g_free (pyramid);
}

float
pyramid_read (const Pyramid *pyramid, int level, PhotoPoint at)
{
  const PyramidLevel *image = &pyramid->level[level];
  const double scale = 1.0 / (1 << level);
  const PhotoBlend blend =
    photo_blend_at (image->width, image->height, (PhotoPoint){ at.x * scale, at.y * scale });
  float grey = 0;

#pragma GCC unroll 4
  for (int i = 0; i < 4; i++)
    grey += blend.share[i] * image->grey[blend.pixel[i]];
  return grey;
}
