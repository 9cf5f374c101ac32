/* Keeps a status in step with its state: starts the jobs that it lacks, stops those that are no
 * longer wanted, and stores what they find. */
#pragma once

#include "model/sudoku/status.h"
#include "model/tri-worker.h"

typedef enum {
  SUDOKU_FOUND_HINT,
  SUDOKU_FOUND_STEPS, /* of the explanation or the search, for the playback */
  SUDOKU_FOUND_OTHER,
} SudokuFound;

typedef void (*SudokuFoundFunc) (gpointer data, SudokuFound found);

typedef struct {
  SudokuStatus *status;
  TriWorker *worker; /* borrowed; for the jobs that the person waits for */
  /* These work unseen, and an edit that leaves their question alone does not stop them. */
  TriWorker *checker, *lister, *replayer;
  SudokuFoundFunc on_found;
  gpointer data;
} SudokuUpkeep;

void sudoku_upkeep_init (SudokuUpkeep *self, SudokuStatus *status, TriWorker *worker,
                         SudokuFoundFunc on_found, gpointer data);
void sudoku_upkeep_clear (SudokuUpkeep *self);

/* After any change of the state; the second is enough if only the playback moved. */
void sudoku_upkeep_follow_state (SudokuUpkeep *self, const SudokuGrid *givens_before);
void sudoku_upkeep_follow_search (SudokuUpkeep *self);

void sudoku_upkeep_seek_hint (SudokuUpkeep *self);
gboolean sudoku_upkeep_awaits_hint (const SudokuUpkeep *self);
gboolean sudoku_upkeep_awaits_trace (const SudokuUpkeep *self);
