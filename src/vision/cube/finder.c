#include "vision/cube/finder.h"

#include "vision/cube/grid-fit.h"
#include "vision/cube/patches.h"

enum {
  WORKING_SIDE = 480,
  COARSE_SIDE = 200,      /* averages away the grain of a noisy photo */
  SIDE_PER_FINALIST = 30, /* a smaller image has room for fewer rivals */
  MOST_SLIDES = 2,
  LEAST_FACE_SIDE = 40, /* in working pixels */
};

static const double LEAST_SCORE = 0.46;

typedef struct {
  PhotoGrid grid;
  double score;
} Guess;

static double
distance (PhotoPoint a, PhotoPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* 1 for a square, falling once it is more slanted than someone aiming at it would make it. */
static double
squareness (const PhotoGrid *grid)
{
  double squares = 0, longest = 0, shortest = INFINITY;

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const double side = distance (grid->corner[i], grid->corner[(i + 1) % PHOTO_GRID_CORNERS]);

    squares += side * side;
    longest = MAX (longest, side);
    shortest = MIN (shortest, side);
  }
  return MIN (1, 4.3 * photo_grid_area (grid) / squares) * MIN (1, 1.6 * shortest / longest);
}

/* Stickers are vivid or white, where keys and tiles are mostly grey or dark. */
static double
liveliness (const GridFit *fit)
{
  double lit = 0, vivid = 0;

  for (int i = 0; i < GRID_FIT_CELLS; i++) {
    const double high = log_colour_highest (fit->cell[i].colour);
    const double low = log_colour_lowest (fit->cell[i].colour);

    lit += CLAMP ((high - 0.45) / 0.5, 0, 1) / GRID_FIT_CELLS;
    vivid += CLAMP ((high - low - 0.15) / 0.3, 0, 1) / 3;
  }
  return (0.5 + 0.5 * lit) * (0.85 + 0.15 * MIN (vivid, 1));
}

static gboolean
is_plausible (const PhotoGrid *grid)
{
  return photo_grid_is_convex (grid) && photo_grid_area (grid) > LEAST_FACE_SIDE * LEAST_FACE_SIDE;
}

/* Its side as a share of the photo's shorter one. */
static double
relative_size (const LogImage *image, const PhotoGrid *grid)
{
  return sqrt (photo_grid_area (grid)) / MIN (image->width, image->height);
}

/* The best of the grid and of what it becomes over some rounds of refitting. */
static Guess
settle (const LogImage *image, PhotoGrid grid, int rounds)
{
  Guess best = { grid, 0 };

  for (int round = 0; round <= rounds && is_plausible (&grid); round++) {
    GridFit fit;

    grid_fit_measure (&fit, image, &grid);

    /* A small square with no seams is more likely one sticker, or no part of the cube. */
    const double lenience = CLAMP ((relative_size (image, &grid) - 0.2) / 0.1, 0, 1);
    const double score = grid_fit_score (&fit, lenience) * squareness (&grid) * liveliness (&fit);
    if (score > best.score)
      best = (Guess){ grid, score };
    if (round == rounds || best.score < 0.06 * (round + 1))
      break;
    grid = grid_fit_improve (&fit);
  }
  return best;
}

/* The grid round the patch whose cells are `pitch` times its size. */
static PhotoGrid
grid_round (const Patch *patch, double pitch)
{
  PhotoGrid grid;

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const PhotoPoint own = photo_grid_own_corner (i);

    grid.corner[i] =
      (PhotoPoint){ patch->middle.x + pitch * (own.x * patch->across.x + own.y * patch->down.x),
                    patch->middle.y + pitch * (own.x * patch->across.y + own.y * patch->down.y) };
  }
  return grid;
}

static PhotoGrid
slid (const PhotoGrid *grid, int across, int down)
{
  const PhotoMap map = photo_grid_map (grid);
  PhotoGrid moved;

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const PhotoPoint own = photo_grid_own_corner (i);

    moved.corner[i] = photo_map_point (&map, own.x + across, own.y + down);
  }
  return moved;
}

static gboolean
are_alike (const PhotoGrid *grid, const PhotoGrid *other)
{
  const PhotoGrid a = photo_grid_upright (grid), b = photo_grid_upright (other);
  const double near = 0.08 * sqrt (photo_grid_area (grid));

  return distance (a.corner[0], b.corner[0]) < near && distance (a.corner[2], b.corner[2]) < near;
}

/* Most guesses lie on the same face, and one that would slide to where the leader is gives up. */
static gboolean
slides_onto (const Guess *guess, const Guess *leader)
{
  for (int step = 0; step < GRID_FIT_CELLS && guess->score > 0 && guess->score < leader->score;
       step++) {
    const PhotoGrid moved = slid (&guess->grid, step % 3 - 1, step / 3 - 1);

    if (are_alike (&leader->grid, &moved))
      return TRUE;
  }
  return FALSE;
}

static Guess
slide_to_best (const LogImage *image, Guess guess)
{
  for (int slide = 0; slide < MOST_SLIDES; slide++) {
    Guess best = guess;

    for (int down = -1; down <= 1; down++)
      for (int across = -1; across <= 1; across++) {
        if (across == 0 && down == 0)
          continue;

        const Guess moved = settle (image, slid (&guess.grid, across, down), 2);
        if (moved.score > best.score)
          best = moved;
      }
    if (best.score <= guess.score)
      break;
    guess = settle (image, best.grid, 2);
  }
  return guess;
}

