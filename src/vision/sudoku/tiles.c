/* A wall is whatever is darker than its surroundings. That serves for light lines too, and for the
 * step between two colours, since the pixels beside those are darker than their surroundings. */
#include "vision/sudoku/tiles.h"

#include <math.h>

enum {
  SURROUNDINGS = 3, /* the radius, in pixels */
  LEAST_PIXELS = 48,
  MOST_TILES = 2000,
};

/* How much darker a wall is: first for faint lines, then for rough paper. At full size, noise
 * is as deep as the first. */
static const float wall_depths[] = { 1.2F, 4 };

/* The mean of each pixel's surroundings. */
static float *
smoothed (const PyramidLevel *image)
{
  const int width = image->width, height = image->height, span = 2 * SURROUNDINGS + 1;
  float *mean = g_new (float, (gsize) width *height);
  g_autofree float *padded = g_new0 (float, width + span);
  float *column = padded + SURROUNDINGS;

  for (int y = -span; y < height; y++) {
    const float *enters = image->grey + CLAMP (y + SURROUNDINGS, 0, height - 1) * width;
    const float *leaves = image->grey + MAX (y - SURROUNDINGS - 1, 0) * width;
    float sum = 0;

    for (int x = 0; x < width; x++)
      column[x] += enters[x] - (y >= 0 ? leaves[x] : 0);
    if (y < 0)
      continue;
    for (int i = 1; i <= SURROUNDINGS; i++) {
      column[-i] = column[0];
      column[width - 1 + i] = column[width - 1];
    }
    for (int i = 0; i < span; i++)
      sum += padded[i];
    for (int x = 0; x < width; x++) {
      mean[y * width + x] = sum * (1.0F / (float) (span * span));
      sum += padded[x + span] - padded[x];
    }
  }
  return mean;
}

/* Closes the open pixels that are joined to this one, and returns how many there were. `ends` gets
 * the two ends of each run of them. The image's border is closed. */
static int
flood (guint8 *open, int width, int start, GArray *ends)
{
  int pixels = 0;
  int row = start / width, left = start, right = start;

  g_array_set_size (ends, 0);
  while (open[right + 1])
    right++;
  memset (open + left, 0, right - left + 1);
  g_array_append_vals (ends, (PhotoPoint[]){ { left % width, row }, { right % width, row } }, 2);

  for (guint i = 0; i < ends->len; i += 2) {
    const PhotoPoint first = g_array_index (ends, PhotoPoint, i);
    const int last = (int) g_array_index (ends, PhotoPoint, i + 1).x;

    pixels += last - (int) first.x + 1;
    for (row = (int) first.y - 1; row <= first.y + 1; row += 2) {
      guint8 *line = open + row * width;

      for (right = (int) first.x; right <= last; right++) {
        if (!line[right])
          continue;
        for (left = right; line[left - 1];)
          left--;
        while (line[right + 1])
          right++;
        memset (line + left, 0, right - left + 1);
        g_array_append_vals (ends, (PhotoPoint[]){ { left, row }, { right, row } }, 2);
      }
    }
  }
  return pixels;
}

static PhotoPoint
farthest_from (const GArray *points, PhotoPoint from)
{
  PhotoPoint farthest = from;
  double most = 0;

  for (guint i = 0; i < points->len; i++) {
    const PhotoPoint at = g_array_index (points, PhotoPoint, i);
    const double distance = (at.x - from.x) * (at.x - from.x) + (at.y - from.y) * (at.y - from.y);

    if (distance > most) {
      most = distance;
      farthest = at;
    }
  }
  return farthest;
}

/* The point that lies farthest to the left on the way from one point to another. */
static PhotoPoint
farthest_aside (const GArray *points, PhotoPoint from, PhotoPoint to)
{
  PhotoPoint farthest = from;
  double most = 0;

  for (guint i = 0; i < points->len; i++) {
    const PhotoPoint at = g_array_index (points, PhotoPoint, i);
    const double distance = (at.x - from.x) * (to.y - from.y) - (at.y - from.y) * (to.x - from.x);

    if (distance > most) {
      most = distance;
      farthest = at;
    }
  }
  return farthest;
}

