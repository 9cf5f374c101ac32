/* Any call of the recursion in cover.c, found in O(k) without running the ones before it. */
#pragma once

#include "solver/tromino/board.h"

/* The order in which the calls are taken. The tiling is the same. */
typedef enum {
  TROMINO_BY_CALL,  /* depth first, as the program runs */
  TROMINO_BY_LEVEL, /* breadth first, as the induction goes */
} TrominoSchedule;

/* The ways to sort the tiles into colours. */
typedef enum {
  TROMINO_COLOUR_NEIGHBOURS, /* no two alike; three colours on a 2^k board */
  TROMINO_COLOUR_DEPTH,      /* on a rectangle, by piece */
  TROMINO_COLOUR_SHAPE,
} TrominoColouring;

typedef struct {
  TrominoCell origin; /* of its sub-board */
  int order;          /* of its sub-board; a call of order 0 places no tile */
  TrominoCell hole;   /* the real hole, or a stand-in that an earlier tile covers */
  int depth;          /* 0 for the whole board */
  guint64 rank;       /* among the calls of its depth, from 0 */
  guint64 number;     /* of the tile that it places, from 1 */
} TrominoCall;

/* (4^order − 1) / 3: the tiles of a board, and also the calls above depth `order`. */
guint64 tromino_tiles_of_order (int order);

TrominoCall tromino_call_root (TrominoBoard board);
TrominoRegion tromino_call_region (const TrominoCall *call);

/* These need a call of order 1 or more. */
TrominoCorner tromino_call_quadrant_of (const TrominoCall *call, TrominoCell cell);
TrominoTile tromino_call_tile (const TrominoCall *call);
TrominoCall tromino_call_child (const TrominoCall *call, TrominoCorner quadrant);
/* When the call is taken, from 1. */
guint64 tromino_call_turn (const TrominoCall *call, TrominoSchedule schedule);
/* 0, 1 or 2, so that no two tiles that share an edge are alike. */
int tromino_call_colour (const TrominoCall *call);

/* The call that is taken at `turn`, from 1 to the number of tiles. */
TrominoCall tromino_call_at_turn (TrominoBoard board, TrominoSchedule schedule, guint64 turn);
/* The call at `depth` whose sub-board holds the cell. */
TrominoCall tromino_call_around (TrominoBoard board, TrominoCell cell, int depth);
/* Finds the call whose tile covers the cell. FALSE for the hole. */
gboolean tromino_call_covering (TrominoBoard board, TrominoCell cell, TrominoCall *call);
/* Fills in the tile numbers of one row, in time proportional to its length. */
void tromino_call_number_row (TrominoBoard board, int row, guint64 *numbers);
