#include "vision/log-image.h"

/* Added before the logarithm, as a share of the brightest, so that noise in the dark stays small.
 */
static const float FLOOR = 0.16F;

/* The level that only one value in fifty exceeds. */
static int
bright_level (const Photo *photo)
{
  const int n_values = 3 * photo->width * photo->height;
  int count[256] = { 0 };
  int level = 255;

  for (int i = 0; i < n_values; i++)
    count[photo->rgb[i]]++;
  for (int above = count[level]; level > 64 && above < n_values / 50; above += count[level])
    level--;
  return level;
}

LogImage *
log_image_new (const Photo *photo, int longest)
{
  g_autoptr (Photo) small = photo_shrink (photo, longest);
  const float floor_level = FLOOR * (float) bright_level (small);
  LogImage *image = g_new (LogImage, 1);
  float colour_of[256];

  for (int level = 0; level < 256; level++)
    colour_of[level] = log1pf ((float) level / floor_level);
  *image = (LogImage){ small->width, small->height,
                       g_aligned_alloc ((gsize) small->width * small->height, sizeof (LogColour),
                                        sizeof (LogColour)) };
  for (int i = 0; i < small->width * small->height; i++) {
    const guint8 *pixel = small->rgb + 3 * i;

    image->colour[i] = (LogColour){ colour_of[pixel[0]], colour_of[pixel[1]], colour_of[pixel[2]] };
  }
  return image;
}

void
log_image_free (LogImage *image)
{
  g_aligned_free (image->colour);
  g_free (image);
}
