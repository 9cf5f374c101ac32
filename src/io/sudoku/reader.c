/* Follows the input line by line: rows go to a block, which words or an empty line bring to an
 * end; whole puzzles and finished grids go to a sequence, from which they are handed out. */
#include "io/sudoku/reader.h"

#include "io/form-parts.h"
#include "io/sudoku/block.h"
#include "io/sudoku/forms.h"
#include "io/sudoku/scanner.h"
#include "io/sudoku/sequence.h"
#include "io/sudoku/title.h"
#include "io/sudoku/wrap.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define WIDEST_NUMBER 5 /* a line with so few cells, outside a grid, only numbers a puzzle */
#define LONGEST_JOINED_LIST 4096

struct SudokuReader {
  FormReader *lines;
  SudokuScanner *scanner;
  SudokuWrap wrap;
  SudokuBlock block;
  SudokuSequence sequence;
  gboolean ended;

  const char *line; /* whose pieces are being taken, or NULL */
  SudokuLineKind line_kind;
  gboolean line_had_pieces;
  GString *joined; /* a list that has one item to a line */

  SudokuRole section;
  gboolean skips_section;
  gboolean after_gap;
  gboolean after_listed; /* the line before started with a puzzle */
  gboolean has_headings;
  gboolean has_numbers; /* on lines of their own */
  gboolean saw_text;
  gboolean saw_link;
  guint n_triples, n_short_rows; /* before any puzzle, to say what the text is instead */
  guint64 odd_line;              /* of words within a list of puzzles, or 0 */
  char *heading;
  char *title;
};

SudokuReader *
sudoku_reader_new (GInputStream *stream)
{
  SudokuReader *self = g_new0 (SudokuReader, 1);

  self->lines = form_reader_new (line_reader_new (stream), &sudoku_forms);
  self->scanner = sudoku_scanner_new ();
  self->joined = g_string_new (NULL);
  self->section = SUDOKU_ROLE_GRID;
  return self;
}

void
sudoku_reader_free (SudokuReader *reader)
{
  form_reader_free (reader->lines);
  sudoku_scanner_free (reader->scanner);
  sudoku_sequence_clear (&reader->sequence);
  g_string_free (reader->joined, TRUE);
  g_free (reader->heading);
  g_free (reader->title);
  g_free (reader);
}

static void
add_error (SudokuReader *self, GError *error)
{
  sudoku_sequence_add (&self->sequence, &(SudokuOutcome){ .error = error });
}

static void
add_format_error (SudokuReader *self, const char *message)
{
  add_error (self, g_error_new_literal (SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_FORMAT, message));
}

static void
report_odd_line (SudokuReader *self)
{
  if (self->odd_line != 0)
    add_error (
      self, g_error_new (SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_FORMAT,
                         _ ("Line %lu is not a puzzle. To keep it as a comment, start it with #."),
                         (gulong) self->odd_line));
  self->odd_line = 0;
}

static void
take_grid (SudokuReader *self, gboolean more_to_come)
{
  SudokuOutcome outcome = { .role = self->section,
                            .line = self->block.rows[0].line,
                            .title = g_steal_pointer (&self->heading) };

  if (sudoku_block_take (&self->block, more_to_come, &outcome.record, &outcome.error))
    self->odd_line = 0;
  report_odd_line (self);
  sudoku_sequence_add (&self->sequence, &outcome);
}

static void
end_block (SudokuReader *self)
{
  while (self->block.length > 0) {
    sudoku_block_tidy (&self->block);
    if (self->block.length > 0)
      take_grid (self, FALSE);
  }
}

static void
take_whole (SudokuReader *self, const SudokuPiece *piece)
{
  SudokuOutcome outcome = { .role = piece->among_words ? SUDOKU_ROLE_INLINE : SUDOKU_ROLE_LISTED,
                            .line = piece->line };

  if (outcome.role == SUDOKU_ROLE_LISTED) /* the short lines above it are puzzles cut short */
    sudoku_block_scatter (&self->block);
  end_block (self);
  report_odd_line (self);
  if (self->section != SUDOKU_ROLE_GRID)
    outcome.role = self->section;
  outcome.title = piece->width == SUDOKU_CELLS && !self->line_had_pieces
                    ? sudoku_title_from_remark (self->line)
                    : NULL;
  if (outcome.title == NULL)
    outcome.title = g_steal_pointer (&self->heading);
  g_clear_pointer (&self->heading, g_free);
  sudoku_piece_to_record (piece, &outcome.record, &outcome.error);
  sudoku_sequence_add (&self->sequence, &outcome);
  self->after_listed = outcome.role == SUDOKU_ROLE_LISTED;
}

