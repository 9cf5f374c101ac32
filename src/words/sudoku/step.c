#include "words/sudoku/step.h"

#include "words/sudoku/sentences.h"
#include "words/sudoku/techniques.h"

#include <glib/gi18n-lib.h>

/* More would not be legible beside a picture. */
#define MAX_LINKS_PRINTED 18

static const char *
say_search (SudokuPhrases *pool, const SudokuStep *step)
{
  SudokuCandidate guess = sudoku_step_guess (step);
  const char *cell = sudoku_say_cell (pool, guess.cell);
  const char *format;

  if (step->form == SUDOKU_FORM_DEAD_END && step->house >= 0)
    return sudoku_say (
      pool,
      /* Translators: %1$d and %4$d are each a digit; %2$s a cell; %3$s a row, column or box. */
      _ ("Guessing %1$d in %2$s leads to a dead end: %3$s has no place left for %4$d. Go back "
         "to before the guess; %2$s cannot be %1$d."),
      guess.digit, cell, sudoku_say_house (pool, step->house), sudoku_digits_first (step->digits));
  if (step->form == SUDOKU_FORM_DEAD_END)
    return sudoku_say (
      pool,
      /* Translators: %1$d is a digit; %2$s and %3$s are each a cell. */
      _ ("Guessing %1$d in %2$s leads to a dead end: %3$s has no candidate left. Go back to "
         "before the guess; %2$s cannot be %1$d."),
      guess.digit, cell, sudoku_say_cells (pool, step->cells));

  if (step->form == SUDOKU_FORM_GUESS)
    /* Translators: %1$d is a digit; %2$s a cell. */
    format = _ ("Logic has run out, so this is a guess: try %1$d in %2$s, and see whether it leads "
                "to the solution or to a dead end.");
  else if (step->placement.digit != 0)
    /* Translators: %1$d is a digit; %2$s a cell. */
    format = _ ("Logic has run out, so this takes a guess. Trying %1$d in %2$s and searching on "
                "leads to the solution.");
  else
    /* Translators: %1$d is a digit; %2$s a cell. */
    format = _ ("Logic has run out, so this takes a guess. Trying %1$d in %2$s and searching on "
                "leads only to dead ends, so it can be removed.");
  return sudoku_say (pool, format, guess.digit, cell);
}

static const char *
say_step (SudokuPhrases *pool, const SudokuStep *step, const SudokuPosition *position, int frame)
{
  if (sudoku_step_count_frames (step) > 0)
    return sudoku_say_chain (pool, step, frame);
  if (step->technique == SUDOKU_SEARCH)
    return say_search (pool, step);
  if (step->technique == SUDOKU_UNIQUE_RECTANGLE || step->technique == SUDOKU_BUG)
    return sudoku_say_uniqueness (pool, step, position);
  if (step->placement.digit != 0)
    return sudoku_say_placement (pool, step, position);
  return sudoku_say_pattern (pool, step, position);
}

char *
sudoku_words_step (const SudokuStep *step, const SudokuPosition *position, int frame)
{
  g_return_val_if_fail (frame >= 0 && frame <= sudoku_step_count_frames (step), NULL);

  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (TRUE);

  return g_strdup (say_step (pool, step, position, frame));
}

char *
sudoku_words_step_in_full (const SudokuStep *step, const SudokuPosition *position)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (FALSE);
  int n_frames = sudoku_step_count_frames (step);
  const char *text = say_step (pool, step, position, MIN (n_frames, 1));

  for (int frame = 2; frame <= n_frames; frame++)
    text = sudoku_say_both (pool, text, say_step (pool, step, position, frame));
  return g_strdup (text);
}

char *
sudoku_words_link (const SudokuStep *step, const SudokuPosition *position, int frame)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (TRUE);
  const SudokuLink *link = &step->links[frame - 1];
  const char *sentence = say_step (pool, step, position, frame);

  if (!sudoku_step_branches_at (step, frame - 1))
    return g_strdup_printf ("%d. %s", frame, sentence);

  const char *premises = sudoku_say (pool, "%d", link->premises[0] + 1);

  for (int i = 1; i < link->n_premises; i++)
    premises = sudoku_say (pool, C_ ("digits", "%1$s, %2$d"), premises, link->premises[i] + 1);
  /* Translators: a line's number, the numbers of the earlier lines that it uses, and its sentence.
   */
  return g_strdup_printf (_ ("%1$d. (from %2$s) %3$s"), frame, premises, sentence);
}

