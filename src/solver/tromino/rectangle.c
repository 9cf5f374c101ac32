/* Two tiles make a 2×3 block, and blocks fill any strip 3 wide of even length and any strip 6
 * wide. Cutting off such a strip keeps the number of cells modulo 3. So cut strips until only a
 * core of at most 11×11 is left around the hole, and cover that by search.
 *
 * Invariant: what is left has a tiling, by the theorem of Chu and Johnsonbaugh and of Ash and
 * Golomb, which tromino_rectangle_obstacle() states. */
#include "solver/tromino/rectangle.h"

#include "solver/tromino/search.h"

TrominoObstacle
tromino_rectangle_obstacle (TrominoBoard board)
{
  gboolean upright = board.rows > board.columns;
  int width = MIN (board.rows, board.columns), length = MAX (board.rows, board.columns);
  int across = upright ? board.hole.column : board.hole.row;
  int along = upright ? board.hole.row : board.hole.column;

  if ((width % 3) * (length % 3) % 3 != 1)
    return TROMINO_OBSTACLE_CELL_COUNT;
  if (width == 1 && length > 1)
    return TROMINO_OBSTACLE_ONE_WIDE;
  if (width == 2 && along % 3 == 2)
    return TROMINO_OBSTACLE_TWO_WIDE;
  if (width == 5 && length == 5 && (across % 2 != 0 || along % 2 != 0))
    return TROMINO_OBSTACLE_FIVE_BY_FIVE;
  if (width == 5 && across == 2 && (along == 1 || along == length - 2))
    return TROMINO_OBSTACLE_FIVE_WIDE;
  return TROMINO_OBSTACLE_NONE;
}

gboolean
tromino_rectangle_depends_on_hole (TrominoBoard board)
{
  int width = MIN (board.rows, board.columns), length = MAX (board.rows, board.columns);

  return (width == 2 || width == 5) && length >= 5 && length % 3 == 2;
}

static TrominoBoard
board_within (TrominoRegion region, TrominoCell hole)
{
  return (TrominoBoard){ region.rows,
                         region.columns,
                         { hole.row - region.top, hole.column - region.left } };
}

static guint32 *
number_at (const TrominoPlan *plan, TrominoCell cell)
{
  return &plan->numbers[cell.row * plan->board.columns + cell.column];
}

