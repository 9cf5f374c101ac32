/* Bit c of word r is the cell in row r and column c, so a shift moves a whole row sideways. */
#include "solver/tromino/area.h"

gboolean
tromino_area_fits (TrominoBoard board)
{
  return MAX (board.rows, board.columns) <= TROMINO_AREA_SIDE;
}

TrominoArea
tromino_area_of_board (TrominoBoard board)
{
  TrominoArea area = { 0 };

  g_assert (tromino_area_fits (board));

  for (int row = 0; row < board.rows; row++)
    area.rows[row] = G_MAXUINT32 >> (TROMINO_AREA_SIDE - board.columns);
  area.rows[board.hole.row] &= ~(1U << board.hole.column);
  return area;
}

gboolean
tromino_area_has (const TrominoArea *area, TrominoCell cell)
{
  const TrominoRegion square = { 0, 0, TROMINO_AREA_SIDE, TROMINO_AREA_SIDE };

  return tromino_region_contains (square, cell) && (area->rows[cell.row] >> cell.column & 1);
}

gboolean
tromino_area_has_tile (const TrominoArea *area, TrominoTile tile)
{
  for (int i = 0; i < TROMINO_TILE_CELLS; i++)
    if (!tromino_area_has (area, tromino_tile_cell (tile, i)))
      return FALSE;
  return TRUE;
}

int
tromino_area_count (const TrominoArea *area)
{
  int count = 0;

  for (int row = 0; row < TROMINO_AREA_SIDE; row++)
    if (area->rows[row] != 0)
      count += __builtin_popcount (area->rows[row]);
  return count;
}

void
tromino_area_remove_tile (TrominoArea *area, TrominoTile tile)
{
  for (int i = 0; i < TROMINO_TILE_CELLS; i++) {
    TrominoCell cell = tromino_tile_cell (tile, i);

    area->rows[cell.row] &= ~(1U << cell.column);
  }
}

void
tromino_area_subtract (TrominoArea *area, const TrominoArea *other)
{
  for (int row = 0; row < TROMINO_AREA_SIDE; row++)
    area->rows[row] &= ~other->rows[row];
}

/* Adds to `part` the cells of one row that `seeds` reach, and floods on from those. */
static void
flood (const TrominoArea *area, TrominoArea *part, int row, guint32 seeds)
{
  if (row < 0 || row >= TROMINO_AREA_SIDE)
    return;

  guint32 open = area->rows[row] & ~part->rows[row];
  guint32 reached = 0;

  for (guint32 more = seeds & open; more != 0; more = (more << 1 | more >> 1) & open & ~reached)
    reached |= more;
  if (reached == 0)
    return;
  part->rows[row] |= reached;
  flood (area, part, row + 1, reached);
  flood (area, part, row - 1, reached);
}

gboolean
tromino_area_take_part (TrominoArea *area, TrominoArea *part)
{
  *part = (TrominoArea){ 0 };
  for (int row = 0; row < TROMINO_AREA_SIDE; row++) {
    if (area->rows[row] != 0) {
      flood (area, part, row, area->rows[row] & -area->rows[row]);
      tromino_area_subtract (area, part);
      return TRUE;
    }
  }
  return FALSE;
}
