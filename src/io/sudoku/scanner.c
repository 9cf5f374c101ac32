/* A run long enough to be a puzzle is one, and the rest of its line is commentary. Otherwise the
 * runs between two words or brackets form a group, which is a row if it has nine runs or nine
 * characters, and a puzzle if it has 81. A group that is neither is passed on as it is, so that
 * the error can say how many cells it has. */
#include "io/sudoku/scanner.h"

#include "io/sudoku/fold.h"
#include "io/sudoku/packed.h"
#include "io/sudoku/table.h"
#include "io/sudoku/tokens.h"

#include <string.h>

#define WIDEST_ROW 30

struct SudokuScanner {
  GString *line;
  GArray *tokens;
  guint next;
  guint rows_until; /* the tokens before this one are a row each */
  guint64 line_number;
  gboolean has_words;
  gboolean has_quotes;
  gboolean has_long_run;
  gboolean has_unsolved_run;
  gboolean has_ready;
  SudokuPiece ready;
};

typedef struct {
  const SudokuToken *tokens;
  guint length;
  guint cells;
  guint strays;
  guint digits;
  gboolean is_even; /* every run is as long as the first */
  gboolean has_cross;
} Group;

SudokuScanner *
sudoku_scanner_new (void)
{
  SudokuScanner *self = g_new0 (SudokuScanner, 1);

  self->line = g_string_new (NULL);
  self->tokens = g_array_new (FALSE, FALSE, sizeof (SudokuToken));
  return self;
}

void
sudoku_scanner_free (SudokuScanner *scanner)
{
  g_string_free (scanner->line, TRUE);
  g_array_unref (scanner->tokens);
  g_free (scanner);
}

static const SudokuToken *
token_at (const SudokuScanner *self, guint index)
{
  return &g_array_index (self->tokens, SudokuToken, index);
}

static const char *
text_of (const SudokuScanner *self, const SudokuToken *token)
{
  return self->line->str + token->start;
}

static guint
count_rulers (const SudokuScanner *self, const SudokuToken *token)
{
  guint count = 0;

  for (guint i = 0; i < token->length; i++)
    count += sudoku_char_is_ruler (text_of (self, token)[i]);
  return count;
}

/* A checksum is long and mostly digits too, but has letters and is shorter than a puzzle. */
static gboolean
is_long_run (const SudokuScanner *self, const SudokuToken *token)
{
  return token->kind == SUDOKU_TOKEN_RUN && token->cells > (token->strays > 0 ? 64 : WIDEST_ROW) &&
         (token->digits > 0 || count_rulers (self, token) == 0);
}

static gboolean
is_solved (const SudokuToken *token)
{
  return token->digits == SUDOKU_CELLS && token->cells == SUDOKU_CELLS;
}

static void
reset (const SudokuScanner *self, SudokuPiece *piece)
{
  piece->line = self->line_number;
  piece->width = 0;
  piece->whole = piece->among_words = piece->after_gap = FALSE;
  piece->is_tabbed = piece->has_bad_removals = FALSE;
}

/* Large files are lines of 81 digits and dots, some with a solution after them. This takes those
 * in one pass, to the same effect as the general rules. */
static gboolean
read_plain_line (const char *line, gsize length, SudokuPiece *piece)
{
  static const SudokuMark marks[] = {
    /* from '.' to '9' in ASCII */
    { SUDOKU_MARK_BLANK, '.' }, { SUDOKU_MARK_STRAY, '/' }, { SUDOKU_MARK_BLANK, '0' },
    { SUDOKU_MARK_GIVEN, 1 },   { SUDOKU_MARK_GIVEN, 2 },   { SUDOKU_MARK_GIVEN, 3 },
    { SUDOKU_MARK_GIVEN, 4 },   { SUDOKU_MARK_GIVEN, 5 },   { SUDOKU_MARK_GIVEN, 6 },
    { SUDOKU_MARK_GIVEN, 7 },   { SUDOKU_MARK_GIVEN, 8 },   { SUDOKU_MARK_GIVEN, 9 },
  };
  gboolean has_solution = length == 2 * SUDOKU_CELLS + 1 &&
                          strchr (" ,\t", line[SUDOKU_CELLS]) != NULL &&
                          strspn (line + SUDOKU_CELLS + 1, "123456789") == SUDOKU_CELLS;

  if ((length != SUDOKU_CELLS && !has_solution) || strspn (line, ".0123456789") != SUDOKU_CELLS)
    return FALSE;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    piece->marks[cell] = marks[line[cell] - '.'];
  piece->width = SUDOKU_CELLS;
  piece->whole = TRUE;
  return TRUE;
}

