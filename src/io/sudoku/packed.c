#include "io/sudoku/packed.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define UPPER "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SHORTEST_CODE 16

static const SudokuMark blank = { SUDOKU_MARK_BLANK, '.' };

static SudokuMark
digit_mark (SudokuMarkKind kind, long digit)
{
  return digit == 0 ? blank : (SudokuMark){ kind, digit };
}

static SudokuMark
stray (char c)
{
  return (SudokuMark){ SUDOKU_MARK_STRAY, (guchar) c };
}

static void
append_blanks (SudokuPiece *piece, int count)
{
  for (int i = 0; i < count; i++)
    sudoku_piece_append (piece, blank);
}

/* After "S9B", two base-36 characters a cell: a given, 9 plus an entry, or 18 plus the notes. */
static gboolean
read_sudokuwiki (const char *line, SudokuPiece *piece)
{
  const char *code = strstr (line, "S9B");
  gsize length = code == NULL ? 0 : strspn (code + 3, DIGITS LOWER UPPER);

  if (length < SHORTEST_CODE || (code != line && g_ascii_isalnum (code[-1])))
    return FALSE;
  for (const char *p = code + 3; p + 1 < code + 3 + length; p += 2) {
    long value = strtol ((char[]){ p[0], p[1], '\0' }, NULL, 36);

    if (value <= 9)
      sudoku_piece_append (piece, digit_mark (SUDOKU_MARK_GIVEN, value));
    else if (value <= 18)
      sudoku_piece_append (piece, digit_mark (SUDOKU_MARK_ENTRY, value - 9));
    else if (value - 18 <= SUDOKU_ALL_DIGITS)
      sudoku_piece_append (piece, (SudokuMark){ SUDOKU_MARK_NOTES, value - 18 });
    else
      sudoku_piece_append (piece, stray (p[0]));
  }
  return TRUE;
}

/* The character with index i is the digit i mod 10, and then i div 10 blanks. */
static gboolean
read_exchange (const char *line, SudokuPiece *piece)
{
  static const char alphabet[] = DIGITS UPPER LOWER;
  const char *code = strstr (line, "sudokuexchange");

  while (code != NULL && !((*code == '?' || *code == '&') && g_str_has_prefix (code + 1, "s=")))
    code = strpbrk (code + 1, "?&");
  if (code == NULL || strspn (code + 3, DIGITS ".") >= SUDOKU_CELLS)
    return FALSE;
  for (const char *p = code + 3; g_ascii_isalnum (*p); p++) {
    long index = strchr (alphabet, *p) - alphabet;

    sudoku_piece_append (piece, digit_mark (SUDOKU_MARK_GIVEN, index % 10));
    append_blanks (piece, (int) (index / 10));
  }
  return TRUE;
}

/* After "3x3:", a letter is a run of blanks, and "_" parts two digits. */
static gboolean
read_solo (const char *line, SudokuPiece *piece)
{
  const char *id = strstr (line, "3x3");
  const char *code = id == NULL ? "" : id + 3;

  /* Only these parameters leave the rules as they are: symmetry, then difficulty. */
  code += strspn (code, "rmad248");
  if (*code != '\0' && code[-1] == 'd' && strchr ("tbieu", *code) != NULL)
    code++;
  code += *code == ':' ? 1 : strlen (code);

  gsize length = strspn (code, DIGITS LOWER "_");

  if (length < SHORTEST_CODE || strcspn (code, LOWER) >= length)
    return FALSE;
  for (gsize i = 0; i < length; i++) {
    if (g_ascii_islower (code[i]))
      append_blanks (piece, code[i] - 'a' + 1);
    else if (code[i] != '_')
      sudoku_piece_append (piece, digit_mark (SUDOKU_MARK_GIVEN, code[i] - '0'));
  }
  return TRUE;
}

