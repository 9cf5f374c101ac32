#include "model/sudoku/jobs.h"

#include "model/sudoku/status.h"
#include "solver/sudoku/generate.h"

void
sudoku_reading_free (gpointer reading)
{
  g_autofree SudokuReading *self = reading;

  g_clear_pointer (&self->collection, sudoku_collection_unref);
  g_clear_error (&self->error);
}

void
sudoku_jump_free (gpointer jump)
{
  sudoku_runs_unref (((SudokuJump *) jump)->runs);
  g_free (jump);
}

gpointer
sudoku_job_rate (TriJob *job, gpointer givens)
{
  g_autofree SudokuRating *rating = g_new0 (SudokuRating, 1);

  return sudoku_rate (givens, tri_job_get_watch (job), rating) ? g_steal_pointer (&rating) : NULL;
}

gpointer
sudoku_job_diagnose (TriJob *job, gpointer givens)
{
  g_autofree SudokuDiagnosis *diagnosis = g_new0 (SudokuDiagnosis, 1);

  return sudoku_diagnose (givens, tri_job_get_watch (job), diagnosis) ? g_steal_pointer (&diagnosis)
                                                                      : NULL;
}

gpointer
sudoku_job_hint (TriJob *job, gpointer question)
{
  const SudokuQuestion *asked = question;

  return (asked->wants_easiest ? sudoku_hint : sudoku_hint_towards_digit) (
    &asked->position, asked->techniques, tri_job_get_watch (job));
}

static int
compare_techniques (gconstpointer a, gconstpointer b, gpointer ranks)
{
  const int *rank = ranks;

  return rank[(*(SudokuStep *const *) a)->technique] - rank[(*(SudokuStep *const *) b)->technique];
}

/* The steps come easiest first. Each technique's gather where its easiest stands. */
static void
group_by_technique (GPtrArray *steps)
{
  int rank[SUDOKU_N_TECHNIQUES] = { 0 };

  for (int i = (int) steps->len - 1; i >= 0; i--)
    rank[((const SudokuStep *) steps->pdata[i])->technique] = i;
  g_ptr_array_sort_with_data (steps, compare_techniques, rank);
}

gpointer
sudoku_job_list_steps (TriJob *job, gpointer question)
{
  const SudokuQuestion *asked = question;
  GPtrArray *steps =
    sudoku_open_steps (&asked->position, asked->techniques, tri_job_get_watch (job));

  if (steps != NULL)
    group_by_technique (steps);
  return steps;
}

gpointer
sudoku_job_explain (TriJob *job, gpointer question)
{
  const SudokuQuestion *asked = question;

  return sudoku_explain (&asked->position, asked->techniques, tri_job_get_watch (job));
}

gpointer
sudoku_job_search (TriJob *job, gpointer givens)
{
  return sudoku_runs_new (givens, SUDOKU_RUN_LIMIT, tri_job_get_watch (job));
}

gpointer
sudoku_job_jump (TriJob *job, gpointer jump)
{
  const SudokuJump *asked = jump;
  SudokuBacktrack *search = g_new (SudokuBacktrack, 1);

  sudoku_run_replay (&asked->runs->of[asked->strategy], asked->step, search);
  return search;
}

gpointer
sudoku_job_read (TriJob *job, gpointer text)
{
  SudokuReading *reading = g_new0 (SudokuReading, 1);

  reading->collection =
    sudoku_collection_read_bytes (text, tri_job_get_cancellable (job), &reading->error);
  return reading;
}

gboolean
sudoku_is_seen_by_eye (SudokuTechnique technique)
{
  return sudoku_technique_rating (technique) < sudoku_technique_rating (SUDOKU_POINTING);
}
