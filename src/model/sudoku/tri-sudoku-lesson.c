#include "model/sudoku/tri-sudoku-lesson.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/tri-sudoku-model.h"

/* Seconds to read a step's sentence and find it on the grid. */
#define SINGLE_PACE 1.5
#define PATTERN_PACE 4.0

typedef struct {
  SudokuPosition start;
  SudokuTechniques techniques;
} Subject;

struct _TriSudokuLesson {
  GObject parent_instance;

  TriPuzzleModel *model;
  TriSudokuCheck *check;
  Subject subject;
  SudokuTrace *trace; /* of the subject, or NULL */
  SudokuPlace place;
  gboolean open, by_link, play_when_ready;
};

G_DEFINE_FINAL_TYPE (TriSudokuLesson, tri_sudoku_lesson, G_TYPE_OBJECT)

static TriPlayback *
playback_of (TriSudokuLesson *self)
{
  return tri_puzzle_model_get_playback (self->model);
}

static guint
count_links (TriSudokuLesson *self, guint step)
{
  if (!self->by_link || step == 0 || step > sudoku_trace_length (self->trace))
    return 0;
  return (guint) sudoku_step_count_frames (sudoku_trace_step (self->trace, step - 1));
}

static guint64
position_of (TriSudokuLesson *self, SudokuPlace place)
{
  guint last = MIN (place.step, sudoku_trace_length (self->trace) + 1);
  guint64 position = 0;

  for (guint step = 1; step <= last; step++)
    position += count_links (self, step) + 1;
  return place.link != 0 && place.link <= count_links (self, last)
           ? position - count_links (self, last) + place.link - 1
           : position;
}

static SudokuPlace
place_at (TriSudokuLesson *self, guint64 position)
{
  if (self->trace == NULL)
    return tri_sudoku_check_get_rivals (self->check) != NULL ? (SudokuPlace){ (guint) position, 0 }
                                                             : self->place;

  for (guint step = 0; step <= sudoku_trace_length (self->trace); step++) {
    guint links = count_links (self, step);

    if (position <= links)
      return (SudokuPlace){ step, position < links ? (guint) position + 1 : 0 };
    position -= links + 1;
  }
  return (SudokuPlace){ SUDOKU_PLACE_END, 0 };
}

static const SudokuStep *
step_at (TriSudokuLesson *self, SudokuPlace place)
{
  if (self->trace == NULL || place.step == 0 || place.step > sudoku_trace_length (self->trace))
    return NULL;
  return sudoku_trace_step (self->trace, place.step - 1);
}

/* The cells filled, before step n, since the last position that stood on no guess. */
static SudokuCells
find_tentative (const SudokuTrace *trace, guint n)
{
  const SudokuGrid *now = &sudoku_trace_position (trace, n)->digits;
  SudokuCells tentative = SUDOKU_NO_CELLS;

  for (; n > 0; n--) {
    const SudokuStep *before = sudoku_trace_step (trace, n - 1);

    /* A dead end takes its own guess away. */
    if (before->depth - (before->form == SUDOKU_FORM_DEAD_END) <= 0)
      break;
  }
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (now->cells[cell] != sudoku_trace_position (trace, n)->digits.cells[cell])
      sudoku_cells_add (&tentative, cell);
  }
  return tentative;
}

static void
follow_playback (TriSudokuLesson *self)
{
  guint64 position = tri_playback_get_position (playback_of (self));

  if (!self->open || tri_playback_get_length (playback_of (self)) == 0)
    return;
  self->place = place_at (self, position);

  const SudokuStep *step = step_at (self, self->place);
  gboolean quick = step == NULL || sudoku_technique_is_single (step->technique);
  tri_playback_set_pace (playback_of (self), quick ? SINGLE_PACE : PATTERN_PACE);
}

static void
lead_playback (TriSudokuLesson *self)
{
  guint64 length = 0, position = 0;

  if (self->trace != NULL) {
    length = position_of (self, (SudokuPlace){ SUDOKU_PLACE_END, 0 });
    position = position_of (self, self->place);
  } else if (tri_sudoku_check_get_rivals (self->check) != NULL) {
    length = 2;
    position = self->place.step == SUDOKU_PLACE_END ? 1 : MIN (self->place.step, length);
  }
  tri_playback_reset (playback_of (self), length, position);
  follow_playback (self);
}

static gpointer
run_explanation (TriJob *job, gpointer input)
{
  const Subject *subject = input;

  return sudoku_explain (&subject->start, subject->techniques, tri_job_get_watch (job));
}

static void
deliver_explanation (gpointer model, gpointer trace, gboolean last)
{
  TriSudokuLesson *self = tri_sudoku_model_get_lesson (model);

  self->trace = trace;
  lead_playback (self);
  if (self->play_when_ready && trace != NULL)
    tri_playback_set_playing (playback_of (self), TRUE);
  tri_puzzle_model_changed (model);
}

static const TriJobKind explanation_job = { run_explanation, deliver_explanation, g_free,
                                            (GDestroyNotify) sudoku_trace_unref };

static gboolean
is_same_subject (const Subject *a, const Subject *b)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (a->start.candidates[cell] != b->start.candidates[cell])
      return FALSE;
  }
  return a->techniques == b->techniques && sudoku_grid_equal (&a->start.givens, &b->start.givens) &&
         sudoku_grid_equal (&a->start.digits, &b->start.digits);
}

static void
tri_sudoku_lesson_finalize (GObject *object)
{
  g_clear_pointer (&TRI_SUDOKU_LESSON (object)->trace, sudoku_trace_unref);

  G_OBJECT_CLASS (tri_sudoku_lesson_parent_class)->finalize (object);
}