/* A tile has seven neighbours at most, so one of eight colours is always free. */
static guint8
first_free_colour (const TrominoPlan *plan, TrominoTile tile)
{
  static const TrominoCell sides[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  gulong taken = 0;

  for (int i = 0; i < TROMINO_TILE_CELLS; i++) {
    TrominoCell cell = tromino_tile_cell (tile, i);

    for (gsize s = 0; s < G_N_ELEMENTS (sides); s++) {
      TrominoCell next = { cell.row + sides[s].row, cell.column + sides[s].column };

      if (tromino_board_contains (plan->board, next) && *number_at (plan, next) != 0)
        taken |= 1UL << tromino_plan_tile (plan, *number_at (plan, next) - 1)->colour;
    }
  }
  return g_bit_nth_lsf (~taken, -1);
}

static void
place (TrominoPlan *plan, TrominoTile tile)
{
  TrominoPlannedTile planned = { tile, plan->pieces->len, first_free_colour (plan, tile) };

  g_array_append_val (plan->tiles, planned);
  for (int i = 0; i < TROMINO_TILE_CELLS; i++)
    *number_at (plan, tromino_tile_cell (tile, i)) = plan->tiles->len;
}

/* The region's sides are multiples of the block's, which is 2×3 or 3×2. */
static void
fill_with_blocks (TrominoPlan *plan, TrominoRegion region, int rows, int columns)
{
  for (int top = region.top; top < region.top + region.rows; top += rows) {
    for (int left = region.left; left < region.left + region.columns; left += columns) {
      place (plan, (TrominoTile){ { top, left }, TROMINO_BOTTOM_RIGHT });
      place (plan, (TrominoTile){ { top + rows - 2, left + columns - 2 }, TROMINO_TOP_LEFT });
    }
  }
}

static void
fill_strip (TrominoPlan *plan, TrominoRegion strip)
{
  int top = strip.top, left = strip.left, rows = strip.rows, columns = strip.columns;

  if (rows % 2 == 0 && columns % 3 == 0) {
    fill_with_blocks (plan, strip, 2, 3);
  } else if (rows % 3 == 0 && columns % 2 == 0) {
    fill_with_blocks (plan, strip, 3, 2);
  } else if (rows == 6) {
    /* An odd length is 3 and an even length. */
    fill_with_blocks (plan, (TrominoRegion){ top, left, 6, 3 }, 2, 3);
    fill_with_blocks (plan, (TrominoRegion){ top, left + 3, 6, columns - 3 }, 3, 2);
  } else {
    fill_with_blocks (plan, (TrominoRegion){ top, left, 3, 6 }, 3, 2);
    fill_with_blocks (plan, (TrominoRegion){ top + 3, left, rows - 3, 6 }, 2, 3);
  }
}

static void
fill_core (TrominoPlan *plan, TrominoRegion core)
{
  TrominoArea area = tromino_area_of_board (board_within (core, plan->board.hole));
  TrominoTiles tiles;
  TrominoSearchResult result = tromino_search (&area, G_MAXINT, NULL, &tiles);

  g_assert (result == TROMINO_SEARCH_COVERED);
  for (int i = 0; i < tiles.count; i++) {
    tiles.items[i].origin.row += core.top;
    tiles.items[i].origin.column += core.left;
    place (plan, tiles.items[i]);
  }
}

/* Looks for a strip along one of the four sides that leaves a board with a tiling. */
static gboolean
find_strip (TrominoRegion whole, TrominoCell hole, TrominoPiece *piece)
{
  int top = whole.top, left = whole.left, rows = whole.rows, columns = whole.columns;

  for (int width = 3; width <= 6; width += 3) {
    const TrominoPiece cuts[] = {
      { { top, left, width, columns }, { top + width, left, rows - width, columns } },
      { { top, left, rows, width }, { top, left + width, rows, columns - width } },
      { { top + rows - width, left, width, columns }, { top, left, rows - width, columns } },
      { { top, left + columns - width, rows, width }, { top, left, rows, columns - width } },
    };

    for (gsize i = 0; i < G_N_ELEMENTS (cuts); i++) {
      if (cuts[i].region.rows * cuts[i].region.columns % 6 == 0 &&
          tromino_region_contains (cuts[i].rest, hole) &&
          tromino_rectangle_obstacle (board_within (cuts[i].rest, hole)) == TROMINO_OBSTACLE_NONE) {
        *piece = cuts[i];
        return TRUE;
      }
    }
  }
  return FALSE;
}

TrominoPlan *
tromino_plan_new (TrominoBoard board)
{
  if (tromino_rectangle_obstacle (board) != TROMINO_OBSTACLE_NONE)
    return NULL;

  TrominoPlan *plan = g_new (TrominoPlan, 1);
  *plan = (TrominoPlan){
    .board = board,
    .pieces = g_array_new (FALSE, FALSE, sizeof (TrominoPiece)),
    .tiles = g_array_new (FALSE, FALSE, sizeof (TrominoPlannedTile)),
    .numbers = g_new0 (guint32, (gsize) board.rows * board.columns),
  };

  for (TrominoRegion left_over = tromino_board_region (board); left_over.rows > 0;) {
    TrominoPiece piece = { .region = left_over };
    guint first_tile = plan->tiles->len;

    if (find_strip (left_over, board.hole, &piece))
      fill_strip (plan, piece.region);
    else
      fill_core (plan, left_over);
    piece.first_tile = first_tile;
    piece.n_tiles = plan->tiles->len - first_tile;
    g_array_append_val (plan->pieces, piece);
    left_over = piece.rest;
  }
  return plan;
}

void
tromino_plan_free (TrominoPlan *plan)
{
  g_array_unref (plan->pieces);
  g_array_unref (plan->tiles);
  g_free (plan->numbers);
  g_free (plan);
}

const TrominoPiece *
tromino_plan_piece (const TrominoPlan *plan, guint index)
{
  return &g_array_index (plan->pieces, TrominoPiece, index);
}

const TrominoPlannedTile *
tromino_plan_tile (const TrominoPlan *plan, guint index)
{
  return &g_array_index (plan->tiles, TrominoPlannedTile, index);
}
