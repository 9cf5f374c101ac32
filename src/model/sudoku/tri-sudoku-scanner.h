/* A picture of a Sudoku, the grid on it, and what is read from it off the main thread.
 *
 * Signals: "taken", for a new shot; "changed", for all else; "refused" (const char *sentence),
 * after which the shot is as it was. */
#pragma once

#include "model/sudoku/review.h"
#include "model/tri-picture.h"
#include "vision/steady.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_SCANNER (tri_sudoku_scanner_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuScanner, tri_sudoku_scanner, TRI, SUDOKU_SCANNER, GObject)

typedef struct {
  Photo *photo; /* NULL until there is one */
  PhotoGrid corners;
  Photo *straight; /* NULL while nothing has been read from the photo */
  SudokuReview review;
} SudokuShot;

extern const SightingKind sudoku_sighting;

TriSudokuScanner *tri_sudoku_scanner_new (void);

/* Finds the grid and reads it, in place of the picture before. */
void tri_sudoku_scanner_open (TriSudokuScanner *self, TriPicture *picture);
/* Takes the Sudoku of a run of `sudoku_sighting`, once that is steady and clear enough. */
void tri_sudoku_scanner_offer (TriSudokuScanner *self, const SteadyRun *run);
/* Ignores corners that are not convex. */
void tri_sudoku_scanner_set_corners (TriSudokuScanner *self, const PhotoGrid *corners);
void tri_sudoku_scanner_read_at_corners (TriSudokuScanner *self);
void tri_sudoku_scanner_set_review (TriSudokuScanner *self, const SudokuReview *review);
/* Takes back the last correction, or brings back corrections that another reading replaced. */
void tri_sudoku_scanner_undo (TriSudokuScanner *self);
gboolean tri_sudoku_scanner_get_can_undo (TriSudokuScanner *self);

const SudokuShot *tri_sudoku_scanner_get_shot (TriSudokuScanner *self);
gboolean tri_sudoku_scanner_get_busy (TriSudokuScanner *self);

G_END_DECLS