static void
tri_sudoku_lesson_class_init (TriSudokuLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_lesson_finalize;
}

static void
tri_sudoku_lesson_init (TriSudokuLesson *self)
{
  self->subject.techniques = SUDOKU_ALL_TECHNIQUES;
}

TriSudokuLesson *
tri_sudoku_lesson_new (TriPuzzleModel *model, TriSudokuCheck *check)
{
  TriSudokuLesson *self = g_object_new (TRI_TYPE_SUDOKU_LESSON, NULL);

  self->model = model;
  self->check = check;
  g_signal_connect_object (playback_of (self), "notify::position", G_CALLBACK (follow_playback),
                           self, G_CONNECT_SWAPPED);
  return self;
}

void
tri_sudoku_lesson_open (TriSudokuLesson *self, const SudokuGame *game, SudokuTechniques techniques,
                        SudokuPlace place)
{
  g_return_if_fail (TRI_IS_SUDOKU_LESSON (self));

  const SudokuGrid *solution = tri_sudoku_check_get_solution (self->check);
  Subject subject = { .techniques = techniques };

  if (solution != NULL)
    sudoku_game_get_progress (game, solution, &subject.start);
  if (solution == NULL || sudoku_position_is_full (&subject.start))
    sudoku_position_init (&subject.start, &game->record.givens);
  if (!is_same_subject (&subject, &self->subject))
    g_clear_pointer (&self->trace, sudoku_trace_unref);

  self->subject = subject;
  self->place = place;
  self->open = TRUE;
  self->play_when_ready = FALSE;
  if (solution != NULL && self->trace == NULL)
    tri_worker_start (tri_puzzle_model_get_worker (self->model), &explanation_job,
                      g_memdup2 (&subject, sizeof subject), self->model,
                      _ ("Working out the steps…"));
  lead_playback (self);
}

void
tri_sudoku_lesson_close (TriSudokuLesson *self)
{
  g_return_if_fail (TRI_IS_SUDOKU_LESSON (self));

  if (!self->open)
    return;
  self->open = FALSE;
  tri_worker_cancel (tri_puzzle_model_get_worker (self->model));
  tri_playback_reset (playback_of (self), 0, 0);
}

void
tri_sudoku_lesson_play (TriSudokuLesson *self)
{
  g_return_if_fail (TRI_IS_SUDOKU_LESSON (self));

  self->play_when_ready = TRUE;
  if (tri_playback_get_length (playback_of (self)) > 0)
    tri_playback_set_playing (playback_of (self), TRUE);
}

void
tri_sudoku_lesson_go_to (TriSudokuLesson *self, SudokuPlace place)
{
  g_return_if_fail (TRI_IS_SUDOKU_LESSON (self));
  g_return_if_fail (self->open);

  self->place = place;
  lead_playback (self);
  tri_puzzle_model_changed (self->model);
}

gboolean
tri_sudoku_lesson_go_to_cell (TriSudokuLesson *self, int cell)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_LESSON (self), FALSE);

  const SudokuTrace *trace = tri_sudoku_lesson_get_trace (self);

  for (guint n = 0; trace != NULL && n < sudoku_trace_length (trace); n++) {
    const SudokuStep *step = sudoku_trace_step (trace, n);

    if (step->placement.digit != 0 && step->placement.cell == cell && !step->doomed) {
      tri_sudoku_lesson_go_to (self, (SudokuPlace){ n + 1, 0 });
      return TRUE;
    }
  }
  return FALSE;
}

void
tri_sudoku_lesson_set_by_link (TriSudokuLesson *self, gboolean by_link)
{
  g_return_if_fail (TRI_IS_SUDOKU_LESSON (self));

  if (self->by_link == !!by_link)
    return;
  self->by_link = !!by_link;
  if (self->open)
    tri_sudoku_lesson_go_to (self, (SudokuPlace){ self->place.step, by_link ? 1 : 0 });
}

SudokuTechniques
tri_sudoku_lesson_get_techniques (TriSudokuLesson *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_LESSON (self), 0);

  return self->subject.techniques;
}

SudokuPlace
tri_sudoku_lesson_get_place (TriSudokuLesson *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_LESSON (self), (SudokuPlace){ 0 });

  return self->place;
}

SudokuTrace *
tri_sudoku_lesson_get_trace (TriSudokuLesson *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_LESSON (self), NULL);

  return self->open ? self->trace : NULL;
}

void
tri_sudoku_lesson_get_moment (TriSudokuLesson *self, guint64 position, SudokuMoment *moment)
{
  g_return_if_fail (TRI_IS_SUDOKU_LESSON (self));

  const SudokuGrid *solution = tri_sudoku_check_get_solution (self->check);
  const SudokuGrid *rivals = tri_sudoku_check_get_rivals (self->check);
  SudokuPlace place = place_at (self, position);
  const SudokuStep *step = step_at (self, place);

  *moment = (SudokuMoment){ place, step, &self->subject.start, self->subject.start.digits };
  if (step != NULL) {
    moment->position = sudoku_trace_position (self->trace, place.step - 1);
    moment->digits = moment->position->digits;
    moment->tentative = find_tentative (self->trace, place.step - 1);
    if (step->placement.digit != 0 && place.link == 0)
      moment->digits.cells[step->placement.cell] = (guint8) step->placement.digit;
  } else if (solution != NULL && place.step == SUDOKU_PLACE_END) {
    moment->digits = *solution;
  } else if (rivals != NULL && place.step > 0) {
    moment->digits = rivals[place.step == 2];
  }
}
