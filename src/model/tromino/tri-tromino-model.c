#include "model/tromino/tri-tromino-model.h"

#include <glib/gi18n-lib.h>

#include "io/tromino/lesson.h"
#include "io/tromino/text.h"
#include "model/tromino/enums.h"
#include "model/tromino/snapshot.h"
#include "words/tromino/attempt.h"
#include "words/tromino/step.h"

#define STEP_SECONDS 0.8

struct _TriTrominoModel {
  TriPuzzleModel parent_instance;

  TrominoLesson lesson;
  TrominoTrace *trace;
  TrominoReview review;
  gboolean reviewed;
  gboolean wants_hint;
  TrominoCorner shape;
};

G_DEFINE_FINAL_TYPE (TriTrominoModel, tri_tromino_model, TRI_TYPE_PUZZLE_MODEL)

enum {
  PROP_MODE = 1,
  PROP_SCHEDULE,
  PROP_DETAILED,
  PROP_COLOURING,
  PROP_NUMBERS,
  PROP_SHAPE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static TriPlayback *
playback_of (TriTrominoModel *self)
{
  return tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (self));
}

static gboolean
is_trying (TriTrominoModel *self)
{
  return self->lesson.mode == TROMINO_MODE_TRY;
}

static void
on_playback_moved (TriTrominoModel *self)
{
  if (!is_trying (self))
    self->lesson.position = tri_playback_get_position (playback_of (self));
}

static gpointer
run_review (TriJob *job, gpointer attempt)
{
  TrominoReview review = tromino_attempt_review (attempt, tri_job_get_watch (job));

  return g_memdup2 (&review, sizeof review);
}

static void
deliver_review (gpointer receiver, gpointer result, gboolean last)
{
  TriTrominoModel *self = receiver;
  g_autofree TrominoReview *review = result;

  self->review = *review;
  self->reviewed = TRUE;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

static void
start_review (TriTrominoModel *self)
{
  static const TriJobKind kind = { run_review, deliver_review, g_free, g_free };
  TriWorker *worker = tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (self));

  if (is_trying (self) && !self->reviewed)
    tri_worker_start (worker, &kind, g_memdup2 (&self->lesson.attempt, sizeof (TrominoAttempt)),
                      self, _ ("Checking whether the rest can be covered…"));
}

static void
notify_differences (TriTrominoModel *self, const TrominoLesson *old)
{
  const TrominoLesson *new = &self->lesson;
  const gboolean differs[N_PROPS] = {
    [PROP_MODE] = old->mode != new->mode,
    [PROP_SCHEDULE] = old->schedule != new->schedule,
    [PROP_DETAILED] = old->detailed != new->detailed,
    [PROP_COLOURING] = old->colouring != new->colouring,
    [PROP_NUMBERS] = old->numbers != new->numbers,
  };

  for (guint i = PROP_MODE; i < N_PROPS; i++)
    if (differs[i])
      g_object_notify_by_pspec (G_OBJECT (self), properties[i]);
}

/* The one way in which the lesson changes: the trace, playback and review all follow it. */
static void
adopt (TriTrominoModel *self, const TrominoLesson *lesson)
{
  TriPuzzleModel *base = TRI_PUZZLE_MODEL (self);
  TrominoLesson old = self->lesson;
  TrominoBoard board = lesson->attempt.board;

  self->lesson = *lesson;
  if (self->trace == NULL || !tromino_board_equal (board, old.attempt.board) ||
      lesson->schedule != old.schedule || lesson->detailed != old.detailed) {
    g_clear_pointer (&self->trace, tromino_trace_unref);
    self->trace = tromino_trace_new (board, lesson->schedule, lesson->detailed);
  }
  self->lesson.position = MIN (lesson->position, self->trace->length);
  self->review = (TrominoReview){ .verdict = TROMINO_VERDICT_UNKNOWN };
  self->reviewed = self->wants_hint = FALSE;

  tri_worker_cancel (tri_puzzle_model_get_worker (base));
  tri_playback_set_on_demand (playback_of (self), is_trying (self));
  tri_playback_reset (playback_of (self), is_trying (self) ? 0 : self->trace->length,
                      self->lesson.position);
  start_review (self);
  notify_differences (self, &old);
}

