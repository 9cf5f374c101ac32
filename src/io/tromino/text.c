#include "io/tromino/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "io/line-reader.h"

#define SEPARATORS " \t,;|[]{}\"`"
#define UNCOVERED G_MAXUINT32
#define LARGEST_NUMBER 999999999
#define LONGEST_SIDE (1 << TROMINO_TEXT_MAX_ORDER)

typedef struct {
  guint32 number;
  TrominoCell cell;
} Mark;

typedef struct {
  int rows, columns;
  GArray *marks; /* the cells that have a number, the hole among them */
} Grid;

static void
append_number (GString *text, guint64 number, char after)
{
  char digits[24];
  char *first = digits + sizeof digits;

  *--first = after;
  do
    *--first = (char) ('0' + number % 10);
  while ((number /= 10) > 0);
  g_string_append_len (text, first, digits + sizeof digits - first);
}

void
tromino_text_append_row (GString *text, const TrominoTrace *trace, int row)
{
  int columns = trace->board.columns;
  g_autofree guint64 *numbers = g_new (guint64, columns);

  if (trace->order >= 0)
    tromino_call_number_row (trace->board, row, numbers);
  for (int column = 0; column < columns; column++) {
    if (trace->order < 0)
      numbers[column] = tromino_trace_number_at (trace, (TrominoCell){ row, column });
    append_number (text, numbers[column], column + 1 < columns ? ' ' : '\n');
  }
}

char *
tromino_text_of_tiling (const TrominoTrace *trace, GError **error)
{
  if (trace->order > TROMINO_TEXT_MAX_ORDER) {
    g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
      _ ("Tile numbers are copied up to order %d. A larger board can be exported as a picture."),
      TROMINO_TEXT_MAX_ORDER);
    return NULL;
  }

  GString *text = g_string_new (NULL);
  for (int row = 0; row < trace->board.rows; row++)
    tromino_text_append_row (text, trace, row);
  return g_string_free (text, FALSE);
}

char *
tromino_text_of_attempt (const TrominoAttempt *attempt)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < attempt->board.rows; row++) {
    for (int column = 0; column < attempt->board.columns; column++) {
      TrominoCell cell = { row, column };
      int index = tromino_attempt_find (attempt, cell);
      char after = column + 1 < attempt->board.columns ? ' ' : '\n';

      if (index >= 0 || tromino_cell_equal (cell, attempt->board.hole))
        append_number (text, index + 1, after);
      else
        g_string_append_printf (text, ".%c", after);
    }
  }
  return g_string_free (text, FALSE);
}

static gboolean G_GNUC_PRINTF (2, 3) refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
refuse_size (GError **error)
{
  return refuse (
    error,
    _ (
      "The board is too large to read: the limit is %1$d×%1$d, or %2$d×%2$d for a square whose side is a power of two."),
    TROMINO_MAX_SIDE, LONGEST_SIDE);
}

static gboolean
read_cell (const char *word, gsize length, guint32 *number)
{
  guint64 value = 0;

  if (length == 1 && *word == '.') {
    *number = UNCOVERED;
    return TRUE;
  }
  for (gsize i = 0; i < length; i++) {
    value = 10 * value + (word[i] - '0');
    if (!g_ascii_isdigit (word[i]) || value > LARGEST_NUMBER)
      return FALSE;
  }
  *number = (guint32) value;
  return TRUE;
}

static gboolean
read_row (Grid *grid, const char *line, GError **error)
{
  int column = 0;

  for (line += strspn (line, SEPARATORS); *line != '\0'; line += strspn (line, SEPARATORS)) {
    gsize length = strcspn (line, SEPARATORS);
    Mark mark = { .cell = { grid->rows, column++ } };

    if (column > LONGEST_SIDE || grid->rows == LONGEST_SIDE)
      return refuse_size (error);
    if (!read_cell (line, length, &mark.number))
      return refuse (error, _ ("Row %1$d, column %2$d holds something other than a tile’s number."),
                     grid->rows + 1, column);
    if (mark.number != UNCOVERED)
      g_array_append_val (grid->marks, mark);
    line += length;
  }
  if (column == 0)
    return TRUE;
  if (grid->rows > 0 && column != grid->columns)
    return refuse (error, _ ("Row %1$d has a length of %2$d, but the first row has %3$d."),
                   grid->rows + 1, column, grid->columns);
  grid->columns = column;
  grid->rows++;
  return TRUE;
}

