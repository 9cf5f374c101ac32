/* Tiles any rectangle with one hole by cutting strips off it. */
#pragma once

#include "solver/tromino/board.h"

/* Why a board has no tiling. */
typedef enum {
  TROMINO_OBSTACLE_NONE,
  TROMINO_OBSTACLE_CELL_COUNT,   /* the cells but the hole are no multiple of 3 */
  TROMINO_OBSTACLE_ONE_WIDE,     /* no tile fits */
  TROMINO_OBSTACLE_TWO_WIDE,     /* the hole leaves each end a cell short or over */
  TROMINO_OBSTACLE_FIVE_BY_FIVE, /* nine cells need a tile each, and there are eight */
  TROMINO_OBSTACLE_FIVE_WIDE,    /* the hole is second from an end of the middle line */
} TrominoObstacle;

/* A strip with no hole, or the core around the hole, which comes last. */
typedef struct {
  TrominoRegion region;
  TrominoRegion rest; /* what is left once a strip is cut off; empty for the core */
  guint first_tile;   /* index among the plan's tiles */
  guint n_tiles;
} TrominoPiece;

typedef struct {
  TrominoTile tile;
  guint piece;
  guint8 colour; /* below 8, and unlike that of every tile that shares an edge */
} TrominoPlannedTile;

typedef struct {
  TrominoBoard board;
  GArray *pieces;   /* TrominoPiece */
  GArray *tiles;    /* TrominoPlannedTile, as placed; in a strip, each two make a 2×3 block */
  guint32 *numbers; /* row by row: 1 + the index of the cell's tile, or 0 for the hole */
} TrominoPlan;

TrominoObstacle tromino_rectangle_obstacle (TrominoBoard board);
/* Whether boards of this size have a tiling for some holes and none for others. */
gboolean tromino_rectangle_depends_on_hole (TrominoBoard board);

/* NULL if the board has an obstacle. Its sides are at most TROMINO_MAX_SIDE. */
TrominoPlan *tromino_plan_new (TrominoBoard board);
void tromino_plan_free (TrominoPlan *plan);
const TrominoPiece *tromino_plan_piece (const TrominoPlan *plan, guint index);
const TrominoPlannedTile *tromino_plan_tile (const TrominoPlan *plan, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoPlan, tromino_plan_free)
