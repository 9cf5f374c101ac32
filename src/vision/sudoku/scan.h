/* A Sudoku from a picture. All of it takes tens of milliseconds: call it in a worker. */
#pragma once

#include "vision/grid.h"
#include "vision/sudoku/network.h"

typedef struct {
  PhotoGrid corners; /* clockwise from r1c1, whichever way up the picture is */
  Photo *straight;   /* owned: the grid upright and square, each cell a ninth of its side */
  SudokuGrid givens;
  SudokuGrid digits;                /* the givens and the player's entries */
  SudokuDigits marks[SUDOKU_CELLS]; /* pencil marks, in the cells where all are clear */
  gboolean doubtful[SUDOKU_CELLS];  /* in its digit, or in whether that is a given */
  gboolean lacks_marks;             /* some cells seem to have marks that are not clear */
} SudokuScan;

/* Finds the grid and reads it. NULL if the picture shows none with digits in it. */
SudokuScan *sudoku_scan_find (const DigitNetwork *network, const Photo *photo);
/* The same for a camera's frame: only the likeliest grid is tried, which bounds the time. */
SudokuScan *sudoku_scan_glance (const DigitNetwork *network, const Photo *frame);
/* Reads the grid that has about these corners, which must pass photo_grid_is_convex(). They may
 * start at any corner. NULL if too few digits there are clear. */
SudokuScan *sudoku_scan_at (const DigitNetwork *network, const Photo *photo,
                            const PhotoGrid *corners);
void sudoku_scan_free (SudokuScan *scan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuScan, sudoku_scan_free)