static GBytes *
tri_tromino_model_capture (TriPuzzleModel *model)
{
  return tromino_snapshot_take (&TRI_TROMINO_MODEL (model)->lesson);
}

static void
tri_tromino_model_restore (TriPuzzleModel *model, GBytes *state)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);
  TrominoLesson lesson = self->lesson;

  tromino_snapshot_restore (state, &lesson);
  adopt (self, &lesson);
}

static void
set_mode (TriTrominoModel *self, TrominoMode mode)
{
  TrominoLesson lesson = self->lesson;
  TrominoBoard board = lesson.attempt.board;
  gboolean shrinks = mode == TROMINO_MODE_TRY && !tromino_area_fits (board);

  if (lesson.mode == mode)
    return;
  if (shrinks)
    tromino_lesson_resize (&lesson, MIN (board.rows, TROMINO_AREA_SIDE),
                           MIN (board.columns, TROMINO_AREA_SIDE));
  lesson.mode = mode;
  tri_tromino_model_set_lesson (self, &lesson);
  if (shrinks)
    tri_puzzle_model_notice (
      TRI_PUZZLE_MODEL (self),
      _ ("Tiles are placed by hand on boards up to 32×32, so the board was made smaller."));
}

static void
tri_tromino_model_solve (TriPuzzleModel *model)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);

  set_mode (self, TROMINO_MODE_WATCH);
  tri_playback_seek (playback_of (self), self->trace->length);
}

static void
tri_tromino_model_clear (TriPuzzleModel *model)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);
  TrominoLesson lesson = self->lesson;

  if (is_trying (self))
    lesson.attempt.tiles.count = 0;
  else
    lesson.position = 0;
  lesson.viewport = (TrominoViewport){ 0 };
  tri_tromino_model_set_lesson (self, &lesson);
}

static char *
tri_tromino_model_describe (TriPuzzleModel *model)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);

  if (!is_trying (self))
    return tromino_words_step (self->trace, self->lesson.position);
  if (tri_tromino_model_get_shows_hint (self))
    return tromino_words_hint (&self->review);
  return tromino_words_verdict (&self->lesson.attempt, &self->review);
}

static char *
tri_tromino_model_write_text (TriPuzzleModel *model, GError **error)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);

  if (is_trying (self))
    return tromino_text_of_attempt (&self->lesson.attempt);
  if (self->trace->obstacle != TROMINO_OBSTACLE_NONE) {
    g_autofree char *sentence = tromino_words_obstacle (self->trace->board);

    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, sentence);
    return NULL;
  }
  return tromino_text_of_tiling (self->trace, error);
}

static TriClaim
tri_tromino_model_claim (GBytes *bytes)
{
  g_autoptr (TrominoText) text = tromino_text_read (bytes, NULL);

  if (text == NULL)
    return TRI_CLAIM_NONE;
  return text->tiles->len > 0 ? TRI_CLAIM_SURE : TRI_CLAIM_PERHAPS;
}

static gboolean
tri_tromino_model_read_text (TriPuzzleModel *model, GBytes *bytes, GError **error)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);
  g_autoptr (TrominoText) text = tromino_text_read (bytes, error);
  TrominoLesson lesson = self->lesson;

  if (text == NULL)
    return FALSE;

  gboolean kept_tiles = tromino_text_to_lesson (text, &lesson);
  tri_tromino_model_set_lesson (self, &lesson);
  if (!kept_tiles)
    tri_puzzle_model_notice (
      model, _ ("Only the size and the hole were read: tiles of your own fit boards up to 32×32."));
  return TRUE;
}

