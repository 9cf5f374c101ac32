/* A 3×3 grid laid over a photo, in perspective: a cube's face, or a Sudoku's boxes. */
#pragma once

#include "vision/photo.h"

enum {
  PHOTO_GRID_CORNERS = 4,
};

typedef struct {
  double x, y;
} PhotoPoint;

/* In pixels, clockwise from the top left of the face. */
typedef struct {
  PhotoPoint corner[PHOTO_GRID_CORNERS];
} PhotoGrid;

/* The projective map from the grid's own coordinates to pixels. Those run from -1.5 to 1.5, so
 * that the middles of the cells are at -1, 0 and 1. */
typedef struct {
  double x[3], y[3], w[3];
} PhotoMap;

/* An upright square in the middle, for a person to start from. */
PhotoGrid photo_grid_centred (const Photo *photo);
/* Whether the corners still go clockwise round a convex shape; only then is there a map. */
gboolean photo_grid_is_convex (const PhotoGrid *grid);
double photo_grid_area (const PhotoGrid *grid);
/* The same shape, starting at the corner that makes the face most nearly upright. */
PhotoGrid photo_grid_upright (const PhotoGrid *grid);
PhotoMap photo_grid_map (const PhotoGrid *grid);
/* Changes the map's units: (u, v) then goes where (origin + u·unit, origin + v·unit) went. */
void photo_map_zoom (PhotoMap *map, double origin, double unit);
/* Where a corner lies in the grid's own coordinates. */
PhotoPoint photo_grid_own_corner (int corner);

static inline PhotoPoint
photo_map_point (const PhotoMap *map, double u, double v)
{
  const double w = map->w[0] * u + map->w[1] * v + map->w[2];
  const double scale = 1 / MAX (w, 1e-6); /* beyond the horizon is far away, not behind */

  return (PhotoPoint){ (map->x[0] * u + map->x[1] * v + map->x[2]) * scale,
                       (map->y[0] * u + map->y[1] * v + map->y[2]) * scale };
}

/* The four pixels around a point, and how much each counts there. */
typedef struct {
  int pixel[4]; /* counted row after row */
  float share[4];
} PhotoBlend;

/* Beyond the image's edge, the edge goes on. */
static inline PhotoBlend
photo_blend_at (int width, int height, PhotoPoint at)
{
  const float x = at.x > 0.5 ? (float) MIN (at.x - 0.5, width - 1) : 0;
  const float y = at.y > 0.5 ? (float) MIN (at.y - 0.5, height - 1) : 0;
  const int column = (int) x, row = (int) y, first = row * width + column;
  const int next = column + 1 < width, below = row + 1 < height ? width : 0;
  const float right = x - (float) column, down = y - (float) row;

  return (PhotoBlend){
    { first, first + next, first + below, first + below + next },
    { (1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down },
  };
}
