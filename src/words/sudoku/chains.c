#include "words/sudoku/sentences.h"

#include <glib/gi18n-lib.h>

static const char *
say_contradiction (SudokuPhrases *pool, const SudokuStep *step)
{
  const SudokuLink *first = &step->links[0];
  const SudokuLink *last = &step->links[step->n_links - 1];
  const char *cell = sudoku_say_cells (pool, first->cells);

  if (step->technique == SUDOKU_KEY_DIGIT)
    return sudoku_say (
      pool,
      /* Translators: %1$s is a cell; %2$d a digit; %3$s a row, column or box. */
      _ ("Suppose %1$s is %2$d, and follow where the other %2$ds must go. That leaves no "
         "place for %2$d in %3$s, so %1$s cannot be %2$d."),
      cell, first->digit, sudoku_say_house (pool, last->house));
  if (last->kind == SUDOKU_LINK_EMPTY_CELL)
    return sudoku_say (
      pool,
      /* Translators: %1$s and %3$s are each a cell; %2$d a digit. */
      _ ("Suppose %1$s is %2$d. Link by link, that takes every candidate out of %3$s, which is "
         "impossible. So %1$s cannot be %2$d."),
      cell, first->digit, sudoku_say_cells (pool, last->cells));
  return sudoku_say (
    pool,
    /* Translators: %1$s is a cell; %2$d and %4$d are each a digit; %3$s a row, column or box. */
    _ ("Suppose %1$s is %2$d. Link by link, that leaves %3$s no place for %4$d, which is "
       "impossible. So %1$s cannot be %2$d."),
    cell, first->digit, sudoku_say_house (pool, last->house), last->digit);
}

static const char *
say_either_end (SudokuPhrases *pool, const SudokuStep *step)
{
  const SudokuLink *first = &step->links[0];
  const SudokuLink *last = &step->links[step->n_links - 1];
  SudokuDigits struck;

  sudoku_struck_cells (step, &struck);
  if (step->form == SUDOKU_FORM_LOOP || first->digit != last->digit ||
      struck != sudoku_digit_bit (first->digit))
    return sudoku_say_removal (pool, step, TRUE);
  return sudoku_say_pincers (pool, step, sudoku_cells_or (first->cells, last->cells));
}

static const char *
say_alternation (SudokuPhrases *pool, const SudokuStep *step)
{
  const SudokuLink *first = &step->links[0];
  const SudokuLink *last = &step->links[step->n_links - 1];
  const char *start = sudoku_say_any_cell (pool, first->cells);
  const char *reason;

  if (step->placement.digit != 0)
    return sudoku_say (
      pool,
      /* Translators: %1$s is a cell; %2$d a digit. */
      _ ("Suppose %1$s is not %2$d. The arrows then lead back to %2$d in that very cell, so "
         "it must be %2$d."),
      start, first->digit);

  if (step->form == SUDOKU_FORM_LOOP)
    reason = _ (
      "The arrows close into a loop. If its first candidate is false, they force all the filled "
      "ones; if it is true, the loop runs backwards and forces all the hollow ones. Each struck-out candidate clashes with one of each kind.");
  else
    reason = sudoku_say (
      pool,
      /* Translators: a digit and its cell at the start of a chain, and then at its end. */
      _ ("Either %1$d goes in %2$s, or it does not, and then the links force %3$d into %4$s."),
      first->digit, start, last->digit, sudoku_say_any_cell (pool, last->cells));
  return sudoku_say_both (pool, reason, say_either_end (pool, step));
}

static const char *
say_pair (SudokuPhrases *pool, const SudokuLink *link)
{
  return sudoku_say (
    pool,
    link->kind == SUDOKU_LINK_NAKED_PAIR
      /* Translators: %1$s is a list of cells; %2$s a list of digits; %3$s a row, column or box;
       * %4$s a cell; %5$d a digit. */
      ? _ ("Now %1$s have only %2$s left, and use them up in %3$s, so %4$s cannot be %5$d.")
      /* Translators: %1$s is a list of cells; %2$s a list of digits; %3$s a row, column or box;
       * %4$s a cell; %5$d a digit. */
      : _ ("Now %2$s fit only in %1$s within %3$s, and fill them, so %4$s cannot be %5$d."),
    sudoku_say_cells (pool, link->pair_cells), sudoku_say_digits (pool, link->pair_digits),
    sudoku_say_house (pool, link->house), sudoku_say_cells (pool, link->cells), link->digit);
}