/* A heading has words in it, where a first row with a slip is still mostly numbers. */
static gboolean
is_heading (const char *line)
{
  g_auto (GStrv) words = g_strsplit_set (line, SEPARATORS, LONGEST_SIDE);
  int letters = 0, cells = 0, others = 0;
  guint32 number = 0;

  for (gsize i = 0; words[i] != NULL; i++) {
    if (*words[i] != '\0' && read_cell (words[i], strlen (words[i]), &number))
      cells++;
    else if (*words[i] != '\0')
      others++;
  }
  for (; *line != '\0'; line = g_utf8_next_char (line))
    letters += g_unichar_isalpha (g_utf8_get_char (line));
  return letters > 2 && others >= cells;
}

static gboolean
read_grid (Grid *grid, GBytes *bytes, GError **error)
{
  if (g_bytes_get_size (bytes) > TROMINO_TEXT_MAX_BYTES)
    return refuse_size (error);

  g_autoptr (LineReader) reader = line_reader_new_for_bytes (bytes);
  GError *failure = NULL;
  const char *line;

  while ((line = line_reader_next (reader, NULL, NULL, &failure)) != NULL) {
    /* Turns full-width digits and commas, and no-break spaces, into plain ones. */
    g_autofree char *plain =
      g_str_is_ascii (line) ? g_strdup (line) : g_utf8_normalize (line, -1, G_NORMALIZE_NFKC);

    if ((grid->rows > 0 || !is_heading (plain)) && !read_row (grid, plain, error))
      return FALSE;
  }
  if (failure != NULL) {
    g_propagate_error (error, failure);
    return FALSE;
  }
  if (grid->rows == 0)
    return refuse (
      error, _ ("There is no board here. A board is rows of tile numbers, with 0 for the hole."));
  return tromino_board_has_valid_size ((TrominoBoard){ grid->rows, grid->columns }) ||
         refuse_size (error);
}

static int
compare_marks (gconstpointer a, gconstpointer b)
{
  guint32 first = ((const Mark *) a)->number, second = ((const Mark *) b)->number;

  return (first > second) - (first < second);
}

static gboolean
tile_of_marks (const Mark *marks, TrominoTile *tile)
{
  for (int choice = 0; choice < TROMINO_N_CORNERS * TROMINO_TILE_CELLS; choice++) {
    *tile =
      tromino_tile_through (marks[0].cell, choice / TROMINO_N_CORNERS, choice % TROMINO_N_CORNERS);
    if (tromino_tile_covers (*tile, marks[1].cell) && tromino_tile_covers (*tile, marks[2].cell))
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_tiles (Grid *grid, TrominoText *text, GError **error)
{
  g_array_sort (grid->marks, compare_marks);

  const Mark *marks = (const Mark *) grid->marks->data;
  guint count = grid->marks->len;

  if (count == 0 || marks[0].number != 0)
    return refuse (error, _ ("The board has no hole. Exactly one cell must be 0."));
  if (count > 1 && marks[1].number == 0)
    return refuse (
      error,
      _ ("The board has a second hole at row %1$d, column %2$d. Exactly one cell must be 0."),
      marks[1].cell.row + 1, marks[1].cell.column + 1);
  text->board = (TrominoBoard){ grid->rows, grid->columns, marks[0].cell };

  for (guint i = 1; i < count; i += TROMINO_TILE_CELLS) {
    guint cells = 1;
    TrominoTile tile;

    while (i + cells < count && marks[i + cells].number == marks[i].number)
      cells++;
    if (cells != TROMINO_TILE_CELLS || !tile_of_marks (&marks[i], &tile))
      return refuse (error, _ ("Tile %1$u, at row %2$d, column %3$d, is not an L of three cells."),
                     marks[i].number, marks[i].cell.row + 1, marks[i].cell.column + 1);
    g_array_append_val (text->tiles, tile);
  }
  return TRUE;
}

TrominoText *
tromino_text_read (GBytes *bytes, GError **error)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  g_autoptr (TrominoText) text = g_new0 (TrominoText, 1);
  Grid grid = { .marks = marks };

  text->tiles = g_array_new (FALSE, FALSE, sizeof (TrominoTile));
  if (!read_grid (&grid, bytes, error) || !read_tiles (&grid, text, error))
    return NULL;
  return g_steal_pointer (&text);
}

void
tromino_text_free (TrominoText *text)
{
  g_array_unref (text->tiles);
  g_free (text);
}

gboolean
tromino_text_is_tiling (const TrominoText *text, const TrominoTrace *trace)
{
  if (text->tiles->len != trace->n_tiles)
    return FALSE;
  for (guint i = 0; i < text->tiles->len; i++) {
    TrominoTile tile = g_array_index (text->tiles, TrominoTile, i);
    guint64 number = tromino_trace_number_at (trace, tromino_tile_cell (tile, 0));

    for (int cell = 1; cell < TROMINO_TILE_CELLS; cell++)
      if (tromino_trace_number_at (trace, tromino_tile_cell (tile, cell)) != number)
        return FALSE;
  }
  return TRUE;
}
