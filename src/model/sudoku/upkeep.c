#include "model/sudoku/upkeep.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/jobs.h"

static void
receive_rating (gpointer receiver, gpointer rating, gboolean last)
{
  SudokuUpkeep *self = receiver;

  self->status->rating = rating;
  self->on_found (self->data, SUDOKU_FOUND_OTHER);
}

static void
receive_diagnosis (gpointer receiver, gpointer diagnosis, gboolean last)
{
  SudokuUpkeep *self = receiver;

  self->status->diagnosis = diagnosis;
  self->on_found (self->data, SUDOKU_FOUND_OTHER);
}

static void
receive_open_steps (gpointer receiver, gpointer open_steps, gboolean last)
{
  SudokuUpkeep *self = receiver;

  self->status->open_steps = open_steps;
  self->on_found (self->data, SUDOKU_FOUND_OTHER);
}

static void
receive_hint (gpointer receiver, gpointer hint, gboolean last)
{
  SudokuUpkeep *self = receiver;

  self->status->hint = hint;
  self->on_found (self->data, SUDOKU_FOUND_HINT);
}

static void
receive_trace (gpointer receiver, gpointer trace, gboolean last)
{
  SudokuUpkeep *self = receiver;

  self->status->trace = trace;
  self->on_found (self->data, trace != NULL ? SUDOKU_FOUND_STEPS : SUDOKU_FOUND_OTHER);
}

static void
receive_runs (gpointer receiver, gpointer runs, gboolean last)
{
  SudokuUpkeep *self = receiver;

  self->status->runs = runs;
  sudoku_upkeep_follow_search (self);
  self->on_found (self->data, SUDOKU_FOUND_STEPS);
}

static void
receive_jump (gpointer receiver, gpointer result, gboolean last)
{
  SudokuUpkeep *self = receiver;
  g_autofree SudokuBacktrack *search = result;

  self->status->search = *search;
  sudoku_upkeep_follow_search (self);
  self->on_found (self->data, SUDOKU_FOUND_OTHER);
}

static const TriJobKind rating_job = { sudoku_job_rate, receive_rating, g_free, g_free };
static const TriJobKind diagnosis_job = { sudoku_job_diagnose, receive_diagnosis, g_free, g_free };
static const TriJobKind listing_job = { sudoku_job_list_steps, receive_open_steps, g_free,
                                        (GDestroyNotify) g_ptr_array_unref };
static const TriJobKind hint_job = { sudoku_job_hint, receive_hint, g_free,
                                     (GDestroyNotify) sudoku_hint_free };
static const TriJobKind trace_job = { sudoku_job_explain, receive_trace, g_free,
                                      (GDestroyNotify) sudoku_trace_unref };
static const TriJobKind search_job = { sudoku_job_search, receive_runs, g_free,
                                       (GDestroyNotify) sudoku_runs_unref };
static const TriJobKind jump_job = { sudoku_job_jump, receive_jump, sudoku_jump_free, g_free };

static void
follow_givens (SudokuUpkeep *self, const SudokuGrid *before)
{
  const SudokuGrid *givens = &self->status->state.game.record.givens;

  if (!sudoku_status_review_givens (self->status, before))
    return;
  tri_worker_cancel (self->checker);
  /* With so few givens, no repair could help. */
  if (self->status->verdict != SUDOKU_VERDICT_MANY_SOLUTIONS ||
      sudoku_grid_count_filled (givens) >= SUDOKU_FEWEST_GIVENS - 1)
    tri_worker_start (self->checker,
                      self->status->verdict == SUDOKU_VERDICT_UNIQUE ? &rating_job : &diagnosis_job,
                      g_memdup2 (givens, sizeof *givens), self, NULL);
}

