/* The solvers as jobs for a worker. Each takes the input that its comment names, and returns NULL
 * if it was cancelled. */
#pragma once

#include "io/sudoku/collection.h"
#include "model/tri-worker.h"
#include "solver/sudoku/logic/technique.h"
#include "solver/sudoku/runs.h"

typedef struct {
  SudokuCollection *collection; /* NULL on error */
  GError *error;
} SudokuReading;

typedef struct {
  SudokuRuns *runs; /* owned */
  SudokuStrategy strategy;
  guint64 step;
} SudokuJump;

void sudoku_reading_free (gpointer reading);
void sudoku_jump_free (gpointer jump);

/* From the givens, a SudokuRating and a SudokuDiagnosis. */
gpointer sudoku_job_rate (TriJob *job, gpointer givens);
gpointer sudoku_job_diagnose (TriJob *job, gpointer givens);
/* From a SudokuQuestion: a SudokuHint, an array of SudokuStep by technique, and a SudokuTrace. */
gpointer sudoku_job_hint (TriJob *job, gpointer question);
gpointer sudoku_job_list_steps (TriJob *job, gpointer question);
gpointer sudoku_job_explain (TriJob *job, gpointer question);
/* From the givens, SudokuRuns; from a SudokuJump, a SudokuBacktrack. */
gpointer sudoku_job_search (TriJob *job, gpointer givens);
gpointer sudoku_job_jump (TriJob *job, gpointer jump);
/* From GBytes, a SudokuReading. */
gpointer sudoku_job_read (TriJob *job, gpointer text);

/* Whether the technique is one that people use without notes, and so is practised without. */
gboolean sudoku_is_seen_by_eye (SudokuTechnique technique);
