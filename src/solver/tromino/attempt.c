/* A review looks for the plainest reason first: a cell that no tile can reach, then a walled-in
 * part of the wrong size, and only then a search. While the tiles agree with divide and conquer,
 * the hint is its next tile, so that hints teach the method.
 *
 * Invariant: a hint to place a tile is part of a whole tiling. */
#include "solver/tromino/attempt.h"

#include <string.h>

#include "solver/tromino/call.h"
#include "solver/tromino/rectangle.h"

#define REVIEW_TRIALS 200000
#define TRIALS_WITHOUT_A_TILE 4000
#define TILES_TO_SUSPECT 24

static TrominoArea
open_cells (const TrominoAttempt *attempt)
{
  TrominoArea open = tromino_area_of_board (attempt->board);

  for (int i = 0; i < attempt->tiles.count; i++)
    tromino_area_remove_tile (&open, attempt->tiles.items[i]);
  return open;
}

int
tromino_attempt_find (const TrominoAttempt *attempt, TrominoCell cell)
{
  for (int i = 0; i < attempt->tiles.count; i++)
    if (tromino_tile_covers (attempt->tiles.items[i], cell))
      return i;
  return -1;
}

gboolean
tromino_attempt_fit (const TrominoAttempt *attempt, TrominoCell cell, TrominoCorner shape,
                     TrominoTile *tile)
{
  TrominoArea open = open_cells (attempt);

  for (int turns = 0; turns < TROMINO_N_CORNERS; turns++) {
    for (int i = 0; i < TROMINO_TILE_CELLS; i++) {
      *tile = tromino_tile_through (cell, i, shape);
      if (tromino_area_has_tile (&open, *tile))
        return TRUE;
    }
    shape = tromino_corner_clockwise (shape);
  }
  return FALSE;
}

gboolean
tromino_attempt_place (TrominoAttempt *attempt, TrominoTile tile)
{
  if (!tromino_area_fits (attempt->board))
    return FALSE;

  TrominoArea open = open_cells (attempt);
  if (!tromino_area_has_tile (&open, tile))
    return FALSE;
  attempt->tiles.items[attempt->tiles.count++] = tile;
  return TRUE;
}

void
tromino_attempt_remove (TrominoAttempt *attempt, int index)
{
  TrominoTiles *tiles = &attempt->tiles;

  g_return_if_fail (index >= 0 && index < tiles->count);

  tiles->count--;
  memmove (&tiles->items[index], &tiles->items[index + 1],
           (tiles->count - index) * sizeof (TrominoTile));
}

gboolean
tromino_attempt_turn (TrominoAttempt *attempt, TrominoCell cell)
{
  int index = tromino_attempt_find (attempt, cell);

  if (index < attempt->n_fixed)
    return FALSE;

  TrominoAttempt without = *attempt;
  TrominoTile old = attempt->tiles.items[index], turned;

  tromino_attempt_remove (&without, index);
  if (!tromino_attempt_fit (&without, cell, tromino_corner_clockwise (old.open), &turned) ||
      tromino_tile_equal (turned, old))
    return FALSE;
  attempt->tiles.items[index] = turned;
  return TRUE;
}

void
tromino_attempt_set_board (TrominoAttempt *attempt, TrominoBoard board)
{
  TrominoTiles *tiles = &attempt->tiles;
  TrominoArea cells = { 0 };
  int kept = 0;

  if (tromino_area_fits (board))
    cells = tromino_area_of_board (board);
  for (int i = 0; i < tiles->count; i++)
    if (tromino_area_has_tile (&cells, tiles->items[i]))
      tiles->items[kept++] = tiles->items[i];
  tiles->count = kept;
  attempt->board = board;
}

void
tromino_attempt_follow_hint (TrominoAttempt *attempt, const TrominoReview *review)
{
  if (review->hint == TROMINO_HINT_CENTRE || review->hint == TROMINO_HINT_PLACE)
    tromino_attempt_place (attempt, review->hint_tile);
  else if (review->hint != TROMINO_HINT_NONE)
    tromino_attempt_remove (
      attempt, tromino_attempt_find (attempt, tromino_tile_cell (review->hint_tile, 0)));
}

