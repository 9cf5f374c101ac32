/* A lattice grows from one tile: it takes in those that lie where it expects one, fits its
 * perspective to them all, and reaches farther. */
#include "vision/sudoku/lattice.h"

#include <math.h>

enum {
  UNKNOWNS = 8, /* of a projective map */
  REACH = 11,
  PLACES = 2 * REACH + 1,
  MOST_SEEDS = 300,
};

/* Least squares for a map, in units of the seed's side and from its centre. */
typedef struct {
  double normal[UNKNOWNS][UNKNOWNS + 1];
  PhotoPoint origin;
  double unit;
} Fit;

static void
fit_add (Fit *fit, double u, double v, PhotoPoint at, double weight)
{
  const double x = (at.x - fit->origin.x) / fit->unit, y = (at.y - fit->origin.y) / fit->unit;
  const double rows[2][UNKNOWNS + 1] = { { u, v, 1, 0, 0, 0, -u * x, -v * x, x },
                                         { 0, 0, 0, u, v, 1, -u * y, -v * y, y } };

  for (int i = 0; i < UNKNOWNS; i++)
    for (int j = 0; j <= UNKNOWNS; j++)
      fit->normal[i][j] += weight * (rows[0][i] * rows[0][j] + rows[1][i] * rows[1][j]);
}

/* The seed's own corners count a little, and perspective costs a little, so that there is an answer
 * however few tiles are added. */
static Fit
fit_start (const Tile *seed)
{
  Fit fit = { .origin = seed->centre, .unit = sqrt (seed->area) };

  for (int corner = 0; corner < PHOTO_GRID_CORNERS; corner++) {
    const PhotoPoint own = photo_grid_own_corner (corner);
    const double u = own.x / 3, v = own.y / 3;

    fit_add (&fit, u + 0.5, v + 0.5,
             (PhotoPoint){ seed->centre.x + u * seed->across.x + v * seed->down.x,
                           seed->centre.y + u * seed->across.y + v * seed->down.y },
             0.1);
  }
  fit.normal[6][6] += 3;
  fit.normal[7][7] += 3;
  return fit;
}

static PhotoMap
fit_solve (Fit *fit)
{
  double h[UNKNOWNS + 1] = { [UNKNOWNS] = 1 };
  PhotoMap map;

  for (int pivot = 0; pivot < UNKNOWNS; pivot++)
    for (int i = 0; i < UNKNOWNS; i++) {
      const double times = i == pivot ? 0 : fit->normal[i][pivot] / fit->normal[pivot][pivot];

      for (int j = pivot; j <= UNKNOWNS; j++)
        fit->normal[i][j] -= times * fit->normal[pivot][j];
    }
  for (int i = 0; i < UNKNOWNS; i++)
    h[i] = fit->normal[i][UNKNOWNS] / fit->normal[i][i];
  for (int k = 0; k < 3; k++) {
    map.w[k] = h[6 + k];
    map.x[k] = fit->unit * h[k] + fit->origin.x * map.w[k];
    map.y[k] = fit->unit * h[3 + k] + fit->origin.y * map.w[k];
  }
  return map;
}

static PhotoMap
inverse_of (const PhotoMap *map)
{
  PhotoMap inverse;
  double *rows[3] = { inverse.x, inverse.y, inverse.w };

  for (int i = 0; i < 3; i++) {
    const int j = (i + 1) % 3, k = (i + 2) % 3;

    rows[i][0] = map->y[j] * map->w[k] - map->y[k] * map->w[j];
    rows[i][1] = map->w[j] * map->x[k] - map->w[k] * map->x[j];
    rows[i][2] = map->x[j] * map->y[k] - map->x[k] * map->y[j];
  }
  return inverse;
}

/* Whether the tile has the size of the lattice's and sits in one of its places. */
static gboolean
find_place (const PhotoMap *inverse, const Tile *tile, int reach, int place[2])
{
  const PhotoPoint at = photo_map_point (inverse, tile->centre.x, tile->centre.y);
  const double slack = reach == 1 ? 0.3 : 0.22;

  if (!(fabs (at.x - 0.5) < reach + 0.5 && fabs (at.y - 0.5) < reach + 0.5))
    return FALSE;
  place[0] = (int) floor (at.x);
  place[1] = (int) floor (at.y);
  if (fabs (at.x - place[0] - 0.5) > slack || fabs (at.y - place[1] - 0.5) > slack)
    return FALSE;

  const PhotoPoint side =
    photo_map_point (inverse, tile->centre.x + tile->across.x, tile->centre.y + tile->across.y);
  const double wide = fabs (side.x - at.x), tall = fabs (side.y - at.y);
  return MAX (wide, tall) > 0.65 && MAX (wide, tall) < 1.25 && MIN (wide, tall) < 0.25;
}

static Lattice
grow (const GArray *tiles, const Tile *seed, gboolean *taken)
{
  static const int reaches[] = { 1, 2, 3, 5, 8, REACH };
  Fit fit = fit_start (seed);
  Lattice lattice = { fit_solve (&fit) };

  for (gsize round = 0; round < G_N_ELEMENTS (reaches); round++) {
    const PhotoMap inverse = inverse_of (&lattice.map);
    guint8 filled[PLACES][PLACES] = { { 0 } };

    fit = fit_start (seed);
    lattice = (Lattice){ .n_places = 0 };
    for (guint i = 0; i < tiles->len; i++) {
      const Tile *tile = &g_array_index (tiles, Tile, i);
      int place[2];

      if (tile->area > 3 * seed->area || tile->area < seed->area / 4 ||
          !find_place (&inverse, tile, reaches[round], place))
        continue;
      taken[i] |= reaches[round] <= 2;
      if (filled[place[0] + REACH][place[1] + REACH])
        continue;
      filled[place[0] + REACH][place[1] + REACH] = TRUE;
      fit_add (&fit, place[0] + 0.5, place[1] + 0.5, tile->centre, 1);
      lattice.n_places++;
      for (int axis = 0; axis < 2; axis++) {
        lattice.first[axis] = MIN (lattice.first[axis], place[axis]);
        lattice.last[axis] = MAX (lattice.last[axis], place[axis]);
      }
    }
    lattice.map = fit_solve (&fit);
    if (lattice.n_places <= (int) round)
      break;
  }
  return lattice;
}

static int
fuller_first (gconstpointer a, gconstpointer b)
{
  return ((const Lattice *) b)->n_places - ((const Lattice *) a)->n_places;
}

GArray *
lattices_find (const GArray *tiles)
{
  GArray *lattices = g_array_new (FALSE, FALSE, sizeof (Lattice));
  g_autofree gboolean *taken = g_new0 (gboolean, tiles->len);

  for (guint i = 0; i < tiles->len && lattices->len < MOST_SEEDS; i++)
    if (!taken[i]) {
      const Lattice lattice = grow (tiles, &g_array_index (tiles, Tile, i), taken);

      g_array_append_val (lattices, lattice);
    }
  g_array_sort (lattices, fuller_first);
  return lattices;
}
