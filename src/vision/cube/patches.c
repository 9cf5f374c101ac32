#include "vision/cube/patches.h"

#include <complex.h>

enum {
  LEAST_PIXELS = 40,
  MOST_PATCHES = 200,
};

static const float limits[] = { 0.035F, 0.07F, 0.14F, 0.3F };

typedef struct {
  int width, height;
  float *slope;    /* how fast the colour changes at each pixel */
  guint8 *visited; /* the number of the last limit under which a pixel joined a region */
  int *region;     /* the pixels of the current one */
  int n_region;
} Flood;

static void
measure_slopes (const LogImage *image, float *slope)
{
  const int width = image->width;
  g_autofree float *from_above = g_new0 (float, width);

  for (int y = 0, i = 0; y < image->height; y++) {
    float from_left = INFINITY;

    for (int x = 0; x < width; x++, i++) {
      const LogColour *at = &image->colour[i];
      const float to_right = x < width - 1 ? log_colour_distance (at[0], at[1]) : INFINITY;
      const float to_below =
        y < image->height - 1 ? log_colour_distance (at[0], at[width]) : INFINITY;

      slope[i] = y == 0 ? INFINITY : MAX (from_left + to_right, from_above[x] + to_below);
      from_left = to_right;
      from_above[x] = to_below;
    }
  }
}

/* The border's slope is infinite, so a region never reaches it. */
static void
flood_from (Flood *flood, int start, guint8 pass, float limit)
{
  const int steps[] = { 1, -1, flood->width, -flood->width };

  flood->region[0] = start;
  flood->n_region = 1;
  flood->visited[start] = pass;
  for (int next = 0; next < flood->n_region; next++)
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
      const int pixel = flood->region[next] + steps[i];

      if (flood->visited[pixel] != pass && flood->slope[pixel] < limit) {
        flood->visited[pixel] = pass;
        flood->region[flood->n_region++] = pixel;
      }
    }
}

static PhotoPoint
region_point (const Flood *flood, int i)
{
  const int row = flood->region[i] / flood->width;

  return (PhotoPoint){ flood->region[i] % flood->width + 0.5, row + 0.5 };
}

/* A region stops about a pixel short of its edge on each side. */
static PhotoPoint
grown (double x, double y)
{
  const double scale = 1 + 2 / hypot (x, y);

  return (PhotoPoint){ x * scale, y * scale };
}

static gboolean
fit_patch (const Flood *flood, Patch *patch)
{
  const int n = flood->n_region;
  PhotoPoint middle = { 0, 0 };
  double xx = 0, xy = 0, yy = 0;

  for (int i = 0; i < n; i++) {
    const PhotoPoint point = region_point (flood, i);

    middle.x += point.x;
    middle.y += point.y;
    xx += point.x * point.x;
    xy += point.x * point.y;
    yy += point.y * point.y;
  }
  middle = (PhotoPoint){ middle.x / n, middle.y / n };
  xx = xx / n - middle.x * middle.x;
  xy = xy / n - middle.x * middle.y;
  yy = yy / n - middle.y * middle.y;

  /* A parallelogram with these moments has an area of 12 root; holes and arms leave it unfilled. */
  const double root = sqrt (MAX (xx * yy - xy * xy, 0));
  if (n < 0.7 * 12 * root || xx + yy > 2.8 * root)
    return FALSE;

  /* (a 0; b c) is the Cholesky factor: it takes a square of unit variance to the region. */
  const double a = sqrt (xx), b = xy / a, c = root / a;
  double complex fourth = 0;
  for (int i = 0; i < n; i++) {
    const PhotoPoint point = region_point (flood, i);
    const double u = (point.x - middle.x) / a, v = (point.y - middle.y - b * u) / c;
    const double real = u * u - v * v, imaginary = 2 * u * v;

    fourth += real * real - imaginary * imaginary + 2 * real * imaginary * I;
  }
  /* The mean of z⁴ is -2.4 for an upright square, and 0 for a disc. */
  if (cabs (fourth) < 0.5 * n)
    return FALSE;

  const double angle = carg (-fourth) / 4;
  const double u = sqrt (12) * cos (angle), v = sqrt (12) * sin (angle);
  *patch = (Patch){ middle, grown (a * u, b * u + c * v), grown (-a * v, c * u - b * v), n };
  return TRUE;
}

/* The same sticker turns up under several limits; the loosest shows the most of it. */
static void
add_patch (GArray *patches, const Patch *patch)
{
  for (guint i = 0; i < patches->len; i++) {
    Patch *known = &g_array_index (patches, Patch, i);
    const double x = known->middle.x - patch->middle.x, y = known->middle.y - patch->middle.y;

    if (x * x + y * y < 0.03 * patch->area && known->area > 0.65 * patch->area) {
      *known = *patch;
      return;
    }
  }
  g_array_append_val (patches, *patch);
}

static int
larger_first (gconstpointer a, gconstpointer b)
{
  const double first = ((const Patch *) a)->area, second = ((const Patch *) b)->area;

  return (first < second) - (first > second);
}

GArray *
patches_find (const LogImage *image)
{
  const int n_pixels = image->width * image->height;
  g_autofree float *slope = g_new0 (float, n_pixels);
  g_autofree guint8 *visited = g_new0 (guint8, n_pixels);
  g_autofree int *region = g_new (int, n_pixels);
  Flood flood = { image->width, image->height, slope, visited, region };
  GArray *patches = g_array_new (FALSE, FALSE, sizeof (Patch));

  measure_slopes (image, slope);
  for (guint pass = 1; pass <= G_N_ELEMENTS (limits); pass++)
    for (int pixel = 0; pixel < n_pixels; pixel++)
      if (visited[pixel] != pass && slope[pixel] < limits[pass - 1]) {
        Patch patch;

        flood_from (&flood, pixel, pass, limits[pass - 1]);
        if (flood.n_region >= LEAST_PIXELS && fit_patch (&flood, &patch))
          add_patch (patches, &patch);
      }
  g_array_sort (patches, larger_first);
  return g_array_set_size (patches, MIN (patches->len, MOST_PATCHES));
}
