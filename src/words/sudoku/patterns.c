/* Each sentence gives the reason; the sentence that says what is removed follows it. */

#include "words/sudoku/sentences.h"

#include "solver/sudoku/logic/candidate-map.h"

#include <glib/gi18n-lib.h>

static const char *
say_locked_digit (SudokuPhrases *pool, const SudokuStep *step)
{
  return sudoku_say (
    pool,
    /* Translators: %1$s and %4$s are each a row, column or box; %2$d a digit; %3$s a list of
     * cells. */
    _ ("The %2$d of %1$s must go in %3$s. Whichever it is, no other cell of %4$s can have "
       "it."),
    sudoku_say_houses (pool, step->bases), sudoku_digits_first (step->digits),
    sudoku_say_any_cell (pool, step->spots), sudoku_say_houses (pool, step->covers));
}

static const char *
say_naked_subset (SudokuPhrases *pool, const SudokuStep *step)
{
  return sudoku_say (
    pool,
    sudoku_cells_count (step->cells) == 2
      /* Translators: %1$s is two cells; %2$s two digits; %3$s a row, column or box. */
      ? _ ("The two cells %1$s have only %2$s, so they take one each, and use both up in %3$s.")
      /* Translators: %1$s is a list of cells; %2$s a list of digits; %3$s a list of rows, columns
       * or boxes. */
      : _ ("The cells %1$s have only %2$s to share between them, and use those digits up in "
           "%3$s."),
    sudoku_say_cells (pool, step->cells), sudoku_say_digits (pool, step->digits),
    sudoku_say_houses (pool, step->covers));
}

static const char *
say_hidden_subset (SudokuPhrases *pool, const SudokuStep *step)
{
  return sudoku_say (
    pool,
    sudoku_cells_count (step->spots) == 2
      ? _ (
          /* Translators: %1$s is a row, column or box; %2$s two digits; %3$s two cells. */
          "In %1$s, the digits %2$s fit only in %3$s, which leaves those two cells no room for anything else.")
      /* Translators: %1$s is a row, column or box; %2$s a list of digits; %3$s a list of cells. */
      : _ ("In %1$s, the digits %2$s fit only in %3$s, which leaves those cells no room for "
           "anything else."),
    sudoku_say_houses (pool, step->bases), sudoku_say_digits (pool, step->digits),
    sudoku_say_cells (pool, step->spots));
}

static const char *
say_fish (SudokuPhrases *pool, const SudokuStep *step)
{
  gboolean rows = sudoku_house_kind (sudoku_houses_first (step->bases)) == SUDOKU_HOUSE_ROW;
  const char *bases = sudoku_say_houses (pool, step->bases);
  const char *covers = sudoku_say_houses (pool, step->covers);
  int digit = sudoku_digits_first (step->digits);

  if (sudoku_cells_any (step->spots))
    return sudoku_say (
      pool,
      _ (
        /* Translators: %1$s and %3$s are each a list of rows, columns or boxes; %2$d a digit; %4$s
         * a list of cells; %5$s a row, column or box. */
        "If %2$d goes in %4$s, no other cell of %5$s can have it. If not, the %2$ds of %1$s can only go in %3$s, one in each, so no other cell there can have it."),
      bases, digit, covers, sudoku_say_any_cell (pool, step->spots),
      sudoku_say_house (pool,
                        sudoku_house_of (sudoku_cells_first (step->spots), SUDOKU_HOUSE_BOX)));
  return sudoku_say (
    pool,
    rows
      ? _ (
          /* Translators: %1$s and %3$s are each a list of rows, columns or boxes; %2$d a digit. */
          "The %2$ds of %1$s can only go in %3$s. Each row needs one, in a column of its own, so together they use up the %2$ds of those columns.")
      : _ (
          /* Translators: %1$s and %3$s are each a list of rows, columns or boxes; %2$d a digit. */
          "The %2$ds of %1$s can only go in %3$s. Each column needs one, in a row of its own, so together they use up the %2$ds of those rows."),
    bases, digit, covers);
}