/* A row or a puzzle of digits and one letter, which is there too often to be a slip. */
static gboolean
read_lettered (const char *line, SudokuPiece *piece)
{
  guint n_letters = 0;
  char letter = 0;

  piece->width = 0;
  for (const char *p = line; *(p += strspn (p, " \t,|")) != '\0'; p++) {
    if (letter == 0 && g_ascii_isalpha (*p) && !sudoku_char_is_blank (*p) &&
        *p != 'u') /* "u5" is an entry */
      letter = *p;
    if (*p != letter && !sudoku_char_is_digit (*p))
      return FALSE;
    n_letters += *p == letter;
    sudoku_piece_append (piece, *p == letter ? (SudokuMark){ SUDOKU_MARK_BLANK, letter }
                                             : (SudokuMark){ SUDOKU_MARK_GIVEN, *p - '0' });
  }
  piece->whole =
    piece->width == SUDOKU_CELLS && n_letters > SUDOKU_SIZE && n_letters < SUDOKU_CELLS;
  return piece->whole || (piece->width == SUDOKU_SIZE && n_letters > 1);
}

SudokuLineKind
sudoku_scanner_start (SudokuScanner *scanner, const char *line, gsize length, guint64 line_number)
{
  scanner->line_number = line_number;
  scanner->next = scanner->rows_until = 0;
  scanner->has_words = scanner->has_long_run = scanner->has_unsolved_run = FALSE;
  g_array_set_size (scanner->tokens, 0);
  reset (scanner, &scanner->ready);
  scanner->has_ready = read_plain_line (line, length, &scanner->ready);
  if (scanner->has_ready)
    return SUDOKU_LINE_SIGNS;

  sudoku_fold_line (line, length, scanner->line);

  const char *folded = scanner->line->str;

  scanner->has_ready = sudoku_packed_read (folded, &scanner->ready) ||
                       sudoku_table_read (folded, &scanner->ready) ||
                       read_lettered (folded, &scanner->ready);
  if (scanner->has_ready)
    return SUDOKU_LINE_SIGNS;

  sudoku_tokenize (scanner->line, scanner->tokens);
  if (folded[strspn (folded, " \t\f>")] == '\0')
    return strpbrk (line, "#/") != NULL ? SUDOKU_LINE_COMMENT : SUDOKU_LINE_EMPTY;

  guint strays = 0;
  guint cells = 0;

  scanner->has_quotes = strpbrk (folded, "\"'") != NULL;
  for (guint i = 0; i < scanner->tokens->len; i++) {
    const SudokuToken *token = token_at (scanner, i);

    strays += token->strays;
    cells += token->cells;
    scanner->has_words |= token->kind == SUDOKU_TOKEN_WORD;
    if (is_long_run (scanner, token)) {
      scanner->has_long_run = TRUE;
      scanner->has_unsolved_run |= !is_solved (token);
    }
  }
  scanner->has_words |= strays * 2 > cells || (strays > 0 && cells < SUDOKU_ALMOST_A_ROW);
  return scanner->has_words ? SUDOKU_LINE_WORDS : SUDOKU_LINE_SIGNS;
}

/* Nine places to a cell, each holding its digit or a blank. */
static gboolean
read_candidate_run (const char *text, SudokuPiece *piece)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuDigits candidates = 0;

    for (int digit = 1; digit <= SUDOKU_SIZE; digit++, text++) {
      if (*text == '0' + digit)
        candidates |= sudoku_digit_bit (digit);
      else if (!sudoku_char_is_blank (*text))
        return FALSE;
    }
    sudoku_piece_append (piece, sudoku_mark_from_candidates (candidates));
  }
  return TRUE;
}

static void
read_long_run (const SudokuScanner *self, const SudokuToken *token, SudokuPiece *piece)
{
  piece->whole = TRUE;
  piece->among_words = token != token_at (self, 0) || token->start > 0;
  if (token->length != SUDOKU_CELLS * SUDOKU_SIZE ||
      !read_candidate_run (text_of (self, token), piece)) {
    piece->width = 0;
    sudoku_piece_append_run (piece, text_of (self, token), token->length);
  }
}

static Group
take_group (SudokuScanner *self)
{
  Group group = { .tokens = token_at (self, self->next), .is_even = TRUE };

  for (; self->next < self->tokens->len; self->next++, group.length++) {
    const SudokuToken *token = token_at (self, self->next);

    if (token->kind == SUDOKU_TOKEN_WORD || is_long_run (self, token) ||
        (group.length > 0 && (token->joint & SUDOKU_JOINT_BREAK)))
      break;
    group.cells += token->cells;
    group.strays += token->strays;
    group.digits += token->digits;
    group.is_even &= token->cells == group.tokens[0].cells;
    group.has_cross |= group.length > 0 && (token->joint & SUDOKU_JOINT_CROSS);
  }
  return group;
}