static void
follow_game (SudokuUpkeep *self)
{
  SudokuStatus *status = self->status;
  const SudokuOptions *options = &status->state.options;
  gboolean lists = status->state.mode == SUDOKU_MODE_PLAY && options->lists_steps;
  gboolean is_new = sudoku_status_review_game (status);

  if (is_new || options->hint_presses == 0) {
    sudoku_status_drop_hint (status);
    if (tri_worker_is_doing (self->worker, &hint_job))
      tri_worker_cancel (self->worker);
  }
  if (is_new || !lists)
    tri_worker_cancel (self->lister);
  if (lists && status->open_steps == NULL && !tri_worker_get_running (self->lister))
    tri_worker_start (self->lister, &listing_job,
                      g_memdup2 (&status->played, sizeof status->played), self, NULL);
}

static void
follow_explanation (SudokuUpkeep *self)
{
  SudokuStatus *status = self->status;
  gboolean explains =
    status->state.mode == SUDOKU_MODE_EXPLAIN && !sudoku_status_is_watching (status);

  if ((!explains || sudoku_status_review_explanation (status)) &&
      tri_worker_is_doing (self->worker, &trace_job))
    tri_worker_cancel (self->worker);
  if (explains && status->verdict == SUDOKU_VERDICT_UNIQUE && status->trace == NULL &&
      !tri_worker_is_doing (self->worker, &trace_job))
    tri_worker_start (self->worker, &trace_job,
                      g_memdup2 (&status->explained, sizeof status->explained), self,
                      _ ("Working out the steps…"));
}

void
sudoku_upkeep_init (SudokuUpkeep *self, SudokuStatus *status, TriWorker *worker,
                    SudokuFoundFunc on_found, gpointer data)
{
  *self = (SudokuUpkeep){ status,   worker, tri_worker_new (), tri_worker_new (), tri_worker_new (),
                          on_found, data };
  follow_givens (self, NULL);
  follow_game (self);
}

void
sudoku_upkeep_clear (SudokuUpkeep *self)
{
  g_clear_object (&self->checker);
  g_clear_object (&self->lister);
  g_clear_object (&self->replayer);
}

void
sudoku_upkeep_follow_state (SudokuUpkeep *self, const SudokuGrid *givens_before)
{
  follow_givens (self, givens_before);
  follow_game (self);
  follow_explanation (self);
  sudoku_upkeep_follow_search (self);
}

/* A jump under way is left to arrive, so that scrubbing shows something however fast it goes. */
void
sudoku_upkeep_follow_search (SudokuUpkeep *self)
{
  SudokuStatus *status = self->status;
  const SudokuGrid *givens = &status->state.game.record.givens;
  SudokuJump jump = { status->runs, status->state.options.watching.strategy,
                      sudoku_status_get_position (status) };

  if (sudoku_status_run (status) == NULL || jump.strategy != status->search.strategy) {
    tri_worker_cancel (self->replayer);
    sudoku_backtrack_init (&status->search, givens, jump.strategy);
  }
  if (!sudoku_status_is_watching (status)) {
    if (tri_worker_is_doing (self->worker, &search_job))
      tri_worker_cancel (self->worker);
  } else if (jump.runs == NULL) {
    if (!tri_worker_is_doing (self->worker, &search_job))
      tri_worker_start (self->worker, &search_job, g_memdup2 (givens, sizeof *givens), self,
                        _ ("Working out the steps…"));
  } else if (jump.step != status->search.step && !tri_worker_get_running (self->replayer)) {
    sudoku_runs_ref (jump.runs);
    tri_worker_start (self->replayer, &jump_job, g_memdup2 (&jump, sizeof jump), self, NULL);
  }
}

void
sudoku_upkeep_seek_hint (SudokuUpkeep *self)
{
  tri_worker_start (self->worker, &hint_job,
                    g_memdup2 (&self->status->played, sizeof (SudokuQuestion)), self,
                    _ ("Looking for a step…"));
}

gboolean
sudoku_upkeep_awaits_hint (const SudokuUpkeep *self)
{
  return tri_worker_is_doing (self->worker, &hint_job);
}

gboolean
sudoku_upkeep_awaits_trace (const SudokuUpkeep *self)
{
  return tri_worker_is_doing (self->worker, &trace_job);
}
