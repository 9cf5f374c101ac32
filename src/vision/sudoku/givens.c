/* On paper the entries are handwritten. On a screen they are typed, in another colour or weight
 * than the givens, or on cells of another shade. */
#include "vision/sudoku/givens.h"

#include <math.h>

#include "solver/sudoku/solve.h"
#include "vision/sudoku/shades.h"

static const float certain = 8, unsure = 1; /* log odds */
static const float other_look = 42; /* the least difference between two looks, in colour levels */

/* Typed digits that look alike. */
typedef struct {
  SudokuGrid digits;
  int size;
  float plainness; /* higher for grey, strong and bold, as givens mostly are */
} Group;

/* Ink against its paper, in a measure that shadows leave alone. */
static float
darkness (const CellInk *ink)
{
  return logf (ink->contrast / (30 + ink->paper[0] + ink->paper[1] + ink->paper[2]));
}

/* Log odds that a digit is written: a printed one has the very shape of its other printed copies.
 */
static float
unlike_print (const SudokuGrid *digits, const CellInk *ink, const DigitGuess *guess, int cell)
{
  float likeness = 0;

  for (int other = 0; other < SUDOKU_CELLS; other++)
    if (other != cell && digits->cells[other] == digits->cells[cell] && guess[other].written < -3)
      likeness = MAX (likeness, cell_likeness (&ink[cell], &ink[other]));
  return likeness == 0 ? 0 : CLAMP (60 * (0.9F - likeness), -4, 4);
}

/* The network judges each digit by its shape. One pen wrote them all, so the darkness of those that
 * it is sure of tells about the rest. */
static void
weigh_handwriting (const SudokuGrid *digits, const CellInk *ink, const DigitGuess *guess,
                   float *entered)
{
  float count[2] = { 0 }, sum[2] = { 0 }, squares = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (digits->cells[cell] != 0 && fabsf (guess[cell].written) > 2) {
      const float dark = darkness (&ink[cell]);

      count[guess[cell].written > 0]++;
      sum[guess[cell].written > 0] += dark;
      squares += dark * dark;
    }

  const float print = sum[0] / MAX (count[0], 1), pen = sum[1] / MAX (count[1], 1);
  const float spread =
    0.003F + (squares - print * sum[0] - pen * sum[1]) / MAX (count[0] + count[1], 1);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (digits->cells[cell] == 0)
      continue;

    const float by_ink = (pen - print) * (darkness (&ink[cell]) - (pen + print) / 2) / spread;
    if (count[0] < 5) /* a puzzle that was copied out by hand */
      entered[cell] = -certain;
    else if (count[1] < 3) /* likelier a quirk of the typeface, above all in the same ink */
      entered[cell] = guess[cell].written - (fabsf (darkness (&ink[cell]) - print) < 0.05F ? 7 : 3);
    else
      entered[cell] = guess[cell].written + CLAMP (by_ink, -5, 5);
    if (count[1] >= 3 && fabsf (entered[cell]) < 5)
      entered[cell] += unlike_print (digits, ink, guess, cell);
  }
}

/* Hue counts for more than lightness, which blur and thin strokes change. */
static float
colour_difference (const float a[3], const float b[3])
{
  const float lighter = (a[0] - b[0] + a[1] - b[1] + a[2] - b[2]) / 3;
  float squares = 0;

  for (int c = 0; c < 3; c++)
    squares += (a[c] - b[c] - 0.55F * lighter) * (a[c] - b[c] - 0.55F * lighter);
  return sqrtf (squares);
}

static float
look_difference (const CellInk *a, const CellInk *b)
{
  return hypotf (colour_difference (a->colour, b->colour), 200 * logf (a->stroke / b->stroke));
}

static float
plainness (const CellInk *ink)
{
  const float mean = (ink->colour[0] + ink->colour[1] + ink->colour[2]) / 3;

  return 0.3F * ink->contrast + 150 * logf (ink->stroke) -
         colour_difference (ink->colour, (float[]){ mean, mean, mean });
}

/* Moves a digit to a new group, with all that a chain of like digits leads to. */
static Group
take_group (SudokuGrid *typed, const CellInk *ink, int first)
{
  Group group = { .size = 1 };
  int members[SUDOKU_CELLS] = { first };

  group.digits.cells[first] = typed->cells[first];
  typed->cells[first] = 0;
  for (int i = 0; i < group.size; i++) {
    group.plainness += (plainness (&ink[members[i]]) - group.plainness) / (float) (i + 1);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      if (typed->cells[cell] != 0 && look_difference (&ink[members[i]], &ink[cell]) < other_look) {
        members[group.size++] = cell;
        group.digits.cells[cell] = typed->cells[cell];
        typed->cells[cell] = 0;
      }
  }
  return group;
}

