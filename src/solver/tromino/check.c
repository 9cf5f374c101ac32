/* A patch is a connected set of cells with one label. An L is a tile, a lone cell is the hole, and
 * anything else is a fault. So only shapes count, and the labels may be anything. */
#include "solver/tromino/check.h"

#include <stdlib.h>

#include "solver/tromino/call.h"

/* With so few labels they name shapes or colours, and tiles of one label may touch. */
#define MOST_SHARED_LABELS 6

typedef struct {
  gint64 label;
  int start, size; /* within the finder's cells, where it is in reading order */
  gboolean is_settled;
} Patch;

typedef struct {
  const TrominoLabels *grid;
  int *cells;      /* indices, patch after patch */
  int *marks;      /* for each cell, the last search that took it */
  int search;      /* counts from 1 */
  GArray *patches; /* by label, and then in reading order */
  GArray *tiles;
  gboolean counts_from_zero;
} TileFinder;

static TrominoCell
cell_of (const TileFinder *finder, int index)
{
  return (TrominoCell){ index / finder->grid->columns, index % finder->grid->columns };
}

/* Takes a cell for the present search, if it has the label and is still free. */
static gboolean
take (TileFinder *finder, TrominoCell cell, gint64 label)
{
  const TrominoLabels *grid = finder->grid;
  int index = cell.row * grid->columns + cell.column;

  if (!tromino_board_contains ((TrominoBoard){ grid->rows, grid->columns }, cell) ||
      grid->labels[index] != label || finder->marks[index] == finder->search)
    return FALSE;
  finder->marks[index] = finder->search;
  return TRUE;
}

static int
compare_indices (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

static int
compare_patches (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Patch *) a)->label, second = ((const Patch *) b)->label;

  return (first > second) - (first < second);
}

static void
find_patches (TileFinder *finder)
{
  static const TrominoCell ways[] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };
  const TrominoLabels *grid = finder->grid;
  int end = 0;

  for (int seed = 0; seed < grid->rows * grid->columns; seed++) {
    Patch patch = { grid->labels[seed], end };

    if (patch.label == TROMINO_LABEL_UNCOVERED ||
        !take (finder, cell_of (finder, seed), patch.label))
      continue;
    finder->cells[end++] = seed;
    for (int i = patch.start; i < end; i++) {
      for (gsize way = 0; way < G_N_ELEMENTS (ways); way++) {
        TrominoCell at = cell_of (finder, finder->cells[i]);
        TrominoCell next = { at.row + ways[way].row, at.column + ways[way].column };

        if (take (finder, next, patch.label))
          finder->cells[end++] = next.row * grid->columns + next.column;
      }
    }
    patch.size = end - patch.start;
    qsort (finder->cells + patch.start, patch.size, sizeof (int), compare_indices);
    g_array_append_val (finder->patches, patch);
  }
  g_array_sort (finder->patches, compare_patches);
}

/* The first free cell in reading order must be the first of its tile, so there is no choice. */
static gboolean
split_into_shape (TileFinder *finder, const Patch *patch, int hole, TrominoCorner shape)
{
  finder->search++;
  if (hole >= 0)
    finder->marks[hole] = finder->search;
  for (int i = patch->start; i < patch->start + patch->size; i++) {
    TrominoTile tile = { cell_of (finder, finder->cells[i]), shape };

    if (finder->marks[finder->cells[i]] == finder->search)
      continue;
    tile.origin.column -= shape == TROMINO_TOP_LEFT;
    for (int part = 0; part < TROMINO_TILE_CELLS; part++)
      if (!take (finder, tromino_tile_cell (tile, part), patch->label))
        return FALSE;
    g_array_append_val (finder->tiles, tile);
  }
  return TRUE;
}

/* Adds the patch, less the cell `hole` if that is not -1, as tiles of one shape. */
static gboolean
split (TileFinder *finder, const Patch *patch, int hole)
{
  guint before = finder->tiles->len;

  for (TrominoCorner shape = 0; shape < TROMINO_N_CORNERS; shape++) {
    if (split_into_shape (finder, patch, hole, shape))
      return TRUE;
    g_array_set_size (finder->tiles, before);
  }
  return FALSE;
}

