/* The convolutional network that reads one cell. build-aux/digits trains it. */
#pragma once

#include "solver/sudoku/grid.h"

enum {
  DIGIT_SIDE = 28,
};

/* Paper is 0 and ink about 1. */
typedef struct {
  float ink[DIGIT_SIDE][DIGIT_SIDE];
} DigitImage;

typedef struct {
  float chance[SUDOKU_SIZE + 1]; /* of no large digit, then of 1 to 9 */
  float written;                 /* the log odds that a hand wrote it */
  float turned;                  /* the log odds that it is not upright */
} DigitGuess;

/* It never changes, so threads may share it. */
typedef struct DigitNetwork DigitNetwork;

/* From the bytes that the training wrote. */
DigitNetwork *digit_network_new (GBytes *weights);
DigitGuess digit_network_read (const DigitNetwork *network, const DigitImage *image);

/* The likeliest reading: 1 to 9, or 0. */
int digit_guess_best (const DigitGuess *guess);
