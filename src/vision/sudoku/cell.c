#include "vision/sudoku/cell.h"

#include <math.h>

/* Margins, in the network's pixels. The training uses the same. */
enum {
  PAPER_MARGIN = 4,
  INK_MARGIN = 6,
};

static PhotoPoint
between (PhotoPoint from, PhotoPoint to, double share)
{
  return (PhotoPoint){ from.x + share * (to.x - from.x), from.y + share * (to.y - from.y) };
}

Photo *
cells_straighten (const Photo *photo, const SudokuMesh *mesh, double zoom)
{
  const int side = SUDOKU_SIZE * SUDOKU_CELL_PIXELS;
  Photo *straight = photo_new (side, side);
  guint8 *level = straight->rgb;
  double share[SUDOKU_CELL_PIXELS];

  for (int i = 0; i < SUDOKU_CELL_PIXELS; i++)
    share[i] = 0.5 + ((i + 0.5) / SUDOKU_CELL_PIXELS - 0.5) / zoom;
  for (int y = 0; y < side; y++) {
    const int row = y / SUDOKU_CELL_PIXELS;
    PhotoPoint line[SUDOKU_SIZE + 1];

    for (int column = 0; column <= SUDOKU_SIZE; column++)
      line[column] = between (mesh->node[row][column], mesh->node[row + 1][column],
                              share[y % SUDOKU_CELL_PIXELS]);
    for (int x = 0; x < side; x++) {
      const PhotoPoint *left = &line[x / SUDOKU_CELL_PIXELS];
      const PhotoBlend blend = photo_blend_at (
        photo->width, photo->height, between (left[0], left[1], share[x % SUDOKU_CELL_PIXELS]));
      float red = 0.5F, green = 0.5F, blue = 0.5F;

#pragma GCC unroll 4
      for (int i = 0; i < 4; i++) {
        const guint8 *pixel = photo->rgb + 3 * blend.pixel[i];

        red += blend.share[i] * (float) pixel[0];
        green += blend.share[i] * (float) pixel[1];
        blue += blend.share[i] * (float) pixel[2];
      }
      *level++ = (guint8) red;
      *level++ = (guint8) green;
      *level++ = (guint8) blue;
    }
  }
  return straight;
}

Photo *
cells_turn (const Photo *straight, int turns)
{
  const int side = straight->width;
  Photo *turned = photo_new (side, side);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++) {
      const int ring[4] = { y, x, side - 1 - y, side - 1 - x };

      memcpy (turned->rgb + 3 * (y * side + x),
              photo_pixel (straight, ring[(turns + 1) % 4], ring[turns]), 3);
    }
  return turned;
}

static const guint8 *
cell_pixel (const Photo *straight, int cell, int x, int y)
{
  return photo_pixel (straight, sudoku_column_of (cell) * SUDOKU_CELL_PIXELS + x,
                      sudoku_row_of (cell) * SUDOKU_CELL_PIXELS + y);
}

/* The median of each channel. */
static void
find_paper (const Photo *straight, int cell, float paper[3])
{
  const int first = 2 * PAPER_MARGIN, side = SUDOKU_CELL_PIXELS - 2 * first;
  int counts[3][256] = { { 0 } };

  for (int y = first; y < first + side; y++)
    for (int x = first; x < first + side; x++)
      for (int c = 0; c < 3; c++)
        counts[c][cell_pixel (straight, cell, x, y)[c]]++;
  for (int c = 0; c < 3; c++) {
    int level = 0;

    for (int below = counts[c][0]; 2 * below < side * side; below += counts[c][level])
      level++;
    paper[c] = (float) level;
  }
}

/* Pixels count by the square of their distance from the paper, so that the ink decides, whether it
 * is darker, lighter or only of another hue. */
static void
find_way_to_ink (const Photo *straight, int cell, CellInk *ink)
{
  float way[3] = { -1, -1, -1 };

  for (int y = 2 * INK_MARGIN; y < SUDOKU_CELL_PIXELS - 2 * INK_MARGIN; y++)
    for (int x = 2 * INK_MARGIN; x < SUDOKU_CELL_PIXELS - 2 * INK_MARGIN; x++) {
      float step[3], weight = 0;

      for (int c = 0; c < 3; c++) {
        step[c] = (float) cell_pixel (straight, cell, x, y)[c] - ink->paper[c];
        weight += step[c] * step[c];
      }
      for (int c = 0; c < 3; c++)
        way[c] += weight * step[c];
    }
  for (int c = 0; c < 3; c++)
    ink->towards[c] = way[c] / sqrtf (1 + way[0] * way[0] + way[1] * way[1] + way[2] * way[2]);
}

