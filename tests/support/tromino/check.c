#include "support/tromino/check.h"

typedef struct {
  int cells, top, bottom, left, right;
} Extent;

typedef struct {
  const gboolean *open;
  int rows, columns;
  GHashTable *failed;
} Trial;

gboolean
check_tiling (const guint32 *numbers, int rows, int columns, int hole)
{
  guint32 tiles = (guint32) (rows * columns - 1) / 3;
  g_autofree Extent *extents = g_new0 (Extent, tiles + 1);

  for (int i = 0; i < rows * columns; i++) {
    int row = i / columns, column = i % columns;

    if (numbers[i] > tiles || (numbers[i] == 0) != (i == hole))
      return FALSE;

    Extent *extent = &extents[numbers[i]];
    if (extent->cells++ == 0)
      *extent = (Extent){ 1, row, row, column, column };
    extent->bottom = row;
    extent->left = MIN (extent->left, column);
    extent->right = MAX (extent->right, column);
  }
  for (guint32 tile = 1; tile <= tiles; tile++) {
    Extent extent = extents[tile];

    if (extent.cells != 3 || extent.bottom - extent.top != 1 || extent.right - extent.left != 1)
      return FALSE;
  }
  return TRUE;
}

/* Bit i of `taken` says that a tile already covers the cell `at` + i. */
static gboolean
cover_from (const Trial *trial, int at, guint32 taken)
{
  static const int others[4][2][2] = {
    { { 0, 1 }, { 1, 0 } }, { { 0, 1 }, { 1, 1 } }, { { 1, 0 }, { 1, 1 } }, { { 1, -1 }, { 1, 0 } }
  };
  gint64 state = (gint64) at << 32 | taken;

  if (at == trial->rows * trial->columns)
    return TRUE;
  if (!trial->open[at] || (taken & 1))
    return cover_from (trial, at + 1, taken >> 1);
  if (!g_hash_table_add (trial->failed, g_memdup2 (&state, sizeof state)))
    return FALSE;

  for (int shape = 0; shape < 4; shape++) {
    guint32 with = taken;
    int fitting = 0;

    for (int i = 0; i < 2; i++) {
      int row = at / trial->columns + others[shape][i][0];
      int column = at % trial->columns + others[shape][i][1];
      int cell = row * trial->columns + column;

      if (row < trial->rows && column >= 0 && column < trial->columns && trial->open[cell] &&
          !(taken >> (cell - at) & 1)) {
        with |= 1U << (cell - at);
        fitting++;
      }
    }
    if (fitting == 2 && cover_from (trial, at + 1, with >> 1))
      return TRUE;
  }
  return FALSE;
}

gboolean
check_can_be_covered (const gboolean *open, int rows, int columns)
{
  g_autoptr (GHashTable) failed = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Trial trial = { open, rows, columns, failed };
  int count = 0;

  for (int i = 0; i < rows * columns; i++)
    count += open[i] != FALSE;
  return count % 3 == 0 && cover_from (&trial, 0, 0);
}
