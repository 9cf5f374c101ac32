/* Three bytes give the width, height and scale of a mosaic, and the rest colour its tiles, so that
 * a few bytes make a picture with edges for the finder to work on. */
#include <math.h>

#include "fuzz/target.h"
#include "vision/cube/finder.h"
#include "vision/cube/sample.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  if (size < 4)
    return 0;

  const int columns = 1 + data[0] % 12, rows = 1 + data[1] % 12, scale = 1 + data[2] % 16;
  const int slant = data[2] / 16;
  const uint8_t *levels = data + 3;
  g_autoptr (Photo) photo = photo_new (columns * scale, rows * scale);
  guint8 *level = photo->rgb;
  CubeSample samples[CUBE_FACE_STICKERS];
  PhotoGrid grid;

  for (int y = 0; y < photo->height; y++)
    for (int x = 0; x < photo->width; x++)
      for (int c = 0; c < 3; c++)
        *level++ =
          levels[(3 * (y / scale * columns + (x + y * slant / 16) / scale) + c) % (size - 3)];

  photo_find_face (photo, &grid);
  g_assert_true (photo_grid_is_convex (&grid));
  photo_sample_face (photo, &grid, samples);
  for (int i = 0; i < 3 * CUBE_FACE_STICKERS; i++)
    g_assert_true (fabsf (samples[i / 3].channel[i % 3] - 127.5F) < 128);
  return 0;
}
