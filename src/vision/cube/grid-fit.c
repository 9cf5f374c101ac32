#include "vision/cube/grid-fit.h"

#include <stdlib.h>

enum {
  MIDDLE_CELL = 4,
  LEAST_FLAT_CELLS = 4, /* as when the grid is round a corner sticker */
  N_STEPS = 21,
  N_UNKNOWNS = 9, /* eight of a projective map, and the depth */
};

static const double FIRST_DEPTH = 0.22, STEP = 0.025, RAY_SPACING = 0.2;
/* A change of colour that is no more than noise, and one that leaves no doubt. */
static const float FAINT = 0.035F, CLEAR = 0.13F;

static const float FLAT_ENOUGH = 0.6F;

static const PhotoPoint outwards[GRID_FIT_SIDES] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };

static PhotoPoint
cell_middle (int cell)
{
  const int row = cell / 3;

  return (PhotoPoint){ cell % 3 - 1, row - 1 };
}

static inline PhotoPoint
ray_point (int cell, int side, int ray, double depth)
{
  const PhotoPoint middle = cell_middle (cell), out = outwards[side];
  const double along = (ray - 1) * RAY_SPACING;

  return (PhotoPoint){ middle.x + depth * out.x - along * out.y,
                       middle.y + depth * out.y + along * out.x };
}

static gboolean
is_outer_side (int cell, int side)
{
  const PhotoPoint middle = cell_middle (cell);

  return middle.x * outwards[side].x + middle.y * outwards[side].y > 0;
}

/* The colour of a cell is that of its sample nearest to all the others. Returns its noise. */
static float
measure_inside (GridFitCell *cell, const LogImage *image, const PhotoMap *map, PhotoPoint middle)
{
  LogColour samples[9];
  float unlike[9] = { 0 }, noise = 0;
  int n = 0, best = 0;

  for (int i = 0; i < 9; i++) {
    const PhotoPoint offset = cell_middle (i);
    const PhotoPoint at =
      photo_map_point (map, middle.x + 0.26 * offset.x, middle.y + 0.26 * offset.y);

    if (log_image_surrounds (image, (float) at.x, (float) at.y))
      samples[n++] = log_image_read (image, (float) at.x, (float) at.y);
  }
  if (n < 4)
    return INFINITY;

  for (int i = 0; i < n; i++)
    for (int k = 0; k < i; k++) {
      const float squared = log_colour_squared_distance (samples[i], samples[k]);
      const float share = squared / (squared + 0.09F);

      unlike[i] += share;
      unlike[k] += share;
    }
  for (int i = 1; i < n; i++)
    best = unlike[i] < unlike[best] ? i : best;
  for (int i = 0; i < n; i++)
    noise += MIN (log_colour_distance (samples[best], samples[i]), 0.06F) / (float) n;
  cell->colour = samples[best];
  cell->flatness = MAX (0, 1 - 1.5F * unlike[best] / (float) n);
  return noise;
}

static GridFitRay
walk (const LogImage *image, PhotoPoint from, PhotoPoint to, float noise)
{
  const float across = (float) (to.x - from.x) / (N_STEPS - 1),
              down = (float) (to.y - from.y) / (N_STEPS - 1);
  float x = (float) from.x, y = (float) from.y;
  LogColour colour[N_STEPS];
  float squared[N_STEPS] = { 0 }, greatest = 0;
  int n = 0;

  /* Each colour is compared with one a few steps back, so that slow shading is no change. */
  for (; n < N_STEPS && log_image_surrounds (image, x, y); n++) {
    colour[n] = log_image_read (image, x, y);
    squared[n] = log_colour_squared_distance (colour[n], colour[MAX (n - 4, 0)]);
    greatest = MAX (greatest, squared[n]);
    x += across;
    y += down;
  }

  const float faint = FAINT + noise, most = sqrtf (greatest);
  if (most <= faint)
    return (GridFitRay){ .left_photo = n < N_STEPS * 2 / 3 };

  const float limit = MAX (faint, 0.3F * most);
  int at = 1;
  while (at < n - 1 && squared[at] < limit * limit)
    at++;

  const float before = sqrtf (squared[at - 1]), after = sqrtf (squared[at]);
  const float past = (after - limit) / MAX (after - before, 1e-6F);
  return (GridFitRay){ .depth = (float) (FIRST_DEPTH + STEP * (at - (double) past)),
                       .strength = MIN (1, (most - faint) / (CLEAR - FAINT)) };
}

static int
compare_floats (gconstpointer a, gconstpointer b)
{
  const float first = *(const float *) a, second = *(const float *) b;

  return (first > second) - (first < second);
}

