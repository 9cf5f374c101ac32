/* Judges a board that someone else's program filled with labels. */
#pragma once

#include "solver/tromino/board.h"

/* Labels are any numbers. Those up to 0 are the likelier to mark the hole. */
#define TROMINO_LABEL_UNCOVERED G_MININT64

typedef struct {
  int rows, columns;
  gint64 *labels; /* row by row */
} TrominoLabels;

typedef enum {
  TROMINO_FINDING_NONE,
  TROMINO_FINDING_DIVIDE_AND_CONQUER,
  TROMINO_FINDING_OTHER_TILING,
  TROMINO_FINDING_UNFINISHED,
  TROMINO_FINDING_BAD_TILE,
  TROMINO_FINDING_NO_HOLE,
  TROMINO_FINDING_HIDDEN_HOLE, /* it touches a tile of its own label, in more than one way */
} TrominoFinding;

/* How the 0s other than the hole were read. */
typedef enum {
  TROMINO_ZEROS_NONE,
  TROMINO_ZEROS_TILE,
  TROMINO_ZEROS_UNCOVERED,
} TrominoZeros;

typedef struct {
  TrominoFinding finding;
  TrominoBoard board;
  TrominoCell fault; /* the first cell of a bad tile, or of the patch that hides the hole */
  int fault_size;    /* how many cells of the board have its label */
  TrominoZeros zeros;
} TrominoCheck;

/* Appends the sound tiles to `tiles`, an array of TrominoTile, by rising label. */
TrominoCheck tromino_check (const TrominoLabels *labels, GArray *tiles);
