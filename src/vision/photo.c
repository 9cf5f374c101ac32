#include "vision/photo.h"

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

/* The mean over a rectangle whose sides may cut through pixels. */
static void
average (const Photo *photo, double left, double top, double right, double bottom, guint8 *mean)
{
  double sum[3] = { 0 }, area = 0;

  for (int y = (int) top; y < bottom && y < photo->height; y++) {
    const double tall = MIN (y + 1, bottom) - MAX (y, top);

    for (int x = (int) left; x < right && x < photo->width; x++) {
      const double share = tall * (MIN (x + 1, right) - MAX (x, left));
      const guint8 *pixel = photo_pixel (photo, x, y);

      for (int c = 0; c < 3; c++)
        sum[c] += share * pixel[c];
      area += share;
    }
  }
  for (int c = 0; c < 3; c++)
    mean[c] = (guint8) (0.5 + sum[c] / area);
}

Photo *
photo_shrink (const Photo *photo, int longest)
{
  const double scale = MIN (1, (double) longest / MAX (photo->width, photo->height));
  Photo *small = photo_new (MAX (1, (int) (photo->width * scale + 1e-6)),
                            MAX (1, (int) (photo->height * scale + 1e-6)));
  const double across = (double) photo->width / small->width;
  const double down = (double) photo->height / small->height;
  guint8 *pixel = small->rgb;

  for (int y = 0; y < small->height; y++)
    for (int x = 0; x < small->width; x++, pixel += 3)
      average (photo, x * across, y * down, (x + 1) * across, (y + 1) * down, pixel);
  return small;
}