/* FALSE if it is only a number, or a sheet's title. */
static gboolean
take_row (SudokuReader *self, SudokuPiece *row)
{
  /* Among puzzles of a line each, what is too short for a row is a puzzle cut short. */
  if (self->after_listed && !self->has_headings && !row->among_words && !row->is_tabbed &&
      row->width != SUDOKU_SIZE) {
    take_whole (self, row);
    return TRUE;
  }
  if (row->width <= WIDEST_NUMBER && !row->is_tabbed && !sudoku_block_is_open (&self->block)) {
    self->has_numbers = TRUE;
    if (row->width < 3 || self->has_headings)
      return FALSE;
    /* It may number a grid, but is reported if a list follows. */
    end_block (self);
    if (self->odd_line == 0)
      self->odd_line = row->line;
    return TRUE;
  }

  /* A title is at the left. Further on, a lone word is a faulty cell. */
  if (row->among_words && sudoku_piece_count (row, SUDOKU_MARK_VOID) > 0 &&
      (row->marks[0].kind == SUDOKU_MARK_STRAY || row->marks[1].kind == SUDOKU_MARK_STRAY) &&
      !sudoku_block_is_open (&self->block))
    return FALSE;

  if (self->block.length == SUDOKU_BLOCK_CAPACITY)
    sudoku_block_tidy (&self->block);
  if (self->block.length == SUDOKU_BLOCK_CAPACITY)
    take_grid (self, TRUE);
  if (row->after_gap && !sudoku_block_is_open (&self->block))
    end_block (self);
  sudoku_block_add (&self->block, row);
  self->after_listed = FALSE;
  return TRUE;
}

/* The lines that seemed to be a wrapped puzzle are none, so each stands for itself. */
static void
end_wrap (SudokuReader *self)
{
  for (guint i = 0; i < self->wrap.length; i++) {
    if (self->wrap.parts[i].whole)
      take_whole (self, &self->wrap.parts[i]);
    else
      take_row (self, &self->wrap.parts[i]);
  }
  self->wrap.length = 0;
}

/* In a list, short lines are puzzles cut short, and a number may only head the next. */
static gboolean
take_wrapped (SudokuReader *self, const SudokuPiece *piece)
{
  SudokuPiece joined;

  if (self->wrap.length > 0 && !sudoku_wrap_add (&self->wrap, piece))
    end_wrap (self);
  if (self->wrap.length == 0 &&
      (self->after_listed || self->has_numbers || self->skips_section ||
       sudoku_block_is_open (&self->block) || !sudoku_wrap_add (&self->wrap, piece)))
    return FALSE;
  if (sudoku_wrap_take (&self->wrap, &joined))
    take_whole (self, &joined);
  return TRUE;
}

/* The sections of an .sdk file. Its colours are passed over. */
static gboolean
enter_section (SudokuReader *self, const char *line)
{
  static const char *const names[] = {
    [SUDOKU_ROLE_PUZZLE] = "[Puzzle]",
    [SUDOKU_ROLE_STATE] = "[State]",
    [SUDOKU_ROLE_NOTES] = "[PencilMarks]",
  };

  line += strspn (line, " \t>");
  for (SudokuRole role = SUDOKU_ROLE_PUZZLE; role <= SUDOKU_ROLE_NOTES; role++) {
    if (g_ascii_strncasecmp (line, names[role], strlen (names[role])) == 0) {
      self->section = role;
      self->skips_section = FALSE;
      return TRUE;
    }
  }
  self->skips_section = g_ascii_strncasecmp (line, "[Colo", 5) == 0 && line[5] != '\0' &&
                        strchr (line, '=') == NULL && self->sequence.last_is_held;
  self->section = SUDOKU_ROLE_GRID;
  return FALSE;
}

