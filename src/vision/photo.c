#include "vision/photo.h"

#include <string.h>

Photo *
photo_new (int width, int height)
{
  g_return_val_if_fail (width > 0 && height > 0, NULL);

  Photo *photo = g_atomic_rc_box_new (Photo);
  *photo = (Photo){ width, height, g_malloc0_n ((gsize) width * height, 3) };
  return photo;
}

Photo *
photo_ref (Photo *photo)
{
  return g_atomic_rc_box_acquire (photo);
}

static void
photo_clear (gpointer photo)
{
  g_free (((Photo *) photo)->rgb);
}

void
photo_unref (Photo *photo)
{
  g_atomic_rc_box_release_full (photo, photo_clear);
}

/* Adds up the rows between two heights, which may cut through pixels. */
static void
sum_rows (const Photo *photo, double top, double bottom, float *sums)
{
  memset (sums, 0, 3 * sizeof (float) * photo->width);
  for (int y = (int) top; y < bottom && y < photo->height; y++) {
    const float share = (float) (MIN (y + 1, bottom) - MAX (y, top));
    const guint8 *levels = photo_pixel (photo, 0, y);

    for (int i = 0; i < 3 * photo->width; i++)
      sums[i] += share * (float) levels[i];
  }
}

Photo *
photo_shrink (const Photo *photo, int longest)
{
  const double scale = MIN (1, (double) longest / MAX (photo->width, photo->height));
  Photo *small = photo_new (MAX (1, (int) (photo->width * scale + 1e-6)),
                            MAX (1, (int) (photo->height * scale + 1e-6)));
  const double across = (double) photo->width / small->width;
  const double down = (double) photo->height / small->height;
  const float per_area = (float) (1 / (across * down));
  g_autofree float *sums = g_new (float, 3 * photo->width);
  guint8 *pixel = small->rgb;

  for (int y = 0; y < small->height; y++) {
    sum_rows (photo, y * down, (y + 1) * down, sums);
    for (int x = 0; x < small->width; x++) {
      const double left = x * across, right = MIN (left + across, photo->width);
      float red = 0.5F, green = 0.5F, blue = 0.5F;

      for (int from = (int) left; from < right; from++) {
        const float share = per_area * (float) (MIN (from + 1, right) - MAX (from, left));

        red += share * sums[3 * from];
        green += share * sums[3 * from + 1];
        blue += share * sums[3 * from + 2];
      }
      *pixel++ = (guint8) red;
      *pixel++ = (guint8) green;
      *pixel++ = (guint8) blue;
    }
  }
  return small;
}
