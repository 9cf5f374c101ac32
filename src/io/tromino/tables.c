#include "io/tromino/tables.h"

#include <stdlib.h>
#include <string.h>

#define SPACES " \t"
#define PUNCTUATION SPACES ",;|[]{}\"`"
#define FEWEST_INDICES 4 /* no row of a tiling has so many cells that all differ */

typedef struct {
  gsize first;      /* before the first cell */
  gsize widest;     /* between two cells */
  int after_widest; /* which cell */
} Gaps;

typedef struct {
  GPtrArray *tables;
  GPtrArray *rows; /* of the table in hand */
  GArray *gaps;    /* Gaps, for each row */
  int width, run;  /* the last `run` lines had `width` cells each */
} Finder;

static GStrv
cut_line (const char *line, TrominoCut cut, Gaps *gaps)
{
  const char *between = cut == TROMINO_CUT_AT_PUNCTUATION ? PUNCTUATION : SPACES;
  GPtrArray *cells = g_ptr_array_new ();

  *gaps = (Gaps){ strspn (line, between) };
  for (gsize gap = strspn (line, between); line[gap] != '\0'; gap = strspn (line, between)) {
    if (cells->len > 0 && gap > gaps->widest)
      *gaps = (Gaps){ gaps->first, gap, (int) cells->len };
    line += gap;

    gsize length = cut == TROMINO_CUT_EVERY_CHARACTER ? (gsize) (g_utf8_next_char (line) - line)
                                                      : strcspn (line, between);

    g_ptr_array_add (cells, g_strndup (line, length));
    line += length;
  }
  g_ptr_array_add (cells, NULL);
  return (GStrv) g_ptr_array_free (cells, FALSE);
}

static gboolean
is_word (const char *cell)
{
  int weight = 0;

  for (; *cell != '\0'; cell = g_utf8_next_char (cell)) {
    gunichar character = g_utf8_get_char (cell);

    weight += g_unichar_isalpha (character) ? 1 + g_unichar_iswide (character) : 0;
  }
  return weight > 2;
}

static int
count_words (GStrv cells)
{
  int words = 0;

  for (; *cells != NULL; cells++)
    words += is_word (*cells);
  return words;
}

static gboolean
is_rule (const char *line)
{
  return line[strspn (line, PUNCTUATION "+:-=*~")] == '\0' &&
         (strstr (line, "--") != NULL || strstr (line, "==") != NULL ||
          strstr (line, "***") != NULL || strstr (line, "~~") != NULL);
}

static gboolean
is_prose (const char *line, GStrv cells, TrominoCut cut)
{
  if (cut == TROMINO_CUT_EVERY_CHARACTER)
    return strchr (line, ' ') != strrchr (line, ' ') || g_str_has_suffix (line, ":");
  return 2 * count_words (cells) >= (int) g_strv_length (cells);
}

static int
length_of (const GPtrArray *rows, guint row)
{
  return (int) g_strv_length (rows->pdata[row]);
}

/* Whether the first row, or else the first column, counts up from 0 or 1. */
static gboolean
has_indices (const GPtrArray *rows, gboolean along_row)
{
  int count = along_row ? length_of (rows, 0) : (int) rows->len;
  gint64 first = 0;

  for (int i = 0; i < count; i++) {
    const char *cell = ((GStrv) rows->pdata[along_row ? 0 : i])[along_row ? i : 0];
    gint64 number = g_ascii_strtoll (cell, NULL, 10);

    first = i == 0 ? number : first;
    if (!g_ascii_isdigit (*cell) || first > 1 || number != first + i)
      return FALSE;
  }
  return count >= FEWEST_INDICES;
}

/* The top or bottom line may be the program's input, a count, or a sentence of short words. */
static gboolean
is_margin (const TrominoTable *table, guint row, guint neighbour)
{
  GStrv cells = table->rows->pdata[row], beside = table->rows->pdata[neighbour];
  int length = length_of (table->rows, row);
  gboolean has_words = count_words (cells) > 0;
  gboolean is_one_too_many = (int) table->rows->len == table->columns + 1;

  if (length != table->columns)
    return (int) table->rows->len > table->columns || has_words || 2 * length < table->columns;
  for (int i = 0; cells[i] != NULL && beside[i] != NULL; i++)
    if (g_str_equal (cells[i], beside[i]))
      return has_words && is_one_too_many;
  return has_words || is_one_too_many;
}

