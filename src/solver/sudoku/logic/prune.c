#include "solver/sudoku/logic/prune.h"

/* The candidates that must have been eliminated by this point. */
typedef struct {
  SudokuDigits digits[SUDOKU_CELLS];
} Needs;

static void
add_all (Needs *needs, SudokuCells cells, SudokuDigits digits)
{
  for (int cell; sudoku_cells_next (&cells, &cell);)
    needs->digits[cell] |= digits;
}

/* A proof holds for as long as its cells gain no candidate, and its digits no place. */
static Needs
relied_on (const SudokuStep *step)
{
  Needs needs = { 0 };

  add_all (&needs, sudoku_cells_or (step->cells, step->second_cells), SUDOKU_ALL_DIGITS);
  add_all (&needs, sudoku_cells_of_houses (step->bases), step->digits);
  for (int i = 0; i < step->n_links; i++) {
    const SudokuLink *link = &step->links[i];

    if (link->kind == SUDOKU_LINK_LAST_IN_CELL || link->kind == SUDOKU_LINK_EMPTY_CELL)
      add_all (&needs, link->cells, SUDOKU_ALL_DIGITS);
    else if (link->kind == SUDOKU_LINK_NAKED_PAIR)
      add_all (&needs, link->pair_cells, SUDOKU_ALL_DIGITS);
    else if (link->kind == SUDOKU_LINK_LAST_IN_HOUSE || link->kind == SUDOKU_LINK_EMPTY_HOUSE)
      add_all (&needs, sudoku_geometry ()->house[link->house], sudoku_digit_bit (link->digit));
    else if (link->kind == SUDOKU_LINK_HIDDEN_PAIR)
      add_all (&needs, sudoku_geometry ()->house[link->house], link->pair_digits);
  }
  return needs;
}

static gboolean
is_needed (const SudokuStep *step, const Needs *needs)
{
  if (step->placement.digit != 0 || step->technique == SUDOKU_SEARCH)
    return TRUE;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if ((step->eliminations[cell] & needs->digits[cell]) != 0)
      return TRUE;
  return FALSE;
}

/* Adds what the step needs, apart from what placed digits exclude anyway. */
static void
add_needs (Needs *needs, const SudokuStep *step, const SudokuPosition *position)
{
  Needs own = relied_on (step);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuDigits gone = own.digits[cell] & ~position->candidates[cell];

    if (gone != 0 && position->digits.cells[cell] == 0)
      needs->digits[cell] |= gone & sudoku_grid_allowed (&position->digits, cell);
  }
}

/* Returns the highest rating kept. The step at `forced` is kept in any case. */
static int
sweep (const SudokuStep *const *steps, const SudokuPosition *positions, guint length,
       gboolean finished, guint forced, gboolean *kept)
{
  /* While passing back through a dead end, what the steps after it need waits here. */
  Needs waiting[SUDOKU_CELLS];
  int n_waiting = 0;
  Needs needs = { 0 };
  int rating = 0;

  if (!finished)
    add_all (&needs, sudoku_cells_of_houses (SUDOKU_ALL_HOUSES), SUDOKU_ALL_DIGITS);
  for (guint n = length; n-- > 0;) {
    const SudokuStep *step = steps[n];

    kept[n] = n == forced || is_needed (step, &needs);
    if (!kept[n])
      continue;
    rating = MAX (rating, step->rating);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      needs.digits[cell] &= ~step->reach[cell];

    if (step->form == SUDOKU_FORM_DEAD_END) {
      waiting[n_waiting++] = needs;
      needs = (Needs){ 0 };
    } else if (step->form == SUDOKU_FORM_GUESS && step->doomed && n_waiting > 0) {
      n_waiting--;
      for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        needs.digits[cell] |= waiting[n_waiting].digits[cell];
    }
    add_needs (&needs, step, &positions[n]);
  }
  return rating;
}

void
sudoku_prune (const SudokuStep *const *steps, const SudokuPosition *positions, guint length,
              gboolean finished, gboolean *kept)
{
  guint hardest = 0;

  for (guint n = 1; n < length; n++)
    if (steps[n]->rating > steps[hardest]->rating)
      hardest = n;
  if (length > 0 &&
      sweep (steps, positions, length, finished, length, kept) < steps[hardest]->rating)
    sweep (steps, positions, length, finished, hardest, kept);
}

void
sudoku_prune_for_placements (const SudokuStep *const *steps, const SudokuPosition *positions,
                             guint length, gboolean *kept)
{
  sweep (steps, positions, length, TRUE, length, kept);
}