char *
sudoku_words_step_with_links (const SudokuStep *step, const SudokuPosition *position)
{
  g_autofree char *sentence = sudoku_words_step (step, position, 0);
  GString *text = g_string_new (sentence);
  int n_frames = sudoku_step_count_frames (step);

  for (int frame = 1; n_frames <= MAX_LINKS_PRINTED && frame <= n_frames; frame++) {
    g_autofree char *line = sudoku_words_link (step, position, frame);

    g_string_append_printf (text, "\n%s", line);
  }
  return g_string_free (text, FALSE);
}

char *
sudoku_words_step_caption (const SudokuStep *step, const SudokuPosition *position)
{
  g_autofree char *title = sudoku_words_step_title (step);
  g_autofree char *text = sudoku_words_step_with_links (step, position);

  return g_strdup_printf (C_ ("Sudoku hint", "%1$s. %2$s"), title, text);
}

char *
sudoku_words_step_title (const SudokuStep *step)
{
  if (step->form == SUDOKU_FORM_GUESS)
    return g_strdup (C_ ("Sudoku step", "Guess"));
  if (step->form == SUDOKU_FORM_DEAD_END)
    return g_strdup (C_ ("Sudoku step", "Dead end"));
  if (step->technique == SUDOKU_UNIQUE_RECTANGLE && sudoku_cells_count (step->spots) > 4)
    return g_strdup (C_ ("Sudoku step", "Unique loop"));
  return g_strdup (sudoku_words_technique (step->technique));
}

char *
sudoku_words_step_purpose (const SudokuStep *step)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (TRUE);
  SudokuDigits digits;

  if (step->form == SUDOKU_FORM_GUESS || step->form == SUDOKU_FORM_DEAD_END)
    return sudoku_words_step_title (step);
  if (step->placement.digit != 0)
    return g_strdup_printf (_ ("Place the %d"), step->placement.digit);
  sudoku_struck_cells (step, &digits);
  /* Translators: %s is a list of digits. */
  return g_strdup_printf (_ ("Rule out %s"), sudoku_say_digits (pool, digits));
}

char *
sudoku_words_step_result (const SudokuStep *step)
{
  g_autoptr (SudokuPhrases) pool = sudoku_phrases_new (TRUE);
  SudokuDigits digits;
  SudokuCells cells = sudoku_struck_cells (step, &digits);
  int n_cells = sudoku_cells_count (cells);
  int count = sudoku_step_count_eliminations (step);

  if (step->placement.digit != 0)
    /* Translators: %1$d is a digit; %2$s a cell. */
    return g_strdup_printf (C_ ("Sudoku step", "%1$d in %2$s"), step->placement.digit,
                            sudoku_say_cell (pool, step->placement.cell));
  if (count <= 2 && (n_cells == 1 || sudoku_digits_count (digits) == 1))
    /* Translators: %1$s is a list of digits; %2$s a list of cells. */
    return g_strdup_printf (C_ ("Sudoku step", "no %1$s in %2$s"),
                            sudoku_say_any_digit (pool, digits), sudoku_say_any_cell (pool, cells));
  if (sudoku_digits_count (digits) > 1)
    /* Translators: %s is a list of digits. */
    return g_strdup_printf (C_ ("Sudoku step", "rules out %s"), sudoku_say_digits (pool, digits));
  /* Translators: a digit, and the number of cells that lose it. */
  return g_strdup_printf (ngettext ("no %1$d in %2$d cell", "no %1$d in %2$d cells", n_cells),
                          sudoku_digits_first (digits), n_cells);
}

char *
sudoku_words_fold (SudokuFold fold, guint length)
{
  if (fold == SUDOKU_FOLD_DEAD_END)
    return g_strdup_printf (ngettext ("Wrong guess, %u step", "Wrong guess, %u steps", length),
                            length);
  return g_strdup_printf (ngettext ("%u single", "%u singles", length), length);
}