/* Words that belong in a list: a label, markup, or what a solver says of the puzzle above. */
static gboolean
is_remark (const char *line)
{
  return strpbrk (line, ":=<[`") != NULL || strstr (line, " solution") != NULL ||
         strstr (line, " seconds") != NULL;
}

/* A line with no row or puzzle on it. */
static void
take_text (SudokuReader *self, const char *line, gboolean is_comment)
{
  end_wrap (self);
  if (is_comment && sudoku_block_is_open (&self->block))
    return;
  end_block (self);
  if (enter_section (self, line))
    return;

  char *heading = sudoku_title_from_heading (line);

  /* Words in a list are a spoilt puzzle, unless the list has headings. */
  if (self->after_listed && !is_comment && !self->has_headings && !is_remark (line)) {
    report_odd_line (self);
    self->odd_line = form_reader_get_line_number (self->lines);
    g_free (heading);
    return;
  }
  self->after_listed &= is_comment;
  self->has_headings |= !is_comment && self->sequence.n_outcomes == 0 &&
                        (heading != NULL || self->line_kind == SUDOKU_LINE_SIGNS);
  self->saw_link |= strstr (line, "://") != NULL;
  if (heading != NULL) {
    g_free (self->heading);
    self->heading = heading;
  }
}

static void
take_next_piece (SudokuReader *self)
{
  SudokuPiece piece;

  if (!sudoku_scanner_next (self->scanner, &piece)) {
    if (!self->line_had_pieces && self->line_kind != SUDOKU_LINE_SIGNS)
      take_text (self, self->line, self->line_kind == SUDOKU_LINE_COMMENT);
    self->line = NULL;
    g_string_truncate (self->joined, 0);
    return;
  }

  piece.after_gap |= self->after_gap;
  if (!take_wrapped (self, &piece)) {
    if (piece.whole)
      take_whole (self, &piece);
    else if (!self->skips_section && !take_row (self, &piece))
      take_text (self, self->line, FALSE);
  }
  self->line_had_pieces = TRUE;
  self->after_gap = FALSE;
}

/* Simple Sudoku lists the moves under the grid: "I", the cell from 00 and its digit, or "E", the
 * cell and the candidate that was removed. */
static gboolean
take_move (SudokuReader *self, const char *line)
{
  g_auto (GStrv) move = *line == 'I' || *line == 'E'
                          ? form_match ("^(?:I|E(?=.{5}))([0-7]\\d|80)(?:00)?([1-9])\\s*$", line)
                          : NULL;
  SudokuRecord *record = &self->sequence.last.record;

  if (move == NULL || sudoku_block_is_open (&self->block))
    return FALSE;
  end_block (self);
  if (!self->sequence.last_is_held || self->sequence.last.role != SUDOKU_ROLE_GRID)
    return FALSE;

  int cell = (int) g_ascii_strtoull (move[1], NULL, 10);
  int digit = *move[2] - '0';

  if (*line == 'I' && record->givens.cells[cell] == 0) {
    record->digits.cells[cell] = digit;
    record->notes[cell] = 0;
  } else if (record->digits.cells[cell] == 0) {
    if (record->notes[cell] == 0)
      record->notes[cell] = sudoku_grid_allowed (&record->digits, cell);
    record->notes[cell] &= ~sudoku_digit_bit (digit);
  }
  return TRUE;
}

static void
count_other_shapes (SudokuReader *self, const char *line)
{
  if (self->sequence.n_outcomes > 0 || self->n_triples + self->n_short_rows > SUDOKU_CELLS)
    return;
  self->n_triples += sudoku_line_is_triple (line);
  self->n_short_rows += form_matches ("^(?:[\\s|,([\\]]*[0-4._]){4}[\\s|,)\\]]*$", line);
}

static void
start_line (SudokuReader *self, const char *line, gsize length)
{
  self->line_kind =
    sudoku_scanner_start (self->scanner, line, length, form_reader_get_line_number (self->lines));
  self->line_had_pieces = FALSE;
  if (self->line_kind == SUDOKU_LINE_EMPTY) {
    end_wrap (self);
    self->after_gap = TRUE;
    self->after_listed = FALSE;
    g_string_truncate (self->joined, 0);
  } else {
    self->saw_text = TRUE;
    self->line = take_move (self, line) ? NULL : line;
    count_other_shapes (self, line);
  }
}

