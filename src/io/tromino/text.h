/* A board as text: a line a row, and for each cell its tile's number, 0 for the hole, or a full
 * stop if it is not covered. */
#pragma once

#include <gio/gio.h>

#include "solver/tromino/attempt.h"
#include "solver/tromino/trace.h"

#define TROMINO_TEXT_MAX_ORDER 8 /* of a board that is copied or read */
#define TROMINO_TEXT_MAX_BYTES ((gsize) 2 * 1000 * 1000)

typedef struct {
  TrominoBoard board;
  GArray *tiles; /* TrominoTile, by rising number */
} TrominoText;

/* Appends one row of the trace's whole tiling, with its newline. The board must have a tiling. */
void tromino_text_append_row (GString *text, const TrominoTrace *trace, int row);
/* The caller frees these. The first fails past TROMINO_TEXT_MAX_ORDER. */
char *tromino_text_of_tiling (const TrominoTrace *trace, GError **error);
char *tromino_text_of_attempt (const TrominoAttempt *attempt);

/* Numbers may also be parted by commas, semicolons, bars and brackets, and a heading may come
 * first. On failure the error's message names the cause and the place. */
TrominoText *tromino_text_read (GBytes *bytes, GError **error);
void tromino_text_free (TrominoText *text);
/* Whether the tiles are all those of the trace. */
gboolean tromino_text_is_tiling (const TrominoText *text, const TrominoTrace *trace);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TrominoText, tromino_text_free)
