#include "io/tromino/reading.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "io/line-reader.h"
#include "io/tromino/tables.h"
#include "io/tromino/text.h"

#define LONGEST_SIDE (1 << TROMINO_TEXT_MAX_ORDER)
#define LARGEST_NUMBER 1e15
#define FIRST_NAME (-G_GINT64_CONSTANT (2000000000000000)) /* below every number */
#define BLANK_LABEL (FIRST_NAME + 1)
#define GLIMPSE_BYTES 200000 /* of a text past the limit, to tell whose it is */
#define FEWEST_ROWS_OF_A_FAILURE 3

static TrominoReading *
reading_new (char *refusal)
{
  TrominoReading *reading = g_new0 (TrominoReading, 1);

  reading->tiles = g_array_new (FALSE, FALSE, sizeof (TrominoTile));
  reading->refusal = refusal;
  return reading;
}

static void
reading_free (gpointer data)
{
  TrominoReading *reading = data;

  g_array_unref (reading->tiles);
  g_clear_pointer (&reading->rows, g_ptr_array_unref);
  g_free (reading->refusal);
  g_free (reading);
}

static char *
say_too_large (void)
{
  return g_strdup_printf (
    _ (
      /* Translators: %1$d and %2$d are each the longest side. */
      "The board is too large to read: the limit is %1$d×%1$d, or %2$d×%2$d for a square whose side is a power of two."),
    TROMINO_MAX_SIDE, LONGEST_SIDE);
}

static char *
say_no_board (void)
{
  return g_strdup (
    _ ("There is no board here. A board is rows of tile numbers, with 0 for the hole."));
}

static gboolean
is_filler (const char *cell)
{
  return strlen (cell) == 1 && strchr ("._-", *cell) != NULL;
}

/* "2", "02" and "2.0" are one label. `names` gives the others theirs. Among tiles that are signs,
 * 0 is a sign like any other. */
static gint64
label_of (const char *cell, gboolean among_signs, GHashTable *names)
{
  char *end = NULL;
  double number = g_ascii_strtod (cell, &end);

  if (!among_signs && end != cell && *end == '\0' && fabs (number) < LARGEST_NUMBER &&
      number == round (number))
    return (gint64) number;
  if (!g_hash_table_contains (names, cell))
    g_hash_table_insert (names, (gpointer) cell, GUINT_TO_POINTER (g_hash_table_size (names)));
  return FIRST_NAME - GPOINTER_TO_UINT (g_hash_table_lookup (names, cell));
}

/* A short row ends in blanks. A full stop is an uncovered cell, unless other signs are tiles. */
static TrominoLabels
label_table (const TrominoTable *table)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  TrominoLabels grid = { (int) table->rows->len, table->columns };
  GStrv *rows = (GStrv *) table->rows->pdata;
  int signs = 0, fillers = 0;

  for (int row = 0; row < grid.rows; row++) {
    for (GStrv cell = rows[row]; *cell != NULL; cell++) {
      fillers += is_filler (*cell);
      signs += strlen (*cell) == 1 && g_ascii_ispunct (**cell) && !is_filler (*cell);
    }
  }

  gboolean has_gaps = fillers > 1 && signs <= 1;
  gint64 *label = grid.labels = g_new (gint64, (gsize) grid.rows * grid.columns);

  for (int row = 0; row < grid.rows; row++) {
    GStrv cell = rows[row];

    for (int column = 0; column < grid.columns; column++, cell += *cell != NULL)
      *label++ = *cell == NULL ? BLANK_LABEL
                 : has_gaps && is_filler (*cell)
                   ? TROMINO_LABEL_UNCOVERED
                   : label_of (*cell, signs >= TROMINO_TILE_CELLS, names);
  }
  return grid;
}

static gboolean
is_complete (const TrominoCheck *check)
{
  return check->finding == TROMINO_FINDING_DIVIDE_AND_CONQUER ||
         check->finding == TROMINO_FINDING_OTHER_TILING;
}

static char *
find_refusal (const TrominoTable *table, const TrominoLabels *grid, const TrominoReading *reading)
{
  const TrominoCheck *check = &reading->check;

  if (!tromino_board_has_valid_size (check->board) || grid->rows > LONGEST_SIDE)
    return reading->is_tiled || grid->columns > TROMINO_MAX_SIDE ? say_too_large ()
                                                                 : say_no_board ();
  for (int row = 0; row < grid->rows; row++) {
    int length = (int) g_strv_length (table->rows->pdata[row]);

    /* A blank hole at the end of its row leaves nothing to tell it by but the tiles. */
    if (length != grid->columns &&
        (length + 1 != grid->columns || grid->rows == 1 || !is_complete (check)))
      /* Translators: a row's number, and two numbers of cells. */
      return g_strdup_printf (_ ("Row %1$d has a length of %2$d, but the board is %3$d wide."),
                              row + 1, length, grid->columns);
  }
  if (check->finding == TROMINO_FINDING_HIDDEN_HOLE)
    return g_strdup_printf (
      _ (
        /* Translators: %1$d is a row number; %2$d a column number. */
        "The hole cannot be told from the other cells with its label at row %1$d, column %2$d. Give the hole a mark of its own, such as -1."),
      check->fault.row + 1, check->fault.column + 1);
  if (check->finding == TROMINO_FINDING_NO_HOLE && grid->rows > 1)
    return g_strdup (_ ("The board has no hole: no cell has a label to itself, such as 0 or -1."));
  if (check->finding == TROMINO_FINDING_NO_HOLE ||
      (check->finding == TROMINO_FINDING_BAD_TILE && reading->tiles->len == 0) ||
      (grid->rows == 1 && grid->labels[check->board.hole.column] != 0))
    return say_no_board ();
  return NULL;
}