/* Each removal is three digits: the candidate, its row and its column. */
static void
note_all_but (SudokuPiece *piece, const char *removals)
{
  SudokuDigits removed[SUDOKU_CELLS] = { 0 };
  SudokuGrid digits;
  const char *p = removals + strspn (removals, " ");

  for (; strspn (p, "123456789") == 3; p += 3 + strspn (p + 3, " "))
    removed[sudoku_cell_at (p[1] - '1', p[2] - '1')] |= sudoku_digit_bit (p[0] - '0');
  if (*p != '\0') {
    piece->has_bad_removals = TRUE;
    return;
  }
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    digits.cells[cell] =
      piece->marks[cell].kind == SUDOKU_MARK_BLANK ? 0 : piece->marks[cell].value;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (digits.cells[cell] == 0) {
      SudokuDigits left = sudoku_grid_allowed (&digits, cell) & ~removed[cell];

      /* No notes would mean any digit. Notes that the peers all forbid mean none. */
      if (left == 0)
        left = SUDOKU_ALL_DIGITS & ~sudoku_grid_allowed (&digits, cell);
      piece->marks[cell] = (SudokuMark){ SUDOKU_MARK_NOTES, left };
    }
  }
}

/* ":technique:digits:cells:removed candidates:" and the expected result. */
static gboolean
read_hodoku (const char *line, SudokuPiece *piece)
{
  line += strspn (line, " \t>\"");
  if (line[0] != ':')
    return FALSE;

  g_auto (GStrv) fields = g_strsplit (line, ":", 6);

  if (g_strv_length (fields) < 4 || strspn (fields[3], DIGITS ".+") < SHORTEST_CODE)
    return FALSE;
  sudoku_piece_append_run (piece, fields[3], strlen (g_strstrip (fields[3])));
  if (fields[4] != NULL && *g_strstrip (fields[4]) != '\0' && piece->width == SUDOKU_CELLS &&
      sudoku_piece_count (piece, SUDOKU_MARK_STRAY) == 0)
    note_all_but (piece, fields[4]);
  return TRUE;
}

/* Either a list with commas, or a bit mask. */
static SudokuDigits
parse_saved_notes (const char *text)
{
  SudokuDigits notes = 0;

  if (strchr (text, ',') == NULL)
    return strtoul (text, NULL, 10) & SUDOKU_ALL_DIGITS;
  for (; *text != '\0'; text++)
    notes |= sudoku_char_is_digit (*text) ? sudoku_digit_bit (*text - '0') : 0;
  return notes;
}

/* The start of a run of numbers and bars with 3 to 5 fields for each cell, or NULL. */
static const char *
find_saved_cells (const char *line, int *n_fields)
{
  for (const char *p = line; (p = strchr (p, '|')) != NULL;) {
    const char *first_bar = p;
    gsize bars = 0;

    for (; *p != '\0' && strchr (DIGITS "|,-", *p) != NULL; p++)
      bars += *p == '|';
    *n_fields = (int) (bars / SUDOKU_CELLS);
    if (bars % SUDOKU_CELLS == 0 && *n_fields >= 3 && *n_fields <= 5 && first_bar > line &&
        g_ascii_isdigit (first_bar[-1]))
      return first_bar - 1;
  }
  return NULL;
}

/* "digit|notes|editable|" for each cell. Later versions put more notes, and then a colour, before
 * the last field. */
static gboolean
read_opensudoku (const char *line, SudokuPiece *piece)
{
  int n_fields;
  const char *cells = find_saved_cells (line, &n_fields);

  if (cells == NULL)
    return FALSE;

  g_auto (GStrv) fields = g_strsplit (cells, "|", n_fields * SUDOKU_CELLS + 1);

  for (char **cell = fields; piece->width < SUDOKU_CELLS; cell += n_fields) {
    SudokuMarkKind kind = cell[n_fields - 1][0] == '0' ? SUDOKU_MARK_GIVEN : SUDOKU_MARK_ENTRY;
    SudokuDigits notes =
      parse_saved_notes (cell[1]) | parse_saved_notes (cell[n_fields > 3 ? 2 : 1]);

    if (!g_ascii_isdigit (cell[0][0]) || cell[0][1] != '\0')
      sudoku_piece_append (piece, stray ('|'));
    else if (cell[0][0] == '0')
      sudoku_piece_append (piece, (SudokuMark){ SUDOKU_MARK_NOTES, notes });
    else
      sudoku_piece_append (piece, digit_mark (kind, cell[0][0] - '0'));
  }
  return TRUE;
}

gboolean
sudoku_packed_read (const char *line, SudokuPiece *piece)
{
  piece->whole = read_hodoku (line, piece) || read_sudokuwiki (line, piece) ||
                 read_exchange (line, piece) || read_solo (line, piece) ||
                 read_opensudoku (line, piece);
  return piece->whole;
}
