/* Finds the tables in what a program printed, and passes over the text around them. */
#pragma once

#include <glib.h>

/* How a line is cut into cells. */
typedef enum {
  TROMINO_CUT_AT_PUNCTUATION, /* spaces, commas, bars, brackets and quotes */
  TROMINO_CUT_AT_SPACES,
  TROMINO_CUT_EVERY_CHARACTER,
} TrominoCut;

typedef struct {
  GPtrArray *rows; /* GStrv; at least one. A blank cell is "" */
  int columns;     /* of most rows */
} TrominoTable;

/* `lines` holds UTF-8 strings. The result owns its TrominoTable elements. */
GPtrArray *tromino_tables_find (const GPtrArray *lines, TrominoCut cut);