/* A face stops after three cells, where a keyboard or a tiled floor goes on. 1 if none follow. */
static double
isolation (const LogImage *image, const PhotoGrid *grid)
{
  static const int steps[][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  double beyond = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    const int across = steps[i][0], down = steps[i][1];
    const PhotoGrid moved = slid (grid, across, down);
    GridFit fit;

    if (!is_plausible (&moved))
      continue;
    grid_fit_measure (&fit, image, &moved);
    for (int along = -1; along <= 1; along++) {
      const int inner = 4 + along * (across != 0 ? 3 : 1), outer = inner + across + 3 * down;
      const gboolean alike =
        log_colour_distance (fit.cell[inner].colour, fit.cell[outer].colour) < 0.2;

      beyond += grid_fit_cell_outline (&fit, outer) * (alike ? 1.5 : 0.7);
    }
  }
  return 1 / (1 + beyond * beyond / 9);
}

static int
better_first (gconstpointer a, gconstpointer b)
{
  const double first = ((const Guess *) a)->score, second = ((const Guess *) b)->score;

  return (first < second) - (first > second);
}

/* What someone photographs is large and near the middle. */
static double
prominence (const LogImage *image, const PhotoGrid *grid)
{
  const PhotoMap map = photo_grid_map (grid);
  const PhotoPoint middle = { image->width / 2.0, image->height / 2.0 };
  const double size = relative_size (image, grid);
  const double aside = distance (photo_map_point (&map, 0, 0), middle) / hypot (middle.x, middle.y);

  return pow (MIN (size / 0.4, 1), 0.35) * (1 - 0.35 * MIN (aside * aside, 1));
}

/* Whether the patch is one of the cells of a grid. */
static gboolean
is_cell_of (const Patch *patch, const PhotoGrid *grid)
{
  const PhotoMap map = photo_grid_map (grid);
  const double cell_area = photo_grid_area (grid) / GRID_FIT_CELLS;

  for (int cell = 0;
       cell < GRID_FIT_CELLS && patch->area < 1.5 * cell_area && patch->area > cell_area / 3;
       cell++) {
    const int across = cell % 3 - 1, down = cell / 3 - 1;

    if (distance (patch->middle, photo_map_point (&map, across, down)) < 0.2 * sqrt (cell_area))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_explained (const Patch *patch, const GArray *good_grids)
{
  for (guint i = 0; i < good_grids->len; i++)
    if (is_cell_of (patch, &g_array_index (good_grids, PhotoGrid, i)))
      return TRUE;
  return FALSE;
}

static GArray *
first_guesses (const LogImage *image)
{
  static const double pitches[] = { 1.28, 1.05, 1 / 3.0 };
  const Patch whole = { { image->width / 2.0, image->height / 2.0 },
                        { image->width, 0 },
                        { 0, image->height } };
  g_autoptr (GArray) patches = patches_find (image);
  g_autoptr (GArray) good_grids = g_array_new (FALSE, FALSE, sizeof (PhotoGrid));
  GArray *guesses = g_array_new (FALSE, FALSE, sizeof (Guess));

  g_array_append_val (patches, whole);
  for (guint i = 0; i < patches->len; i++) {
    const Patch *patch = &g_array_index (patches, Patch, i);

    /* The other cells of a good grid would give the same one, slid. */
    for (gsize k = 0; k < G_N_ELEMENTS (pitches) && !is_explained (patch, good_grids); k++) {
      Guess guess = settle (image, grid_round (patch, pitches[k]), 2);

      if (guess.score > LEAST_SCORE)
        g_array_append_val (good_grids, guess.grid);
      if (guess.score > 0) {
        guess.score *= prominence (image, &guess.grid);
        /* Or the keys of one keyboard would take every place in the final. */
        if (guess.score > LEAST_SCORE / 2)
          guess.score *= isolation (image, &guess.grid);
        g_array_append_val (guesses, guess);
      }
    }
  }
  g_array_sort (guesses, better_first);
  return guesses;
}

static gboolean
repeats_earlier (const GArray *guesses, guint index)
{
  for (guint i = 0; i < index; i++)
    if (are_alike (&g_array_index (guesses, Guess, index).grid,
                   &g_array_index (guesses, Guess, i).grid))
      return TRUE;
  return FALSE;
}

static gboolean
find_at_size (const Photo *photo, int longest, PhotoGrid *grid)
{
  g_autoptr (LogImage) image = log_image_new (photo, longest);
  g_autoptr (GArray) guesses = first_guesses (image);
  Guess best = { .score = 0 };
  int tried = 0;

  for (guint i = 0; i < guesses->len && tried < longest / SIDE_PER_FINALIST; i++) {
    if (repeats_earlier (guesses, i))
      continue;
    /* A guess round a corner sticker covers four cells of nine, and scores about a quarter. */
    if (g_array_index (guesses, Guess, i).score < MAX (best.score, LEAST_SCORE) / 4)
      break;
    tried++;

    Guess guess = settle (image, g_array_index (guesses, Guess, i).grid, 2);
    if (slides_onto (&guess, &best))
      continue;
    guess = slide_to_best (image, guess);
    guess.score *= prominence (image, &guess.grid) * isolation (image, &guess.grid);
    if (guess.score > best.score)
      best = guess;
  }
  if (best.score < LEAST_SCORE)
    return FALSE;

  *grid = photo_grid_upright (&best.grid);
  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    grid->corner[i].x *= (double) photo->width / image->width;
    grid->corner[i].y *= (double) photo->height / image->height;
  }
  return TRUE;
}

gboolean
photo_find_face (const Photo *photo, PhotoGrid *grid)
{
  *grid = photo_grid_centred (photo);
  return find_at_size (photo, WORKING_SIDE, grid) ||
         (MAX (photo->width, photo->height) > COARSE_SIDE &&
          find_at_size (photo, COARSE_SIDE, grid));
}
