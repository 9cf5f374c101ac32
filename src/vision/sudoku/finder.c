/* A lattice's tiles may be cells, boxes or a whole grid. For each guess, a frame of nine cells by
 * nine slides over the lattice to where most of its 180 sides have a line. */
#include "vision/sudoku/finder.h"

#include <math.h>

#include "vision/sudoku/lattice.h"
#include "vision/sudoku/lines.h"

enum {
  SPAN = 36,       /* the most cells across that are searched */
  LEAST_CELL = 11, /* pixels */
  GUESSES = 6,     /* for each size of tile */
};

static const double least_share = 0.3; /* of a frame's sides that have a line */

/* The sides of a lattice's cells, each measured when it is first asked for. */
typedef struct {
  const Pyramid *pyramid;
  PhotoMap map;
  float strength[2][SPAN + 1][SPAN + 1]; /* plus one, so that 0 is unknown */
} CellSides;

static double
strength_at (CellSides *sides, int axis, int line, int cell)
{
  if (ABS (line) > SPAN / 2 || ABS (cell) > SPAN / 2)
    return 0;

  float *known = &sides->strength[axis][line + SPAN / 2][cell + SPAN / 2];
  if (*known == 0)
    *known = 1 + lines_strength (sides->pyramid, &sides->map, axis, line, cell);
  return *known - 1;
}

static double
presence_at (CellSides *sides, int axis, int line, int cell)
{
  const double strength = strength_at (sides, axis, line, cell);

  return strength / (strength + 1);
}

/* The share of the sides that have a line. Among equals, the frame wins whose lines end at its
 * border and are heavier around the boxes. */
static double
frame_score (CellSides *sides, const int origin[2])
{
  double present = 0, beyond = 0, boxes = 0;

  for (int axis = 0; axis < 2; axis++)
    for (int i = 0; i <= SUDOKU_SIZE; i++) {
      const int line = origin[axis] + i, start = origin[1 - axis];
      const gboolean outer = i % SUDOKU_SIZE == 0;

      for (int cell = start; cell < start + SUDOKU_SIZE; cell++) {
        present += presence_at (sides, axis, line, cell) * (outer ? 0.5 : 1);
        if (!outer)
          boxes += log1p (strength_at (sides, axis, line, cell)) * (i % 3 == 0 ? 3 : -1);
      }
      if (!outer)
        beyond += presence_at (sides, axis, line, start - 1) +
                  presence_at (sides, axis, line, start + SUDOKU_SIZE);
    }
  return (present - 0.3 * beyond + 0.15 * boxes) / (2 * SUDOKU_CELLS);
}

/* Whether the lines go on past the frame, both across and down, and its boxes do not stand out. */
static gboolean
is_part_of_larger_grid (CellSides *sides, const int origin[2])
{
  gboolean has_boxes = TRUE;

  for (int axis = 0; axis < 2; axis++) {
    const int start = origin[1 - axis];
    double inside = 0, before = 0, after = 0, lightest_heavy = INFINITY, heaviest_light = 0;

    for (int i = 1; i < SUDOKU_SIZE; i++) {
      const int line = origin[axis] + i;
      double weight = 0;

      inside += presence_at (sides, axis, line, start + 4);
      before += presence_at (sides, axis, line, start - 1);
      after += presence_at (sides, axis, line, start + SUDOKU_SIZE);
      for (int cell = start; cell < start + SUDOKU_SIZE; cell++)
        weight += strength_at (sides, axis, line, cell);
      if (i % 3 == 0)
        lightest_heavy = MIN (lightest_heavy, weight);
      else
        heaviest_light = MAX (heaviest_light, weight);
    }
    if (MAX (before, after) < 0.85 * inside)
      return FALSE;
    has_boxes &= lightest_heavy > heaviest_light;
  }
  return !has_boxes;
}

/* Whether the lines stop two cells or more short of a side. */
static gboolean
is_around_smaller_grid (CellSides *sides, const int origin[2])
{
  for (int axis = 0; axis < 2; axis++) {
    double band[SUDOKU_SIZE] = { 0 };

    for (int cell = 0; cell < SUDOKU_SIZE; cell++)
      for (int i = 1; i < SUDOKU_SIZE; i++)
        band[cell] += presence_at (sides, axis, origin[axis] + i, origin[1 - axis] + cell);
    if (MIN (band[0] + band[1], band[7] + band[8]) < 0.3 * (band[3] + band[5]))
      return TRUE;
  }
  return FALSE;
}

static gboolean
fills_frame (const Lattice *lattice, const int origin[2])
{
  return lattice->first[0] == origin[0] && lattice->last[0] == origin[0] + SUDOKU_SIZE - 1 &&
         lattice->first[1] == origin[1] && lattice->last[1] == origin[1] + SUDOKU_SIZE - 1;
}