/* Nine dashes may be an empty row, which only the rest of the grid can tell. */
static gboolean
is_frame (const SudokuScanner *self, const Group *group)
{
  guint rulers = 0;

  for (guint i = 0; i < group->length && group->digits == 0; i++)
    rulers += count_rulers (self, &group->tokens[i]);
  return rulers * 2 >= group->cells && (group->cells != SUDOKU_SIZE || group->has_cross);
}

/* Runs of about nine are rows, unless all their digits rise, as notes do. */
static gboolean
is_list_of_rows (const SudokuScanner *self, const Group *group)
{
  gboolean rising = TRUE;

  for (guint i = 0; i < group->length; i++) {
    const char *text = text_of (self, &group->tokens[i]);

    if (group->tokens[i].cells < SUDOKU_ALMOST_A_ROW || group->tokens[i].cells > SUDOKU_SIZE + 2)
      return FALSE;
    for (guint at = 0; at < group->tokens[i].length; at++)
      rising &= sudoku_char_is_digit (text[at]) && (at == 0 || text[at] > text[at - 1]);
  }
  /* Two or three side by side are more likely rows of different grids, unless they are listed. */
  return !rising &&
         (group->length >= SUDOKU_ALMOST_A_ROW || (group->length > 1 && self->has_quotes));
}

static gboolean
has_a_cell_to_a_run (const Group *group)
{
  if (group->length == SUDOKU_SIZE || group->length == SUDOKU_CELLS)
    return TRUE;
  if (group->cells == SUDOKU_SIZE || (group->cells == SUDOKU_CELLS && group->is_even))
    return FALSE;
  return group->length >= SUDOKU_ALMOST_A_ROW && !(group->is_even && group->tokens[0].cells == 3);
}

static void
append_token (const SudokuScanner *self, const SudokuToken *token, gboolean as_one_cell,
              SudokuPiece *piece)
{
  if (token->kind == SUDOKU_TOKEN_BLANK)
    sudoku_piece_append (piece, (SudokuMark){ SUDOKU_MARK_BLANK, '.' });
  else if (as_one_cell)
    sudoku_piece_append (piece, sudoku_mark_parse (text_of (self, token), token->length));
  else
    sudoku_piece_append_run (piece, text_of (self, token), token->length);
}

static gboolean
read_group (SudokuScanner *self, SudokuPiece *piece)
{
  Group group = take_group (self);
  gboolean listed =
    (group.tokens[0].joint & SUDOKU_JOINT_OPEN) && group.length >= SUDOKU_ALMOST_A_ROW;

  if (is_frame (self, &group) || group.strays * 2 > group.cells + group.digits ||
      (self->has_long_run && !listed) ||
      (group.cells < SUDOKU_ALMOST_A_ROW && (self->has_words || group.length < self->tokens->len)))
    return FALSE;
  if (is_list_of_rows (self, &group)) {
    self->rows_until = self->next;
    self->next -= group.length;
    return FALSE;
  }

  gboolean as_cells = has_a_cell_to_a_run (&group);

  for (guint i = 0; i < group.length; i++)
    append_token (self, &group.tokens[i], as_cells, piece);
  piece->whole = piece->width > WIDEST_ROW;
  piece->among_words = self->has_words && !listed;
  return TRUE;
}

gboolean
sudoku_scanner_next (SudokuScanner *scanner, SudokuPiece *piece)
{
  if (scanner->has_ready) {
    scanner->has_ready = FALSE;
    *piece = scanner->ready;
    return TRUE;
  }

  reset (scanner, piece);
  while (scanner->next < scanner->tokens->len) {
    const SudokuToken *token = token_at (scanner, scanner->next);

    piece->after_gap |= (token->joint & SUDOKU_JOINT_GAP) != 0;
    if (scanner->next < scanner->rows_until) {
      scanner->next++;
      append_token (scanner, token, FALSE, piece);
      return TRUE;
    }
    if (token->kind == SUDOKU_TOKEN_WORD) {
      scanner->next++;
    } else if (is_long_run (scanner, token)) {
      scanner->next++;
      /* A full grid beside a puzzle is its solution. */
      if (!scanner->has_unsolved_run || !is_solved (token)) {
        read_long_run (scanner, token, piece);
        return TRUE;
      }
    } else if (read_group (scanner, piece)) {
      return TRUE;
    }
  }
  return FALSE;
}
