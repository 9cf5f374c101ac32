/* Each blot of ink is enlarged to the size of a large digit, and shown to the same network. */
#include "vision/sudoku/marks.h"

enum {
  SIDE = SUDOKU_CELL_PIXELS,
  LEAST_HEIGHT = SIDE / 8,
  MOST_HEIGHT = SIDE / 3,
  SPECK = 4, /* pixels */
};

typedef struct {
  float depth[SIDE * SIDE];
  gboolean inked[SIDE * SIDE]; /* and not yet part of a blot */
} Canvas;

typedef struct {
  int left, top, right, bottom; /* all within it */
  int pixels;
  float deepest;
} Blot;

static void
fill_canvas (Canvas *canvas, const Photo *straight, int cell, const CellInk *ink, float least_depth)
{
  for (int at = 0; at < SIDE * SIDE; at++) {
    canvas->depth[at] = cell_depth_at (straight, cell, ink, at % SIDE, at / SIDE);
    canvas->inked[at] = canvas->depth[at] > least_depth;
  }
}

static gboolean
is_line (const Blot *blot)
{
  return MIN (blot->left, blot->top) == 0 || MAX (blot->right, blot->bottom) == SIDE - 1;
}

static Blot
take_blot (Canvas *canvas, int start)
{
  Blot blot = { SIDE, SIDE, 0, 0, 1, 0 };
  int queue[SIDE * SIDE];

  queue[0] = start;
  canvas->inked[start] = FALSE;
  for (int i = 0; i < blot.pixels; i++) {
    const int x = queue[i] % SIDE, y = queue[i] / SIDE;

    blot.left = MIN (blot.left, x);
    blot.right = MAX (blot.right, x);
    blot.top = MIN (blot.top, y);
    blot.bottom = MAX (blot.bottom, y);
    blot.deepest = MAX (blot.deepest, canvas->depth[queue[i]]);
    for (int row = MAX (y - 1, 0); row <= MIN (y + 1, SIDE - 1); row++)
      for (int at = row * SIDE + MAX (x - 1, 0); at <= row * SIDE + MIN (x + 1, SIDE - 1); at++)
        if (canvas->inked[at]) {
          canvas->inked[at] = FALSE;
          queue[blot.pixels++] = at;
        }
  }
  return blot;
}

static DigitImage
enlarged (const Canvas *canvas, const Blot *blot)
{
  const double step = (blot->bottom - blot->top + 1) / (0.55 * DIGIT_SIDE);
  const double middle = (DIGIT_SIDE - 1) / 2.0;
  DigitImage image = { { { 0 } } };

  for (int y = 0; y < DIGIT_SIDE; y++)
    for (int x = 0; x < DIGIT_SIDE; x++) {
      const PhotoPoint at = { (blot->left + blot->right + 1) / 2.0 + (x - middle) * step,
                              (blot->top + blot->bottom + 1) / 2.0 + (y - middle) * step };
      const PhotoBlend blend = photo_blend_at (SIDE, SIDE, at);

      if (at.x > blot->left - 1 && at.x < blot->right + 2 && at.y > blot->top - 1 &&
          at.y < blot->bottom + 2)
        for (int i = 0; i < 4; i++)
          image.ink[y][x] += 1.2F * blend.share[i] * canvas->depth[blend.pixel[i]] / blot->deepest;
    }
  return image;
}

/* The digit, or 0 if it is not clear. A mark in the ninth that is its own needs less to be so. */
static int
read_blot (const DigitNetwork *network, const Canvas *canvas, const Blot *blot)
{
  const int wide = blot->right - blot->left + 1, tall = blot->bottom - blot->top + 1;

  if (tall < LEAST_HEIGHT || tall > MOST_HEIGHT || wide > tall)
    return 0;

  const DigitImage image = enlarged (canvas, blot);
  const DigitGuess guess = digit_network_read (network, &image);
  const int digit = digit_guess_best (&guess);
  const int ninth = 3 * (blot->top + tall / 2) / SIDE * 3 + 3 * (blot->left + wide / 2) / SIDE + 1;

  return guess.chance[digit] > (digit == ninth ? 0.5F : 0.98F) && guess.written < 2 ? digit : 0;
}

SudokuDigits
marks_read (const DigitNetwork *network, const Photo *straight, int cell, float least_contrast)
{
  Canvas canvas;
  CellInk ink;
  SudokuDigits marks = 0;

  cell_measure_ink (straight, cell, &ink);
  if (ink.contrast < least_contrast)
    return 0;
  fill_canvas (&canvas, straight, cell, &ink, 0.5F * ink.contrast);
  for (int at = 0; at < SIDE * SIDE; at++) {
    if (!canvas.inked[at])
      continue;

    const Blot blot = take_blot (&canvas, at);
    if (is_line (&blot) || blot.pixels <= SPECK)
      continue;

    const int digit = read_blot (network, &canvas, &blot);
    if (digit == 0 || sudoku_digits_has (marks, digit))
      return 0;
    marks |= sudoku_digit_bit (digit);
  }
  return marks;
}

gboolean
marks_are_present (const Photo *straight, int cell, const CellInk *ink, float least_depth)
{
  Canvas canvas;

  fill_canvas (&canvas, straight, cell, ink, least_depth);
  for (int at = 0; at < SIDE * SIDE; at++) {
    if (!canvas.inked[at])
      continue;

    const Blot blot = take_blot (&canvas, at);
    const int tall = blot.bottom - blot.top + 1;
    if (!is_line (&blot) && tall >= LEAST_HEIGHT && tall <= SIDE / 2 &&
        blot.right - blot.left >= SPECK)
      return TRUE;
  }
  return FALSE;
}
