#include "io/cube/row-queue.h"

#include "io/cube/forms.h"

CubeRowQueue
cube_row_queue_make (LineReader *lines)
{
  return (CubeRowQueue){
    .lines = form_reader_new (lines, &cube_forms),
    .rows = g_ptr_array_new_with_free_func ((GDestroyNotify) cube_row_free),
  };
}

void
cube_row_queue_clear (CubeRowQueue *queue)
{
  g_clear_pointer (&queue->lines, form_reader_free);
  g_clear_pointer (&queue->rows, g_ptr_array_unref);
}

static void
read_line (CubeRowQueue *queue)
{
  GError *error = NULL;
  gsize length = 0;
  const char *text = form_reader_next (queue->lines, &length, queue->cancellable, &error);

  if (text != NULL && length == 0)
    return;
  if (text != NULL) {
    g_autoptr (CubeRow) row = cube_row_new (text, form_reader_get_line_number (queue->lines));

    if (row->literal.length > 0)
      g_ptr_array_add (queue->rows, g_steal_pointer (&row));
    return;
  }

  if (error == NULL) {
    queue->ended = TRUE;
    return;
  }

  CubeRow *row = cube_row_new_for_error (error);

  row->is_other_puzzle = g_error_matches (error, FORM_ERROR, FORM_ERROR_UNSUPPORTED);
  row->is_unknown_link = g_error_matches (error, FORM_ERROR, FORM_ERROR_UNKNOWN);
  row->line = form_reader_get_line_number (queue->lines);
  queue->ended = error->domain != FORM_ERROR &&
                 !g_error_matches (error, LINE_READER_ERROR, LINE_READER_ERROR_BAD_LINE);
  if (error->domain == LINE_READER_ERROR || error->domain == FORM_ERROR) {
    error->domain = CUBE_TEXT_ERROR;
    error->code = CUBE_TEXT_ERROR_FORMAT;
  }
  g_ptr_array_add (queue->rows, row);
}

const CubeRow *
cube_row_queue_peek (CubeRowQueue *queue, guint index)
{
  if (index >= CUBE_ROWS_AHEAD)
    return NULL;
  while (index >= queue->rows->len && !queue->ended)
    read_line (queue);
  return index < queue->rows->len ? g_ptr_array_index (queue->rows, index) : NULL;
}

void
cube_row_queue_drop (CubeRowQueue *queue, guint n_rows)
{
  g_ptr_array_remove_range (queue->rows, 0, n_rows);
}

gboolean
cube_row_queue_read (CubeRowQueue *queue, CubeReading *reading, GError **error)
{
  const CubeRow *row = cube_row_queue_peek (queue, 0);

  if (row == NULL)
    return FALSE;

  gboolean read = cube_row_read (row, reading, error);
  cube_row_queue_drop (queue, 1);
  return read;
}