static void
tri_tromino_model_save (TriPuzzleModel *model, GKeyFile *document, const char *group)
{
  tromino_lesson_save (&TRI_TROMINO_MODEL (model)->lesson, document, group);
}

static gboolean
tri_tromino_model_load (TriPuzzleModel *model, GKeyFile *document, const char *group,
                        GError **error)
{
  TrominoLesson lesson;

  if (!tromino_lesson_load (&lesson, document, group, error))
    return FALSE;
  tri_tromino_model_set_lesson (TRI_TROMINO_MODEL (model), &lesson);
  return TRUE;
}

/* The same tiles lie on the board before and after. */
static void
set_steps (TriTrominoModel *self, TrominoSchedule schedule, gboolean detailed)
{
  TrominoLesson lesson = self->lesson;

  if (lesson.schedule == schedule && lesson.detailed == detailed)
    return;
  lesson.schedule = schedule;
  lesson.detailed = detailed;
  tromino_lesson_set_placed (&lesson, tromino_trace_moment (self->trace, lesson.position).turn);
  adopt (self, &lesson);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

static void
announce (TriTrominoModel *self, guint prop_id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[prop_id]);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

static void
tri_tromino_model_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (object);

  switch (prop_id) {
  case PROP_MODE:
    g_value_set_enum (value, self->lesson.mode);
    break;
  case PROP_SCHEDULE:
    g_value_set_enum (value, self->lesson.schedule);
    break;
  case PROP_DETAILED:
    g_value_set_boolean (value, self->lesson.detailed);
    break;
  case PROP_COLOURING:
    g_value_set_enum (value, self->lesson.colouring);
    break;
  case PROP_NUMBERS:
    g_value_set_boolean (value, self->lesson.numbers);
    break;
  case PROP_SHAPE:
    g_value_set_enum (value, self->shape);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
tri_tromino_model_set_property (GObject *object, guint prop_id, const GValue *value,
                                GParamSpec *pspec)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (object);

  switch (prop_id) {
  case PROP_MODE:
    set_mode (self, g_value_get_enum (value));
    break;
  case PROP_SCHEDULE:
    set_steps (self, g_value_get_enum (value), self->lesson.detailed);
    break;
  case PROP_DETAILED:
    set_steps (self, self->lesson.schedule, g_value_get_boolean (value));
    break;
  case PROP_COLOURING:
    if ((int) self->lesson.colouring != g_value_get_enum (value)) {
      self->lesson.colouring = g_value_get_enum (value);
      announce (self, prop_id);
    }
    break;
  case PROP_NUMBERS:
    if (self->lesson.numbers != g_value_get_boolean (value)) {
      self->lesson.numbers = g_value_get_boolean (value);
      announce (self, prop_id);
    }
    break;
  case PROP_SHAPE:
    if ((int) self->shape != g_value_get_enum (value)) {
      self->shape = g_value_get_enum (value);
      announce (self, prop_id);
    }
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
tri_tromino_model_finalize (GObject *object)
{
  tromino_trace_unref (TRI_TROMINO_MODEL (object)->trace);

  G_OBJECT_CLASS (tri_tromino_model_parent_class)->finalize (object);
}

static void
tri_tromino_model_class_init (TriTrominoModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TriPuzzleModelClass *model_class = TRI_PUZZLE_MODEL_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_tromino_model_get_property;
  object_class->set_property = tri_tromino_model_set_property;
  object_class->finalize = tri_tromino_model_finalize;

  model_class->id = "tromino";
  model_class->capture = tri_tromino_model_capture;
  model_class->restore = tri_tromino_model_restore;
  model_class->solve = tri_tromino_model_solve;
  model_class->clear = tri_tromino_model_clear;
  model_class->describe = tri_tromino_model_describe;
  model_class->write_text = tri_tromino_model_write_text;
  model_class->claim = tri_tromino_model_claim;
  model_class->read_text = tri_tromino_model_read_text;
  model_class->save = tri_tromino_model_save;
  model_class->load = tri_tromino_model_load;

  properties[PROP_MODE] =
    g_param_spec_enum ("mode", NULL, NULL, TRI_TYPE_TROMINO_MODE, TROMINO_MODE_WATCH, flags);
  properties[PROP_SCHEDULE] =
    g_param_spec_enum ("schedule", NULL, NULL, TRI_TYPE_TROMINO_SCHEDULE, TROMINO_BY_CALL, flags);
  properties[PROP_DETAILED] = g_param_spec_boolean ("detailed", NULL, NULL, FALSE, flags);
  properties[PROP_COLOURING] = g_param_spec_enum (
    "colouring", NULL, NULL, TRI_TYPE_TROMINO_COLOURING, TROMINO_COLOUR_NEIGHBOURS, flags);
  properties[PROP_NUMBERS] = g_param_spec_boolean ("numbers", NULL, NULL, TRUE, flags);
  properties[PROP_SHAPE] =
    g_param_spec_enum ("shape", NULL, NULL, TRI_TYPE_TROMINO_CORNER, TROMINO_TOP_LEFT, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tri_tromino_model_init (TriTrominoModel *self)
{
  TrominoLesson lesson = tromino_lesson_default ();

  g_signal_connect_object (playback_of (self), "notify::position", G_CALLBACK (on_playback_moved),
                           self, G_CONNECT_SWAPPED);
  /* While trying, a clicker's Forward asks for a hint and then follows it. */
  g_signal_connect_object (playback_of (self), "demanded", G_CALLBACK (tri_tromino_model_hint),
                           self, G_CONNECT_SWAPPED);
  tri_playback_set_pace (playback_of (self), STEP_SECONDS);
  adopt (self, &lesson);
}

TriTrominoModel *
tri_tromino_model_new (void)
{
  return g_object_new (TRI_TYPE_TROMINO_MODEL, NULL);
}

const TrominoLesson *
tri_tromino_model_get_lesson (TriTrominoModel *self)
{
  g_return_val_if_fail (TRI_IS_TROMINO_MODEL (self), NULL);

  return &self->lesson;
}

TrominoTrace *
tri_tromino_model_get_trace (TriTrominoModel *self)
{
  g_return_val_if_fail (TRI_IS_TROMINO_MODEL (self), NULL);

  return self->trace;
}

const TrominoReview *
tri_tromino_model_get_review (TriTrominoModel *self)
{
  g_return_val_if_fail (TRI_IS_TROMINO_MODEL (self), NULL);

  return &self->review;
}

void
tri_tromino_model_set_lesson (TriTrominoModel *self, const TrominoLesson *lesson)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  adopt (self, lesson);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
}

void
tri_tromino_model_set_viewport (TriTrominoModel *self, TrominoViewport viewport)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  self->lesson.viewport = viewport;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

TrominoCorner
tri_tromino_model_get_shape (TriTrominoModel *self)
{
  g_return_val_if_fail (TRI_IS_TROMINO_MODEL (self), TROMINO_TOP_LEFT);

  return self->shape;
}

void
tri_tromino_model_hint (TriTrominoModel *self)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  if (tri_tromino_model_get_shows_hint (self)) {
    TrominoLesson lesson = self->lesson;

    tromino_attempt_follow_hint (&lesson.attempt, &self->review);
    tri_tromino_model_set_lesson (self, &lesson);
  } else if (is_trying (self)) {
    self->wants_hint = TRUE;
    start_review (self); /* again, if it was cancelled */
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
  }
}

gboolean
tri_tromino_model_get_shows_hint (TriTrominoModel *self)
{
  g_return_val_if_fail (TRI_IS_TROMINO_MODEL (self), FALSE);

  return self->wants_hint && self->review.hint != TROMINO_HINT_NONE;
}
