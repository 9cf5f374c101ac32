/* Tiles placed by hand, and what can be said about them. */
#pragma once

#include "solver/tromino/search.h"

typedef struct {
  TrominoBoard board; /* at most 32×32 while there are tiles */
  TrominoTiles tiles; /* as placed; none overlaps another, the hole or the edge */
  int n_fixed;        /* so many of the first tiles are given, and stay */
} TrominoAttempt;

typedef enum {
  TROMINO_VERDICT_UNKNOWN,
  TROMINO_VERDICT_OPEN, /* the rest can be covered */
  TROMINO_VERDICT_COMPLETE,
  TROMINO_VERDICT_NO_TILING,   /* not even the empty board can */
  TROMINO_VERDICT_UNREACHABLE, /* no tile fits on the stuck cells */
  TROMINO_VERDICT_CUT_OFF,     /* the stuck cells are walled in, and no multiple of 3 */
  TROMINO_VERDICT_DEAD_END,    /* every way to go on was tried */
} TrominoVerdict;

typedef enum {
  TROMINO_HINT_NONE,
  TROMINO_HINT_CENTRE, /* the tile that divide and conquer would place next */
  TROMINO_HINT_PLACE,
  TROMINO_HINT_REMOVE,    /* without this tile the rest can be covered */
  TROMINO_HINT_TAKE_BACK, /* a likely culprit, though others may have to go too */
} TrominoHintKind;

typedef struct {
  TrominoVerdict verdict;
  TrominoArea stuck;
  TrominoHintKind hint;
  TrominoTile hint_tile;
  TrominoRegion hint_region; /* the sub-board of a centre tile */
} TrominoReview;

/* The index of the tile on the cell, or -1. */
int tromino_attempt_find (const TrominoAttempt *attempt, TrominoCell cell);
/* Finds room for a tile on the cell: of the given shape, or else of the next that fits. */
gboolean tromino_attempt_fit (const TrominoAttempt *attempt, TrominoCell cell, TrominoCorner shape,
                              TrominoTile *tile);

/* FALSE, with nothing changed, if the tile does not fit. */
gboolean tromino_attempt_place (TrominoAttempt *attempt, TrominoTile tile);
void tromino_attempt_remove (TrominoAttempt *attempt, int index);
/* Turns the tile on the cell to the next shape that fits there. FALSE if none does. */
gboolean tromino_attempt_turn (TrominoAttempt *attempt, TrominoCell cell);
/* Keeps the tiles that fit the new board. */
void tromino_attempt_set_board (TrominoAttempt *attempt, TrominoBoard board);
void tromino_attempt_follow_hint (TrominoAttempt *attempt, const TrominoReview *review);

/* Takes up to about a second on a large board. Up to 8×8 the verdict is never unknown. */
TrominoReview tromino_attempt_review (const TrominoAttempt *attempt, const SolverWatch *watch);
