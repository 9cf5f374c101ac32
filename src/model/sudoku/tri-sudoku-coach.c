#include "model/sudoku/tri-sudoku-coach.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/moves.h"

#define LINK_PACE 3.0

typedef struct {
  SudokuPosition position;
  SudokuTechniques techniques;
} Question;

struct _TriSudokuCoach {
  GObject parent_instance;

  TriPuzzleModel *model;
  Question question;
  gboolean watching;

  SudokuHint *hint;
  SudokuHintStage stage;
  guint presses_waiting; /* while the hint is being sought */

  TriWorker *lister;
  gboolean listing;
  GPtrArray *open_steps;
  int open_index;
};

G_DEFINE_FINAL_TYPE (TriSudokuCoach, tri_sudoku_coach, G_TYPE_OBJECT)

static gboolean
is_mistake (const SudokuHint *hint)
{
  return hint->kind == SUDOKU_HINT_WRONG_ENTRY || hint->kind == SUDOKU_HINT_WRONG_NOTES;
}

/* Takes the hint, which may be NULL or the present one. */
static void
show (TriSudokuCoach *self, SudokuHint *hint, SudokuHintStage stage)
{
  TriPlayback *playback = tri_puzzle_model_get_playback (self->model);
  g_autoptr (SudokuHint) old = self->hint != hint ? self->hint : NULL;
  gboolean walkable = hint != NULL && hint->step != NULL && stage == SUDOKU_HINT_PROOF;

  if (hint == NULL && old == NULL)
    return;
  self->hint = hint;
  self->stage = stage;
  tri_playback_set_pace (playback, LINK_PACE);
  tri_playback_reset (playback, walkable ? (guint64) sudoku_step_count_frames (hint->step) : 0, 0);
}

static gpointer
run_hint (TriJob *job, gpointer input)
{
  const Question *question = input;

  return sudoku_hint (&question->position, question->techniques, tri_job_get_watch (job));
}