float
cell_depth_at (const Photo *straight, int cell, const CellInk *ink, int x, int y)
{
  const guint8 *pixel = cell_pixel (straight, cell, x, y);

  return ink->towards[0] * ((float) pixel[0] - ink->paper[0]) +
         ink->towards[1] * ((float) pixel[1] - ink->paper[1]) +
         ink->towards[2] * ((float) pixel[2] - ink->paper[2]);
}

static gboolean
is_in_middle (int x, int y)
{
  return MIN (x, y) >= INK_MARGIN && MAX (x, y) < DIGIT_SIDE - INK_MARGIN;
}

/* A long stroke's area is its width times half its outline. */
static float
stroke_width (const Photo *straight, int cell, const CellInk *ink, float deepest)
{
  const int first = 2 * INK_MARGIN, last = SUDOKU_CELL_PIXELS - first;
  float above[SUDOKU_CELL_PIXELS] = { 0 }, area = 1, outline = 1;

  for (int y = first; y < last; y++)
    for (int x = first; x < last; x++) {
      const float depth = cell_depth_at (straight, cell, ink, x, y) / deepest;
      const float cover = CLAMP (2 * depth - 0.5F, 0, 1);
      const float across = cover - above[x - 1], down = cover - above[x];

      if (x > first && y > first) {
        area += cover;
        outline += sqrtf (across * across + down * down);
      }
      above[x] = cover;
    }
  return 2 * area / outline;
}

static int
tallest_shape (const CellInk *ink)
{
  int tallest = 0;

  for (int y = 2, rows = 0; y < DIGIT_SIDE - 2; y++) {
    gboolean inked = FALSE;

    for (int x = PAPER_MARGIN; x < DIGIT_SIDE - PAPER_MARGIN; x++)
      inked |= ink->depth.ink[y][x] > 0.33F * ink->contrast;
    rows = inked ? rows + 1 : 0;
    tallest = MAX (tallest, rows);
  }
  return tallest;
}

void
cell_measure_ink (const Photo *straight, int cell, CellInk *ink)
{
  float deepest = 1, squares = 1, fourths = 0;

  *ink = (CellInk){ .contrast = 0 };
  find_paper (straight, cell, ink->paper);
  find_way_to_ink (straight, cell, ink);
  for (int y = 0; y < SUDOKU_CELL_PIXELS; y++)
    for (int x = 0; x < SUDOKU_CELL_PIXELS; x++) {
      const float depth = cell_depth_at (straight, cell, ink, x, y);

      ink->depth.ink[y / 2][x / 2] += depth / 4;
      if (is_in_middle (x / 2, y / 2))
        deepest = MAX (deepest, depth);
    }
  for (int y = INK_MARGIN; y < DIGIT_SIDE - INK_MARGIN; y++)
    for (int x = INK_MARGIN; x < DIGIT_SIDE - INK_MARGIN; x++) {
      const float depth = ink->depth.ink[y][x];

      squares += depth * depth;
      fourths += depth * depth * depth * depth;
    }
  ink->contrast = sqrtf (fourths / squares);
  ink->stroke = stroke_width (straight, cell, ink, deepest);
  ink->height = tallest_shape (ink);
  for (int c = 0; c < 3; c++)
    ink->colour[c] = CLAMP (ink->paper[c] + deepest * ink->towards[c], 0, 255);
}

float
cell_likeness (const CellInk *ink, const CellInk *other)
{
  const int shift = 3;
  float best = 0;

  for (int dy = -shift; dy <= shift; dy++)
    for (int dx = -shift; dx <= shift; dx++) {
      float product = 0, own = 1, others = 1;

      for (int y = INK_MARGIN; y < DIGIT_SIDE - INK_MARGIN; y++)
        for (int x = INK_MARGIN; x < DIGIT_SIDE - INK_MARGIN; x++) {
          const float a = ink->depth.ink[y][x], b = other->depth.ink[y + dy][x + dx];

          product += a * b;
          own += a * a;
          others += b * b;
        }
      best = MAX (best, product / sqrtf (own * others));
    }
  return best;
}

DigitImage
cell_image (const CellInk *ink, float least_contrast, int turns)
{
  const float scale = 1 / MAX (ink->contrast, least_contrast);
  DigitImage image;

  for (int y = 0; y < DIGIT_SIDE; y++)
    for (int x = 0; x < DIGIT_SIDE; x++) {
      const int ring[4] = { y, x, DIGIT_SIDE - 1 - y, DIGIT_SIDE - 1 - x };
      const float depth = ink->depth.ink[ring[turns]][ring[(turns + 1) % 4]];

      image.ink[y][x] = CLAMP (depth * scale, -1, 1.5F);
    }
  return image;
}
