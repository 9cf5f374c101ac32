/* Divide and conquer, as the textbook has it. Cut the board into quadrants: one holds the hole.
 * A tile at the centre covers one cell of each of the other three, and that cell is their hole.
 *
 * Invariant: every call gets a square board with exactly one cell that it must leave alone. */
#include "solver/tromino/cover.h"

typedef struct {
  guint32 *numbers;
  int side;
  guint32 tiles;
} Covering;

static void
cover (Covering *covering, TrominoCell origin, int size, TrominoCell hole)
{
  if (size == 1)
    return;

  guint32 tile = ++covering->tiles;
  int half = size / 2;

  for (TrominoCorner q = TROMINO_TOP_LEFT; q <= TROMINO_BOTTOM_RIGHT; q++) {
    TrominoCell start = tromino_cell_towards (origin, q, half);
    TrominoRegion quadrant = { start.row, start.column, half, half };

    if (tromino_region_contains (quadrant, hole)) {
      cover (covering, start, half, hole);
    } else {
      TrominoCell at_centre = tromino_cell_towards (start, tromino_corner_opposite (q), half - 1);

      covering->numbers[(gsize) at_centre.row * covering->side + at_centre.column] = tile;
      cover (covering, start, half, at_centre);
    }
  }
}

guint32 *
tromino_cover (int order, TrominoCell hole)
{
  int side = 1 << order;
  Covering covering = { g_new0 (guint32, (gsize) side * side), side, 0 };

  cover (&covering, (TrominoCell){ 0, 0 }, side, hole);
  return covering.numbers;
}
