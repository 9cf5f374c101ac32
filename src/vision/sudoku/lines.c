#include "vision/sudoku/lines.h"

#include <math.h>

enum {
  STEPS = 22,     /* to a cell, across a line */
  HALF_WIDTH = 2, /* from a line's middle to the paper, in steps */
  NEAR = 3,       /* steps */
  STRAY = 11,     /* the most steps that a line lies from where its neighbour suggests */
  OFFSETS = 2 * STRAY + 1,
  ALONG = 6, /* samples on a cell's side */
};

static PhotoPoint
point_at (const PhotoMap *map, int axis, double across, double along)
{
  return axis == 0 ? photo_map_point (map, across, along) : photo_map_point (map, along, across);
}

/* The strength at each step from `reach` before the line to `reach` after it. A line, dark or
 * light, differs from both its sides by the same all along; a digit's stroke does not. */
static void
profile (const Pyramid *pyramid, const PhotoMap *map, int axis, double line, int cell, int reach,
         float strength[OFFSETS])
{
  const PhotoPoint from = point_at (map, axis, line - 0.5, cell + 0.5);
  const PhotoPoint to = point_at (map, axis, line + 0.5, cell + 0.5);
  const PhotoPoint step = { (to.x - from.x) / STEPS, (to.y - from.y) / STEPS };
  const double pixels = hypot (step.x, step.y);
  const int level = (pixels > 1.5) + (pixels > 3) + (pixels > 6), wide = reach + HALF_WIDTH;
  float sum[OFFSETS] = { 0 }, squares[OFFSETS] = { 0 };

  for (int j = 0; j < ALONG; j++) {
    const PhotoPoint at = point_at (map, axis, line, cell + (j + 0.7) / (ALONG + 0.4));
    float grey[OFFSETS + 2 * HALF_WIDTH] = { 0 };

    for (int k = -wide; k <= wide; k++)
      grey[k + wide] =
        pyramid_read (pyramid, level, (PhotoPoint){ at.x + k * step.x, at.y + k * step.y });
    for (int k = 0; k <= 2 * reach; k++) {
      const float ridge = grey[k + HALF_WIDTH] - (grey[k] + grey[k + 2 * HALF_WIDTH]) / 2;

      sum[k] += ridge / ALONG;
      squares[k] += ridge * ridge / ALONG;
    }
  }
  for (int k = 0; k <= 2 * reach; k++)
    strength[k] = MAX (0, fabsf (sum[k]) - sqrtf (MAX (0, squares[k] - sum[k] * sum[k])));
}

float
lines_strength (const Pyramid *pyramid, const PhotoMap *map, int axis, int line, int cell)
{
  float strength[OFFSETS], most = 0;

  profile (pyramid, map, axis, line, cell, NEAR, strength);
  for (int k = 0; k <= 2 * NEAR; k++)
    most = MAX (most, strength[k]);
  return most;
}

/* Moves a line's place beside each cell to the strongest path that neither bends nor strays much,
 * by dynamic programming. `pull` is the cost of straying by one step. */
static void
follow (const Pyramid *pyramid, const PhotoMap *map, int axis, float pull,
        double place[SUDOKU_SIZE])
{
  float best[SUDOKU_SIZE + 1][OFFSETS] = { { 0 } };
  int came_from[SUDOKU_SIZE][OFFSETS] = { { 0 } }, end = 0;

  for (int cell = 0; cell < SUDOKU_SIZE; cell++) {
    float strength[OFFSETS];

    profile (pyramid, map, axis, place[cell], cell, STRAY, strength);
    for (int k = 0; k < OFFSETS; k++) {
      float most = -INFINITY;

      for (int before = 0; before < OFFSETS; before++) {
        const float total = best[cell][before] - 0.12F * (float) ((k - before) * (k - before));

        if (total > most) {
          most = total;
          came_from[cell][k] = before;
        }
      }
      best[cell + 1][k] = most + log1pf (strength[k]) - pull * (float) ((k - STRAY) * (k - STRAY));
    }
  }
  for (int k = 0; k < OFFSETS; k++)
    if (best[SUDOKU_SIZE][k] > best[SUDOKU_SIZE][end])
      end = k;
  for (int cell = SUDOKU_SIZE - 1; cell >= 0; cell--) {
    place[cell] += (double) (end - STRAY) / STEPS;
    end = came_from[cell][end];
  }
}

static double
place_at_node (const double place[SUDOKU_SIZE], int node)
{
  return (place[MAX (node - 1, 0)] + place[MIN (node, SUDOKU_SIZE - 1)]) / 2;
}

SudokuMesh
lines_trace (const Pyramid *pyramid, const PhotoGrid *corners)
{
  /* From the middle outwards, since each line bends much as the one beside it does. */
  static const int order[] = { 4, 5, 3, 6, 2, 7, 1, 8, 0, 9 };
  PhotoMap map = photo_grid_map (corners);
  double place[2][SUDOKU_SIZE + 1][SUDOKU_SIZE];
  SudokuMesh mesh;

  photo_map_zoom (&map, -1.5, 1.0 / 3);
  for (int axis = 0; axis < 2; axis++)
    for (int i = 0; i <= SUDOKU_SIZE; i++) {
      const int line = order[i], inner = line < order[0] ? line + 1 : line - 1;

      for (int cell = 0; cell < SUDOKU_SIZE; cell++)
        place[axis][line][cell] = line + (i > 0 ? 0.8 * (place[axis][inner][cell] - inner) : 0);
      follow (pyramid, &map, axis, line % SUDOKU_SIZE == 0 ? 0.018F : 0.03F, place[axis][line]);
    }
  for (int row = 0; row <= SUDOKU_SIZE; row++)
    for (int column = 0; column <= SUDOKU_SIZE; column++)
      mesh.node[row][column] = photo_map_point (&map, place_at_node (place[0][column], row),
                                                place_at_node (place[1][row], column));
  return mesh;
}
