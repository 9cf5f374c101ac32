/* A trial supposes one candidate true and follows what that forces. If a cell is left without a
 * candidate, or a digit without a place in a house, the candidate is false. Each deduction
 * remembers the earlier ones that it rests on, and the one that rests on fewest is always made
 * first, so the contradiction comes with a short proof. */
#pragma once

#include "solver/sudoku/logic/candidate-map.h"
#include "solver/sudoku/logic/step.h"

typedef enum {
  SUDOKU_TRIAL_ONE_DIGIT, /* hidden singles of the supposed digit alone */
  SUDOKU_TRIAL_STATIC,    /* singles where there were only two choices to begin with */
  SUDOKU_TRIAL_DYNAMIC,   /* all singles */
  SUDOKU_TRIAL_PATTERNS,  /* also locked digits, and naked and hidden pairs */
} SudokuTrialRules;

typedef enum {
  SUDOKU_TRIAL_CONTRADICTION,
  SUDOKU_TRIAL_HARMLESS, /* everything was followed, and nothing broke */
  SUDOKU_TRIAL_TOO_LONG,
} SudokuTrialEnd;

enum {
  SUDOKU_MAX_DEDUCTIONS = 128,
  SUDOKU_MAX_PENDING = 1024,
};

/* A set of the trial's deductions, by index. */
typedef struct {
  guint64 bits[SUDOKU_MAX_DEDUCTIONS / 64];
} SudokuSupport;

/* A single, a locked digit (the last places in a house), a pair, or a contradiction. */
typedef struct {
  SudokuLinkKind kind;
  int house;
  SudokuCells cells;
  SudokuDigits digits;
  SudokuSupport support;
  int size; /* of the support */
} SudokuDeduction;

typedef struct {
  const SudokuCandidateMap *map; /* the position before the supposition */
  SudokuTrialRules rules;

  SudokuDigits candidates[SUDOKU_CELLS];
  SudokuPlaces places[SUDOKU_HOUSES][SUDOKU_SIZE + 1];
  SudokuDigits placed[SUDOKU_CELLS];
  guint8 removed_by[SUDOKU_CELLS][SUDOKU_SIZE + 1]; /* the deduction that took each candidate */

  int n_made, n_pending;
  SudokuDeduction made[SUDOKU_MAX_DEDUCTIONS];
  SudokuDeduction pending[SUDOKU_MAX_PENDING];
  SudokuDeduction contradiction;
} SudokuTrial;

/* The caller sets `map` and `rules`. Proofs of more than `max_size` deductions are not sought.
 */
SudokuTrialEnd sudoku_trial_run (SudokuTrial *trial, SudokuCandidate supposed, int max_size);

/* The candidates of the original position that had to go for a deduction to be made. */
int sudoku_trial_premises (const SudokuTrial *trial, const SudokuDeduction *deduction,
                           SudokuCandidate premises[SUDOKU_MAX_PREMISES]);
