/* Nothing here guesses. A row or a column is left out only when the grid is too large with it,
 * and is exactly right without it. */
#include "io/sudoku/block.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define FEWEST_ROWS 5 /* of what was meant as a grid */

typedef gboolean (*RowTest) (const SudokuBlock *block, guint index);

void
sudoku_block_add (SudokuBlock *block, const SudokuPiece *row)
{
  g_assert (block->length < SUDOKU_BLOCK_CAPACITY);
  block->rows[block->length++] = *row;
  block->is_scattered = FALSE;
}

static void
remove_rows (SudokuBlock *block, guint first, guint count)
{
  guint rest = block->length - first - count;

  if (rest > 0)
    block->rows[first + count].after_gap |= block->rows[first].after_gap;
  memmove (block->rows + first, block->rows + first + count, rest * sizeof (SudokuPiece));
  block->length -= count;
}

/* The character that the row is all made of, if rulers are drawn with it; else 0. */
static gunichar
ruler_of (const SudokuPiece *row)
{
  if (row->width != SUDOKU_SIZE || !sudoku_char_is_ruler (row->marks[0].value))
    return 0;
  for (guint i = 0; i < row->width; i++) {
    if (row->marks[i].kind != SUDOKU_MARK_BLANK || row->marks[i].value != row->marks[0].value)
      return 0;
  }
  return row->marks[0].value;
}

/* A row of dashes is a ruler, unless the other rows write their blanks as dashes. */
static gboolean
is_ruler (const SudokuBlock *block, guint index)
{
  gunichar ruler = ruler_of (&block->rows[index]);

  for (guint other = 0; other < block->length && ruler != 0; other++) {
    const SudokuPiece *row = &block->rows[other];

    for (guint i = 0; i < MIN (row->width, SUDOKU_CELLS); i++) {
      if (row->marks[i].kind == SUDOKU_MARK_BLANK && row->marks[i].value == ruler &&
          ruler_of (row) == 0)
        return FALSE;
    }
  }
  return ruler != 0;
}

static gboolean
is_void (const SudokuBlock *block, guint index)
{
  const SudokuPiece *row = &block->rows[index];

  return sudoku_piece_count (row, SUDOKU_MARK_VOID) == row->width;
}

static gboolean
is_spacer (const SudokuBlock *block, guint index)
{
  return is_void (block, index) || ruler_of (&block->rows[index]) != 0;
}

static gboolean
is_trailing_void (const SudokuBlock *block, guint index)
{
  return index >= SUDOKU_SIZE && is_void (block, index) && !is_void (block, 0);
}

static gboolean
is_leading_void (const SudokuBlock *block, guint index)
{
  return index + SUDOKU_SIZE < block->length && is_void (block, index) &&
         !is_void (block, block->length - 1) && (index == 0 || is_leading_void (block, index - 1));
}

static gboolean
is_among_words (const SudokuBlock *block, guint index)
{
  return block->rows[index].among_words;
}

/* Words stand before or after a grid, never within it. */
static gboolean
is_caption (const SudokuBlock *block, guint index)
{
  guint before = 0;

  for (guint i = 0; i < index; i++)
    before += !is_among_words (block, i);
  return is_among_words (block, index) && before % SUDOKU_SIZE == 0;
}

/* The number that a label such as "3" or "0" stands for, or -1. */
static int
number_of (SudokuMark mark)
{
  if (mark.kind == SUDOKU_MARK_BLANK && mark.value == '0')
    return 0;
  return mark.kind == SUDOKU_MARK_GIVEN ? (int) mark.value : -1;
}

