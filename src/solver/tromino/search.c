/* Backtracking. Some tile must cover the cell with the fewest choices, so try each that does.
 * When the open cells fall apart, every part is a puzzle of its own and needs a multiple of three
 * cells. One early mistake can cost a large board very many trials, so a search that runs long
 * starts again, with its choices shuffled and a larger allowance.
 *
 * Invariant: IMPOSSIBLE comes only from a round that tried everything. */
#include "solver/tromino/search.h"

#define N_CHOICES (TROMINO_N_CORNERS * TROMINO_TILE_CELLS)
#define FIRST_ALLOWANCE 600
#define MANY_CHOICES 6

typedef struct {
  TrominoTiles *tiles;
  GRand *shuffle;
  int trials_left;
} Search;

/* Counts choices for a whole row at once: at_least[n] has the cells with more than n of them. */
static void
count_choices (const TrominoArea *area, int row, guint32 at_least[MANY_CHOICES])
{
  guint32 here = area->rows[row];
  const guint32 beside[] = { row > 0 ? area->rows[row - 1] : 0,
                             row + 1 < TROMINO_AREA_SIDE ? area->rows[row + 1] : 0 };

  for (int n = 0; n < MANY_CHOICES; n++)
    at_least[n] = 0;
  for (gsize side = 0; side < G_N_ELEMENTS (beside); side++) {
    guint32 there = beside[side];
    /* In each 2×2 block around a cell, a tile needs two of the other three cells. */
    const guint32 fits[] = {
      there & here >> 1, there & there >> 1, (here & there) >> 1,
      there & here << 1, there & there << 1, (here & there) << 1,
    };

    for (gsize i = 0; i < G_N_ELEMENTS (fits); i++) {
      for (int n = MANY_CHOICES - 1; n > 0; n--)
        at_least[n] |= at_least[n - 1] & fits[i];
      at_least[0] |= fits[i];
    }
  }
}

/* An area's first cell never has more than four choices, so some cell has fewer than many. */
static TrominoCell
cell_with_fewest_choices (const TrominoArea *area)
{
  TrominoCell best = { 0, 0 };
  int fewest = MANY_CHOICES;

  for (int row = 0; row < TROMINO_AREA_SIDE && fewest > 0; row++) {
    guint32 at_least[MANY_CHOICES];

    if (area->rows[row] == 0)
      continue;
    count_choices (area, row, at_least);
    for (int n = 0; n < fewest; n++) {
      guint32 cells = area->rows[row] & ~at_least[n];

      if (cells != 0) {
        best = (TrominoCell){ row, g_bit_nth_lsf (cells, -1) };
        fewest = n;
      }
    }
  }
  return best;
}

static TrominoSearchResult cover_area (Search *search, TrominoArea area);

static TrominoSearchResult
cover_part (Search *search, const TrominoArea *part)
{
  TrominoCell cell = cell_with_fewest_choices (part);
  int first_choice = g_rand_int_range (search->shuffle, 0, N_CHOICES);
  int tiles_before = search->tiles->count;

  for (int i = 0; i < N_CHOICES; i++) {
    int choice = (first_choice + i) % N_CHOICES;
    TrominoTile tile =
      tromino_tile_through (cell, choice / TROMINO_N_CORNERS, choice % TROMINO_N_CORNERS);

    if (!tromino_area_has_tile (part, tile))
      continue;
    if (search->trials_left-- <= 0)
      return TROMINO_SEARCH_GAVE_UP;

    TrominoArea rest = *part;
    tromino_area_remove_tile (&rest, tile);
    search->tiles->items[search->tiles->count++] = tile;

    TrominoSearchResult result = cover_area (search, rest);
    if (result != TROMINO_SEARCH_IMPOSSIBLE)
      return result;
    search->tiles->count = tiles_before;
  }
  return TROMINO_SEARCH_IMPOSSIBLE;
}

/* The smallest part goes first, because it is the quickest to fail. */
static TrominoSearchResult
cover_area (Search *search, TrominoArea area)
{
  TrominoArea unseen = area, part, smallest;
  int smallest_count = G_MAXINT;

  while (tromino_area_take_part (&unseen, &part)) {
    int count = tromino_area_count (&part);

    if (count % TROMINO_TILE_CELLS != 0)
      return TROMINO_SEARCH_IMPOSSIBLE;
    if (count < smallest_count) {
      smallest = part;
      smallest_count = count;
    }
  }
  if (smallest_count == G_MAXINT)
    return TROMINO_SEARCH_COVERED;

  TrominoSearchResult result = cover_part (search, &smallest);
  if (result != TROMINO_SEARCH_COVERED)
    return result;
  tromino_area_subtract (&area, &smallest);
  return cover_area (search, area);
}

TrominoSearchResult
tromino_search (const TrominoArea *area, int max_trials, const SolverWatch *watch,
                TrominoTiles *tiles)
{
  g_autoptr (GRand) shuffle = g_rand_new_with_seed (0);
  TrominoSearchResult result = TROMINO_SEARCH_GAVE_UP;

  for (int allowance = FIRST_ALLOWANCE;
       result == TROMINO_SEARCH_GAVE_UP && max_trials > 0 && !solver_watch_is_cancelled (watch);
       allowance += allowance / 8) {
    Search search = { tiles, shuffle, MIN (allowance, max_trials) };

    max_trials -= search.trials_left;
    tiles->count = 0;
    result = cover_area (&search, *area);
  }
  return result;
}

TrominoArea
tromino_search_unreachable (const TrominoArea *area)
{
  TrominoArea unreachable;

  for (int row = 0; row < TROMINO_AREA_SIDE; row++) {
    guint32 at_least[MANY_CHOICES];

    count_choices (area, row, at_least);
    unreachable.rows[row] = area->rows[row] & ~at_least[0];
  }
  return unreachable;
}
