/* A few bytes rule a small picture with slanting lines, and the rest are blots on it. Finding is
 * quick and reading is not, so only one input in many, by the sum of its bytes, is read as well. */
#include "fuzz/target.h"
#include "io/sudoku/digit-network.h"
#include "vision/sudoku/finder.h"
#include "vision/sudoku/scan.h"

enum {
  WIDTH,
  HEIGHT,
  PITCH,
  SLANT,
  PAPER,
  LINE,
  HEAD,
  BLOT = 4,
  RARITY = 128,
};

static Photo *
draw (const uint8_t *data, size_t size)
{
  Photo *photo = photo_new (1 + data[WIDTH] % 144, 1 + data[HEIGHT] % 144);
  const int pitch = 2 + data[PITCH] % 30, slant = data[SLANT] % 64;

  for (int y = 0; y < photo->height; y++)
    for (int x = 0; x < photo->width; x++) {
      const gboolean on_line =
        (x + y * slant / 64) % pitch == 1 || (y + (255 - x) * slant / 64) % pitch == 1;

      memset (photo->rgb + 3 * (y * photo->width + x), data[on_line ? LINE : PAPER], 3);
    }
  for (const uint8_t *blot = data + HEAD; blot + BLOT <= data + MIN (size, 1024); blot += BLOT)
    for (int y = blot[1]; y < MIN (blot[1] + blot[2] / 16, photo->height); y++)
      for (int x = blot[0]; x < MIN (blot[0] + blot[2] % 16, photo->width); x++)
        for (int c = 0; c < 3; c++)
          photo->rgb[3 * (y * photo->width + x) + c] = (guint8) (blot[3] << 2 * c);
  return photo;
}

static void
check (SudokuScan *scan)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const int given = scan->givens.cells[cell], digit = scan->digits.cells[cell];

    g_assert_true (digit <= SUDOKU_SIZE && (given == 0 || given == digit));
    g_assert_true (digit == 0 || scan->marks[cell] == 0);
  }
  g_assert_true (photo_grid_is_convex (&scan->corners));
  sudoku_scan_free (scan);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  if (size < HEAD + BLOT * PHOTO_GRID_CORNERS)
    return 0;

  g_autoptr (Photo) photo = draw (data, size);
  g_autoptr (Pyramid) pyramid = pyramid_new (photo);
  SudokuFind grids[SUDOKU_MOST_FINDS];
  PhotoGrid corners;
  SudokuScan *scan = NULL;
  guint sum = 0;

  for (size_t i = 0; i < size; i++)
    sum += data[i];
  for (int i = sudoku_find_grids (pyramid, grids) - 1; i >= 0; i--)
    g_assert_true (photo_grid_is_convex (&grids[i].corners));

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++)
    corners.corner[i] = (PhotoPoint){ data[HEAD + BLOT * i] - 9, data[HEAD + BLOT * i + 1] - 9 };
  if (sum % RARITY == 0)
    scan = sudoku_scan_find (sudoku_digit_network (), photo);
  else if (sum % RARITY == 1 && photo_grid_is_convex (&corners))
    scan = sudoku_scan_at (sudoku_digit_network (), photo, &corners);
  if (scan != NULL)
    check (scan);
  return 0;
}
