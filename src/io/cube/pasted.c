/* One pasted or opened text, which unlike a stream may have a title, and moves on many lines. */
#include <glib/gi18n-lib.h>

#include "io/cube/block.h"
#include "io/cube/reader.h"

enum {
  MAX_JOINED_BYTES = 1 << 20,
  PROBE_BYTES = 1 << 20,
  SCRAMBLE_SYMBOLS = 16, /* a line with so many is a scramble by itself */
};

/* Whether a cube starts at that row, perhaps with a mistake in it. */
static gboolean
looks_like_cube (CubeRowQueue *queue, guint first)
{
  const CubeRow *row = cube_row_queue_peek (queue, first);
  CubeSymbols symbols = { 0 };

  if (row->is_other_puzzle || cube_row_is_mostly_moves (row) ||
      (cube_row_is_stickers (row) &&
       (row->symbols.length == CUBE_N_STICKERS || row->literal.length == CUBE_N_STICKERS) &&
       cube_symbols_kinds (&row->symbols) <= CUBE_N_COLOURS + 1))
    return TRUE;
  for (guint i = first; symbols.length < CUBE_N_STICKERS; i++) {
    row = cube_row_queue_peek (queue, i);
    if (row == NULL)
      break;
    cube_symbols_append (&symbols, &row->symbols);
    if (cube_symbols_are_balanced (&symbols))
      return TRUE;
  }
  return FALSE;
}

/* Whether the text has a cube among the rows in view, from that one on. */
static gboolean
has_cube (CubeRowQueue *queue, guint first)
{
  for (guint i = first; cube_row_queue_peek (queue, i) != NULL; i++)
    if (looks_like_cube (queue, i))
      return TRUE;
  return FALSE;
}

/* Words above a cube: neither moves nor anything like a row of stickers. */
static gboolean
is_title (const CubeRow *row)
{
  if (row->is_unknown_link)
    return TRUE;
  if (row->error != NULL || cube_row_is_moves (row) || cube_row_is_mostly_moves (row) ||
      cube_symbols_are_balanced (&row->symbols) || cube_symbols_are_balanced (&row->literal))
    return FALSE;

  guint kinds = cube_symbols_kinds (&row->symbols);
  return kinds > CUBE_N_COLOURS + 2 || (kinds > 1 && row->symbols.length < 2 * (gsize) kinds);
}

static gboolean
is_whole_cube (const CubeRow *row)
{
  return row->error != NULL || cube_row_is_stickers (row) ||
         (row->has_move_marks && !row->has_comment && row->symbols.length >= SCRAMBLE_SYMBOLS &&
          cube_row_is_moves (row));
}

/* Whether the first row is one of a list, and not the start of something that goes on. */
static gboolean
starts_a_list (CubeRowQueue *queue)
{
  const CubeRow *first = cube_row_queue_peek (queue, 0);
  const CubeRow *second = cube_row_queue_peek (queue, 1);

  if (second == NULL || first->error != NULL || cube_row_is_stickers (first))
    return TRUE;
  return cube_row_is_stickers (second) || (is_whole_cube (first) && is_whole_cube (second));
}

/* All the rest as one row. It keeps its line breaks, so that errors name the right line. */
static gboolean
read_joined_rows (CubeRowQueue *queue, CubeReading *reading, GError **error)
{
  const CubeRow *row = cube_row_queue_peek (queue, 0);
  g_autoptr (GString) text = g_string_new (NULL);
  guint64 first_line = row->line;

  for (guint64 line = first_line; row != NULL; row = cube_row_queue_peek (queue, 0)) {
    if (row->error != NULL && !row->is_unknown_link)
      return cube_row_read (row, reading, error);
    for (; line < row->line; line++)
      g_string_append_c (text, '\n');
    g_string_append (text, row->text);
    if (text->len > MAX_JOINED_BYTES)
      return cube_text_fail (error, row->line,
                             _ ("The moves of one cube can take up at most 1 MB."));
    cube_row_queue_drop (queue, 1);
  }

  g_autoptr (CubeRow) joined = cube_row_new (text->str, first_line);
  return cube_row_read (joined, reading, error);
}

/* `title_line` is set to the last line that was passed over. */
static gboolean
read_first_cube (CubeRowQueue *queue, CubeReading *reading, guint64 *title_line, GError **error)
{
  for (guint n_titles = 0;; n_titles++) {
    CubeBlockResult block = cube_block_read (queue, reading, error);

    if (block != CUBE_BLOCK_NONE)
      return block == CUBE_BLOCK_READ;

    const CubeRow *row = cube_row_queue_peek (queue, 0);
    if (row == NULL) {
      g_set_error_literal (error, CUBE_TEXT_ERROR, CUBE_TEXT_ERROR_FORMAT,
                           _ ("There is no cube in this text: it takes 54 stickers, or moves."));
      return FALSE;
    }
    if (n_titles == CUBE_ROWS_AHEAD || !is_title (row) || !has_cube (queue, 1))
      return starts_a_list (queue) ? cube_row_queue_read (queue, reading, error)
                                   : read_joined_rows (queue, reading, error);
    *title_line = row->line;
    cube_row_queue_drop (queue, 1);
  }
}

static void
add_note (CubeReading *reading, const char *sentence)
{
  g_autofree char *before = reading->note;

  reading->note = before != NULL
                    /* Translators: two sentences, to be joined. */
                    ? g_strdup_printf (C_ ("two sentences", "%1$s %2$s"), before, sentence)
                    : g_strdup (sentence);
}

gboolean
cube_text_read (GBytes *text, CubeReading *reading, GError **error)
{
  g_auto (CubeRowQueue) queue = cube_row_queue_make (line_reader_new_for_bytes (text));
  guint64 title_line = 0;

  *reading = (CubeReading){ 0 };
  if (!read_first_cube (&queue, reading, &title_line, error))
    return FALSE;

  if (title_line > 0) {
    g_autofree char *sentence = g_strdup_printf (
      _ ("The text down to line %llu was taken for a title."), (unsigned long long) title_line);

    add_note (reading, sentence);
  }
  if (has_cube (&queue, 0))
    add_note (reading, _ ("The text holds more than one cube. This is the first."));
  return TRUE;
}

gboolean
cube_text_probe (GBytes *text)
{
  g_autoptr (GBytes) start =
    g_bytes_new_from_bytes (text, 0, MIN (g_bytes_get_size (text), PROBE_BYTES));
  g_auto (CubeRowQueue) queue = cube_row_queue_make (line_reader_new_for_bytes (start));

  return has_cube (&queue, 0);
}
