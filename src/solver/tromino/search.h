/* Covers any set of cells by trial, or proves that it cannot be done. */
#pragma once

#include "solver/tromino/area.h"
#include "solver/watch.h"

#define TROMINO_AREA_MAX_TILES (TROMINO_AREA_SIDE * TROMINO_AREA_SIDE / TROMINO_TILE_CELLS)

typedef enum {
  TROMINO_SEARCH_COVERED,
  TROMINO_SEARCH_IMPOSSIBLE,
  TROMINO_SEARCH_GAVE_UP, /* out of trials, or cancelled */
} TrominoSearchResult;

typedef struct {
  TrominoTile items[TROMINO_AREA_MAX_TILES];
  int count;
} TrominoTiles;

/* Tries about `max_trials` tiles at most. When covered, `tiles` holds the tiling, and the first is
 * at a cell with the fewest choices. The same area always gives the same answer. */
TrominoSearchResult tromino_search (const TrominoArea *area, int max_trials,
                                    const SolverWatch *watch, TrominoTiles *tiles);
/* The cells of the area on which no tile fits. */
TrominoArea tromino_search_unreachable (const TrominoArea *area);
