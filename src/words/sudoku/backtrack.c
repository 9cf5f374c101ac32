#include "words/sudoku/backtrack.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"
#include "words/sudoku/phrases.h"

static gboolean
is_at_limit (const SudokuRun *run, const SudokuBacktrack *search)
{
  return search->step > 0 && search->step == run->end.step && !sudoku_backtrack_is_over (search);
}

static const char *
say_start (SudokuStrategy strategy)
{
  if (strategy == SUDOKU_FIRST_EMPTY)
    return _ ("Guess at the first empty cell and go on. When stuck, take back the last guess.");
  if (strategy == SUDOKU_FEWEST_CANDIDATES)
    return _ ("Always guess in the cell where the fewest digits fit.");
  return _ ("Write every digit that is forced, and guess only when none is.");
}

static const char *
say_step (SudokuPhrases *pool, const SudokuBacktrack *search, const SudokuChoice *choice)
{
  const char *cell = sudoku_say_cell (pool, choice->cell);

  switch (search->event) {
  case SUDOKU_BACKTRACK_SINGLE:
    /* Translators: a digit, and a cell such as r1c3. */
    return sudoku_say (pool, _ ("The grid forces %1$d into %2$s, with no new guess."),
                       choice->digit, cell);
  case SUDOKU_BACKTRACK_CHOOSE:
    if (search->strategy == SUDOKU_FIRST_EMPTY)
      return sudoku_say (pool, _ ("The first empty cell is %s."), cell);
    /* Translators: a cell such as r1c3, and how many candidates it has. */
    return sudoku_say (pool, _ ("No cell has fewer candidates than %1$s, which has %2$d."), cell,
                       sudoku_digits_count (choice->candidates));
  case SUDOKU_BACKTRACK_CLASH:
    /* Translators: a digit, and a house such as “row 3” or “the top left box”. */
    return sudoku_say (pool, _ ("%1$d is already in %2$s."), choice->digit,
                       sudoku_say_house (pool, sudoku_backtrack_clash (search).house));
  case SUDOKU_BACKTRACK_WRITE:
    /* Translators: a digit, and a cell such as r1c3. */
    return sudoku_say (pool, _ ("%1$d fits in %2$s, so far. Write it and go on."), choice->digit,
                       cell);
  case SUDOKU_BACKTRACK_DEAD_END:
    return sudoku_say (pool, _ ("No digit is left to try in %s."), cell);
  default:
    /* Translators: a digit, and a cell such as r1c3. */
    return sudoku_say (pool, _ ("The %1$d in %2$s led nowhere. Erase it."), choice->digit, cell);
  }
}

const char *
sudoku_words_strategy (SudokuStrategy strategy)
{
  static const char *const names[] = {
    [SUDOKU_FIRST_EMPTY] = N_ ("First Empty Cell"),
    [SUDOKU_FEWEST_CANDIDATES] = N_ ("Fewest Candidates"),
    [SUDOKU_SINGLES_FIRST] = N_ ("Singles First"),
  };

  return _ (names[strategy]);
}

CodeListing
sudoku_words_backtrack_code (const SudokuBacktrack *search)
{
  SudokuBacktrackEvent event = search->event;
  gboolean singles = search->strategy == SUDOKU_SINGLES_FIRST;
  CodeListing code = { 0 };

  words_code_add (&code, 0, _ ("solve ():"), event == SUDOKU_BACKTRACK_START);
  if (singles)
    words_code_add (&code, 1, _ ("write singles, until stuck"), event == SUDOKU_BACKTRACK_SINGLE);
  words_code_add (&code, 1, _ ("if the grid is full: return true"),
                  event == SUDOKU_BACKTRACK_SOLVED);
  words_code_add (&code, 1,
                  search->strategy == SUDOKU_FIRST_EMPTY ? _ ("take the first empty cell")
                                                         : _ ("take a cell with fewest candidates"),
                  event == SUDOKU_BACKTRACK_CHOOSE);
  words_code_add (&code, 1, _ ("for each digit from 1 to 9:"), FALSE);
  words_code_add (&code, 2, _ ("if it clashes: skip it"), event == SUDOKU_BACKTRACK_CLASH);
  words_code_add (&code, 2, _ ("write it in the cell"), event == SUDOKU_BACKTRACK_WRITE);
  words_code_add (&code, 2, _ ("if solve (): return true"), FALSE);
  words_code_add (&code, 2, singles ? _ ("erase it and its singles") : _ ("erase it"),
                  event == SUDOKU_BACKTRACK_BACK_UP);
  words_code_add (&code, 1, _ ("return false"),
                  event == SUDOKU_BACKTRACK_DEAD_END || event == SUDOKU_BACKTRACK_NO_SOLUTION);
  return code;
}

