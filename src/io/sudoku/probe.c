#include "io/sudoku/reader.h"

#include "io/sudoku/forms.h"
#include "io/sudoku/scanner.h"

#define PROBED_BYTES (1 << 16)
#define PROBED_DOCUMENT_BYTES (1 << 20)
#define FEWEST_CELLS 60 /* more than a cube has stickers, which may be written as digits too */

static guint
count_cells (const SudokuPiece *piece)
{
  guint strays = sudoku_piece_count (piece, SUDOKU_MARK_STRAY);

  if (piece->whole)
    return piece->width - strays;
  return piece->among_words && piece->width != SUDOKU_SIZE ? 0 : piece->width - strays;
}

gboolean
sudoku_text_probe (GBytes *bytes)
{
  g_autoptr (GBytes) start =
    g_bytes_new_from_bytes (bytes, 0, MIN (g_bytes_get_size (bytes), PROBED_DOCUMENT_BYTES));
  g_autoptr (FormReader) lines = form_reader_new (line_reader_new_for_bytes (start), &sudoku_forms);
  g_autoptr (GError) error = NULL;
  gsize probed = 0;
  guint n_triples = 0;
  SudokuScanner *scanner = sudoku_scanner_new ();
  guint cells = 0;
  gboolean beyond_cube = FALSE; /* a blank, or more than six different digits */
  SudokuDigits digits = 0;
  const char *line;
  gsize length;

  while (!(cells >= FEWEST_CELLS && beyond_cube) && probed < PROBED_BYTES &&
         (line = form_reader_next (lines, &length, NULL, &error)) != NULL) {
    SudokuPiece piece;

    probed += length + 1;
    if (sudoku_line_is_triple (line)) {
      n_triples++;
      beyond_cube |= strpbrk (line, "789") != NULL;
    }
    sudoku_scanner_start (scanner, line, length, 0);
    while (sudoku_scanner_next (scanner, &piece)) {
      cells += count_cells (&piece);
      for (guint i = 0; i < MIN (piece.width, SUDOKU_CELLS); i++) {
        SudokuMark mark = piece.marks[i];

        digits |= mark.kind == SUDOKU_MARK_GIVEN ? sudoku_digit_bit (mark.value) : 0;
        beyond_cube |= mark.kind == SUDOKU_MARK_BLANK &&
                       (!g_unichar_isalpha (mark.value) || sudoku_char_is_blank (mark.value)) &&
                       (mark.value != '0' || piece.width > 54);
      }
      beyond_cube |= sudoku_digits_count (digits) > 6;
    }
  }
  sudoku_scanner_free (scanner);
  return ((cells >= FEWEST_CELLS || n_triples >= SUDOKU_FEWEST_GIVENS) && beyond_cube) ||
         g_error_matches (error, FORM_ERROR, FORM_ERROR_UNSUPPORTED);
}
