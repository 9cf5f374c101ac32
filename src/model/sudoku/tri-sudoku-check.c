#include "model/sudoku/tri-sudoku-check.h"

#include "model/tri-worker.h"

struct _TriSudokuCheck {
  GObject parent_instance;

  TriWorker *worker;
  SudokuGrid givens;
  SudokuVerdict verdict;
  SudokuSolutions solutions;
  SudokuRating *rating;
  SudokuDiagnosis *diagnosis;
};

G_DEFINE_FINAL_TYPE (TriSudokuCheck, tri_sudoku_check, G_TYPE_OBJECT)

static guint learned_signal;

static gpointer
run_rating (TriJob *job, gpointer givens)
{
  SudokuRating rating;

  if (!sudoku_rate (givens, tri_job_get_watch (job), &rating))
    return NULL;
  return g_memdup2 (&rating, sizeof rating);
}

static void
deliver_rating (gpointer receiver, gpointer rating, gboolean last)
{
  TRI_SUDOKU_CHECK (receiver)->rating = rating;
  g_signal_emit (receiver, learned_signal, 0);
}

static gpointer
run_diagnosis (TriJob *job, gpointer givens)
{
  g_autofree SudokuDiagnosis *diagnosis = g_new0 (SudokuDiagnosis, 1);

  if (!sudoku_diagnose (givens, tri_job_get_watch (job), diagnosis))
    return NULL;
  return g_steal_pointer (&diagnosis);
}

static void
deliver_diagnosis (gpointer receiver, gpointer diagnosis, gboolean last)
{
  TRI_SUDOKU_CHECK (receiver)->diagnosis = diagnosis;
  g_signal_emit (receiver, learned_signal, 0);
}

static const TriJobKind rating_job = { run_rating, deliver_rating, g_free, g_free };
static const TriJobKind diagnosis_job = { run_diagnosis, deliver_diagnosis, g_free, g_free };

static void
forget (TriSudokuCheck *self)
{
  tri_worker_cancel (self->worker);
  g_clear_pointer (&self->rating, g_free);
  g_clear_pointer (&self->diagnosis, g_free);
}

/* Counting to two takes well under a frame, so it needs no thread. */
static void
judge (TriSudokuCheck *self)
{
  sudoku_solve (&self->givens, 2, NULL, &self->solutions);
  if (sudoku_grid_find_clash (&self->givens, NULL))
    self->verdict = SUDOKU_VERDICT_CLASH;
  else if (self->solutions.count == 0)
    self->verdict = SUDOKU_VERDICT_NO_SOLUTION;
  else
    self->verdict =
      self->solutions.count == 1 ? SUDOKU_VERDICT_UNIQUE : SUDOKU_VERDICT_MANY_SOLUTIONS;

  /* With so few givens, no change of one cell could help. */
  if (self->verdict == SUDOKU_VERDICT_MANY_SOLUTIONS &&
      sudoku_grid_count_filled (&self->givens) < SUDOKU_FEWEST_GIVENS - 1)
    return;
  tri_worker_start (self->worker,
                    self->verdict == SUDOKU_VERDICT_UNIQUE ? &rating_job : &diagnosis_job,
                    g_memdup2 (&self->givens, sizeof self->givens), self, NULL);
}

static void
tri_sudoku_check_finalize (GObject *object)
{
  TriSudokuCheck *self = TRI_SUDOKU_CHECK (object);

  forget (self);
  g_object_unref (self->worker);

  G_OBJECT_CLASS (tri_sudoku_check_parent_class)->finalize (object);
}

static void
tri_sudoku_check_class_init (TriSudokuCheckClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_check_finalize;

  learned_signal = g_signal_new ("learned", TRI_TYPE_SUDOKU_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
tri_sudoku_check_init (TriSudokuCheck *self)
{
  self->worker = tri_worker_new ();
  judge (self);
}

TriSudokuCheck *
tri_sudoku_check_new (void)
{
  return g_object_new (TRI_TYPE_SUDOKU_CHECK, NULL);
}

void
tri_sudoku_check_set_givens (TriSudokuCheck *self, const SudokuGrid *givens)
{
  g_return_if_fail (TRI_IS_SUDOKU_CHECK (self));

  if (sudoku_grid_equal (&self->givens, givens))
    return;
  forget (self);
  self->givens = *givens;
  judge (self);
}

SudokuVerdict
tri_sudoku_check_get_verdict (TriSudokuCheck *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_CHECK (self), SUDOKU_VERDICT_NO_SOLUTION);

  return self->verdict;
}

const SudokuGrid *
tri_sudoku_check_get_solution (TriSudokuCheck *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_CHECK (self), NULL);

  return self->verdict == SUDOKU_VERDICT_UNIQUE ? &self->solutions.first[0] : NULL;
}

const SudokuGrid *
tri_sudoku_check_get_rivals (TriSudokuCheck *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_CHECK (self), NULL);

  if (self->verdict != SUDOKU_VERDICT_MANY_SOLUTIONS)
    return NULL;
  return self->diagnosis != NULL ? self->diagnosis->solutions : self->solutions.first;
}

const SudokuRating *
tri_sudoku_check_get_rating (TriSudokuCheck *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_CHECK (self), NULL);

  return self->rating;
}

const SudokuDiagnosis *
tri_sudoku_check_get_diagnosis (TriSudokuCheck *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_CHECK (self), NULL);

  return self->diagnosis;
}
