/* Boards as any program prints them. docs/tromino-formats.md lists the forms. */
#pragma once

#include <gio/gio.h>

#include "solver/tromino/check.h"

#define TROMINO_TEXT_MAX_BYTES ((gsize) 2 * 1000 * 1000)
#define TROMINO_TEXT_MAX_LINES 20000

typedef struct {
  TrominoCheck check;
  GArray *tiles;     /* TrominoTile: the sound ones, by rising label */
  GPtrArray *rows;   /* GStrv: the labels as printed, where a blank may end a row early */
  char *refusal;     /* why it is no board; NULL if it is one, though perhaps with a bad tile */
  gboolean is_tiled; /* enough of it is tiles for it to be no other puzzle, even if refused */
} TrominoReading;

/* The boards in the text, or one refusal if there is none. The result owns its TrominoReading
 * elements. */
GPtrArray *tromino_read_boards (GBytes *bytes);
/* The label of the first cell at fault, as printed. */
const char *tromino_reading_get_fault_label (const TrominoReading *reading);
