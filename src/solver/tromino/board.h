/* Boards, cells and L-shaped tiles. Rows and columns count from 0. */
#pragma once

#include <glib.h>

#define TROMINO_MAX_ORDER 30 /* of a 2^k × 2^k board; its tile numbers still fit 64 bits */
#define TROMINO_MAX_SIDE 200 /* of any other rectangle */
#define TROMINO_TILE_CELLS 3
#define TROMINO_N_CORNERS 4

/* A quadrant of a board, or a cell of a 2×2 block, in reading order. */
typedef enum {
  TROMINO_TOP_LEFT,
  TROMINO_TOP_RIGHT,
  TROMINO_BOTTOM_LEFT,
  TROMINO_BOTTOM_RIGHT,
} TrominoCorner;

typedef struct {
  int row, column;
} TrominoCell;

typedef struct {
  int top, left, rows, columns;
} TrominoRegion;

/* A 2×2 block less one cell. The open corner is the tile's shape. */
typedef struct {
  TrominoCell origin;
  TrominoCorner open;
} TrominoTile;

typedef struct {
  int rows, columns;
  TrominoCell hole;
} TrominoBoard;

gboolean tromino_cell_equal (TrominoCell a, TrominoCell b);
/* The cell `distance` down and to the right of `origin`, as far as the corner lies that way. */
TrominoCell tromino_cell_towards (TrominoCell origin, TrominoCorner corner, int distance);
TrominoCorner tromino_corner_opposite (TrominoCorner corner);
TrominoCorner tromino_corner_clockwise (TrominoCorner corner);
gboolean tromino_region_contains (TrominoRegion region, TrominoCell cell);

/* Cell 0 is the elbow, cell 1 lies beside it, and cell 2 above or below it. */
TrominoCell tromino_tile_cell (TrominoTile tile, int index);
/* The tile of that shape whose cell `index` is `cell`. */
TrominoTile tromino_tile_through (TrominoCell cell, int index, TrominoCorner open);
gboolean tromino_tile_covers (TrominoTile tile, TrominoCell cell);
gboolean tromino_tile_equal (TrominoTile a, TrominoTile b);

TrominoBoard tromino_board_of_order (int order, TrominoCell hole);
/* k for a 2^k × 2^k board, and -1 for any other rectangle. */
int tromino_board_order (TrominoBoard board);
TrominoRegion tromino_board_region (TrominoBoard board);
gboolean tromino_board_contains (TrominoBoard board, TrominoCell cell);
gboolean tromino_board_equal (TrominoBoard a, TrominoBoard b);
/* Whether the size is within the limits. The hole is not looked at. */
gboolean tromino_board_has_valid_size (TrominoBoard board);
/* The cell of the board that is nearest to `cell`. */
TrominoCell tromino_board_clamp (TrominoBoard board, TrominoCell cell);
/* How many tiles a tiling has, if there is one. */
guint64 tromino_board_tile_count (TrominoBoard board);
