/* What the parts of the tromino puzzle are called. The caller frees every `char *`. */
#pragma once

#include "solver/tromino/board.h"

#define TROMINO_LARGEST_COUNTED_ORDER 10 /* past it, a formula says more than the digits */

/* "2³⁰". */
char *tromino_words_power (int base, int exponent);
/* The tiles of a board of that order: "(4³⁰ − 1)/3". */
char *tromino_words_tiles_formula (int order);
/* 4 to the power of the depth, in digits while they are few. */
char *tromino_words_tiles_at_depth (int depth);
/* "8×8" or "5×11"; a power of two that is too long to read is written as a power. */
char *tromino_words_size (int rows, int columns);
char *tromino_words_square (int order);
/* "top left". */
const char *tromino_words_corner (TrominoCorner corner);
/* "row 3, column 5". */
char *tromino_words_place (TrominoCell cell);
/* A count that picks the right plural form, also where it does not fit an unsigned long. */
gulong tromino_words_plural (guint64 count);