static const char *
say_link (SudokuPhrases *pool, const SudokuStep *step, const SudokuLink *link)
{
  const SudokuLink *premise = &step->links[link->premises[0]];
  const char *cells = sudoku_say_any_cell (pool, link->cells);
  const char *house = link->house >= 0 ? sudoku_say_house (pool, link->house) : NULL;
  int digit = link->digit;

  switch (link->kind) {
  case SUDOKU_LINK_SUPPOSED:
    return sudoku_say (pool,
                       /* Translators: %1$d is a digit; %2$s a cell. */
                       link->holds ? _ ("Suppose %1$d goes in %2$s.")
                                   /* Translators: %1$d is a digit; %2$s a cell. */
                                   : _ ("Suppose %1$d does not go in %2$s."),
                       digit, cells);
  case SUDOKU_LINK_CELL_TAKEN:
    /* Translators: %1$s is a cell; %2$d and %3$d are each a digit. */
    return sudoku_say (pool, _ ("Since %1$s is %2$d, it cannot be %3$d."), cells, premise->digit,
                       digit);
  case SUDOKU_LINK_DIGIT_TAKEN:
    /* Translators: %1$s is a row, column or box; %2$d a digit; %3$s a cell; %4$s a list of
     * cells. */
    return sudoku_say (pool, _ ("Since %1$s has its %2$d in %3$s, there is no %2$d in %4$s."),
                       house, digit, sudoku_say_any_cell (pool, premise->cells), cells);
  case SUDOKU_LINK_LAST_IN_CELL:
    /* Translators: %1$s is a cell; %2$d a digit. */
    return sudoku_say (pool, _ ("That leaves %1$s only one candidate: it must be %2$d."), cells,
                       digit);
  case SUDOKU_LINK_LAST_IN_HOUSE:
    /* Translators: %1$s is a row, column or box; %2$d a digit; %3$s a cell. */
    return sudoku_say (pool, _ ("Then the %2$d of %1$s can only go in %3$s."), house, digit, cells);
  case SUDOKU_LINK_EMPTY_CELL:
    return sudoku_say (pool, _ ("Now %s has no candidate left, which is impossible."), cells);
  case SUDOKU_LINK_EMPTY_HOUSE:
    /* Translators: %1$s is a row, column or box; %2$d a digit. */
    return sudoku_say (pool, _ ("Now %1$s has no place left for %2$d, which is impossible."), house,
                       digit);
  default:
    return say_pair (pool, link);
  }
}

/* What follows once the last link is reached. */
static const char *
say_ending (SudokuPhrases *pool, const SudokuStep *step)
{
  const SudokuLink *first = &step->links[0];
  const char *start = sudoku_say_any_cell (pool, first->cells);

  if (first->holds)
    return sudoku_say_removal (pool, step, FALSE);
  if (step->placement.digit != 0)
    /* Translators: %1$s is a cell; %2$d a digit. */
    return sudoku_say (pool, _ ("We supposed the opposite, so %1$s must be %2$d."), start,
                       first->digit);
  return sudoku_say_both (
    pool,
    sudoku_say (
      pool,
      step->form == SUDOKU_FORM_LOOP
        ? _ (
            /* Translators: %1$d is a digit; %2$s a cell. */
            "If instead %1$d goes in %2$s, the loop runs backwards, and each of these lines turns into its opposite.")
        /* Translators: %1$d is a digit; %2$s a cell. */
        : _ ("The only other case is %1$d in %2$s."),
      first->digit, start),
    say_either_end (pool, step));
}

const char *
sudoku_say_chain (SudokuPhrases *pool, const SudokuStep *step, int frame)
{
  if (frame == 0)
    return step->links[0].holds ? say_contradiction (pool, step) : say_alternation (pool, step);

  const char *link = say_link (pool, step, &step->links[frame - 1]);
  return frame < step->n_links ? link : sudoku_say_both (pool, link, say_ending (pool, step));
}
