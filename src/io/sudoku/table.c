#include "io/sudoku/table.h"

#include <string.h>

#define LONGEST_FIELD 26 /* so that a line with a puzzle in one field is no row */

static guint
count_char (const char *line, char c)
{
  guint count = 0;

  for (const char *p = line; (p = strchr (p, c)) != NULL; p++)
    count++;
  return count;
}

static SudokuMark
parse_field (const char *start, const char *end)
{
  while (start < end && strchr (" \t\"'>", *start) != NULL)
    start++;
  while (start < end && strchr (" \t\"'", end[-1]) != NULL)
    end--;
  return sudoku_mark_parse (start, end - start);
}

static gboolean
split (const char *line, char delimiter, gboolean skip_doubled, SudokuPiece *piece)
{
  piece->width = 0;
  for (const char *start = line;;) {
    const char *end = strchr (start, delimiter);
    gboolean last = end == NULL;

    if (last)
      end = start + strlen (start);

    SudokuMark mark = parse_field (start, end);

    if (end - start > LONGEST_FIELD && mark.kind == SUDOKU_MARK_STRAY)
      return FALSE;
    if (!(skip_doubled && start == end && start != line && !last))
      sudoku_piece_append (piece, mark);
    if (last)
      return TRUE;
    start = end + 1;
  }
}

/* A title or a header has more words than cells. */
static gboolean
holds_cells (const SudokuPiece *piece)
{
  guint strays = sudoku_piece_count (piece, SUDOKU_MARK_STRAY);
  guint voids = sudoku_piece_count (piece, SUDOKU_MARK_VOID);

  return voids > 0 && strays * 2 + voids <= MIN (piece->width, SUDOKU_CELLS);
}

static gboolean
read_delimited (const char *line, SudokuPiece *piece)
{
  char delimiter = 0;
  guint most = SUDOKU_SIZE - 3; /* a row that is a little short is still a row, and is refused */

  for (const char *c = "\t;,"; *c != '\0'; c++) {
    guint count = count_char (line, *c);

    if (count >= most) {
      most = count + 1;
      delimiter = *c;
    }
  }
  if (delimiter == 0 || !split (line, delimiter, FALSE, piece))
    return FALSE;
  if (!holds_cells (piece)) {
    /* One word among empty fields: a title, or a row with only a label or a faulty cell. */
    piece->among_words = (piece->width == SUDOKU_SIZE || piece->width == SUDOKU_SIZE + 1) &&
                         sudoku_piece_count (piece, SUDOKU_MARK_VOID) == piece->width - 1;
    return piece->among_words;
  }

  /* All the cells are there, so the empty fields are padding or a last comma. */
  guint filled = piece->width - sudoku_piece_count (piece, SUDOKU_MARK_VOID);

  if (piece->width > SUDOKU_SIZE && filled == SUDOKU_SIZE &&
      (delimiter == '\t' || piece->marks[SUDOKU_SIZE].kind == SUDOKU_MARK_VOID) &&
      sudoku_piece_count (piece, SUDOKU_MARK_BLANK) > 0)
    return FALSE;
  piece->whole = piece->width > 4 * SUDOKU_SIZE;
  return TRUE;
}

/* "| 5 |   | 3 |…", with or without the outer bars, a label, and double bars between boxes. */
static gboolean
read_barred_cells (const char *line, gboolean skip_doubled, SudokuPiece *piece)
{
  if (!split (line, '|', skip_doubled, piece))
    return FALSE;
  if (piece->width == SUDOKU_SIZE + 2 && piece->marks[SUDOKU_SIZE + 1].kind == SUDOKU_MARK_VOID) {
    memmove (piece->marks, piece->marks + 1, SUDOKU_SIZE * sizeof (SudokuMark));
    piece->width = SUDOKU_SIZE;
  } else if (line[0] == '|') {
    return FALSE;
  }
  return piece->width == SUDOKU_SIZE && holds_cells (piece);
}

/* "| 5 3   |   7   |       |": three boxes of one width, with cells evenly spaced in each. */
static gboolean
read_barred_boxes (const char *line, SudokuPiece *piece)
{
  const char *box = strchr (line, '|') + 1;
  gsize width = strcspn (box, "|");
  gsize stride = width / 3;
  gsize margin = (width - 2 * stride) / 2;

  piece->width = 0;
  for (int i = 0; i < 3; i++, box += width + 1) {
    if (stride == 0 || strspn (box, " 123456789") != width || box[width] != '|')
      return FALSE;
    for (gsize at = 0; at < width; at++) {
      if (at >= margin && at <= margin + 2 * stride && (at - margin) % stride == 0)
        sudoku_piece_append (piece, parse_field (box + at, box + at + 1));
      else if (box[at] != ' ')
        return FALSE;
    }
  }
  return holds_cells (piece);
}

gboolean
sudoku_table_read (const char *line, SudokuPiece *piece)
{
  if (strpbrk (line, "\t;,|") == NULL || strpbrk (line, "[]{}()") != NULL)
    return FALSE;

  guint bars = count_char (line, '|');

  if (bars == 0)
    return read_delimited (line, piece);
  if (bars == 4)
    return read_barred_boxes (line, piece);
  return read_barred_cells (line, FALSE, piece) || read_barred_cells (line, TRUE, piece);
}