/* Discs and rounded squares have no corners to go by. Programs draw them, so they are upright. */
static gboolean
fit_round_tile (const GArray *outline, int pixels, double scale, Tile *tile)
{
  PhotoPoint low = { INFINITY, INFINITY }, high = { 0, 0 };

  for (guint i = 0; i < outline->len; i++) {
    const PhotoPoint at = g_array_index (outline, PhotoPoint, i);

    low = (PhotoPoint){ MIN (low.x, at.x), MIN (low.y, at.y) };
    high = (PhotoPoint){ MAX (high.x, at.x + 1), MAX (high.y, at.y + 1) };
  }

  const double wide = high.x - low.x, tall = high.y - low.y, side = scale * (wide + 3);
  *tile = (Tile){ { scale * (low.x + high.x) / 2, scale * (low.y + high.y) / 2 },
                  { side, 0 },
                  { 0, side },
                  side * side };
  return fabs (wide - tall) <= 1 && pixels > 0.65 * wide * tall;
}

/* Whether a patch is near enough to a square seen at a slant. */
static gboolean
fit_tile (const GArray *outline, int pixels, double scale, Tile *tile)
{
  const PhotoPoint a = farthest_from (outline, g_array_index (outline, PhotoPoint, 0));
  const PhotoPoint c = farthest_from (outline, a);
  const PhotoPoint b = farthest_aside (outline, a, c), d = farthest_aside (outline, c, a);
  const PhotoPoint across = { (b.x - a.x + c.x - d.x) / 2, (b.y - a.y + c.y - d.y) / 2 };
  const PhotoPoint down = { (d.x - a.x + c.x - b.x) / 2, (d.y - a.y + c.y - b.y) / 2 };
  const double wide = hypot (across.x, across.y), tall = hypot (down.x, down.y);
  const double area = across.x * down.y - across.y * down.x;
  const double lopsided = hypot (a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y);

  if (pixels > area + wide + tall && fit_round_tile (outline, pixels, scale, tile))
    return TRUE;
  if (area <= 0.8 * wide * tall || MAX (wide, tall) > 1.7 * MIN (wide, tall) ||
      lopsided > 0.3 * sqrt (area) || pixels < 0.45 * area || pixels > 1.2 * (area + wide + tall))
    return FALSE;

  /* It reaches to the middle of its walls. */
  const double wider = scale * (wide + 3) / wide, taller = scale * (tall + 3) / tall;
  *tile = (Tile){
    { scale * (a.x + b.x + c.x + d.x + 2) / 4, scale * (a.y + b.y + c.y + d.y + 2) / 4 },
    { across.x * wider, across.y * wider },
    { down.x * taller, down.y * taller },
    area * wider * taller,
  };
  return TRUE;
}

static void
add_tiles (const PyramidLevel *image, double scale, GArray *tiles)
{
  const int width = image->width, size = width * image->height;
  g_autofree float *mean = smoothed (image);
  g_autofree guint8 *open = g_malloc0 (size);
  g_autoptr (GArray) outline = g_array_new (FALSE, FALSE, sizeof (PhotoPoint));

  for (gsize pass = scale == 1; pass < G_N_ELEMENTS (wall_depths); pass++) {
    for (int row = width; row < size - width; row += width)
      for (int i = row + 1; i < row + width - 1; i++)
        open[i] = image->grey[i] > mean[i] - wall_depths[pass];

    for (const guint8 *at = open; (at = memchr (at, 1, open + size - at)) != NULL;) {
      const int pixels = flood (open, width, (int) (at - open), outline);
      Tile tile;

      if (pixels >= LEAST_PIXELS && fit_tile (outline, pixels, scale, &tile))
        g_array_append_val (tiles, tile);
    }
  }
}

static int
larger_first (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Tile *) b)->area - ((const Tile *) a)->area;

  return (difference > 0) - (difference < 0);
}

GArray *
tiles_find (const Pyramid *pyramid)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (Tile));

  for (int i = 0; i < PYRAMID_LEVELS; i++)
    add_tiles (&pyramid->level[i], 1 << i, tiles);
  g_array_sort (tiles, larger_first);
  return g_array_set_size (tiles, MIN (tiles->len, MOST_TILES));
}
