#include "vision/sudoku/shades.h"

#include <math.h>

#include "solver/sudoku/solve.h"

/* Each is higher in a given, and scaled so that a difference of 1 can just be seen. */
typedef enum {
  TRAIT_SHADED,
  TRAIT_BOLD,
  TRAIT_STRONG,
  TRAIT_GREY,
  N_TRAITS,
} Trait;

static const float least_sharpness = 4.5F;           /* standard deviations between the two parts */
static const float other_shade = 12, highlight = 40; /* in colour levels */

static float
distance (const float a[3], const float b[3])
{
  return hypotf (hypotf (a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

static gboolean
is_even (const CellInk *ink)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int alike = 0;

    for (int other = 0; other < SUDOKU_CELLS; other++)
      alike += distance (ink[cell].paper, ink[other].paper) < 1;
    if (alike > SUDOKU_CELLS / 4)
      return TRUE;
  }
  return FALSE;
}

/* How far a colour is from the nearest paper of an empty cell. */
static float
distance_to_empty (const float colour[3], const SudokuGrid *digits, const CellInk *ink)
{
  float nearest = INFINITY;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (digits->cells[cell] == 0)
      nearest = fminf (nearest, distance (colour, ink[cell].paper));
  return nearest;
}

static float
trait_of (Trait trait, const SudokuGrid *digits, const CellInk *ink, int cell)
{
  const float *colour = ink[cell].colour, *paper = ink[cell].paper;
  const float lighter = colour[0] + colour[1] + colour[2];

  if (trait == TRAIT_BOLD)
    return logf (ink[cell].stroke) / 0.15F;
  if (trait == TRAIT_STRONG)
    return (lighter > paper[0] + paper[1] + paper[2] ? lighter : 3 * 255 - lighter) / 60;
  if (trait == TRAIT_GREY)
    return -distance (colour, (float[]){ lighter / 3, lighter / 3, lighter / 3 }) / 15;

  /* A highlight falls on empty cells too, and the givens' own shade does not. */
  return fminf (distance_to_empty (paper, digits, ink), other_shade) / 8;
}

/* Stores the digits whose value is `least` or more, and returns how sharply they stand apart. */
static float
split_at (const SudokuGrid *digits, const float *value, float least, SudokuGrid *above)
{
  float count[2] = { 0 }, sum[2] = { 0 }, squares = 0;
  SudokuDigits below = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const gboolean high = value[cell] >= least;

    above->cells[cell] = high ? digits->cells[cell] : 0;
    if (digits->cells[cell] == 0)
      continue;
    below |= high ? 0 : sudoku_digit_bit (digits->cells[cell]);
    count[high]++;
    sum[high] += value[cell];
    squares += value[cell] * value[cell];
  }
  /* Copies of one digit differ from the rest by their shape, or by being selected. */
  if (count[1] < SUDOKU_FEWEST_GIVENS || sudoku_digits_count (below) < 2)
    return 0;

  const float low = sum[0] / count[0], high = sum[1] / count[1];
  const float variance = (squares - low * sum[0] - high * sum[1]) / (count[0] + count[1]);
  return high - low < 1 ? 0 : (high - low) / sqrtf (MAX (variance, 0.01F));
}

void
shades_split (const SudokuGrid *digits, const CellInk ink[SUDOKU_CELLS], SudokuGrid *givens)
{
  const SudokuGrid all = *givens;
  float sharpest = least_sharpness;

  if (!is_even (ink))
    return;
  for (Trait trait = 0; trait < N_TRAITS; trait++) {
    float value[SUDOKU_CELLS];

    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      value[cell] = trait_of (trait, digits, ink, cell);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
      SudokuGrid above;
      const float sharpness = split_at (&all, value, value[cell], &above);

      if (sharpness > sharpest && sudoku_solve_unique (&above, NULL)) {
        sharpest = sharpness;
        *givens = above;
      }
    }
  }
}

/* The paper of the digit that is most like all the others'. */
static const float *
usual_paper (const SudokuGrid *digits, const CellInk *ink)
{
  const float *usual = ink[0].paper;
  float least = INFINITY;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    float total = 0;

    for (int other = 0; other < SUDOKU_CELLS; other++)
      total += digits->cells[other] != 0 ? distance (ink[cell].paper, ink[other].paper) : 0;
    if (digits->cells[cell] != 0 && total < least) {
      least = total;
      usual = ink[cell].paper;
    }
  }
  return usual;
}

SudokuGrid
shades_find_unshaded (const SudokuGrid *digits, const CellInk ink[SUDOKU_CELLS],
                      const SudokuGrid *givens)
{
  const float *usual = usual_paper (givens, ink);
  SudokuGrid unshaded = { { 0 } };
  int majority = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const float to_empty = distance_to_empty (ink[cell].paper, digits, ink);

    if (givens->cells[cell] != 0)
      majority += to_empty > other_shade ? 1 : -1;
    if (to_empty < distance (ink[cell].paper, usual))
      unshaded.cells[cell] = givens->cells[cell];
  }
  return majority > 0 ? unshaded : (SudokuGrid){ { 0 } };
}

gboolean
shades_is_highlighted (const SudokuGrid *givens, const CellInk ink[SUDOKU_CELLS], int cell)
{
  const float *own = ink[cell].paper;

  for (int given = 0; given < SUDOKU_CELLS; given++) {
    const float *paper = ink[given].paper;
    const float ratio = (own[0] + own[1] + own[2]) / (1 + paper[0] + paper[1] + paper[2]);
    const float light = CLAMP (ratio, 0.5F, 2);

    if (givens->cells[given] != 0 && distance (own, (float[]){ light * paper[0], light * paper[1],
                                                               light * paper[2] }) < highlight)
      return FALSE;
  }
  return TRUE;
}
