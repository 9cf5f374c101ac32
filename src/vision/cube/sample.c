#include "vision/cube/sample.h"

#include <math.h>
#include <stdlib.h>

enum {
  POINTS_A_SIDE = 12,
  N_POINTS = POINTS_A_SIDE * POINTS_A_SIDE,
  N_RINGS = 3,
};

/* In cells: far enough inside to miss the seams of a grid that is a little off. */
static const double REACH = 0.3, INNER_RING = 0.3, RING_SPACING = 0.03;

typedef struct {
  int level[3];
} Point;

static int
whiteness (const Point *point)
{
  return MIN (MIN (point->level[0], point->level[1]), point->level[2]);
}

static int
brightness (const Point *point)
{
  return MAX (MAX (point->level[0], point->level[1]), point->level[2]);
}

static int
less_white_first (gconstpointer a, gconstpointer b)
{
  return whiteness (a) - whiteness (b);
}

static int
brighter_first (gconstpointer a, gconstpointer b)
{
  return brightness (b) - brightness (a);
}

static PhotoPoint
offset_of (int point, gboolean on_ring)
{
  const int row = point / POINTS_A_SIDE;
  const double angle = 2 * G_PI * point / N_POINTS;
  const double radius = INNER_RING + RING_SPACING * (point % N_RINGS);

  if (on_ring)
    return (PhotoPoint){ radius * cos (angle), radius * sin (angle) };
  return (PhotoPoint){ REACH * (2.0 * (point % POINTS_A_SIDE) / (POINTS_A_SIDE - 1) - 1),
                       REACH * (2.0 * row / (POINTS_A_SIDE - 1) - 1) };
}

/* Returns how many of the cell's points lie in the photo. */
static int
gather (const Photo *photo, const PhotoMap *map, int cell, Point points[N_POINTS])
{
  const int row = cell / 3, column = cell % 3;
  int n = 0;

  for (int i = 0; i < N_POINTS; i++) {
    const PhotoPoint offset = offset_of (i, row == 1 && column == 1);
    const PhotoPoint at = photo_map_point (map, column - 1 + offset.x, row - 1 + offset.y);

    if (at.x >= 0 && at.y >= 0 && at.x < photo->width && at.y < photo->height) {
      const guint8 *pixel = photo_pixel (photo, (int) at.x, (int) at.y);

      points[n++] = (Point){ { pixel[0], pixel[1], pixel[2] } };
    }
  }
  return n;
}

static int
separation (const Point *a, const Point *b)
{
  return abs (a->level[0] - b->level[0]) + abs (a->level[1] - b->level[1]) +
         abs (a->level[2] - b->level[2]);
}

/* The mean of the densest cluster, which passes over print, scratches and dirt. */
static CubeSample
commonest (const Point *points, int n)
{
  const int radius = 45;
  CubeSample sum = { { 0 } };
  int best = 0, most = -1, count = 0;

  for (int i = 0; i < n; i++) {
    int density = 0;

    for (int k = 0; k < n; k++)
      density += MAX (0, radius - separation (&points[i], &points[k]));
    if (density > most) {
      most = density;
      best = i;
    }
  }
  for (int i = 0; i < n; i++)
    if (separation (&points[i], &points[best]) < radius) {
      count++;
      for (int c = 0; c < 3; c++)
        sum.channel[c] += (float) points[i].level[c];
    }
  for (int c = 0; c < 3; c++)
    sum.channel[c] /= (float) MAX (count, 1);
  return sum;
}

void
photo_sample_face (const Photo *photo, const PhotoGrid *grid,
                   CubeSample samples[CUBE_FACE_STICKERS])
{
  const PhotoMap map = photo_grid_map (grid);

  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    Point points[N_POINTS];
    int n = gather (photo, &map, cell, points);

    /* The darkest may be seam. A logo is less white than its white centre, so more of a centre
     * is kept: enough to outnumber what print reaches the ring. */
    qsort (points, n, sizeof points[0], brighter_first);
    n -= n / 8;
    qsort (points, n, sizeof points[0], less_white_first);
    n -= cell == CUBE_FACE_STICKERS / 2 ? n / 2 : n * 3 / 5;
    samples[cell] = commonest (points, n);
  }
}