/* The columns' numbers, from 1 or from 0, above or below the grid. */
static gboolean
is_header (const SudokuBlock *block, guint index)
{
  const SudokuPiece *row = &block->rows[index];
  guint skip = row->width == SUDOKU_SIZE + 1;
  int first = number_of (row->marks[skip]);

  if (row->width - skip != SUDOKU_SIZE || index % (SUDOKU_SIZE + 1) != 0 || first < 0)
    return FALSE;
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    if (number_of (row->marks[skip + i]) != first + i)
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_empty_header (const SudokuBlock *block, guint index)
{
  /* A Markdown table must have one, with a ruler on the next line. */
  return index == 0 && block->length > 1 && is_void (block, 0) &&
         block->rows[1].line == block->rows[0].line + 2;
}

static guint
count_rows (const SudokuBlock *block, RowTest test)
{
  guint count = 0;

  for (guint i = 0; i < block->length; i++)
    count += test (block, i);
  return count;
}

static void
drop_rows (SudokuBlock *block, RowTest test)
{
  for (guint i = block->length; i-- > 0;) {
    if (test (block, i))
      remove_rows (block, i, 1);
  }
}

gboolean
sudoku_block_is_open (const SudokuBlock *block)
{
  guint rows = block->length - count_rows (block, is_ruler);

  return rows % SUDOKU_SIZE != 0 && count_rows (block, is_among_words) < rows;
}

void
sudoku_block_tidy (SudokuBlock *block)
{
  static const RowTest extras[] = { is_caption,       is_empty_header, is_header,
                                    is_trailing_void, is_leading_void, is_spacer };

  drop_rows (block, is_ruler);
  for (gsize i = 0; i < G_N_ELEMENTS (extras) && block->length % SUDOKU_SIZE != 0; i++) {
    guint left = block->length - count_rows (block, extras[i]);

    /* Most of a grid with a label on each row is a faulty grid, and no sentence. */
    if (left % SUDOKU_SIZE == 0 && (left > 0 || extras[i] == is_spacer ||
                                    (extras[i] == is_caption && block->length < FEWEST_ROWS)))
      drop_rows (block, extras[i]);
  }
}

void
sudoku_block_scatter (SudokuBlock *block)
{
  block->is_scattered = block->length < FEWEST_ROWS;
}

static gboolean
marks_equal (SudokuMark a, SudokuMark b)
{
  return a.kind == b.kind && a.value == b.value;
}

/* A dash or a star that starts every row and is in no cell, as in a list or a comment. */
static gboolean
has_bullets (const SudokuPiece *rows)
{
  SudokuMark bullet = rows[0].marks[0];

  for (int i = 0; i < SUDOKU_SIZE; i++) {
    for (guint column = 0; column < rows[i].width; column++) {
      if (marks_equal (rows[i].marks[column], bullet) != (column == 0))
        return FALSE;
    }
  }
  return bullet.kind == SUDOKU_MARK_BLANK && sudoku_char_is_ruler (bullet.value);
}

/* Each row starts with a letter, or with its number. */
static gboolean
has_labels (const SudokuPiece *rows)
{
  int first = number_of (rows[0].marks[0]);

  for (int i = 0; i < SUDOKU_SIZE; i++) {
    if (rows[i].marks[0].kind != SUDOKU_MARK_STRAY &&
        (first < 0 || number_of (rows[i].marks[0]) != first + i))
      return FALSE;
  }
  return TRUE;
}

static gboolean
column_equals (const SudokuPiece *rows, guint column, SudokuMark mark)
{
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    if (!marks_equal (rows[i].marks[column], mark))
      return FALSE;
  }
  return TRUE;
}

static gboolean
column_is_void (const SudokuPiece *rows, guint column)
{
  return column_equals (rows, column, (SudokuMark){ SUDOKU_MARK_VOID, 0 });
}

static gboolean
are_all_as_wide (const SudokuPiece *rows, guint count, guint width)
{
  for (guint i = 0; i < count; i++) {
    if (rows[i].width != width)
      return FALSE;
  }
  return TRUE;
}

/* The first of the grid's columns in rows that also hold labels or a sheet's margins, or -1. */
static int
find_first_column (const SudokuPiece *rows)
{
  guint end = rows[0].width;

  if (!are_all_as_wide (rows, SUDOKU_SIZE, end) || end < SUDOKU_SIZE)
    return -1;
  if (end == SUDOKU_SIZE)
    return 0;

  guint first = has_labels (rows) || has_bullets (rows);

  if (first == 1 && end == SUDOKU_SIZE + 2) {
    if (marks_equal (rows[0].marks[0], rows[0].marks[end - 1]) &&
        marks_equal (rows[1].marks[0], rows[1].marks[end - 1]))
      return 1; /* labelled on both sides */
    if (column_equals (rows, 1, (SudokuMark){ SUDOKU_MARK_BLANK, '.' }))
      return 2; /* "1." */
  }

  /* Empty columns can go on the right if the grid starts at the left edge. Otherwise an empty
   * column could be the grid's own, so what is between the margins must be just nine wide. */
  if (column_is_void (rows, first) && !has_labels (rows)) {
    while (end > first && column_is_void (rows, end - 1))
      end--;
    while (end > first + SUDOKU_SIZE && column_is_void (rows, first))
      first++;
    if (end == first + SUDOKU_SIZE && end < rows[0].width && column_is_void (rows, first))
      return -1;
  }
  while (end > first + SUDOKU_SIZE && column_is_void (rows, end - 1))
    end--;
  return end == first + SUDOKU_SIZE ? (int) first : -1;
}

