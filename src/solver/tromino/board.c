/* A corner is two bits: the high one says bottom and the low one says right. Flipping a bit
 * mirrors the corner, which gives a tile's three cells from the one that it leaves open. */
#include "solver/tromino/board.h"

#define RIGHT 1U
#define BOTTOM 2U

gboolean
tromino_cell_equal (TrominoCell a, TrominoCell b)
{
  return a.row == b.row && a.column == b.column;
}

TrominoCell
tromino_cell_towards (TrominoCell origin, TrominoCorner corner, int distance)
{
  return (TrominoCell){ origin.row + (corner & BOTTOM ? distance : 0),
                        origin.column + (corner & RIGHT ? distance : 0) };
}

TrominoCorner
tromino_corner_opposite (TrominoCorner corner)
{
  return corner ^ (BOTTOM | RIGHT);
}

TrominoCorner
tromino_corner_clockwise (TrominoCorner corner)
{
  static const TrominoCorner next[] = {
    [TROMINO_TOP_LEFT] = TROMINO_TOP_RIGHT,
    [TROMINO_TOP_RIGHT] = TROMINO_BOTTOM_RIGHT,
    [TROMINO_BOTTOM_RIGHT] = TROMINO_BOTTOM_LEFT,
    [TROMINO_BOTTOM_LEFT] = TROMINO_TOP_LEFT,
  };

  return next[corner];
}

gboolean
tromino_region_contains (TrominoRegion region, TrominoCell cell)
{
  return cell.row >= region.top && cell.row - region.top < region.rows &&
         cell.column >= region.left && cell.column - region.left < region.columns;
}

static TrominoCorner
covered_corner (TrominoCorner open, int index)
{
  static const unsigned mirror[TROMINO_TILE_CELLS] = { BOTTOM | RIGHT, BOTTOM, RIGHT };

  return open ^ mirror[index];
}

TrominoCell
tromino_tile_cell (TrominoTile tile, int index)
{
  return tromino_cell_towards (tile.origin, covered_corner (tile.open, index), 1);
}

TrominoTile
tromino_tile_through (TrominoCell cell, int index, TrominoCorner open)
{
  return (TrominoTile){ tromino_cell_towards (cell, covered_corner (open, index), -1), open };
}

gboolean
tromino_tile_covers (TrominoTile tile, TrominoCell cell)
{
  for (int i = 0; i < TROMINO_TILE_CELLS; i++)
    if (tromino_cell_equal (tromino_tile_cell (tile, i), cell))
      return TRUE;
  return FALSE;
}

gboolean
tromino_tile_equal (TrominoTile a, TrominoTile b)
{
  return tromino_cell_equal (a.origin, b.origin) && a.open == b.open;
}

TrominoBoard
tromino_board_of_order (int order, TrominoCell hole)
{
  return (TrominoBoard){ 1 << order, 1 << order, hole };
}

int
tromino_board_order (TrominoBoard board)
{
  if (board.rows < 1 || board.rows != board.columns || (board.rows & (board.rows - 1)) != 0)
    return -1;
  return g_bit_nth_lsf (board.rows, -1);
}

TrominoRegion
tromino_board_region (TrominoBoard board)
{
  return (TrominoRegion){ 0, 0, board.rows, board.columns };
}

gboolean
tromino_board_contains (TrominoBoard board, TrominoCell cell)
{
  return tromino_region_contains (tromino_board_region (board), cell);
}

gboolean
tromino_board_equal (TrominoBoard a, TrominoBoard b)
{
  return a.rows == b.rows && a.columns == b.columns && tromino_cell_equal (a.hole, b.hole);
}

gboolean
tromino_board_has_valid_size (TrominoBoard board)
{
  return tromino_board_order (board) >= 0 || (MIN (board.rows, board.columns) >= 1 &&
                                              MAX (board.rows, board.columns) <= TROMINO_MAX_SIDE);
}

TrominoCell
tromino_board_clamp (TrominoBoard board, TrominoCell cell)
{
  return (TrominoCell){ CLAMP (cell.row, 0, board.rows - 1),
                        CLAMP (cell.column, 0, board.columns - 1) };
}

guint64
tromino_board_tile_count (TrominoBoard board)
{
  return ((guint64) board.rows * board.columns - 1) / TROMINO_TILE_CELLS;
}
