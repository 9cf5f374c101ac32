#include "words/sudoku/phrases.h"

#include "words/list.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_CELLS_NAMED = 4
};

typedef char *(*JoinFunc) (const char *const *items);

SudokuPhrases *
sudoku_phrases_new (gboolean has_picture)
{
  SudokuPhrases *pool = g_new (SudokuPhrases, 1);

  *pool = (SudokuPhrases){ g_ptr_array_new_with_free_func (g_free), has_picture };
  return pool;
}

void
sudoku_phrases_free (SudokuPhrases *pool)
{
  g_ptr_array_unref (pool->strings);
  g_free (pool);
}

static const char *
keep (SudokuPhrases *pool, char *phrase)
{
  g_ptr_array_add (pool->strings, phrase);
  return phrase;
}

const char *
sudoku_say (SudokuPhrases *pool, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  char *phrase = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return keep (pool, phrase);
}

const char *
sudoku_say_both (SudokuPhrases *pool, const char *first, const char *second)
{
  return sudoku_say (pool, C_ ("two sentences", "%1$s %2$s"), first, second);
}

const char *
sudoku_say_cell (SudokuPhrases *pool, int cell)
{
  /* Translators: a Sudoku cell, by row and column, as briefly as possible. */
  return sudoku_say (pool, C_ ("Sudoku cell", "r%1$dc%2$d"), sudoku_row_of (cell) + 1,
                     sudoku_column_of (cell) + 1);
}

const char *
sudoku_say_cell_in_full (SudokuPhrases *pool, int cell)
{
  /* Translators: %1$d is a row number; %2$d a column number. */
  return sudoku_say (pool, C_ ("Sudoku cell", "row %1$d, column %2$d"), sudoku_row_of (cell) + 1,
                     sudoku_column_of (cell) + 1);
}

static const char *
list_cells (SudokuPhrases *pool, SudokuCells cells, JoinFunc join)
{
  const char *items[SUDOKU_CELLS + 1] = { NULL };

  for (int count = 0, cell; sudoku_cells_next (&cells, &cell);)
    items[count++] = sudoku_say_cell (pool, cell);
  return keep (pool, join (items));
}

/* Joined apart from other lists, since Chinese sets digits off with spaces. */
static const char *
list_digits (SudokuPhrases *pool, SudokuDigits digits, const char *last_format)
{
  const char *list = sudoku_say (pool, "%d", sudoku_digits_first (digits));

  digits &= digits - 1;
  for (int digit; sudoku_digits_next (&digits, &digit);)
    /* Translators: %1$s is a list of digits so far; %2$d the next digit. */
    list = sudoku_say (pool, digits == 0 ? last_format : C_ ("digits", "%1$s, %2$d"), list, digit);
  return list;
}

const char *
sudoku_say_cells (SudokuPhrases *pool, SudokuCells cells)
{
  return list_cells (pool, cells, words_list_and);
}

const char *
sudoku_say_any_cell (SudokuPhrases *pool, SudokuCells cells)
{
  return list_cells (pool, cells, words_list_or);
}

const char *
sudoku_say_digits (SudokuPhrases *pool, SudokuDigits digits)
{
  /* Translators: %1$s is a list of digits so far; %2$d the next digit. */
  return list_digits (pool, digits, C_ ("digits", "%1$s and %2$d"));
}

const char *
sudoku_say_any_digit (SudokuPhrases *pool, SudokuDigits digits)
{
  /* Translators: %1$s is a list of digits so far; %2$d the next digit. */
  return list_digits (pool, digits, C_ ("digits", "%1$s or %2$d"));
}

const char *
sudoku_say_house (SudokuPhrases *pool, int house)
{
  static const char *const boxes[SUDOKU_SIZE] = {
    N_ ("the top left box"),    N_ ("the top middle box"),    N_ ("the top right box"),
    N_ ("the middle left box"), N_ ("the centre box"),        N_ ("the middle right box"),
    N_ ("the bottom left box"), N_ ("the bottom middle box"), N_ ("the bottom right box"),
  };
  int index = house % SUDOKU_SIZE;

  if (sudoku_house_kind (house) == SUDOKU_HOUSE_ROW)
    return sudoku_say (pool, C_ ("Sudoku house", "row %d"), index + 1);
  if (sudoku_house_kind (house) == SUDOKU_HOUSE_COLUMN)
    return sudoku_say (pool, C_ ("Sudoku house", "column %d"), index + 1);
  return _ (boxes[index]);
}