static gboolean
refuse_shape (const SudokuPiece *rows, guint count, GError **error)
{
  guint odd = 0;

  if (count == 1)
    return sudoku_piece_to_record (rows, NULL, error);
  if (count != SUDOKU_SIZE && count > 3 && are_all_as_wide (rows, count, count)) {
    sudoku_set_size_error (error, rows[0].line, count);
    return FALSE;
  }

  /* Letters hide some rows of a large grid from the scanner. */
  for (guint i = 0; i < count; i++) {
    if (rows[i].width == 16 && sudoku_piece_count (&rows[i], SUDOKU_MARK_STRAY) > 0 &&
        rows[(i + 1) % count].width != SUDOKU_SIZE) {
      sudoku_set_size_error (error, rows[0].line, rows[i].width);
      return FALSE;
    }
  }

  while (odd < count && rows[odd].width == SUDOKU_SIZE)
    odd++;
  if (odd < count)
    g_set_error (error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_FORMAT,
                 /* Translators: %1$lu is a line number; %2$u a row number; %3$u a count. */
                 ngettext ("Line %1$lu: row %2$u has %3$u cell, but needs 9.",
                           "Line %1$lu: row %2$u has %3$u cells, but needs 9.", rows[odd].width),
                 (gulong) rows[odd].line, odd + 1, rows[odd].width);
  else
    g_set_error (error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_FORMAT,
                 /* Translators: %1$lu is a line number; %2$u a count. */
                 ngettext ("Line %1$lu: the grid has %2$u row, but needs 9.",
                           "Line %1$lu: the grid has %2$u rows, but needs 9.", count),
                 (gulong) rows[0].line, count);
  return FALSE;
}

/* Editors trim the tabs from the end of every line, or of the whole text. A short row among rows
 * that kept theirs has lost a cell, and nothing tells which. */
static void
restore_trimmed_tabs (SudokuPiece *rows)
{
  gboolean kept_leading = FALSE;
  gboolean kept_trailing = FALSE;
  guint n_short = 0;

  for (const SudokuPiece *row = rows; row < rows + SUDOKU_SIZE; row++) {
    if (row->width > SUDOKU_SIZE ||
        (!row->is_tabbed && sudoku_piece_count (row, SUDOKU_MARK_GIVEN) != row->width))
      return;
    kept_leading |= row->marks[0].kind == SUDOKU_MARK_VOID;
    kept_trailing |= row->marks[row->width - 1].kind == SUDOKU_MARK_VOID;
    n_short += row->width < SUDOKU_SIZE;
  }

  const SudokuPiece *last = &rows[SUDOKU_SIZE - 1];

  if (!kept_leading || n_short == SUDOKU_SIZE ||
      (kept_trailing && (!are_all_as_wide (rows, SUDOKU_SIZE - 1, SUDOKU_SIZE) ||
                         last->marks[last->width - 1].kind == SUDOKU_MARK_VOID)))
    return;
  for (SudokuPiece *row = rows; row < rows + SUDOKU_SIZE; row++) {
    while (row->width < SUDOKU_SIZE)
      sudoku_piece_append (row, (SudokuMark){ SUDOKU_MARK_VOID, 0 });
  }
}

/* A letter that stands once in a row is a blank if it is one in other rows. */
static SudokuMark
settle_letter (const SudokuPiece *rows, SudokuMark mark)
{
  SudokuMark blank = { SUDOKU_MARK_BLANK, mark.value };

  for (int i = 0;
       i < SUDOKU_SIZE && mark.kind == SUDOKU_MARK_STRAY && g_unichar_isalpha (mark.value); i++)
    for (guint column = 0; column < SUDOKU_SIZE; column++)
      if (marks_equal (rows[i].marks[column], blank))
        return blank;
  return mark;
}

static gboolean
read_grid (SudokuPiece *rows, guint count, SudokuRecord *record, GError **error)
{
  if (count != SUDOKU_SIZE)
    return refuse_shape (rows, count, error);
  restore_trimmed_tabs (rows);

  int first = find_first_column (rows);

  if (first < 0)
    return refuse_shape (rows, count, error);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const SudokuPiece *row = &rows[sudoku_row_of (cell)];

    if (!sudoku_record_set_cell (record, cell,
                                 settle_letter (rows, row->marks[first + sudoku_column_of (cell)]),
                                 row->line, error))
      return FALSE;
  }
  return TRUE;
}

/* An empty line may part two bands, or two grids. So a faulty grid ends at the last one that
 * comes within nine rows, and spoils no grid after it. */
static guint
measure_first_grid (const SudokuBlock *block, gboolean more_to_come)
{
  guint end = MIN (SUDOKU_SIZE, block->length);

  while (end < block->length && !block->rows[end].after_gap)
    end++;
  if (end % SUDOKU_SIZE == 0 || (more_to_come && end == block->length))
    return SUDOKU_SIZE;
  for (guint gap = SUDOKU_SIZE - 1; gap > 0 && end > SUDOKU_SIZE; gap--) {
    if (block->rows[gap].after_gap && are_all_as_wide (block->rows + gap, 1, SUDOKU_SIZE))
      return gap;
  }
  return end;
}

gboolean
sudoku_block_take (SudokuBlock *block, gboolean more_to_come, SudokuRecord *record, GError **error)
{
  guint count = block->is_scattered ? 1 : measure_first_grid (block, more_to_come);
  gboolean good = read_grid (block->rows, count, record, error);

  remove_rows (block, 0, count);
  return good;
}