const char *
sudoku_words_backtrack_heading (const SudokuRun *run, const SudokuBacktrack *search)
{
  static const char *const headings[] = {
    [SUDOKU_BACKTRACK_START] = NC_ ("backtracking", "Backtracking"),
    [SUDOKU_BACKTRACK_SINGLE] = NC_ ("backtracking", "A single"),
    [SUDOKU_BACKTRACK_CHOOSE] = NC_ ("backtracking", "Take a cell"),
    [SUDOKU_BACKTRACK_CLASH] = NC_ ("backtracking", "Clash"),
    [SUDOKU_BACKTRACK_WRITE] = NC_ ("backtracking", "Try it"),
    [SUDOKU_BACKTRACK_DEAD_END] = NC_ ("backtracking", "Dead end"),
    [SUDOKU_BACKTRACK_BACK_UP] = NC_ ("backtracking", "Back up"),
    [SUDOKU_BACKTRACK_SOLVED] = NC_ ("backtracking", "Solved"),
    [SUDOKU_BACKTRACK_NO_SOLUTION] = NC_ ("backtracking", "No solution"),
  };

  return is_at_limit (run, search)
           ? C_ ("backtracking", "Stopped at the limit")
           : g_dpgettext2 (GETTEXT_PACKAGE, "backtracking", headings[search->event]);
}

static char *
count_positions (guint32 positions)
{
  g_autofree char *number = words_number (positions);

  /* Translators: a position is a state of the grid that a search reaches. */
  return g_strdup_printf (ngettext ("%s position", "%s positions", positions), number);
}

char *
sudoku_words_backtrack_step (const SudokuRun *run, const SudokuBacktrack *search)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (TRUE);
  g_autofree char *positions = count_positions (search->positions);

  if (is_at_limit (run, search))
    /* Translators: %s is a count such as “1,204 positions”. */
    return g_strdup_printf (_ ("After %s it has not finished, and it is followed no further."),
                            positions);
  if (search->event == SUDOKU_BACKTRACK_START)
    return g_strdup (say_start (search->strategy));
  if (search->event == SUDOKU_BACKTRACK_SOLVED)
    /* Translators: %s is a count such as “1,204 positions”. */
    return g_strdup_printf (_ ("The grid is full and nothing clashes. It took %s."), positions);
  if (search->event == SUDOKU_BACKTRACK_NO_SOLUTION)
    return g_strdup (_ ("Every way has failed, which proves that there is no solution."));
  return g_strdup (say_step (pool, search, sudoku_backtrack_choice (search)));
}

char *
sudoku_words_run_cost (const SudokuRun *run)
{
  g_autofree char *positions = count_positions (run->end.positions);

  if (sudoku_backtrack_is_over (&run->end))
    return g_steal_pointer (&positions);
  /* Translators: %s is a count such as “1,204 positions”. */
  return g_strdup_printf (_ ("over %s"), positions);
}

char *
sudoku_words_figure (SudokuFigure figure, const SudokuRuns *runs, const SudokuBacktrack *search)
{
  if (figure == SUDOKU_FIGURE_CODE) {
    CodeListing code = sudoku_words_backtrack_code (search);

    return words_code_spoken (&code);
  }

  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (FALSE);
  GString *text = g_string_new (figure == SUDOKU_FIGURE_TREE ? C_ ("backtracking", "Tree")
                                                             : C_ ("backtracking", "Compare"));

  for (int i = 0; figure == SUDOKU_FIGURE_TREE && i < search->depth; i++)
    if (search->grid.cells[search->path[i].cell] != 0)
      g_string_append_printf (text, "\n%s=%d", sudoku_say_cell (pool, search->path[i].cell),
                              search->path[i].digit);
  for (int i = 0; figure == SUDOKU_FIGURE_COST && i < SUDOKU_N_STRATEGIES; i++) {
    g_autofree char *cost = sudoku_words_run_cost (&runs->of[i]);

    g_string_append_printf (text, "\n%s\n%s", sudoku_words_strategy ((SudokuStrategy) i), cost);
  }
  return g_string_free (text, FALSE);
}