static gboolean
suggest_centre (const TrominoAttempt *attempt, const TrominoArea *open, TrominoReview *review)
{
  TrominoCall call;

  if (tromino_board_order (attempt->board) < 0)
    return FALSE;
  for (int i = 0; i < attempt->tiles.count; i++) {
    TrominoTile tile = attempt->tiles.items[i];

    tromino_call_covering (attempt->board, tromino_tile_cell (tile, 0), &call);
    if (!tromino_tile_equal (tromino_call_tile (&call), tile))
      return FALSE;
  }

  guint64 turn = 1;
  do
    call = tromino_call_at_turn (attempt->board, TROMINO_BY_CALL, turn++);
  while (!tromino_area_has_tile (open, tromino_call_tile (&call)));
  review->hint = TROMINO_HINT_CENTRE;
  review->hint_tile = tromino_call_tile (&call);
  review->hint_region = tromino_call_region (&call);
  return TRUE;
}

/* A corner counts: a tile there can be all that keeps another off a cell. */
static gboolean
touches (TrominoTile tile, const TrominoArea *cells)
{
  for (int i = 0; i < TROMINO_TILE_CELLS; i++) {
    TrominoCell cell = tromino_tile_cell (tile, i);

    for (int row = cell.row - 1; row <= cell.row + 1; row++)
      for (int column = cell.column - 1; column <= cell.column + 1; column++)
        if (tromino_area_has (cells, (TrominoCell){ row, column }))
          return TRUE;
  }
  return FALSE;
}

/* Where cells are stuck, the tiles beside them are suspected; the latest first. */
static void
suggest_removal (const TrominoAttempt *attempt, const SolverWatch *watch, TrominoReview *review)
{
  gboolean anywhere = tromino_area_count (&review->stuck) == 0;
  int suspects = 0;

  for (int i = attempt->tiles.count - 1; i >= attempt->n_fixed && suspects < TILES_TO_SUSPECT;
       i--) {
    TrominoTile tile = attempt->tiles.items[i];

    if (!anywhere && !touches (tile, &review->stuck))
      continue;
    if (suspects++ == 0) {
      review->hint = TROMINO_HINT_TAKE_BACK;
      review->hint_tile = tile;
    }

    TrominoAttempt without = *attempt;
    TrominoTiles rest;

    tromino_attempt_remove (&without, i);
    TrominoArea open = open_cells (&without);
    if (tromino_search (&open, TRIALS_WITHOUT_A_TILE, watch, &rest) == TROMINO_SEARCH_COVERED) {
      review->hint = TROMINO_HINT_REMOVE;
      review->hint_tile = tile;
      return;
    }
  }
}

/* Finds the smallest walled-in part that is no multiple of three. */
static gboolean
find_cut_off (TrominoArea open, TrominoArea *cut_off)
{
  TrominoArea part;
  int fewest = G_MAXINT;

  while (tromino_area_take_part (&open, &part)) {
    int count = tromino_area_count (&part);

    if (count % TROMINO_TILE_CELLS != 0 && count < fewest) {
      *cut_off = part;
      fewest = count;
    }
  }
  return fewest != G_MAXINT;
}

static void
judge (const TrominoArea *open, const SolverWatch *watch, TrominoReview *review)
{
  TrominoTiles rest;

  review->stuck = tromino_search_unreachable (open);
  if (tromino_area_count (&review->stuck) > 0) {
    review->verdict = TROMINO_VERDICT_UNREACHABLE;
    return;
  }
  if (find_cut_off (*open, &review->stuck)) {
    review->verdict = TROMINO_VERDICT_CUT_OFF;
    return;
  }

  TrominoSearchResult result = tromino_search (open, REVIEW_TRIALS, watch, &rest);
  if (result == TROMINO_SEARCH_IMPOSSIBLE) {
    review->verdict = TROMINO_VERDICT_DEAD_END;
  } else if (result == TROMINO_SEARCH_COVERED) {
    review->verdict = TROMINO_VERDICT_OPEN;
    review->hint = TROMINO_HINT_PLACE;
    review->hint_tile = rest.items[0];
  }
}

TrominoReview
tromino_attempt_review (const TrominoAttempt *attempt, const SolverWatch *watch)
{
  TrominoReview review = { .verdict = TROMINO_VERDICT_UNKNOWN };
  TrominoArea open = open_cells (attempt);

  if (tromino_rectangle_obstacle (attempt->board) != TROMINO_OBSTACLE_NONE)
    review.verdict = TROMINO_VERDICT_NO_TILING;
  else if (tromino_area_count (&open) == 0)
    review.verdict = TROMINO_VERDICT_COMPLETE;
  else if (suggest_centre (attempt, &open, &review))
    review.verdict = TROMINO_VERDICT_OPEN;
  else
    judge (&open, watch, &review);

  if (review.hint == TROMINO_HINT_NONE && attempt->tiles.count > 0 &&
      review.verdict != TROMINO_VERDICT_NO_TILING && review.verdict != TROMINO_VERDICT_COMPLETE)
    suggest_removal (attempt, watch, &review);
  return review;
}