/* Givens number from 17 to about 45, and have one solution. */
static float
claim_to_be_givens (const Group *group)
{
  return group->plainness + 40.0F * (float) MIN (group->size, SUDOKU_FEWEST_GIVENS) +
         (sudoku_solve_unique (&group->digits, NULL) ? 300.0F : 0) -
         15.0F * (float) MAX (group->size - 45, 0);
}

static SudokuDigits
digits_in (const SudokuGrid *grid)
{
  SudokuDigits digits = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    digits |= sudoku_digit_bit (grid->cells[cell]);
  return digits;
}

/* Programs recolour every copy of the selected digit, and givens that an entry clashes with. */
static gboolean
may_be_recoloured (const Group *group, const Group *givens)
{
  const SudokuDigits digits = digits_in (&group->digits);
  SudokuGrid both = givens->digits;

  if (sudoku_digits_count (digits) == 1 && (digits & digits_in (&givens->digits)) == 0)
    return TRUE;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    both.cells[cell] += group->digits.cells[cell];
  return !sudoku_solve_unique (&givens->digits, NULL) && group->size < givens->size / 3 &&
         sudoku_solve_unique (&both, NULL);
}

static void
weigh_looks (SudokuGrid typed, const CellInk *ink, float *entered)
{
  Group groups[SUDOKU_CELLS];
  const Group *givens = groups;
  int n_groups = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (typed.cells[cell] != 0)
      groups[n_groups++] = take_group (&typed, ink, cell);
  for (int i = 1; i < n_groups; i++)
    if (claim_to_be_givens (&groups[i]) > claim_to_be_givens (givens))
      givens = &groups[i];

  for (const Group *group = groups; group < groups + n_groups; group++) {
    const gboolean recoloured = group != givens && may_be_recoloured (group, givens);

    for (int cell = 0; cell < SUDOKU_CELLS && group != givens; cell++) {
      float gap = INFINITY;

      if (group->digits.cells[cell] == 0)
        continue;
      for (int given = 0; given < SUDOKU_CELLS; given++)
        if (givens->digits.cells[given] != 0)
          gap = MIN (gap, look_difference (&ink[cell], &ink[given]));
      /* One odd digit is more easily a blot or a shadow than several are. */
      entered[cell] = recoloured
                        ? -unsure
                        : MIN ((gap - other_look) / 8 + MIN (group->size, 6) - 2.5F, certain / 2);
    }
  }
}

/* The highlight of a clash or of the selected digit brings its own ink, for givens too. A shade
 * that many different entries share is no highlight. */
static void
doubt_highlighted (const SudokuGrid *digits, const CellInk *ink, const SudokuGrid *givens,
                   float *entered)
{
  SudokuGrid highlighted = { { 0 } };

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (entered[cell] > 0 && shades_is_highlighted (givens, ink, cell))
      highlighted.cells[cell] = digits->cells[cell];
  if (sudoku_digits_count (digits_in (&highlighted)) > 2)
    return;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (highlighted.cells[cell] != 0)
      entered[cell] = MIN (entered[cell], unsure);
}

void
givens_weigh (const SudokuGrid *digits, const CellInk ink[SUDOKU_CELLS],
              const DigitGuess guess[SUDOKU_CELLS], float entered[SUDOKU_CELLS])
{
  SudokuGrid typed = *digits;
  int n_entries = 0;

  memset (entered, 0, SUDOKU_CELLS * sizeof (float));
  weigh_handwriting (digits, ink, guess, entered);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (entered[cell] > 0)
      typed.cells[cell] = 0;
  weigh_looks (typed, ink, entered);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    typed.cells[cell] = entered[cell] < 0 ? digits->cells[cell] : 0;
    n_entries += entered[cell] > 0;
  }
  doubt_highlighted (digits, ink, &typed, entered);
  /* A few entries of another colour may be only the wrong ones. */
  if (n_entries >= 5)
    return;
  shades_split (digits, ink, &typed);

  const SudokuGrid unshaded = shades_find_unshaded (digits, ink, &typed);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (typed.cells[cell] == 0)
      entered[cell] = MAX (entered[cell], unsure);
    else if (unshaded.cells[cell] != 0)
      entered[cell] = MAX (entered[cell], -unsure);
}