static SudokuFind
best_frame (const Pyramid *pyramid, const Lattice *lattice, int cells_in_tile)
{
  CellSides sides = { pyramid, lattice->map };
  int low[2], high[2], origin[2];
  SudokuFind best = { .score = 0 };

  photo_map_zoom (&sides.map, 0, 1.0 / cells_in_tile);
  for (int axis = 0; axis < 2; axis++) {
    const int first = lattice->first[axis] * cells_in_tile;
    const int last = (lattice->last[axis] + 1) * cells_in_tile - SUDOKU_SIZE;

    low[axis] = MIN (first, last) - (cells_in_tile == 1);
    high[axis] = MAX (first, last) + (cells_in_tile == 1);
  }
  for (origin[0] = low[0]; origin[0] <= high[0]; origin[0] += cells_in_tile)
    for (origin[1] = low[1]; origin[1] <= high[1]; origin[1] += cells_in_tile) {
      SudokuFind find = { .score = frame_score (&sides, origin) };

      /* Tiles that make exactly nine by nine need no lines between them. */
      if (cells_in_tile == 1 && fills_frame (lattice, origin))
        find.score = MAX (find.score, 0.7 * lattice->n_places / SUDOKU_CELLS);

      for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
        const PhotoPoint own = photo_grid_own_corner (i);

        find.corners.corner[i] =
          photo_map_point (&sides.map, origin[0] + 4.5 + 3 * own.x, origin[1] + 4.5 + 3 * own.y);
      }
      if (find.score > best.score && photo_grid_is_convex (&find.corners) &&
          !is_around_smaller_grid (&sides, origin)) {
        best = find;
        best.is_part = is_part_of_larger_grid (&sides, origin);
      }
    }
  return best;
}

static gboolean
is_worth_trying (const Lattice *lattice, int cells_in_tile)
{
  const PhotoPoint from = photo_map_point (&lattice->map, 0, 0);
  const PhotoPoint to = photo_map_point (&lattice->map, 1, 1);
  const int most_across = SUDOKU_SIZE / cells_in_tile;

  return hypot (to.x - from.x, to.y - from.y) > G_SQRT2 * LEAST_CELL * cells_in_tile &&
         (cells_in_tile == 1 ? lattice->n_places >= 3
                             : lattice->n_places <= most_across * (most_across + 1));
}

/* Whether each corner of one is within so many cells of the other's. */
static gboolean
are_near (const PhotoGrid *grid, const PhotoGrid *other, double cells)
{
  const double near = cells * sqrt (photo_grid_area (other)) / SUDOKU_SIZE;

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++)
    if (hypot (grid->corner[i].x - other->corner[i].x, grid->corner[i].y - other->corner[i].y) >
        near)
      return FALSE;
  return TRUE;
}

static int
better_first (gconstpointer a, gconstpointer b)
{
  const double difference = ((const SudokuFind *) b)->score - ((const SudokuFind *) a)->score;

  return (difference > 0) - (difference < 0);
}

int
sudoku_find_grids (const Pyramid *pyramid, SudokuFind grids[SUDOKU_MOST_FINDS])
{
  g_autoptr (GArray) tiles = tiles_find (pyramid);
  g_autoptr (GArray) lattices = lattices_find (tiles);
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (SudokuFind));
  int n_grids = 0;

  for (int cells_in_tile = 1; cells_in_tile <= SUDOKU_SIZE; cells_in_tile *= 3)
    for (guint i = 0, tried = 0; i < lattices->len && tried < GUESSES; i++) {
      const Lattice *lattice = &g_array_index (lattices, Lattice, i);

      if (!is_worth_trying (lattice, cells_in_tile))
        continue;
      tried++;

      SudokuFind find = best_frame (pyramid, lattice, cells_in_tile);
      if (find.score < least_share)
        continue;
      /* Today's puzzle is larger than yesterday's solution. */
      find.score *= pow (photo_grid_area (&find.corners), 0.25);
      find.corners = photo_grid_upright (&find.corners);
      g_array_append_val (finds, find);
    }

  g_array_sort (finds, better_first);
  for (guint i = 0; i < finds->len && n_grids < SUDOKU_MOST_FINDS; i++) {
    SudokuFind find = g_array_index (finds, SudokuFind, i);
    gboolean is_new = TRUE;

    for (int j = 0; j < n_grids; j++) {
      is_new &= !are_near (&find.corners, &grids[j].corners, 0.5);
      find.is_part |= grids[j].is_part && are_near (&find.corners, &grids[j].corners, SUDOKU_SIZE);
    }
    if (is_new)
      grids[n_grids++] = find;
  }
  return n_grids;
}