void
grid_fit_measure (GridFit *fit, const LogImage *image, const PhotoGrid *grid)
{
  const PhotoMap map = photo_grid_map (grid);
  float depths[GRID_FIT_CELLS * GRID_FIT_SIDES];
  float noise[GRID_FIT_CELLS];
  int n_depths = 0, n_flat = 0;

  *fit = (GridFit){ .grid = *grid, .depth = 0.45 };
  for (int i = 0; i < GRID_FIT_CELLS; i++) {
    noise[i] = measure_inside (&fit->cell[i], image, &map, cell_middle (i));
    n_flat += fit->cell[i].flatness > FLAT_ENOUGH;
  }
  for (int i = 0; i < GRID_FIT_CELLS && n_flat >= LEAST_FLAT_CELLS; i++) {
    GridFitCell *cell = &fit->cell[i];

    /* The middle may be round or bear a logo, and its neighbours see the same seams. */
    if (i == MIDDLE_CELL || cell->flatness < FLAT_ENOUGH / 2)
      continue;
    for (int side = 0; side < GRID_FIT_SIDES; side++) {
      for (int ray = 0; ray < GRID_FIT_RAYS; ray++) {
        const PhotoPoint from = ray_point (i, side, ray, FIRST_DEPTH);
        const PhotoPoint to = ray_point (i, side, ray, FIRST_DEPTH + STEP * (N_STEPS - 1));

        cell->ray[side][ray] = walk (image, photo_map_point (&map, from.x, from.y),
                                     photo_map_point (&map, to.x, to.y), noise[i]);
      }
      if (cell->ray[side][1].strength > 0.5)
        depths[n_depths++] = cell->ray[side][1].depth;
    }
  }
  if (n_depths > 0) {
    qsort (depths, n_depths, sizeof depths[0], compare_floats);
    fit->depth = CLAMP (depths[n_depths / 2], 0.33, 0.5);
  }
}

static double
closeness (double miss, double tolerance)
{
  const double ratio = miss * miss / (tolerance * tolerance);

  return 1 / (1 + ratio * ratio);
}

static gboolean
is_white (LogColour colour)
{
  const float low = log_colour_lowest (colour);

  return low > 1.2F && log_colour_highest (colour) - low < 0.35F;
}

/* How clearly a side is seen in its place, and how plainly there is nothing there at all. */
static void
judge_side (const GridFit *fit, int cell, int side, double *seen, double *blank)
{
  const GridFitRay *rays = fit->cell[cell].ray[side];
  const gboolean is_inner = !is_outer_side (cell, side);
  const int neighbour = is_inner ? cell + (int) (outwards[side].x + 3 * outwards[side].y) : cell;
  const gboolean between_likes =
    is_inner && log_colour_distance (fit->cell[cell].colour, fit->cell[neighbour].colour) < 0.3F;
  /* A white sticker may merge with a white body, and end only where its neighbour begins. */
  const gboolean may_merge = is_inner && is_white (fit->cell[cell].colour);

  *seen = *blank = 0;
  for (int i = 0; i < GRID_FIT_RAYS; i++) {
    const GridFitRay ray = rays[i];

    if (ray.left_photo) {
      *seen += is_inner ? 0 : 0.7 / GRID_FIT_RAYS;
      continue;
    }

    const double in_place =
      fmax (closeness (ray.depth - fit->depth, 0.075),
            may_merge ? 0.7 * closeness (ray.depth + fit->depth - 1, 0.05) : 0);
    /* A seam is a line, so another ray meets it as deep. The grain of a table is not. */
    const double astray = fminf (fabsf (ray.depth - rays[(i + 1) % GRID_FIT_RAYS].depth),
                                 fabsf (ray.depth - rays[(i + 2) % GRID_FIT_RAYS].depth));
    *seen +=
      ray.strength * in_place * (between_likes ? closeness (astray, 0.04) : 1) / GRID_FIT_RAYS;
    *blank += (1.0 - ray.strength) / GRID_FIT_RAYS;
  }
}

double
grid_fit_cell_outline (const GridFit *fit, int cell)
{
  double worst = 1;

  for (int side = 0; side < GRID_FIT_SIDES; side++) {
    double seen, blank;

    judge_side (fit, cell, side, &seen, &blank);
    worst = MIN (worst, seen);
  }
  return worst * fit->cell[cell].flatness;
}