/* One cell and a comma, as indented JSON has on each line. */
static gboolean
is_list_item (const char *line, gsize length)
{
  const char *start = line + strspn (line, " \t\"'");
  gsize item = strcspn (start, ",\"'");

  return length > 0 && line[length - 1] == ',' && strchr (line, ',') == line + length - 1 &&
         (item == 0 || sudoku_mark_parse (start, item).kind == SUDOKU_MARK_GIVEN ||
          sudoku_mark_parse (start, item).kind == SUDOKU_MARK_BLANK);
}

static void
end_input (SudokuReader *self)
{
  end_wrap (self);
  end_block (self);
  if (self->sequence.n_outcomes > 1)
    report_odd_line (self);
  sudoku_sequence_flush (&self->sequence);
  self->ended = TRUE;

  if (self->sequence.n_outcomes > 0)
    return;
  if (!self->saw_text)
    add_format_error (self, _ ("There is no puzzle here: the text is empty."));
  else if (self->n_triples >= SUDOKU_FEWEST_GIVENS)
    add_format_error (
      self,
      _ (
        "These are triples of a cell and its digit, and their order is not stated in a way that can be read. Write the puzzle as nine rows."));
  else if (self->n_short_rows == 4)
    add_format_error (self, _ ("This is a 4×4 grid, and only 9×9 is supported."));
  else if (self->saw_link)
    add_format_error (
      self,
      _ (
        "The link does not hold a grid that can be read, and links are never fetched. Copy the puzzle’s digits instead."));
  else
    add_format_error (
      self,
      _ (
        "No Sudoku was found. A puzzle is 81 cells, on one line or in nine rows, with “.” or 0 for an empty cell."));
}

static void
take_failure (SudokuReader *self, GError *failure)
{
  gboolean is_final = failure->domain != FORM_ERROR &&
                      !g_error_matches (failure, LINE_READER_ERROR, LINE_READER_ERROR_BAD_LINE);

  end_wrap (self);
  end_block (self);
  report_odd_line (self);
  if (failure->domain == LINE_READER_ERROR || failure->domain == FORM_ERROR) {
    failure->domain = SUDOKU_READ_ERROR;
    failure->code = SUDOKU_READ_ERROR_FORMAT;
  }
  add_error (self, failure);
  self->ended = is_final;
}

static void
read_line (SudokuReader *self, GCancellable *cancellable)
{
  GError *failure = NULL;
  gsize length = 0;
  const char *line = form_reader_next (self->lines, &length, cancellable, &failure);

  if (failure != NULL) {
    take_failure (self, failure);
  } else if (line == NULL && self->joined->len == 0) {
    end_input (self);
  } else if (line != NULL && is_list_item (line, length) &&
             self->joined->len < LONGEST_JOINED_LIST) {
    g_string_append (self->joined, line + strspn (line, " \t"));
  } else if (self->joined->len > 0) {
    g_string_append (g_string_prepend_c (self->joined, '['), line != NULL ? line : "");
    start_line (self, self->joined->str, self->joined->len);
  } else {
    start_line (self, line, length);
  }
}

/* Between puzzles, with nothing more at hand. */
static gboolean
may_have_to_wait (const SudokuReader *self)
{
  return self->block.length == 0 && form_reader_is_drained (self->lines);
}

gboolean
sudoku_reader_next (SudokuReader *reader, SudokuRecord *record, GCancellable *cancellable,
                    GError **error)
{
  SudokuOutcome outcome;

  while (!sudoku_sequence_pop (&reader->sequence, &outcome)) {
    if (reader->ended)
      return FALSE;
    if (reader->line != NULL)
      take_next_piece (reader);
    else if (!may_have_to_wait (reader) || !sudoku_sequence_hurry (&reader->sequence))
      read_line (reader, cancellable);
  }

  g_free (reader->title);
  reader->title = outcome.title;
  *record = outcome.record;
  if (outcome.error != NULL) {
    g_propagate_error (error, outcome.error);
    return FALSE;
  }
  return TRUE;
}

const char *
sudoku_reader_get_title (const SudokuReader *reader)
{
  return reader->title;
}
