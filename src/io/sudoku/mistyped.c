#include "io/sudoku/mistyped.h"

#include "io/sudoku/forms.h"
#include "io/sudoku/reader.h"
#include "io/sudoku/scanner.h"

#define MOST_SLIPS 4

static gboolean
read_clashing (GBytes *text, SudokuRecord *record)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  g_autoptr (SudokuReader) reader = sudoku_reader_new (stream);
  g_autoptr (GError) first = NULL;
  g_autoptr (GError) second = NULL;
  SudokuRecord other;

  return !sudoku_reader_next (reader, record, NULL, &first) &&
         g_error_matches (first, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_DUPLICATE_GIVEN) &&
         !sudoku_reader_next (reader, &other, NULL, &second) && second == NULL;
}

/* The rows or whole puzzles of the text, up to one more than a grid has rows. */
static int
read_pieces (GBytes *text, SudokuPiece pieces[SUDOKU_SIZE + 1])
{
  g_autoptr (FormReader) lines = form_reader_new (line_reader_new_for_bytes (text), &sudoku_forms);
  SudokuScanner *scanner = sudoku_scanner_new ();
  const char *line;
  gsize length;
  int n = 0;

  while (n <= SUDOKU_SIZE && (line = form_reader_next (lines, &length, NULL, NULL)) != NULL) {
    sudoku_scanner_start (scanner, line, length, 0);
    /* A narrow piece is a number in a heading. */
    while (n <= SUDOKU_SIZE && sudoku_scanner_next (scanner, &pieces[n]))
      n += pieces[n].width >= SUDOKU_SIZE - MOST_SLIPS;
  }
  sudoku_scanner_free (scanner);
  return n;
}

gboolean
sudoku_read_mistyped (GBytes *text, SudokuRecord *record, SudokuOddities *oddities)
{
  SudokuPiece pieces[SUDOKU_SIZE + 1];

  *oddities = (SudokuOddities){ .length = 0 };
  if (read_clashing (text, record))
    return TRUE;

  int n_pieces = read_pieces (text, pieces);
  int width = n_pieces == 1 ? SUDOKU_CELLS : SUDOKU_SIZE;
  int n_slips = n_pieces == SUDOKU_SIZE - 1;

  if (n_pieces != 1 && n_pieces != SUDOKU_SIZE - 1 && n_pieces != SUDOKU_SIZE)
    return FALSE;
  *record = (SudokuRecord){ .notes = { 0 } };
  if (n_pieces == SUDOKU_SIZE - 1)
    oddities->length = n_pieces * SUDOKU_SIZE;
  for (int i = 0; i < n_pieces; i++) {
    int written = (int) pieces[i].width;

    n_slips += ABS (written - width);
    if (written != width && n_pieces == 1)
      oddities->length = written;
    else if (written != width)
      oddities->row_lengths[i] = (guint8) written;
    for (int at = 0; at < MIN (written, width); at++)
      if (!sudoku_record_set_cell (record, i * width + at, pieces[i].marks[at], 0, NULL))
        sudoku_cells_add (&oddities->strays, i * width + at);
  }
  n_slips += sudoku_cells_count (oddities->strays);
  return n_slips > 0 && n_slips <= MOST_SLIPS;
}