double
grid_fit_score (const GridFit *fit, double lenience)
{
  double outline[GRID_FIT_SIDES] = { 0 }, open[GRID_FIT_SIDES] = { 0 }, seams = 0, seamless = 0;

  for (int cell = 0; cell < GRID_FIT_CELLS; cell++)
    for (int side = 0; side < GRID_FIT_SIDES && cell != MIDDLE_CELL; side++) {
      const double flatness = fit->cell[cell].flatness;
      double seen, blank;

      judge_side (fit, cell, side, &seen, &blank);
      if (is_outer_side (cell, side)) {
        outline[side] += flatness * seen / 3;
        open[side] += flatness * blank / 3;
      } else {
        seams += flatness * seen / 20;
        seamless += flatness * blank / 20;
      }
    }

  /* Like neighbours on a stickerless cube may show no seam, which is believable only inside a
   * whole outline. */
  const double mean = (outline[0] + outline[1] + outline[2] + outline[3]) / GRID_FIT_SIDES;
  const double weakest = MIN (MIN (outline[0], outline[1]), MIN (outline[2], outline[3]));
  /* A row that runs on into what lies beyond it is the table. */
  const double most_open = MAX (MAX (open[0], open[1]), MAX (open[2], open[3]));
  return (1 - 0.25 * most_open * most_open) *
         (0.4 * mean + 0.6 * (seams + 0.6 * lenience * weakest * seamless)) *
         (0.85 + 0.15 * fit->cell[MIDDLE_CELL].flatness);
}

/* How far each unknown moves a point along a direction: a projective map close to the identity. */
static void
motion (PhotoPoint at, PhotoPoint direction, double terms[N_UNKNOWNS])
{
  const double reach = at.x * direction.x + at.y * direction.y;

  terms[0] = direction.x;
  terms[1] = direction.y;
  terms[2] = direction.x * at.x;
  terms[3] = direction.x * at.y;
  terms[4] = direction.y * at.x;
  terms[5] = direction.y * at.y;
  terms[6] = reach * at.x;
  terms[7] = reach * at.y;
  terms[8] = 0;
}

static double
dot (const double a[N_UNKNOWNS], const double b[N_UNKNOWNS])
{
  double sum = 0;

  for (int i = 0; i < N_UNKNOWNS; i++)
    sum += a[i] * b[i];
  return sum;
}

/* Gauss–Jordan; the matrix is positive definite, so it needs no pivoting. */
static void
solve (double equations[N_UNKNOWNS][N_UNKNOWNS + 1], double unknowns[N_UNKNOWNS])
{
  for (int pivot = 0; pivot < N_UNKNOWNS; pivot++)
    for (int row = 0; row < N_UNKNOWNS; row++) {
      const double factor = equations[row][pivot] / equations[pivot][pivot];

      for (int column = pivot; column <= N_UNKNOWNS && row != pivot; column++)
        equations[row][column] -= factor * equations[pivot][column];
    }
  for (int row = 0; row < N_UNKNOWNS; row++)
    unknowns[row] = equations[row][N_UNKNOWNS] / equations[row][row];
}

/* One round of least squares that trusts a ray less the farther the last round missed it. */
static void
fit_motion (const GridFit *fit, double tolerance, double unknowns[N_UNKNOWNS])
{
  double equations[N_UNKNOWNS][N_UNKNOWNS + 1] = { { 0 } };

  for (int i = 0; i < N_UNKNOWNS; i++)
    equations[i][i] = 0.5; /* what the rays leave open stays as it is */
  for (int cell = 0; cell < GRID_FIT_CELLS; cell++)
    for (int side = 0; side < GRID_FIT_SIDES; side++)
      for (int i = 0; i < GRID_FIT_RAYS; i++) {
        const GridFitRay ray = fit->cell[cell].ray[side][i];
        double terms[N_UNKNOWNS + 1];

        if (ray.strength == 0)
          continue;
        motion (ray_point (cell, side, i, ray.depth), outwards[side], terms);
        terms[N_UNKNOWNS - 1] = 1;
        terms[N_UNKNOWNS] = ray.depth - fit->depth;

        const double weight = ray.strength * fit->cell[cell].flatness *
                              closeness (terms[N_UNKNOWNS] - dot (terms, unknowns), tolerance);
        for (int row = 0; row < N_UNKNOWNS; row++) {
          if (terms[row] == 0)
            continue;
          for (int column = 0; column <= N_UNKNOWNS; column++)
            equations[row][column] += weight * terms[row] * terms[column];
        }
      }
  solve (equations, unknowns);
}

PhotoGrid
grid_fit_improve (const GridFit *fit)
{
  const PhotoMap map = photo_grid_map (&fit->grid);
  double unknowns[N_UNKNOWNS] = { 0 };
  PhotoGrid grid;

  fit_motion (fit, 0.16, unknowns);
  fit_motion (fit, 0.07, unknowns);
  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const PhotoPoint own = photo_grid_own_corner (i);
    double across[N_UNKNOWNS], down[N_UNKNOWNS];

    motion (own, (PhotoPoint){ 1, 0 }, across);
    motion (own, (PhotoPoint){ 0, 1 }, down);
    grid.corner[i] =
      photo_map_point (&map, own.x + dot (across, unknowns), own.y + dot (down, unknowns));
  }
  return grid;
}