static const char *
say_short_chain (SudokuPhrases *pool, const SudokuStep *step)
{
  const SudokuLink *links = step->links;

  return sudoku_say (
    pool,
    /* Translators: %1$s and %6$s are each a row, column or box; %2$d a digit; %3$s, %4$s, %5$s and
     * %7$s are each a cell. */
    _ ("The %2$d of %1$s is in %3$s or %4$s. If it is in %4$s, there is no %2$d in %5$s, "
       "so the %2$d of %6$s is in %7$s."),
    sudoku_say_house (pool, links[1].house), links[0].digit,
    sudoku_say_any_cell (pool, links[0].cells), sudoku_say_any_cell (pool, links[1].cells),
    sudoku_say_any_cell (pool, links[2].cells), sudoku_say_house (pool, links[3].house),
    sudoku_say_any_cell (pool, links[3].cells));
}

/* The links are two runs of three: the pivot's digit, gone from a wing, which takes the other. */
static const char *
say_wing (SudokuPhrases *pool, const SudokuStep *step)
{
  const SudokuLink *links = step->links;

  return sudoku_say (
    pool,
    step->technique == SUDOKU_XY_WING
      /* Translators: %1$s, %4$s and %5$s are each a cell; %2$d, %3$d and %6$d are each a digit. */
      ? _ ("The cell %1$s is %2$d or %3$d. If it is %2$d, %4$s must be %6$d; if it is %3$d, "
           "%5$s must be %6$d.")
      /* Translators: %1$s, %4$s and %5$s are each a cell; %2$d, %3$d and %6$d are each a digit. */
      : _ ("The cell %1$s is %6$d, %2$d or %3$d. If it is %2$d, %4$s must be %6$d; if it is "
           "%3$d, %5$s must be %6$d."),
    sudoku_say_cells (pool, step->second_cells), links[0].digit, links[3].digit,
    sudoku_say_cells (pool, links[2].cells), sudoku_say_cells (pool, links[5].cells),
    links[2].digit);
}

static const char *
say_w_wing (SudokuPhrases *pool, const SudokuStep *step)
{
  return sudoku_say (
    pool,
    /* Translators: %1$s is a list of cells; %2$d and %3$d are each a digit; %4$s a row, column or
     * box. */
    _ ("The cells %1$s are each %2$d or %3$d. If both were %2$d, %4$s would have no place "
       "left for %2$d."),
    sudoku_say_cells (pool, step->cells), sudoku_digits_first (step->digits),
    sudoku_digits_first (step->key_digits), sudoku_say_houses (pool, step->bases));
}

/* The house in which both sets have all their places for the digit. */
static const char *
say_meeting (SudokuPhrases *pool, const SudokuStep *step, const SudokuCandidateMap *map, int digit)
{
  SudokuCells holders =
    sudoku_cells_and (sudoku_cells_or (step->cells, step->second_cells), map->cells_of[digit]);

  return sudoku_say_house (pool, sudoku_houses_first (sudoku_cells_shared_houses (holders)));
}

static const char *
say_almost_locked (SudokuPhrases *pool, const SudokuStep *step, const SudokuCandidateMap *map)
{
  SudokuDigits struck;
  int joining = sudoku_digits_first (step->key_digits);
  const char *first = sudoku_say_digits (pool, sudoku_map_digits (map, step->cells));
  const char *second = sudoku_say_digits (pool, sudoku_map_digits (map, step->second_cells));
  const char *groups =
    pool->has_picture
      ? sudoku_say (
          pool,
          _ (
            /* Translators: %1$s and %2$s are each a list of digits. */
            "The orange (%1$s) and dashed (%2$s) groups each have one digit more than cells."),
          first, second)
      : sudoku_say (
          pool,
          _ (
            /* Translators: %1$s and %2$s are each a list of digits; %3$s and %4$s are each a list
             * of cells. */
            "Two groups each have just one digit more than cells: %1$s in %3$s, and %2$s in %4$s."),
          first, second, sudoku_say_cells (pool, step->cells),
          sudoku_say_cells (pool, step->second_cells));

  sudoku_struck_cells (step, &struck);
  if (step->form != SUDOKU_FORM_DOUBLY_LINKED)
    return sudoku_say_both (
      pool, groups,
      sudoku_say (
        pool,
        _ (
          /* Translators: %1$d is a digit; %2$s a row, column or box; %3$s a list of digits. */
          "Their %1$ds all lie in %2$s, so one group gets no %1$d and needs all the rest, %3$s included."),
        joining, say_meeting (pool, step, map, joining), sudoku_say_digits (pool, struck)));

  int other = sudoku_digits_first (step->key_digits & ~sudoku_digit_bit (joining));

  return sudoku_say_both (
    pool, groups,
    sudoku_say (
      pool,
      _ (
        /* Translators: %1$d and %3$d are each a digit; %2$s and %4$s are each a row, column or
         * box. */
        "Their %1$ds all lie in %2$s and their %3$ds in %4$s, so each lacks one and needs all the rest."),
      joining, say_meeting (pool, step, map, joining), other,
      say_meeting (pool, step, map, other)));
}

