/* Decides, as grids arrive, which are new puzzles and which belong to the puzzle before: its
 * solution, its entries or its notes. Puzzles and errors leave in the order of the input. */
#pragma once

#include "io/sudoku/record.h"

typedef enum {
  SUDOKU_ROLE_LISTED, /* starts a line, and is all on it */
  SUDOKU_ROLE_INLINE, /* on one line, within other text */
  SUDOKU_ROLE_GRID,   /* on several lines */
  SUDOKU_ROLE_PUZZLE, /* these three are declared by a section's name */
  SUDOKU_ROLE_STATE,
  SUDOKU_ROLE_NOTES,
} SudokuRole;

typedef struct {
  SudokuRecord record;
  SudokuRole role;
  guint64 line;
  char *title;   /* owned; may be NULL */
  GError *error; /* owned; if it is set, the rest means nothing */
} SudokuOutcome;

typedef struct {
  GQueue ready; /* of SudokuOutcome */
  SudokuOutcome last;
  gboolean has_last;
  gboolean last_is_held; /* a puzzle waits for what may follow it */
  guint64 n_outcomes;
  guint64 n_solutions;
} SudokuSequence;

/* A sequence starts as all zeros. */
void sudoku_sequence_clear (SudokuSequence *sequence);

/* Takes the outcome's title and error. */
void sudoku_sequence_add (SudokuSequence *sequence, const SudokuOutcome *outcome);
void sudoku_sequence_flush (SudokuSequence *sequence);
/* Settles a puzzle of one line: whoever feeds a line at a time is waiting for its answer. TRUE if
 * an outcome is ready. */
gboolean sudoku_sequence_hurry (SudokuSequence *sequence);
/* Hands over the next outcome that is settled, if there is one. */
gboolean sudoku_sequence_pop (SudokuSequence *sequence, SudokuOutcome *outcome);
