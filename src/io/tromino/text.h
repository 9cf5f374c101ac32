/* A board as text: a line a row, and for each cell its tile's number, 0 for the hole, or a full
 * stop if it is not covered. */
#pragma once

#include <gio/gio.h>

#include "solver/tromino/attempt.h"
#include "solver/tromino/trace.h"

#define TROMINO_TEXT_MAX_ORDER 8 /* of a board that is copied or read */

/* Appends one row of the trace's whole tiling, with its newline. The board must have a tiling. */
void tromino_text_append_row (GString *text, const TrominoTrace *trace, int row);
/* The caller frees these. The first fails past TROMINO_TEXT_MAX_ORDER. */
char *tromino_text_of_tiling (const TrominoTrace *trace, GError **error);
char *tromino_text_of_attempt (const TrominoAttempt *attempt);