static gboolean
is_divide_and_conquer (TrominoBoard board, const GArray *tiles)
{
  TrominoCall call;

  if (tromino_board_order (board) < 0)
    return FALSE;
  for (guint i = 0; i < tiles->len; i++) {
    TrominoTile tile = g_array_index (tiles, TrominoTile, i);

    if (!tromino_call_covering (board, tromino_tile_cell (tile, 0), &call) ||
        !tromino_tile_equal (tromino_call_tile (&call), tile))
      return FALSE;
  }
  return TRUE;
}

static Patch *
patch_at (const TileFinder *finder, guint index)
{
  return &g_array_index (finder->patches, Patch, index);
}

static gboolean
starts_label (const TileFinder *finder, guint index)
{
  return index == 0 || index == finder->patches->len ||
         patch_at (finder, index - 1)->label != patch_at (finder, index)->label;
}

/* A broken tile leaves lone cells too. The hole is the one that is most marked as such. */
static Patch *
find_lone_hole (const TileFinder *finder)
{
  Patch *hole = NULL;
  int best = -1;

  for (guint i = 0; i < finder->patches->len; i++) {
    Patch *patch = patch_at (finder, i);
    int likeness = 2 * (patch->label <= 0) + (patch->label == 0 || patch->label == -1) +
                   2 * (starts_label (finder, i) && starts_label (finder, i + 1));

    if (patch->size == 1 && likeness > best) {
      hole = patch;
      best = likeness;
    }
  }
  return hole;
}

static Patch *
find_first_unsettled (const TileFinder *finder)
{
  Patch *first = NULL;

  for (guint i = 0; i < finder->patches->len; i++) {
    Patch *patch = patch_at (finder, i);

    if (!patch->is_settled && (first == NULL || patch->start < first->start))
      first = patch;
  }
  return first;
}

/* Where tiles count from 0, the hole may touch the tile of its own label. Of two ways to part
 * them, the one that divide and conquer takes is meant. */
static TrominoFinding
part_hole_from_tile (TileFinder *finder, Patch *patch, TrominoBoard *board)
{
  int hole = -1, best = 0, ties = 0;

  for (int i = patch->start; i < patch->start + patch->size; i++) {
    if (!split (finder, patch, finder->cells[i]))
      continue;
    board->hole = cell_of (finder, finder->cells[i]);

    int merit = 1 + is_divide_and_conquer (*board, finder->tiles);

    g_array_set_size (finder->tiles, finder->tiles->len - 1);
    ties = merit > best ? 0 : ties + (merit == best);
    hole = merit > best ? finder->cells[i] : hole;
    best = MAX (best, merit);
  }
  if (hole < 0 || ties > 0)
    return hole < 0 ? TROMINO_FINDING_NO_HOLE : TROMINO_FINDING_HIDDEN_HOLE;
  patch->is_settled =
    (patch->label == 0 && !finder->counts_from_zero) || split (finder, patch, hole);
  board->hole = cell_of (finder, hole);
  return TROMINO_FINDING_NONE;
}

static TrominoFinding
find_hole (TileFinder *finder, TrominoBoard *board)
{
  Patch *hole = find_lone_hole (finder);

  if (hole == NULL) {
    for (guint i = 0; i < finder->patches->len; i++) {
      Patch *patch = patch_at (finder, i);

      if (patch->size == TROMINO_TILE_CELLS + 1 && patch->label <= 0)
        return part_hole_from_tile (finder, patch, board);
      if (patch->label == 0 && patch->size % TROMINO_TILE_CELLS == 1)
        return TROMINO_FINDING_HIDDEN_HOLE;
    }
    return TROMINO_FINDING_NO_HOLE;
  }
  hole->is_settled = TRUE;
  board->hole = cell_of (finder, finder->cells[hole->start]);
  return TROMINO_FINDING_NONE;
}

static int
count_label (const TrominoLabels *grid, gint64 label)
{
  int count = 0;

  for (int i = 0; i < grid->rows * grid->columns; i++)
    count += grid->labels[i] == label;
  return count;
}

/* Divide and conquer puts its first tile there. */
static gboolean
is_at_centre (const TrominoLabels *grid, gint64 label)
{
  TrominoBoard board = { grid->rows, grid->columns };
  TrominoCell origin = { grid->rows / 2 - 1, grid->columns / 2 - 1 };
  int count = 0;

  if (tromino_board_order (board) < 1)
    return FALSE;
  for (TrominoCorner corner = 0; corner < TROMINO_N_CORNERS; corner++) {
    TrominoCell cell = tromino_cell_towards (origin, corner, 1);

    count += grid->labels[cell.row * grid->columns + cell.column] == label;
  }
  return count == TROMINO_TILE_CELLS;
}

