#include "io/sudoku/wrap.h"

static guint
count_cells (const SudokuWrap *wrap)
{
  guint cells = 0;

  for (guint i = 0; i < wrap->length; i++)
    cells += wrap->parts[i].width;
  return cells;
}

gboolean
sudoku_wrap_add (SudokuWrap *wrap, const SudokuPiece *piece)
{
  const SudokuPiece *first = &wrap->parts[0];
  gboolean fits;

  if (wrap->length == 0)
    fits = piece->width >= SUDOKU_NARROWEST_WRAP && piece->width < SUDOKU_CELLS;
  else
    fits = piece->line == first->line + wrap->length &&
           piece->width == MIN (first->width, SUDOKU_CELLS - count_cells (wrap));

  if (!fits || sudoku_piece_count (piece, SUDOKU_MARK_VOID) > 0)
    return FALSE;
  wrap->parts[wrap->length++] = *piece;
  return TRUE;
}

gboolean
sudoku_wrap_take (SudokuWrap *wrap, SudokuPiece *joined)
{
  if (count_cells (wrap) < SUDOKU_CELLS)
    return FALSE;

  *joined = (SudokuPiece){ .line = wrap->parts[0].line, .whole = TRUE, .among_words = TRUE };
  for (guint i = 0; i < wrap->length; i++) {
    for (guint at = 0; at < wrap->parts[i].width; at++)
      sudoku_piece_append (joined, wrap->parts[i].marks[at]);
  }
  wrap->length = 0;
  return TRUE;
}
