/* The recursion as source code, with the textbook's parameters: the sub-board's top row and column
 * (tr, tc), its hole (dr, dc) and its size. (mr, mc) is its middle, and q the hole's quadrant.
 * They count from 0. */
#pragma once

#include "words/tromino/program.h"

#define TROMINO_N_VARIABLES 8

typedef enum {
  TROMINO_LANGUAGE_PSEUDO,
  TROMINO_LANGUAGE_C,
  TROMINO_LANGUAGE_JAVA,
  TROMINO_LANGUAGE_PYTHON,
} TrominoLanguage;

/* Source code runs call by call on a 2^k board. Any other trace has only pseudo-code. */
gboolean tromino_listing_applies (const TrominoTrace *trace);
CodeListing tromino_listing (TrominoLanguage language, const TrominoTrace *trace,
                             const TrominoMoment *moment);
/* A whole program around the listing, which prints the board's tile numbers. The language is not
 * pseudo-code. The caller frees it. */
char *tromino_listing_program (TrominoLanguage language, TrominoBoard board);

const char *tromino_listing_variable (int index);
/* Its value in the moment's frame at `depth`. FALSE while it has none. */
gboolean tromino_listing_value (const TrominoTrace *trace, const TrominoMoment *moment, int depth,
                                int index, guint64 *value);
