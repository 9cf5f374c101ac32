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
  /* Markdown's bold type. */
  if (end - start == strlen ("**5**") && sudoku_char_is_digit (start[2]) &&
      (strspn (start, "*") == 2 || strspn (start, "_") == 2) && strncmp (start, start + 3, 2) == 0)
    return sudoku_mark_parse (start + 2, 1);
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

/* Digits between tabs, and at least one empty cell, however few the tabs are. */
static gboolean
read_tabbed (const char *line, SudokuPiece *piece)
{
  if (line[strspn (line, "\t123456789")] != '\0' || !split (line, '\t', FALSE, piece))
    return FALSE;

  guint givens = sudoku_piece_count (piece, SUDOKU_MARK_GIVEN);
  guint voids = sudoku_piece_count (piece, SUDOKU_MARK_VOID);

  piece->is_tabbed =
    piece->width <= SUDOKU_SIZE && givens > 0 && voids > 0 && givens + voids == piece->width;
  return piece->is_tabbed;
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

  /* Blanks are written out, so the empty fields are padding or a last comma. */
  guint filled = piece->width - sudoku_piece_count (piece, SUDOKU_MARK_VOID);
  gboolean is_padding =
    filled == SUDOKU_SIZE
      ? delimiter == '\t' || piece->marks[SUDOKU_SIZE].kind == SUDOKU_MARK_VOID
      : filled > SUDOKU_SIZE && filled + 1 == piece->width && g_str_has_suffix (line, ",");

  if (piece->width > SUDOKU_SIZE && is_padding && sudoku_piece_count (piece, SUDOKU_MARK_BLANK) > 0)
    return FALSE;
  piece->whole = piece->width > 4 * SUDOKU_SIZE;
  return TRUE;
}

static void
drop_first_mark (SudokuPiece *piece)
{
  memmove (piece->marks, piece->marks + 1, --piece->width * sizeof (SudokuMark));
}

/* "| 5 |   | 3 |…", with or without the outer bars, a label, and double bars between boxes. */
static gboolean
read_barred_cells (const char *line, gboolean skip_doubled, SudokuPiece *piece)
{
  if (!split (line, '|', skip_doubled, piece) || piece->width > SUDOKU_SIZE + 3)
    return FALSE;
  if (piece->width <= SUDOKU_SIZE + 1)
    return piece->width == SUDOKU_SIZE && line[0] != '|' && holds_cells (piece);

  /* LaTeX's sudoku package ends each row with a dot. */
  if (piece->marks[--piece->width].kind != SUDOKU_MARK_VOID && !g_str_has_suffix (line, "|."))
    return FALSE;
  if (piece->marks[0].kind == SUDOKU_MARK_VOID)
    drop_first_mark (piece);
  /* A word is a label. Whether a number is one, only the other rows can tell. */
  if (piece->width == SUDOKU_SIZE + 1 && piece->marks[0].kind == SUDOKU_MARK_STRAY)
    drop_first_mark (piece);
  return (piece->width == SUDOKU_SIZE && sudoku_piece_count (piece, SUDOKU_MARK_GIVEN) > 0 &&
          sudoku_piece_count (piece, SUDOKU_MARK_STRAY) == 0) ||
         (piece->width <= SUDOKU_SIZE + 1 && holds_cells (piece));
}

/* "[5][3][ ]…" or "5 3 {124} …": nine cells, some in brackets of their own. */
static gboolean
read_bracketed (const char *line, SudokuPiece *piece)
{
  guint pairs = 0;

  piece->width = 0;
  for (const char *p = line; *(p += strspn (p, " |>")) != '\0';) {
    gboolean opens = strchr ("[{(", *p) != NULL;
    const char *end = p + opens + strspn (p + opens, opens ? " .0123456789" : ".0123456789");

    if (opens ? *end == '\0' || strchr ("]})", *end) == NULL : end == p)
      return FALSE;
    sudoku_piece_append (piece, parse_field (p + opens, end));
    pairs += opens;
    p = end + opens;
  }
  return piece->width == SUDOKU_SIZE && pairs > 0 &&
         sudoku_piece_count (piece, SUDOKU_MARK_STRAY) == 0;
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
  if (strpbrk (line, "[]{}()") != NULL)
    return read_bracketed (line, piece);
  if (strpbrk (line, "\t;,|") == NULL)
    return FALSE;

  guint bars = count_char (line, '|');

  if (bars == 0)
    return read_tabbed (line, piece) || read_delimited (line, piece);
  if (bars == 4)
    return read_barred_boxes (line, piece);

  /* Where cells are padded with spaces, "||" is a thick line and no empty cell. */
  gboolean padded = strstr (line, " || ") != NULL;

  return read_barred_cells (line, padded, piece) || read_barred_cells (line, !padded, piece);
}