static TrominoReading *
read_table (const TrominoTable *table)
{
  TrominoReading *reading = reading_new (NULL);

  if ((gsize) table->rows->len * table->columns > TROMINO_TEXT_MAX_BYTES) {
    reading->refusal = say_too_large ();
    return reading;
  }

  TrominoLabels grid = label_table (table);

  reading->rows = g_ptr_array_ref (table->rows);
  reading->check = tromino_check (&grid, reading->tiles);
  reading->is_tiled = 2 * TROMINO_TILE_CELLS * (int) reading->tiles->len > grid.rows * grid.columns;
  reading->refusal = find_refusal (table, &grid, reading);
  reading->is_tiled |= reading->refusal == NULL && reading->tiles->len > 0 &&
                       reading->check.finding != TROMINO_FINDING_BAD_TILE;
  g_free (grid.labels);
  return reading;
}

/* How well a way of cutting lines did: tiles count most, and then a board with no fault. */
static guint
merit_of (const TrominoReading *reading)
{
  gboolean is_sound =
    reading->refusal == NULL && reading->check.finding != TROMINO_FINDING_BAD_TILE;

  return (reading->is_tiled ? 2 * reading->tiles->len : 0) +
         (is_sound && reading->check.board.rows > 1);
}

static GPtrArray *
read_tables (const GPtrArray *lines, TrominoCut cut, guint *merit)
{
  g_autoptr (GPtrArray) tables = tromino_tables_find (lines, cut);
  GPtrArray *readings = g_ptr_array_new_with_free_func (reading_free);

  *merit = 0;
  for (guint i = 0; i < tables->len; i++) {
    g_ptr_array_add (readings, read_table (tables->pdata[i]));
    *merit += merit_of (readings->pdata[i]);
  }
  /* Beside a board, a line or two of numbers is the program's input or its summary. */
  for (guint i = readings->len; i-- > 0 && readings->len > 1;)
    if (merit_of (readings->pdata[i]) == 0 &&
        ((TrominoTable *) tables->pdata[i])->rows->len < FEWEST_ROWS_OF_A_FAILURE)
      g_ptr_array_remove_index (readings, i);
  if (readings->len == 0)
    g_ptr_array_add (readings, reading_new (say_no_board ()));
  return readings;
}

/* Full-width digits and commas become plain ones, and the lines of a drawn frame spaces. */
static char *
make_plain (const char *line)
{
  if (g_str_is_ascii (line))
    return g_strdup (line);

  char *plain = g_utf8_normalize (line, -1, G_NORMALIZE_NFKC);

  for (char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    if (g_utf8_get_char (at) >= 0x2500 && g_utf8_get_char (at) < 0x2580)
      memset (at, ' ', g_utf8_next_char (at) - at);
  return plain;
}

static gboolean
are_all_sound (const GPtrArray *readings)
{
  for (guint i = 0; i < readings->len; i++)
    if (merit_of (readings->pdata[i]) % 2 == 0)
      return FALSE;
  return TRUE;
}

static void
refuse_all (GPtrArray *readings, char *refusal)
{
  TrominoReading *first = readings->pdata[0];

  g_ptr_array_set_size (readings, 1);
  g_free (first->refusal);
  first->refusal = refusal;
}

GPtrArray *
tromino_read_boards (GBytes *bytes)
{
  gboolean is_too_long = g_bytes_get_size (bytes) > TROMINO_TEXT_MAX_BYTES;
  g_autoptr (GBytes) head =
    is_too_long ? g_bytes_new_from_bytes (bytes, 0, GLIMPSE_BYTES) : g_bytes_ref (bytes);
  g_autoptr (LineReader) reader = line_reader_new_for_bytes (head);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  const char *line = NULL;
  guint merit = 0, best = 0;

  while (lines->len <= TROMINO_TEXT_MAX_LINES &&
         (line = line_reader_next (reader, NULL, NULL, &error)) != NULL)
    g_ptr_array_add (lines, make_plain (line));

  GPtrArray *readings = read_tables (lines, TROMINO_CUT_AT_PUNCTUATION, &best);

  /* A label of one character serves only small boards. */
  for (TrominoCut cut = TROMINO_CUT_AT_SPACES;
       cut <= TROMINO_CUT_EVERY_CHARACTER && !are_all_sound (readings) &&
       g_bytes_get_size (head) < GLIMPSE_BYTES;
       cut++) {
    GPtrArray *other = read_tables (lines, cut, &merit);

    g_ptr_array_unref (merit > best ? readings : other);
    readings = merit > best ? other : readings;
    best = MAX (best, merit);
  }
  if (is_too_long && ((TrominoReading *) readings->pdata[0])->check.board.columns > LONGEST_SIDE)
    refuse_all (readings, say_too_large ());
  else if (is_too_long || line != NULL)
    refuse_all (
      readings,
      g_strdup (_ ("The text is too long: boards are read from up to 2 MB and 20,000 lines.")));
  else if (error != NULL)
    refuse_all (readings, g_strdup (error->message));
  return readings;
}

const char *
tromino_reading_get_fault_label (const TrominoReading *reading)
{
  TrominoCell fault = reading->check.fault;
  const char *const *row = reading->rows->pdata[fault.row];

  return row[fault.column] != NULL ? row[fault.column] : "";
}