/* The cells of which one must take the one digit that the step removes; none if that is not how it
 * argues. */
static SudokuCells
find_pincers (const SudokuStep *step, const SudokuCandidateMap *map)
{
  SudokuDigits struck;

  sudoku_struck_cells (step, &struck);
  if (sudoku_digits_count (struck) != 1 || step->form == SUDOKU_FORM_DOUBLY_LINKED)
    return SUDOKU_NO_CELLS;
  switch (step->technique) {
  case SUDOKU_SKYSCRAPER:
  case SUDOKU_TWO_STRING_KITE:
  case SUDOKU_EMPTY_RECTANGLE:
    return sudoku_cells_or (step->links[0].cells, step->links[3].cells);
  case SUDOKU_XY_WING:
  case SUDOKU_XYZ_WING:
  case SUDOKU_W_WING:
  case SUDOKU_ALS_XZ:
    return sudoku_cells_and (sudoku_cells_or (step->cells, step->second_cells),
                             map->cells_of[sudoku_digits_first (struck)]);
  default:
    return SUDOKU_NO_CELLS;
  }
}

const char *
sudoku_say_pattern (SudokuPhrases *pool, const SudokuStep *step, const SudokuPosition *position)
{
  gboolean by_cases = TRUE;
  const char *reason;
  SudokuCandidateMap map;

  sudoku_map_init (&map, position);
  switch (step->technique) {
  case SUDOKU_POINTING:
  case SUDOKU_CLAIMING:
    reason = say_locked_digit (pool, step);
    by_cases = FALSE;
    break;
  case SUDOKU_NAKED_PAIR:
  case SUDOKU_NAKED_TRIPLE:
  case SUDOKU_NAKED_QUAD:
    reason = say_naked_subset (pool, step);
    by_cases = FALSE;
    break;
  case SUDOKU_HIDDEN_PAIR:
  case SUDOKU_HIDDEN_TRIPLE:
  case SUDOKU_HIDDEN_QUAD:
    reason = say_hidden_subset (pool, step);
    by_cases = FALSE;
    break;
  case SUDOKU_X_WING:
  case SUDOKU_SWORDFISH:
  case SUDOKU_JELLYFISH:
  case SUDOKU_FINNED_FISH:
    reason = say_fish (pool, step);
    by_cases = step->technique == SUDOKU_FINNED_FISH;
    break;
  case SUDOKU_SKYSCRAPER:
  case SUDOKU_TWO_STRING_KITE:
  case SUDOKU_EMPTY_RECTANGLE:
    reason = say_short_chain (pool, step);
    break;
  case SUDOKU_XY_WING:
  case SUDOKU_XYZ_WING:
    reason = say_wing (pool, step);
    break;
  case SUDOKU_W_WING:
    reason = say_w_wing (pool, step);
    break;
  case SUDOKU_ALS_XZ:
    reason = say_almost_locked (pool, step, &map);
    break;
  default:
    g_return_val_if_reached ("");
  }

  SudokuCells pincers = find_pincers (step, &map);

  return sudoku_say_both (pool, reason,
                          sudoku_cells_any (pincers) ? sudoku_say_pincers (pool, step, pincers)
                                                     : sudoku_say_removal (pool, step, by_cases));
}
