#include "io/sudoku/piece.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static SudokuMark
mark_of_char (gunichar c)
{
  if (sudoku_char_is_digit (c))
    return (SudokuMark){ SUDOKU_MARK_GIVEN, c - '0' };
  return (SudokuMark){ sudoku_char_is_blank (c) ? SUDOKU_MARK_BLANK : SUDOKU_MARK_STRAY, c };
}

void
sudoku_piece_append_run (SudokuPiece *piece, const char *text, gsize length)
{
  for (const char *p = text, *end = text + length; p < end;) {
    if (*p == '+' && p + 1 < end && sudoku_char_is_digit (p[1])) {
      sudoku_piece_append (piece, (SudokuMark){ SUDOKU_MARK_ENTRY, p[1] - '0' });
      p += 2;
    } else if ((guchar) *p < 0x80) {
      sudoku_piece_append (piece, mark_of_char (*p++));
    } else {
      sudoku_piece_append (piece, mark_of_char (g_utf8_get_char (p)));
      p = g_utf8_next_char (p);
    }
  }
}

guint
sudoku_piece_count (const SudokuPiece *piece, SudokuMarkKind kind)
{
  guint count = 0;

  for (guint i = 0; i < MIN (piece->width, SUDOKU_CELLS); i++)
    count += piece->marks[i].kind == kind;
  return count;
}

static gboolean
is_word_for_nothing (const char *text, gsize length)
{
  static const char *const words[] = { "null", "none", "nil", "nan", "na", "undefined", "-1" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    if (strlen (words[i]) == length && g_ascii_strncasecmp (text, words[i], length) == 0)
      return TRUE;
  }
  return FALSE;
}

static SudokuMark
parse_notes (const char *text, gsize length)
{
  SudokuDigits notes = 0;

  for (gsize i = 0; i < length; i++) {
    if (text[i] == '*' || text[i] == '-') /* how forums point at a cell or a candidate */
      continue;
    if (!sudoku_char_is_digit (text[i]) || sudoku_digits_has (notes, text[i] - '0'))
      return (SudokuMark){ SUDOKU_MARK_STRAY, g_utf8_get_char (text + i) };
    notes |= sudoku_digit_bit (text[i] - '0');
  }
  if (length > 1 && sudoku_digits_count (notes) < 2)
    return (SudokuMark){ SUDOKU_MARK_STRAY, sudoku_char_is_digit (text[0]) ? text[1] : text[0] };
  return (SudokuMark){ SUDOKU_MARK_NOTES, notes };
}

SudokuMark
sudoku_mark_parse (const char *text, gsize length)
{
  if (length == 0)
    return (SudokuMark){ SUDOKU_MARK_VOID, 0 };
  if (length == (gsize) (g_utf8_next_char (text) - text))
    return mark_of_char (g_utf8_get_char (text));
  if (is_word_for_nothing (text, length))
    return mark_of_char ('.');
  if (length == 2 && (text[0] == '+' || text[0] == 'u') && sudoku_char_is_digit (text[1]))
    return (SudokuMark){ SUDOKU_MARK_ENTRY, text[1] - '0' };
  if (length == 2 && text[1] == '?')
    return parse_notes (text, 1);
  if (g_ascii_isdigit (text[0]) && text[1] == '.' && 2 + strspn (text + 2, "0") >= length)
    return mark_of_char (text[0]);
  return parse_notes (text, length);
}

SudokuMark
sudoku_mark_from_candidates (SudokuDigits candidates)
{
  if (sudoku_digits_count (candidates) == 1)
    return (SudokuMark){ SUDOKU_MARK_GIVEN, sudoku_digits_first (candidates) };
  return (SudokuMark){ SUDOKU_MARK_NOTES, candidates };
}

/* Products and not conditions, since no branch predictor can guess where the givens are. */
static inline void
store_mark (SudokuRecord *record, int cell, SudokuMark mark)
{
  guint given = mark.value * (mark.kind == SUDOKU_MARK_GIVEN);

  record->givens.cells[cell] = given;
  record->digits.cells[cell] = given + mark.value * (mark.kind == SUDOKU_MARK_ENTRY);
  record->notes[cell] = mark.value * (mark.kind == SUDOKU_MARK_NOTES);
}

gboolean
sudoku_record_set_cell (SudokuRecord *record, int cell, SudokuMark mark, guint64 line,
                        GError **error)
{
  if (mark.kind == SUDOKU_MARK_STRAY) {
    char shown[8] = { 0 };

    g_unichar_to_utf8 (g_unichar_isgraph (mark.value) ? mark.value : 0xfffd, shown);
    g_set_error (
      error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_FORMAT,
      /* Translators: %1$lu is a line number; %2$s the character; %3$d a row number; %4$d a column
       * number. */
      _ ("Line %1$lu: unexpected character “%2$s” in row %3$d, column %4$d (r%3$dc%4$d)."),
      (gulong) line, shown, sudoku_row_of (cell) + 1, sudoku_column_of (cell) + 1);
    return FALSE;
  }
  store_mark (record, cell, mark);
  return TRUE;
}

void
sudoku_set_size_error (GError **error, guint64 line, guint side)
{
  g_set_error (error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_FORMAT,
               /* Translators: %1$lu is a line number; %2$u the length of a side. */
               _ ("Line %1$lu: this is a %2$u×%2$u grid, and only 9×9 is supported."),
               (gulong) line, side);
}

/* The side of the other size of grid that the piece is, or 0. */
static guint
find_other_side (const SudokuPiece *piece)
{
  static const guint sides[] = { 4, 6, 12, 16, 25 };

  for (gsize i = 0; i < G_N_ELEMENTS (sides) && piece->width != SUDOKU_CELLS; i++) {
    gboolean fits = piece->width == sides[i] * sides[i];

    for (guint at = 0; at < MIN (piece->width, SUDOKU_CELLS); at++)
      fits &= piece->marks[at].kind != SUDOKU_MARK_GIVEN || piece->marks[at].value <= sides[i];
    if (fits)
      return sides[i];
  }
  return 0;
}

gboolean
sudoku_piece_to_record (const SudokuPiece *piece, SudokuRecord *record, GError **error)
{
  if (piece->has_bad_removals) {
    g_set_error (
      error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_FORMAT,
      _ (
        "Line %lu: each removed candidate must be three digits: the candidate, its row and its column."),
      (gulong) piece->line);
    return FALSE;
  }
  if (find_other_side (piece) != 0) {
    sudoku_set_size_error (error, piece->line, find_other_side (piece));
    return FALSE;
  }
  if (piece->width != SUDOKU_CELLS) {
    g_set_error (error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_FORMAT,
                 /* Translators: %1$lu is a line number; %2$u a count. */
                 ngettext ("Line %1$lu has %2$u cell, but a puzzle needs 81.",
                           "Line %1$lu has %2$u cells, but a puzzle needs 81.", piece->width),
                 (gulong) piece->line, piece->width);
    return FALSE;
  }
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (piece->marks[cell].kind == SUDOKU_MARK_STRAY)
      return sudoku_record_set_cell (record, cell, piece->marks[cell], piece->line, error);
    store_mark (record, cell, piece->marks[cell]);
  }
  return TRUE;
}
