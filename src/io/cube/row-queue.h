/* The rows of a text, with a bounded look ahead. Blank lines are left out. Private to io/cube. */
#pragma once

#include "io/cube/row.h"
#include "io/form-reader.h"

enum {
  CUBE_ROWS_AHEAD = 64,
};

typedef struct {
  FormReader *lines;
  GCancellable *cancellable; /* not owned */
  GPtrArray *rows;
  gboolean ended;
} CubeRowQueue;

/* Takes the reader. */
CubeRowQueue cube_row_queue_make (LineReader *lines);
void cube_row_queue_clear (CubeRowQueue *queue);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CubeRowQueue, cube_row_queue_clear)

/* NULL past the end of the text, and from CUBE_ROWS_AHEAD on. A failure to read is a row too. */
const CubeRow *cube_row_queue_peek (CubeRowQueue *queue, guint index);
void cube_row_queue_drop (CubeRowQueue *queue, guint n_rows);
/* Takes the first row off and reads it by itself. FALSE at the end, or with `error` set. */
gboolean cube_row_queue_read (CubeRowQueue *queue, CubeReading *reading, GError **error);
