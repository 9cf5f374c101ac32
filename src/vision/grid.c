#include "vision/grid.h"

#include <math.h>

PhotoPoint
photo_grid_own_corner (int corner)
{
  return (PhotoPoint){ corner == 1 || corner == 2 ? 1.5 : -1.5, corner >= 2 ? 1.5 : -1.5 };
}

PhotoGrid
photo_grid_centred (const Photo *photo)
{
  const double cell = 0.2 * MIN (photo->width, photo->height);
  PhotoGrid grid;

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const PhotoPoint own = photo_grid_own_corner (i);

    grid.corner[i] =
      (PhotoPoint){ photo->width / 2.0 + own.x * cell, photo->height / 2.0 + own.y * cell };
  }
  return grid;
}

/* Twice the area of the triangle that this corner makes with its neighbours; negative at a dent. */
static double
corner_span (const PhotoGrid *grid, int corner)
{
  const PhotoPoint at = grid->corner[corner];
  const PhotoPoint next = grid->corner[(corner + 1) % PHOTO_GRID_CORNERS];
  const PhotoPoint last = grid->corner[(corner + 3) % PHOTO_GRID_CORNERS];

  return (next.x - at.x) * (last.y - at.y) - (next.y - at.y) * (last.x - at.x);
}

gboolean
photo_grid_is_convex (const PhotoGrid *grid)
{
  const double least = 0.1 * photo_grid_area (grid);

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++)
    if (!(corner_span (grid, i) > MAX (least, 0)))
      return FALSE;
  return TRUE;
}

double
photo_grid_area (const PhotoGrid *grid)
{
  return (corner_span (grid, 0) + corner_span (grid, 2)) / 2;
}

PhotoGrid
photo_grid_upright (const PhotoGrid *grid)
{
  PhotoGrid best = *grid;
  double most = -INFINITY;

  for (int first = 0; first < PHOTO_GRID_CORNERS; first++) {
    PhotoGrid turned;
    double agreement = 0;

    for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
      const PhotoPoint own = photo_grid_own_corner (i);

      turned.corner[i] = grid->corner[(first + i) % PHOTO_GRID_CORNERS];
      agreement += own.x * turned.corner[i].x + own.y * turned.corner[i].y;
    }
    if (agreement > most) {
      most = agreement;
      best = turned;
    }
  }
  return best;
}

/* A square's corners, as homogeneous vectors, obey p0 + p2 = p1 + p3. Weighting each corner of the
 * grid by the span of the opposite one makes them obey it too, and the map is then linear. */
PhotoMap
photo_grid_map (const PhotoGrid *grid)
{
  const double total = 4 * photo_grid_area (grid);
  PhotoMap map = { { 0 } };

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const PhotoPoint own = photo_grid_own_corner (i);
    const double weight = corner_span (grid, (i + 2) % PHOTO_GRID_CORNERS) / total;
    const double share[3] = { own.x / 2.25, own.y / 2.25, 1 };

    for (int k = 0; k < 3; k++) {
      map.x[k] += weight * share[k] * grid->corner[i].x;
      map.y[k] += weight * share[k] * grid->corner[i].y;
      map.w[k] += weight * share[k];
    }
  }
  return map;
}

void
photo_map_zoom (PhotoMap *map, double origin, double unit)
{
  double *rows[] = { map->x, map->y, map->w };

  for (int i = 0; i < 3; i++) {
    rows[i][2] += origin * (rows[i][0] + rows[i][1]);
    rows[i][0] *= unit;
    rows[i][1] *= unit;
  }
}