static void
deliver_hint (gpointer model, gpointer hint, gboolean last)
{
  TriSudokuCoach *self = tri_sudoku_model_get_coach (model);
  guint presses = self->presses_waiting;

  self->presses_waiting = 0;
  show (self, hint, SUDOKU_HINT_WHERE);
  tri_puzzle_model_changed (model);
  for (; hint != NULL && presses > 1; presses--)
    tri_sudoku_coach_advance (self);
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

static gpointer
run_listing (TriJob *job, gpointer input)
{
  const Question *question = input;
  GPtrArray *steps =
    sudoku_open_steps (&question->position, question->techniques, tri_job_get_watch (job));

  if (steps != NULL)
    group_by_technique (steps);
  return steps;
}

static void
deliver_listing (gpointer receiver, gpointer steps, gboolean last)
{
  TriSudokuCoach *self = receiver;

  self->open_steps = steps;
  tri_puzzle_model_changed (self->model);
}

static const TriJobKind hint_job = { run_hint, deliver_hint, g_free,
                                     (GDestroyNotify) sudoku_hint_free };
static const TriJobKind listing_job = { run_listing, deliver_listing, g_free,
                                        (GDestroyNotify) g_ptr_array_unref };

static void
list_afresh (TriSudokuCoach *self)
{
  tri_worker_cancel (self->lister);
  g_clear_pointer (&self->open_steps, g_ptr_array_unref);
  self->open_index = -1;
  if (self->listing && self->watching)
    tri_worker_start (self->lister, &listing_job,
                      g_memdup2 (&self->question, sizeof self->question), self, NULL);
}

static void
put_hint_away (TriSudokuCoach *self)
{
  if (self->presses_waiting > 0)
    tri_worker_cancel (tri_puzzle_model_get_worker (self->model));
  self->presses_waiting = 0;
  self->open_index = -1;
  show (self, NULL, SUDOKU_HINT_WHERE);
}

/* The person may cancel the search. */
static void
on_worker_running_changed (TriSudokuCoach *self)
{
  if (!tri_worker_get_running (tri_puzzle_model_get_worker (self->model)))
    self->presses_waiting = 0;
}

static void
tri_sudoku_coach_finalize (GObject *object)
{
  TriSudokuCoach *self = TRI_SUDOKU_COACH (object);

  g_object_unref (self->lister);
  g_clear_pointer (&self->open_steps, g_ptr_array_unref);
  g_clear_pointer (&self->hint, sudoku_hint_free);

  G_OBJECT_CLASS (tri_sudoku_coach_parent_class)->finalize (object);
}

static void
tri_sudoku_coach_class_init (TriSudokuCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_coach_finalize;
}

static void
tri_sudoku_coach_init (TriSudokuCoach *self)
{
  self->lister = tri_worker_new ();
  self->open_index = -1;
}

TriSudokuCoach *
tri_sudoku_coach_new (TriPuzzleModel *model)
{
  TriSudokuCoach *self = g_object_new (TRI_TYPE_SUDOKU_COACH, NULL);

  self->model = model;
  g_signal_connect_object (tri_puzzle_model_get_worker (model), "notify::running",
                           G_CALLBACK (on_worker_running_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
tri_sudoku_coach_watch (TriSudokuCoach *self, const SudokuRecord *record,
                        SudokuTechniques techniques)
{
  g_return_if_fail (TRI_IS_SUDOKU_COACH (self));

  put_hint_away (self);
  self->watching = record != NULL;
  self->question.techniques = techniques;
  if (record != NULL)
    sudoku_record_to_position (record, &self->question.position);
  list_afresh (self);
}

void
tri_sudoku_coach_advance (TriSudokuCoach *self)
{
  g_return_if_fail (TRI_IS_SUDOKU_COACH (self));
  g_return_if_fail (self->watching);

  if (self->hint == NULL) {
    if (self->presses_waiting == 0)
      tri_worker_start (tri_puzzle_model_get_worker (self->model), &hint_job,
                        g_memdup2 (&self->question, sizeof self->question), self->model,
                        _ ("Looking for a step…"));
    self->presses_waiting++;
  } else if (self->hint->step == NULL && !is_mistake (self->hint)) {
    tri_sudoku_coach_dismiss (self);
  } else if (self->stage == SUDOKU_HINT_PROOF) {
    sudoku_move_apply_hint (TRI_SUDOKU_MODEL (self->model), self->hint);
  } else {
    show (self, self->hint, is_mistake (self->hint) ? SUDOKU_HINT_PROOF : self->stage + 1);
    tri_puzzle_model_changed (self->model);
  }
}

void
tri_sudoku_coach_dismiss (TriSudokuCoach *self)
{
  g_return_if_fail (TRI_IS_SUDOKU_COACH (self));

  put_hint_away (self);
  tri_puzzle_model_changed (self->model);
}

const SudokuHint *
tri_sudoku_coach_get_hint (TriSudokuCoach *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_COACH (self), NULL);

  return self->hint;
}

SudokuHintStage
tri_sudoku_coach_get_stage (TriSudokuCoach *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_COACH (self), SUDOKU_HINT_WHERE);

  return self->stage;
}

guint
tri_sudoku_coach_count_advances (TriSudokuCoach *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_COACH (self), 0);

  /* Never as many as would apply it: opening a document must not change the game. */
  if (self->hint == NULL)
    return MIN (self->presses_waiting, 1);
  return is_mistake (self->hint) ? MIN (self->stage + 1, 2) : self->stage + 1;
}

const SudokuPosition *
tri_sudoku_coach_get_position (TriSudokuCoach *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_COACH (self), NULL);

  return &self->question.position;
}

void
tri_sudoku_coach_set_listing (TriSudokuCoach *self, gboolean listing)
{
  g_return_if_fail (TRI_IS_SUDOKU_COACH (self));

  if (self->listing == !!listing)
    return;
  self->listing = !!listing;
  list_afresh (self);
  tri_puzzle_model_changed (self->model);
}

gboolean
tri_sudoku_coach_get_listing (TriSudokuCoach *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_COACH (self), FALSE);

  return self->listing;
}

GPtrArray *
tri_sudoku_coach_get_open_steps (TriSudokuCoach *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_COACH (self), NULL);

  return self->open_steps;
}

void
tri_sudoku_coach_show_open_step (TriSudokuCoach *self, guint index)
{
  g_return_if_fail (TRI_IS_SUDOKU_COACH (self));
  g_return_if_fail (self->open_steps != NULL && index < self->open_steps->len);

  SudokuHint *hint = g_new0 (SudokuHint, 1);

  hint->kind = SUDOKU_HINT_STEP;
  hint->step = sudoku_step_copy (g_ptr_array_index (self->open_steps, index));
  put_hint_away (self);
  self->open_index = (int) index;
  show (self, hint, SUDOKU_HINT_PROOF);
  tri_puzzle_model_changed (self->model);
}

int
tri_sudoku_coach_get_open_index (TriSudokuCoach *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_COACH (self), -1);

  return self->open_index;
}