static void
trim (TrominoTable *table)
{
  GPtrArray *rows = table->rows;

  while (rows->len > 1 && (is_margin (table, 0, 1) || has_indices (rows, TRUE)))
    g_ptr_array_remove_index (rows, 0);
  while (rows->len > 1 && is_margin (table, rows->len - 1, rows->len - 2))
    g_ptr_array_remove_index (rows, rows->len - 1);
  if (table->columns == 1 || !has_indices (rows, FALSE))
    return;
  table->columns--;
  for (guint i = 0; i < rows->len; i++) {
    GStrv cells = rows->pdata[i];

    rows->pdata[i] = g_strdupv (cells + 1);
    g_strfreev (cells);
  }
}

/* A row that is one cell short, and has a wider gap than any full row, has a blank cell there. */
static void
fill_blanks (TrominoTable *table, const GArray *gaps)
{
  Gaps usual = { 0 };

  for (guint row = 0; row < gaps->len; row++) {
    if (length_of (table->rows, row) == table->columns) {
      usual.first = MAX (usual.first, g_array_index (gaps, Gaps, row).first);
      usual.widest = MAX (usual.widest, g_array_index (gaps, Gaps, row).widest);
    }
  }
  for (guint row = has_indices (table->rows, TRUE); row < gaps->len; row++) {
    Gaps own = g_array_index (gaps, Gaps, row);
    int at = own.first > usual.first ? 0 : own.widest > usual.widest ? own.after_widest : -1;

    if (at < 0 || length_of (table->rows, row) + 1 != table->columns)
      continue;

    GStrv cells = g_renew (char *, table->rows->pdata[row], table->columns + 1);

    memmove (cells + at + 1, cells + at, (table->columns - at) * sizeof *cells);
    cells[at] = g_strdup ("");
    table->rows->pdata[row] = cells;
  }
}

static void
end_table (Finder *finder)
{
  GPtrArray *rows = g_steal_pointer (&finder->rows);

  finder->run = 0;
  if (rows == NULL)
    return;

  TrominoTable *table = g_new (TrominoTable, 1);

  /* One of two rows in the middle may be short of its hole. */
  *table = (TrominoTable){ rows, MAX (length_of (rows, rows->len / 2),
                                      length_of (rows, MIN (rows->len / 2 + 1, rows->len - 1))) };
  table->columns = MAX (table->columns, rows->len == 2 ? length_of (rows, 0) : 0);
  fill_blanks (table, finder->gaps);
  g_array_set_size (finder->gaps, 0);
  trim (table);
  g_ptr_array_add (finder->tables, table);
}

static void
table_free (gpointer data)
{
  g_ptr_array_unref (((TrominoTable *) data)->rows);
  g_free (data);
}

GPtrArray *
tromino_tables_find (const GPtrArray *lines, TrominoCut cut)
{
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (Gaps));
  Finder finder = { .tables = g_ptr_array_new_with_free_func (table_free), .gaps = gaps };

  for (guint i = 0; i < lines->len; i++) {
    const char *line = lines->pdata[i];
    Gaps gap = { 0 };
    g_auto (GStrv) cells = cut_line (line, cut, &gap);
    int length = is_rule (line) ? 0 : (int) g_strv_length (cells);
    gboolean is_text = length > 0 && is_prose (line, cells, cut);

    /* A gap lies within a board, unless what came before it is a whole square. */
    if (is_text || (length != finder.width && finder.run == finder.width && finder.run > 1))
      end_table (&finder);
    finder.run = length == finder.width ? finder.run + 1 : 1;
    finder.width = is_text ? 0 : length;
    if (is_text || length == 0)
      continue;
    if (finder.rows == NULL)
      finder.rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
    g_ptr_array_add (finder.rows, g_steal_pointer (&cells));
    g_array_append_val (gaps, gap);
  }
  end_table (&finder);
  return finder.tables;
}
