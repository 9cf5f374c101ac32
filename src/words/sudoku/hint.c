#include "words/sudoku/hint.h"

#include "words/sudoku/phrases.h"
#include "words/sudoku/step.h"
#include "words/sudoku/techniques.h"

#include <glib/gi18n-lib.h>

static const char *
say_where (SudokuPhrases *pool, const SudokuStep *step)
{
  SudokuCells cells;
  SudokuHouses houses = sudoku_step_region (step, &cells);

  if (step->technique == SUDOKU_NAKED_SINGLE)
    return sudoku_say (pool, _ ("Look at %s."),
                       sudoku_say_cell_in_full (pool, step->placement.cell));
  if (houses == 0)
    return sudoku_say (pool, _ ("Look at the candidates in %s."), sudoku_say_cells (pool, cells));
  if (sudoku_digits_count (step->digits) == 1 && !sudoku_technique_is_single (step->technique))
    /* Translators: %1$s is a list of digits; %2$s a list of rows, columns or boxes. */
    return sudoku_say (pool, _ ("Look at where %1$s can go in %2$s."),
                       sudoku_say_digits (pool, step->digits), sudoku_say_houses (pool, houses));
  return sudoku_say (pool, _ ("Look at %s."), sudoku_say_houses (pool, houses));
}

static const char *
say_mistake (SudokuPhrases *pool, const SudokuHint *hint, SudokuHintStage stage)
{
  int count = sudoku_cells_count (hint->mistakes);
  const char *cells = count > 1 ? sudoku_say_cells (pool, hint->mistakes)
                                : sudoku_say_cell_in_full (pool, hint->mistake.cell);

  if (hint->kind == SUDOKU_HINT_WRONG_ENTRY && stage == SUDOKU_HINT_WHERE)
    return sudoku_say (
      pool, ngettext ("One of your entries is wrong.", "%d of your entries are wrong.", count),
      count);
  if (hint->kind == SUDOKU_HINT_WRONG_ENTRY && count > 1)
    /* Translators: %s is a list of cells. */
    return sudoku_say (pool, _ ("The digits in %s are wrong."), cells);
  if (hint->kind == SUDOKU_HINT_WRONG_ENTRY)
    /* Translators: %1$d is a digit; %2$s a cell. */
    return sudoku_say (pool, _ ("The %1$d in %2$s is wrong."), hint->mistake.digit, cells);

  if (stage == SUDOKU_HINT_WHERE)
    return sudoku_say (pool,
                       ngettext ("In %d cell, your notes leave out the right digit.",
                                 "In %d cells, your notes leave out the right digit.", count),
                       count);
  return sudoku_say (pool, _ ("The notes in %s leave out the right digit."), cells);
}

char *
sudoku_words_hint (const SudokuHint *hint, const SudokuPosition *position, SudokuHintStage stage)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (TRUE);

  switch (hint->kind) {
  case SUDOKU_HINT_WRONG_ENTRY:
  case SUDOKU_HINT_WRONG_NOTES:
    return g_strdup (say_mistake (pool, hint, stage));
  case SUDOKU_HINT_SOLVED:
    return g_strdup (_ ("The puzzle is solved: there is nothing left to find."));
  case SUDOKU_HINT_STUCK:
    return g_strdup (
      _ ("None of the chosen techniques applies here. Switch more of them on to go further."));
  case SUDOKU_HINT_NOT_UNIQUE:
    return g_strdup (_ ("Hints need a puzzle with exactly one solution. Check the givens."));
  case SUDOKU_HINT_STEP:
    break;
  }

  if (stage == SUDOKU_HINT_WHERE)
    return g_strdup (say_where (pool, hint->step));
  if (stage == SUDOKU_HINT_TECHNIQUE)
    /* Translators: a technique's name, and the sentences that say how it works. */
    return g_strdup_printf (C_ ("Sudoku hint", "%1$s. %2$s"),
                            sudoku_words_technique (hint->step->technique),
                            sudoku_words_how_it_works (hint->step->technique));
  return sudoku_words_step (hint->step, position, 0);
}