/* Three 0s in an L are a tile, or a place that the program never reached. They are a tile only if
 * the other tiles go on 1, 2, 3 with none missing, and 1 is not plainly the first. */
static gboolean
counts_from_zero (const TileFinder *finder)
{
  gint64 last = 0;

  for (guint i = 0; i < finder->patches->len; i++) {
    const Patch *patch = patch_at (finder, i);

    if (patch->size == 1 || patch->label == last)
      continue;
    if (patch->label != last + 1)
      return FALSE;
    last++;
  }
  return count_label (finder->grid, 0) <= TROMINO_TILE_CELLS + 1 &&
         !(count_label (finder->grid, 1) == TROMINO_TILE_CELLS && is_at_centre (finder->grid, 1));
}

static void
find_tiles (TileFinder *finder)
{
  int n_labels = 0;

  for (guint i = 0; i < finder->patches->len; i++)
    n_labels += starts_label (finder, i);
  for (guint i = 0; i < finder->patches->len; i++) {
    Patch *patch = patch_at (finder, i);

    if ((patch->label != 0 || finder->counts_from_zero) &&
        (patch->size == TROMINO_TILE_CELLS || n_labels <= MOST_SHARED_LABELS))
      patch->is_settled = split (finder, patch, -1);
  }
}

/* Once the hole is known, a 0 that is in no tile is a cell that was never reached. */
static TrominoZeros
settle_zeros (TileFinder *finder, TrominoCell hole)
{
  const TrominoLabels *grid = finder->grid;
  gboolean are_tile = finder->counts_from_zero;

  for (guint i = 0; i < finder->patches->len; i++) {
    Patch *patch = patch_at (finder, i);

    are_tile &= patch->label != 0 || patch->is_settled;
    patch->is_settled |= patch->label == 0;
  }
  if (count_label (grid, 0) == (grid->labels[hole.row * grid->columns + hole.column] == 0))
    return TROMINO_ZEROS_NONE;
  return are_tile ? TROMINO_ZEROS_TILE : TROMINO_ZEROS_UNCOVERED;
}

/* The patch that hides the hole, or else the first that is no tile. */
static const Patch *
find_fault (const TileFinder *finder, TrominoFinding finding)
{
  for (guint i = 0; finding == TROMINO_FINDING_HIDDEN_HOLE && i < finder->patches->len; i++)
    if (patch_at (finder, i)->label <= 0 && patch_at (finder, i)->size % TROMINO_TILE_CELLS == 1)
      return patch_at (finder, i);
  return find_first_unsettled (finder);
}

TrominoCheck
tromino_check (const TrominoLabels *labels, GArray *tiles)
{
  gsize n_cells = (gsize) labels->rows * labels->columns;
  g_autofree int *cells = g_new0 (int, n_cells);
  g_autofree int *marks = g_new0 (int, n_cells);
  g_autoptr (GArray) patches = g_array_new (FALSE, FALSE, sizeof (Patch));
  TileFinder finder = { labels, cells, marks, 1, patches, tiles };
  TrominoCheck check = { .board = { labels->rows, labels->columns } };

  find_patches (&finder);
  finder.counts_from_zero = counts_from_zero (&finder);
  find_tiles (&finder);
  check.finding = find_hole (&finder, &check.board);
  if (check.finding == TROMINO_FINDING_NONE)
    check.zeros = settle_zeros (&finder, check.board.hole);

  const Patch *fault = find_fault (&finder, check.finding);
  if (fault != NULL) {
    check.fault = cell_of (&finder, cells[fault->start]);
    check.fault_size = count_label (labels, fault->label);
  }
  if (check.finding != TROMINO_FINDING_NONE)
    return check;
  if (fault != NULL)
    check.finding = TROMINO_FINDING_BAD_TILE;
  else if ((gsize) tiles->len * TROMINO_TILE_CELLS + 1 < n_cells)
    check.finding = TROMINO_FINDING_UNFINISHED;
  else if (is_divide_and_conquer (check.board, tiles))
    check.finding = TROMINO_FINDING_DIVIDE_AND_CONQUER;
  else
    check.finding = TROMINO_FINDING_OTHER_TILING;
  return check;
}
