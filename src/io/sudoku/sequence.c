#include "io/sudoku/sequence.h"

#include <glib/gi18n-lib.h>

void
sudoku_sequence_clear (SudokuSequence *sequence)
{
  SudokuOutcome outcome;

  sudoku_sequence_flush (sequence);
  while (sudoku_sequence_pop (sequence, &outcome)) {
    g_free (outcome.title);
    g_clear_error (&outcome.error);
  }
}

static GError *
check_givens (const SudokuOutcome *outcome)
{
  static const char *const sentences[] = {
    /* Translators: %1$lu is a line number; %2$d a digit; %3$d a row number; %4$s and %5$s are each
     * a cell. */
    [SUDOKU_HOUSE_ROW] = N_ ("Line %1$lu: %2$d is given twice in row %3$d, at %4$s and %5$s."),
    [SUDOKU_HOUSE_COLUMN] =
      /* Translators: %1$lu is a line number; %2$d a digit; %3$d a column number; %4$s and %5$s are
       * each a cell. */
    N_ ("Line %1$lu: %2$d is given twice in column %3$d, at %4$s and %5$s."),
    /* Translators: %1$lu is a line number; %2$d a digit; %3$d a box number; %4$s and %5$s are each
     * a cell. */
    [SUDOKU_HOUSE_BOX] = N_ ("Line %1$lu: %2$d is given twice in box %3$d, at %4$s and %5$s."),
  };
  SudokuClash clash;
  char cells[2][sizeof "r1c1"];

  if (!sudoku_grid_find_clash (&outcome->record.givens, &clash))
    return NULL;
  for (int i = 0; i < 2; i++)
    g_snprintf (cells[i], sizeof cells[i], "r%dc%d", sudoku_row_of (clash.cells[i]) + 1,
                sudoku_column_of (clash.cells[i]) + 1);
  return g_error_new (SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_DUPLICATE_GIVEN,
                      _ (sentences[sudoku_house_kind (clash.house)]), (gulong) outcome->line,
                      clash.digit, clash.house % SUDOKU_SIZE + 1, cells[0], cells[1]);
}

void
sudoku_sequence_flush (SudokuSequence *sequence)
{
  if (!sequence->last_is_held)
    return;
  if (sequence->last.error == NULL)
    sequence->last.error = check_givens (&sequence->last);
  g_queue_push_tail (&sequence->ready, g_memdup2 (&sequence->last, sizeof sequence->last));
  sequence->last_is_held = FALSE;
}

gboolean
sudoku_sequence_pop (SudokuSequence *sequence, SudokuOutcome *outcome)
{
  g_autofree SudokuOutcome *first = g_queue_pop_head (&sequence->ready);

  if (first != NULL)
    *outcome = *first;
  return first != NULL;
}

static gboolean
extends (const SudokuGrid *grid, const SudokuGrid *start)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (start->cells[cell] != 0 && start->cells[cell] != grid->cells[cell])
      return FALSE;
  }
  return TRUE;
}

static void
take_state (SudokuRecord *record, const SudokuRecord *state)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (record->givens.cells[cell] == 0) {
      record->digits.cells[cell] = state->digits.cells[cell];
      record->notes[cell] = state->notes[cell];
    }
  }
}

/* Here a lone digit is a note too. */
static void
take_notes (SudokuRecord *record, const SudokuRecord *notes)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (record->digits.cells[cell] == 0)
      record->notes[cell] = notes->notes[cell] | sudoku_digit_bit (notes->digits.cells[cell]);
  }
}

static gboolean
absorb_section (SudokuSequence *sequence, const SudokuOutcome *next)
{
  SudokuOutcome *last = &sequence->last;

  if (last->error != NULL) {
    if (next->error != NULL)
      g_error_free (next->error);
  } else if (next->error != NULL) {
    last->error = next->error;
  } else if (next->role == SUDOKU_ROLE_STATE) {
    take_state (&last->record, &next->record);
  } else {
    take_notes (&last->record, &next->record);
  }
  return TRUE;
}

/* Whether the grid belongs to the last puzzle, which then has all that is to be kept of it. */
static gboolean
absorb (SudokuSequence *sequence, const SudokuOutcome *next)
{
  SudokuOutcome *last = &sequence->last;
  gboolean last_is_grid = sequence->last_is_held && last->role >= SUDOKU_ROLE_GRID;

  if (next->role > SUDOKU_ROLE_PUZZLE && last_is_grid)
    return absorb_section (sequence, next);
  if (!sequence->has_last || next->error != NULL || next->role == SUDOKU_ROLE_PUZZLE)
    return FALSE;

  /* No more can be said of a list's next line, and this spares counting the cells of each. */
  if (last->role == SUDOKU_ROLE_LISTED && !extends (&next->record.digits, &last->record.digits))
    return FALSE;

  int before = sudoku_grid_count_filled (&last->record.digits);
  int after = sudoku_grid_count_filled (&next->record.digits);
  gboolean has_notes = sudoku_record_has_notes (&next->record);

  if (MIN (before, after) < SUDOKU_FEWEST_GIVENS)
    return FALSE;
  if (sequence->last_is_held && before == SUDOKU_CELLS && after < before &&
      extends (&last->record.digits, &next->record.digits)) { /* the solution came first */
    last->record = next->record;
    return TRUE;
  }
  if (!extends (&next->record.digits, &last->record.digits))
    return FALSE;
  if (after == SUDOKU_CELLS && before < after) {
    /* In a list each line is a puzzle, unless every puzzle so far had its solution below it. */
    if (next->role == SUDOKU_ROLE_LISTED && sequence->n_solutions + 1 != sequence->n_outcomes)
      return FALSE;
    sequence->n_solutions++;
    return TRUE;
  }
  if (next->role != SUDOKU_ROLE_GRID)
    return FALSE;
  if (!last_is_grid && !has_notes) /* a line, and then the same drawn as a grid */
    return before == after;
  if (before == after && (!has_notes || sudoku_record_has_notes (&last->record)))
    return FALSE;
  take_state (&last->record, &next->record);
  return TRUE;
}

void
sudoku_sequence_add (SudokuSequence *sequence, const SudokuOutcome *outcome)
{
  if (absorb (sequence, outcome)) {
    g_free (outcome->title);
    return;
  }
  sudoku_sequence_flush (sequence);
  sequence->last = *outcome;
  sequence->has_last = outcome->error == NULL;
  sequence->last_is_held = TRUE;
  sequence->n_outcomes++;
  if (outcome->error != NULL && outcome->role < SUDOKU_ROLE_GRID)
    sudoku_sequence_flush (sequence);
}

gboolean
sudoku_sequence_hurry (SudokuSequence *sequence)
{
  if (sequence->last.role < SUDOKU_ROLE_GRID)
    sudoku_sequence_flush (sequence);
  return !g_queue_is_empty (&sequence->ready);
}
