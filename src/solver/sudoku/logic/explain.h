/* A whole solution, step by step, and the rating that follows from it. */
#pragma once

#include "solver/sudoku/logic/step.h"
#include "solver/watch.h"

typedef enum {
  SUDOKU_TRACE_SOLVED,
  SUDOKU_TRACE_STUCK,      /* the chosen techniques ran out */
  SUDOKU_TRACE_NOT_UNIQUE, /* no steps: the position has no solution, or several */
} SudokuTraceEnd;

typedef enum {
  SUDOKU_FOLD_NONE,
  SUDOKU_FOLD_SINGLES,  /* two or more singles in a row */
  SUDOKU_FOLD_DEAD_END, /* from a wrong guess to its dead end; other folds lie inside */
} SudokuFold;

typedef struct {
  int rating; /* of the hardest step; 0 if there is no step */
  SudokuLevel level;
  SudokuTechnique hardest;
  SudokuTechniques needed;
} SudokuRating;

/* Immutable, so threads may share it. */
typedef struct SudokuTrace SudokuTrace;

/* Always takes the easiest step, then leaves out those that nothing later uses. NULL only if the
 * watch cancelled. */
SudokuTrace *sudoku_explain (const SudokuPosition *start, SudokuTechniques techniques,
                             const SolverWatch *watch);
SudokuTrace *sudoku_trace_ref (SudokuTrace *trace);
void sudoku_trace_unref (SudokuTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuTrace, sudoku_trace_unref)

SudokuTraceEnd sudoku_trace_end (const SudokuTrace *trace);
guint sudoku_trace_length (const SudokuTrace *trace);
const SudokuStep *sudoku_trace_step (const SudokuTrace *trace, guint n);
/* The position before step n. With n equal to the length, the last position. */
const SudokuPosition *sudoku_trace_position (const SudokuTrace *trace, guint n);
/* The fold that starts at step n, if one does, and its number of steps (else 1). */
SudokuFold sudoku_trace_fold (const SudokuTrace *trace, guint n, guint *length);
SudokuRating sudoku_trace_rating (const SudokuTrace *trace);

/* The rating of the trace with all techniques. FALSE if cancelled, or the puzzle is not unique. */
gboolean sudoku_rate (const SudokuGrid *givens, const SolverWatch *watch, SudokuRating *rating);
/* The rating alone, quickly, of a puzzle known to be unique. It tries nothing harder than
 * `max_rating`, and returns -1 if that is not enough or the watch cancelled. */
int sudoku_rate_up_to (const SudokuGrid *givens, int max_rating, const SolverWatch *watch);
