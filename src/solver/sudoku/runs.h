/* One puzzle, searched by each strategy. A run may have tens of millions of steps and keeps none of
 * them: it keeps a copy of the search every so often, and replays from there. */
#pragma once

#include "solver/sudoku/backtrack.h"
#include "solver/watch.h"

enum {
  SUDOKU_RUN_LIMIT = 5000000, /* positions */
  SUDOKU_RUN_LARGEST_TREE = 3000,
};

typedef struct {
  SudokuBacktrack end; /* not over, if the limit stopped it */
  GArray *checkpoints; /* of SudokuBacktrack */
  GByteArray *depths; /* of each position in turn, from 1, which is the shape of the tree; NULL past
                         SUDOKU_RUN_LARGEST_TREE */
} SudokuRun;

/* Never changed, so threads may share it. */
typedef struct {
  SudokuGrid givens;
  SudokuRun of[SUDOKU_N_STRATEGIES];
} SudokuRuns;

/* The givens must not clash. A run stops at `limit` positions. NULL if it was cancelled. */
SudokuRuns *sudoku_runs_new (const SudokuGrid *givens, guint32 limit, const SolverWatch *watch);
SudokuRuns *sudoku_runs_ref (SudokuRuns *runs);
void sudoku_runs_unref (SudokuRuns *runs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuRuns, sudoku_runs_unref)

/* The search after that many steps, or at its end. */
void sudoku_run_replay (const SudokuRun *run, guint64 step, SudokuBacktrack *search);
