#include "model/sudoku/review.h"

#include <glib/gi18n-lib.h>

#include "solver/sudoku/solve.h"

static void
go_to_doubt (SudokuReview *review, int from)
{
  for (int step = 0; step < SUDOKU_CELLS; step++)
    if (sudoku_cells_has (review->doubtful, (from + step) % SUDOKU_CELLS)) {
      review->cursor = (from + step) % SUDOKU_CELLS;
      return;
    }
}

static void
settle (SudokuReview *review)
{
  if (sudoku_cells_has (review->doubtful, review->cursor))
    sudoku_review_confirm (review);
}

SudokuReview
sudoku_review_begin (const SudokuScan *scan)
{
  SudokuReview review = { .record = { scan->givens, scan->digits },
                          .lacks_marks = scan->lacks_marks };

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    review.record.notes[cell] = scan->digits.cells[cell] == 0 ? scan->marks[cell] : 0;
    if (scan->doubtful[cell])
      sudoku_cells_add (&review.doubtful, cell);
  }
  go_to_doubt (&review, 0);
  return review;
}

/* A digit that was missed is the player's if the puzzle is whole without it and has been played. */
void
sudoku_review_type (SudokuReview *review, int digit)
{
  SudokuRecord *record = &review->record;
  const int cell = review->cursor;
  const gboolean is_entry = record->digits.cells[cell] != 0
                              ? record->givens.cells[cell] == 0
                              : !sudoku_grid_equal (&record->givens, &record->digits) &&
                                  sudoku_solve_unique (&record->givens, NULL);

  record->digits.cells[cell] = digit;
  record->givens.cells[cell] = is_entry ? 0 : digit;
  record->notes[cell] = 0;
  settle (review);
}

void
sudoku_review_switch (SudokuReview *review)
{
  guint8 *given = &review->record.givens.cells[review->cursor];
  const guint8 digit = review->record.digits.cells[review->cursor];

  if (digit == 0)
    return;
  *given = *given == 0 ? digit : 0;
  settle (review);
}

void
sudoku_review_confirm (SudokuReview *review)
{
  review->doubtful = sudoku_cells_minus (review->doubtful, sudoku_cells_only (review->cursor));
  go_to_doubt (review, review->cursor);
}

gboolean
sudoku_review_differs (const SudokuReview *review, const SudokuReview *other)
{
  return !sudoku_grid_equal (&review->record.givens, &other->record.givens) ||
         !sudoku_grid_equal (&review->record.digits, &other->record.digits) ||
         memcmp (review->record.notes, other->record.notes, sizeof other->record.notes) != 0 ||
         sudoku_cells_count (review->doubtful) != sudoku_cells_count (other->doubtful);
}

SudokuCells
sudoku_review_find_clashes (const SudokuReview *review)
{
  gboolean clashing[SUDOKU_CELLS];
  SudokuCells cells = SUDOKU_NO_CELLS;

  sudoku_grid_mark_clashes (&review->record.givens, clashing);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (clashing[cell])
      sudoku_cells_add (&cells, cell);
  return cells;
}

static char *
describe_digits (const SudokuReview *review)
{
  const int n_doubts = sudoku_cells_count (review->doubtful);
  SudokuSolutions solutions;

  if (n_doubts > 0)
    return g_strdup_printf (
      ngettext (
        "%d cell is doubtful. Type what the picture shows, or press Enter if it is right.",
        "%d cells are doubtful. Type what the picture shows, or press Enter if it is right.",
        n_doubts),
      n_doubts);
  sudoku_solve (&review->record.givens, 2, NULL, &solutions);
  if (solutions.count == 0)
    return g_strdup (_ ("The printed digits have no solution: one is misread, or is your own."));
  if (solutions.count > 1)
    return g_strdup (
      _ ("The printed digits have many solutions: one is missing, or was taken for your own."));
  return g_strdup (sudoku_grid_equal (&review->record.givens, &review->record.digits)
                     ? _ ("The puzzle has one solution. Does it match the picture?")
                     : _ ("The puzzle has one solution. Your own digits are the lighter ones."));
}

char *
sudoku_review_describe (const SudokuReview *review)
{
  g_autofree char *digits = describe_digits (review);

  return g_strjoin (
    "\n", digits,
    review->lacks_marks ? _ ("Pencil marks that could not be read are left out.") : NULL, NULL);
}