const char *
sudoku_say_houses (SudokuPhrases *pool, SudokuHouses houses)
{
  const char *items[SUDOKU_HOUSES + 1] = { NULL };
  /* Translators: the end of a list of the numbers of rows or columns. */
  const char *last_format = C_ ("Sudoku house", "%1$s and %2$d");
  SudokuHouses rows = houses & SUDOKU_ALL_DIGITS;
  SudokuHouses columns = houses >> SUDOKU_FIRST_COLUMN & SUDOKU_ALL_DIGITS;

  if (houses == rows && sudoku_digits_count (rows) > 1)
    return sudoku_say (pool, C_ ("Sudoku house", "rows %s"), list_digits (pool, rows, last_format));
  if (houses == columns << SUDOKU_FIRST_COLUMN && sudoku_digits_count (columns) > 1)
    return sudoku_say (pool, C_ ("Sudoku house", "columns %s"),
                       list_digits (pool, columns, last_format));
  for (int count = 0, house; sudoku_houses_next (&houses, &house);)
    items[count++] = sudoku_say_house (pool, house);
  return keep (pool, words_list_and (items));
}

SudokuCells
sudoku_struck_cells (const SudokuStep *step, SudokuDigits *digits)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  *digits = 0;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (step->eliminations[cell] != 0) {
      sudoku_cells_add (&cells, cell);
      *digits |= step->eliminations[cell];
    }
  return cells;
}

/* "2 from r1c7 and r1c8; 5 from r4c7". */
static const char *
list_removals (SudokuPhrases *pool, const SudokuStep *step, SudokuDigits digits)
{
  const char *list = NULL;

  for (int digit; sudoku_digits_next (&digits, &digit);) {
    SudokuCells cells = SUDOKU_NO_CELLS;

    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      if (sudoku_digits_has (step->eliminations[cell], digit))
        sudoku_cells_add (&cells, cell);

    const char *item =
      /* Translators: %1$d is a digit; %2$s a list of cells. */
      sudoku_say (pool, C_ ("removals", "%1$d from %2$s"), digit, sudoku_say_cells (pool, cells));

    /* Translators: %1$s is a list so far; %2$s its next item. */
    list = list == NULL ? item : sudoku_say (pool, C_ ("removals", "%1$s; %2$s"), list, item);
  }
  return list;
}

const char *
sudoku_say_removal (SudokuPhrases *pool, const SudokuStep *step, gboolean by_cases)
{
  SudokuDigits digits;
  SudokuCells cells = sudoku_struck_cells (step, &digits);
  int count = sudoku_step_count_eliminations (step);
  int n_cells = sudoku_cells_count (cells);

  if (n_cells <= MAX_CELLS_NAMED && count == n_cells * sudoku_digits_count (digits))
    return sudoku_say (pool,
                       /* Translators: %1$s is a list of digits; %2$s a list of cells. */
                       by_cases ? _ ("Either way, %1$s can be removed from %2$s.")
                                /* Translators: %1$s is a list of digits; %2$s a list of cells. */
                                : _ ("So %1$s can be removed from %2$s."),
                       sudoku_say_digits (pool, digits), sudoku_say_cells (pool, cells));

  if (count == 2) {
    int first = sudoku_cells_first (cells);
    int second = sudoku_cells_first (sudoku_cells_rest (cells));

    return sudoku_say (
      pool,
      /* Translators: %1$s and %3$s are each a cell; %2$d and %4$d are each a digit. */
      by_cases ? _ ("Either way, %1$s cannot be %2$d and %3$s cannot be %4$d.")
               /* Translators: %1$s and %3$s are each a cell; %2$d and %4$d are each a digit. */
               : _ ("So %1$s cannot be %2$d and %3$s cannot be %4$d."),
      sudoku_say_cell (pool, first), sudoku_digits_first (step->eliminations[first]),
      sudoku_say_cell (pool, second), sudoku_digits_first (step->eliminations[second]));
  }

  if (!pool->has_picture)
    return sudoku_say (pool,
                       by_cases ? _ ("Either way, these can be removed: %s.")
                                : _ ("So these can be removed: %s."),
                       list_removals (pool, step, digits));
  if (sudoku_digits_count (digits) == 1)
    return sudoku_say (pool,
                       by_cases ? _ ("Either way, the struck-out %ds can be removed.")
                                : _ ("So the struck-out %ds can be removed."),
                       sudoku_digits_first (digits));
  return by_cases ? _ ("Either way, the struck-out candidates can be removed.")
                  : _ ("So the struck-out candidates can be removed.");
}

const char *
sudoku_say_pincers (SudokuPhrases *pool, const SudokuStep *step, SudokuCells pincers)
{
  SudokuDigits digits;
  SudokuCells cells = sudoku_struck_cells (step, &digits);

  if (sudoku_cells_count (sudoku_cells_or (pincers, cells)) > MAX_CELLS_NAMED + 2)
    return sudoku_say_removal (pool, step, TRUE);
  return sudoku_say (pool,
                     _ (
                       /* Translators: %1$d is a digit; %2$s and %3$s are each a list of cells. */
                       "So %2$s is %1$d. Each rules out %1$d in %3$s by row, column or box."),
                     sudoku_digits_first (digits), sudoku_say_any_cell (pool, pincers),
                     sudoku_say_cells (pool, cells));
}
