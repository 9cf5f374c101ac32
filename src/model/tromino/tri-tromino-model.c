#include "model/tromino/tri-tromino-model.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "io/tromino/text.h"
#include "model/tromino/document.h"
#include "model/tromino/enums.h"
#include "model/tromino/narration.h"
#include "words/tromino/names.h"
#include "words/tromino/step.h"

#define STEP_SECONDS 0.8

struct _TriTrominoModel {
  TriPuzzleModel parent_instance;

  TrominoStatus status;
  gboolean is_reviewed, has_nudged;
};

G_DEFINE_FINAL_TYPE (TriTrominoModel, tri_tromino_model, TRI_TYPE_PUZZLE_MODEL)

enum {
  PROP_MODE = 1,
  PROP_SCHEDULE,
  PROP_DETAILED,
  PROP_COLOURING,
  PROP_NUMBERS,
  PROP_SHAPE,
  PROP_GRAIN,
  PROP_FIGURE,
  PROP_LANGUAGE,
  PROP_POSSIBLE_HOLES,
  N_PROPS
};

/* What undo brings back: a verdict, then the bytes of the state. */
typedef struct {
  TrominoHomework *homework;
  gsize index;
  guint8 state[];
} Snapshot;

static GParamSpec *properties[N_PROPS];

static TriPlayback *
playback_of (TriTrominoModel *self)
{
  return tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (self));
}

static int
read_property (const TrominoState *state, guint prop_id)
{
  const int values[N_PROPS] = {
    [PROP_MODE] = state->mode,
    [PROP_SCHEDULE] = state->schedule,
    [PROP_DETAILED] = state->grain == TROMINO_GRAIN_LINE,
    [PROP_GRAIN] = state->grain,
    [PROP_FIGURE] = state->figure,
    [PROP_LANGUAGE] = state->language,
    [PROP_POSSIBLE_HOLES] = state->shows_holes,
    [PROP_COLOURING] = state->colouring,
    [PROP_NUMBERS] = state->numbers,
    [PROP_SHAPE] = state->shape,
  };

  return values[prop_id];
}

static gpointer
run_review (TriJob *job, gpointer attempt)
{
  TrominoReview review = tromino_attempt_review (attempt, tri_job_get_watch (job));

  return g_memdup2 (&review, sizeof review);
}

static gboolean
is_stuck (const TrominoStatus *status)
{
  TrominoVerdict verdict = status->review.verdict;

  return verdict != TROMINO_VERDICT_OPEN && verdict != TROMINO_VERDICT_UNKNOWN &&
         status->state.attempt.tiles.count > status->state.attempt.n_fixed;
}

static void
receive_review (gpointer receiver, gpointer result, gboolean last)
{
  TriTrominoModel *self = receiver;
  g_autofree TrominoReview *review = result;

  self->status.review = *review;
  self->is_reviewed = TRUE;
  /* Help was asked for before it was known that a tile must go. */
  if (self->status.help == TROMINO_HELP_NUDGE && is_stuck (&self->status)) {
    self->status.help = TROMINO_HELP_HINT;
    self->has_nudged = FALSE;
  }
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

static void
start_review (TriTrominoModel *self)
{
  static const TriJobKind kind = { run_review, receive_review, g_free, g_free };
  TriWorker *worker = tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (self));
  const TrominoState *state = &self->status.state;

  if (state->mode == TROMINO_MODE_TRY && !self->is_reviewed && !tri_worker_get_running (worker))
    tri_worker_start (worker, &kind, g_memdup2 (&state->attempt, sizeof state->attempt), self,
                      _ ("Checking whether the rest can be covered…"));
}

static gboolean
is_same_attempt (const TrominoAttempt *a, const TrominoAttempt *b)
{
  return tromino_board_equal (a->board, b->board) && a->tiles.count == b->tiles.count &&
         memcmp (a->tiles.items, b->tiles.items, a->tiles.count * sizeof (TrominoTile)) == 0;
}

static void
homework_clear (gpointer data)
{
  TrominoHomework *homework = data;

  g_ptr_array_unref (homework->readings);
  g_free (homework->source);
}

static TrominoHomework *
homework_ref (TrominoHomework *homework)
{
  return homework != NULL ? g_rc_box_acquire (homework) : NULL;
}

static void
homework_unref (TrominoHomework *homework)
{
  if (homework != NULL)
    g_rc_box_release_full (homework, homework_clear);
}

/* Takes the homework, which may be NULL. */
static void
set_homework (TrominoStatus *status, TrominoHomework *homework, guint index)
{
  homework_unref (status->homework);
  status->homework = homework;
  status->homework_index = index;
  if (homework != NULL)
    status->help = TROMINO_HELP_NONE;
}

static void
forget_last_move (TrominoStatus *status)
{
  set_homework (status, NULL, 0);
  status->reply = TROMINO_REPLY_NONE;
}

/* The one way in which the state changes: the rest of the status and the playback follow it. */
static void
become (TriTrominoModel *self, const TrominoState *state)
{
  TrominoStatus *status = &self->status;
  const TrominoState old = status->state;
  gboolean has_new_trace = !tromino_board_equal (state->attempt.board, old.attempt.board) ||
                           state->schedule != old.schedule || state->grain != old.grain;

  status->state = *state;
  status->state.started |= state->position > 0;
  if (has_new_trace) {
    g_clear_pointer (&status->trace, tromino_trace_unref);
    status->trace = tromino_state_make_trace (state);
    status->state.position = MIN (state->position, status->trace->length);
  }
  if (state->mode != old.mode || !is_same_attempt (&state->attempt, &old.attempt)) {
    status->review = (TrominoReview){ .verdict = TROMINO_VERDICT_UNKNOWN };
    self->is_reviewed = FALSE;
    self->has_nudged &= !has_new_trace;
    status->help = TROMINO_HELP_NONE;
    forget_last_move (status);
  }
  if (has_new_trace || state->position != old.position || state->challenge != old.challenge)
    forget_last_move (status);
  /* A score lasts while its questions do, and what has been solved stays so. */
  if (has_new_trace && state->score.position == old.score.position)
    status->state.score = (TrominoScore){ 0 };
  status->state.solved |= old.solved | (guint32) tromino_status_is_won (status) << state->challenge;
  if (has_new_trace || state->mode != old.mode || state->position != old.position)
    tri_playback_reset (playback_of (self),
                        state->mode == TROMINO_MODE_TRY ? 0 : status->trace->length,
                        state->position);
  start_review (self);
  for (guint prop_id = PROP_MODE; prop_id < N_PROPS; prop_id++)
    if (read_property (state, prop_id) != read_property (&old, prop_id))
      g_object_notify_by_pspec (G_OBJECT (self), properties[prop_id]);
}

static void
replace (TriTrominoModel *self, const TrominoState *state)
{
  const TrominoAttempt *attempt = &self->status.state.attempt;
  gboolean loses_tiles = self->status.homework == NULL && attempt->tiles.count > attempt->n_fixed &&
                         !tromino_status_is_won (&self->status);

  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  if (loses_tiles)
    tri_puzzle_model_mark_discarding (TRI_PUZZLE_MODEL (self), _ ("Your tiles were replaced."));
  become (self, state);
  set_homework (&self->status, NULL, 0);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
}

/* Takes the homework. */
static void
show_homework (TriTrominoModel *self, TrominoHomework *homework, guint index)
{
  const TrominoReading *reading = homework->readings->pdata[index];
  TrominoState state = reading->refusal != NULL
                         ? tromino_edit_clear (&self->status.state)
                         : tromino_edit_take_reading (&self->status.state, reading);

  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  replace (self, &state);
  /* One empty board is something to play, and not to judge. */
  if (reading->tiles->len > 0 || homework->readings->len > 1)
    set_homework (&self->status, homework, index);
  else
    homework_unref (homework);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
}

static void
snapshot_free (gpointer data)
{
  g_autofree Snapshot *snapshot = data;

  homework_unref (snapshot->homework);
}

static GBytes *
tri_tromino_model_capture (TriPuzzleModel *model)
{
  const TrominoStatus *status = &TRI_TROMINO_MODEL (model)->status;
  g_autoptr (GBytes) state = tromino_state_capture (&status->state);
  gsize size = g_bytes_get_size (state);
  Snapshot *snapshot = g_malloc (sizeof *snapshot + size);

  snapshot->homework = homework_ref (status->homework);
  snapshot->index = status->homework_index;
  memcpy (snapshot->state, g_bytes_get_data (state, NULL), size);
  return g_bytes_new_with_free_func (snapshot, sizeof *snapshot + size, snapshot_free, snapshot);
}

static void
tri_tromino_model_restore (TriPuzzleModel *model, GBytes *captured)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);
  gsize size = 0;
  const Snapshot *snapshot = g_bytes_get_data (captured, &size);
  g_autoptr (GBytes) bytes = g_bytes_new_static (snapshot->state, size - sizeof *snapshot);
  TrominoState state = tromino_state_restore (&self->status.state, bytes);

  become (self, &state);
  set_homework (&self->status, homework_ref (snapshot->homework), (guint) snapshot->index);
}

static void
tri_tromino_model_solve (TriPuzzleModel *model)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);

  tri_tromino_model_set_mode (self, TROMINO_MODE_WATCH);
  tri_playback_seek (playback_of (self), G_MAXUINT64);
}

static void
tri_tromino_model_clear (TriPuzzleModel *model)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (model);
  TrominoState state = tromino_edit_clear (&self->status.state);

  become (self, &state);
  set_homework (&self->status, NULL, 0);
}

/* The last student's board and verdict would be taken for those of the next. */
static void
tri_tromino_model_miss (TriPuzzleModel *model)
{
  if (TRI_TROMINO_MODEL (model)->status.homework == NULL)
    return;
  tri_puzzle_model_begin_edit (model);
  tri_tromino_model_clear (model);
  tri_puzzle_model_end_edit (model);
}

static char *
tri_tromino_model_summarise (TriPuzzleModel *model)
{
  const TrominoStatus *status = &TRI_TROMINO_MODEL (model)->status;
  g_autofree char *size =
    tromino_words_size (status->trace->board.rows, status->trace->board.columns);
  const char *source = status->homework != NULL ? status->homework->source : NULL;

  return g_strjoin ("\n", source != NULL ? source : size,
                    tri_puzzle_model_get_narration (model)->heading, NULL);
}

static TriNarration
tri_tromino_model_narrate (TriPuzzleModel *model)
{
  return tromino_narrate (&TRI_TROMINO_MODEL (model)->status);
}

static void
tri_tromino_model_move_to (TriPuzzleModel *model, guint64 position)
{
  TrominoStatus *status = &TRI_TROMINO_MODEL (model)->status;

  status->state.position = position;
  status->state.started = TRUE;
  if (position == 0)
    status->state.score = (TrominoScore){ 0 };
  forget_last_move (status);
}

/* While trying, a clicker's Forward asks for a hint and then follows it. */
static void
tri_tromino_model_demand_steps (TriPuzzleModel *model, gboolean play)
{
  tri_tromino_model_hint (TRI_TROMINO_MODEL (model));
}

static char *
tri_tromino_model_write_text (TriPuzzleModel *model, GError **error)
{
  const TrominoStatus *status = &TRI_TROMINO_MODEL (model)->status;

  if (status->state.mode == TROMINO_MODE_TRY)
    return tromino_text_of_attempt (&status->state.attempt);
  if (status->trace->obstacle == TROMINO_OBSTACLE_NONE)
    return tromino_text_of_tiling (status->trace, error);

  g_autofree char *sentence = tromino_words_obstacle (status->trace->board);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, sentence);
  return NULL;
}

static TriClaim
tri_tromino_model_claim (GBytes *bytes)
{
  g_autoptr (GPtrArray) readings = tromino_read_boards (bytes);
  const TrominoReading *first = readings->pdata[0];

  if (first->is_tiled)
    return TRI_CLAIM_PROVEN;
  return first->refusal == NULL && first->check.finding != TROMINO_FINDING_BAD_TILE
           ? TRI_CLAIM_PERHAPS
           : TRI_CLAIM_NONE;
}

static gboolean
tri_tromino_model_read_text (TriPuzzleModel *model, GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) readings = tromino_read_boards (bytes);

  for (guint i = 0; i < readings->len; i++) {
    if (((const TrominoReading *) readings->pdata[i])->refusal != NULL)
      continue;

    TrominoHomework *homework = g_rc_box_new (TrominoHomework);

    *homework = (TrominoHomework){ g_steal_pointer (&readings),
                                   g_strdup (tri_puzzle_model_get_source (model)) };
    show_homework (TRI_TROMINO_MODEL (model), homework, 0);
    return TRUE;
  }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       ((const TrominoReading *) readings->pdata[0])->refusal);
  return FALSE;
}

static void
tri_tromino_model_save (TriPuzzleModel *model, GKeyFile *document, const char *group)
{
  tromino_document_write (&TRI_TROMINO_MODEL (model)->status.state, document, group);
}

static gboolean
tri_tromino_model_load (TriPuzzleModel *model, GKeyFile *document, const char *group,
                        GError **error)
{
  KeyReader keys = { document, group };
  TrominoState state = tromino_document_read (&keys);

  if (!key_reader_finish (&keys, error))
    return FALSE;
  replace (TRI_TROMINO_MODEL (model), &state);
  return TRUE;
}

static void
tri_tromino_model_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const TrominoState *state = &TRI_TROMINO_MODEL (object)->status.state;

  if (prop_id >= N_PROPS)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  else if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, read_property (state, prop_id));
  else
    g_value_set_enum (value, read_property (state, prop_id));
}

static void
tri_tromino_model_set_property (GObject *object, guint prop_id, const GValue *value,
                                GParamSpec *pspec)
{
  TriTrominoModel *self = TRI_TROMINO_MODEL (object);
  TrominoState state = self->status.state;

  switch (prop_id) {
  case PROP_MODE:
    tri_tromino_model_set_mode (self, g_value_get_enum (value));
    return;
  case PROP_SCHEDULE:
    state = tromino_edit_set_steps (&state, g_value_get_enum (value), state.grain);
    break;
  case PROP_DETAILED:
    state = tromino_edit_set_steps (&state, state.schedule,
                                    g_value_get_boolean (value) ? TROMINO_GRAIN_LINE
                                                                : TROMINO_GRAIN_TILE);
    break;
  case PROP_GRAIN:
    state = tromino_edit_set_steps (&state, state.schedule, g_value_get_enum (value));
    break;
  case PROP_FIGURE:
    state.figure = g_value_get_enum (value);
    break;
  case PROP_LANGUAGE:
    state.language = g_value_get_enum (value);
    break;
  case PROP_POSSIBLE_HOLES:
    state.shows_holes = g_value_get_boolean (value);
    break;
  case PROP_COLOURING:
    state.colouring = g_value_get_enum (value);
    break;
  case PROP_NUMBERS:
    state.numbers = g_value_get_boolean (value);
    break;
  case PROP_SHAPE:
    state.shape = g_value_get_enum (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
  tri_tromino_model_look (self, state);
}

static void
tri_tromino_model_finalize (GObject *object)
{
  tromino_trace_unref (TRI_TROMINO_MODEL (object)->status.trace);
  homework_unref (TRI_TROMINO_MODEL (object)->status.homework);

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
  model_class->narrate = tri_tromino_model_narrate;
  model_class->move_to = tri_tromino_model_move_to;
  model_class->demand_steps = tri_tromino_model_demand_steps;
  model_class->write_text = tri_tromino_model_write_text;
  model_class->claim = tri_tromino_model_claim;
  model_class->read_text = tri_tromino_model_read_text;
  model_class->miss = tri_tromino_model_miss;
  model_class->summarise = tri_tromino_model_summarise;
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
  properties[PROP_GRAIN] =
    g_param_spec_enum ("grain", NULL, NULL, TRI_TYPE_TROMINO_GRAIN, TROMINO_GRAIN_TILE, flags);
  properties[PROP_FIGURE] =
    g_param_spec_enum ("figure", NULL, NULL, TRI_TYPE_TROMINO_FIGURE, TROMINO_FIGURE_CODE, flags);
  properties[PROP_LANGUAGE] = g_param_spec_enum ("language", NULL, NULL, TRI_TYPE_TROMINO_LANGUAGE,
                                                 TROMINO_LANGUAGE_PSEUDO, flags);
  properties[PROP_POSSIBLE_HOLES] =
    g_param_spec_boolean ("possible-holes", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tri_tromino_model_init (TriTrominoModel *self)
{
  TrominoState state = tromino_state_initial ();

  tri_playback_set_pace (playback_of (self), STEP_SECONDS);
  become (self, &state);
}

const TrominoStatus *
tri_tromino_model_get_status (TriTrominoModel *self)
{
  g_return_val_if_fail (TRI_IS_TROMINO_MODEL (self), NULL);

  return &self->status;
}

const TrominoState *
tri_tromino_model_get_state (TriTrominoModel *self)
{
  return &tri_tromino_model_get_status (self)->state;
}

void
tri_tromino_model_edit (TriTrominoModel *self, TrominoState state)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  TrominoBoard board = self->status.state.attempt.board;

  if (state.attempt.board.rows != board.rows || state.attempt.board.columns != board.columns ||
      (state.challenge > 0 && state.challenge != self->status.state.challenge)) {
    replace (self, &state);
    return;
  }
  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  become (self, &state);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
}

void
tri_tromino_model_look (TriTrominoModel *self, TrominoState state)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  become (self, &state);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_tromino_model_set_mode (TriTrominoModel *self, TrominoMode mode)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  const TrominoState *state = &self->status.state;
  gboolean shrinks = mode == TROMINO_MODE_TRY && !tromino_area_fits (state->attempt.board);

  if (mode != state->mode)
    tri_tromino_model_edit (self, tromino_edit_set_mode (state, mode));
  if (shrinks)
    tri_puzzle_model_notice (
      TRI_PUZZLE_MODEL (self),
      _ ("Tiles are placed by hand on boards up to 32×32, so the board was made smaller."));
}

void
tri_tromino_model_step_board (TriTrominoModel *self, int by)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  TrominoHomework *homework = self->status.homework;
  gint64 index = (gint64) self->status.homework_index + by;

  if (homework != NULL && index >= 0 && index < homework->readings->len)
    show_homework (self, homework_ref (homework), (guint) index);
}

void
tri_tromino_model_go_to_turn (TriTrominoModel *self, guint64 turn)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  tri_playback_seek (playback_of (self), tromino_trace_position_of_turn (self->status.trace, turn));
}

static void
answer (TriTrominoModel *self, TrominoCell cell)
{
  TrominoStatus *status = &self->status;
  gboolean is_right = tromino_trace_is_answer (status->trace, status->state.position, cell);
  TrominoState state = tromino_edit_answer (&status->state, cell);

  become (self, &state);
  status->reply = is_right ? TROMINO_REPLY_RIGHT : TROMINO_REPLY_WRONG;
  status->reply_cell = cell;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

gboolean
tri_tromino_model_toggle_tile (TriTrominoModel *self, TrominoCell cell)
{
  g_return_val_if_fail (TRI_IS_TROMINO_MODEL (self), FALSE);

  const TrominoState *state = &self->status.state;
  TrominoTile tile;

  if (tromino_status_is_asking (&self->status))
    answer (self, cell);
  else if (state->mode == TROMINO_MODE_TRY &&
           tromino_attempt_find (&state->attempt, cell) >= state->attempt.n_fixed)
    tri_tromino_model_edit (self, tromino_edit_remove (state, cell));
  else if (tromino_status_tile_at (&self->status, cell, &tile))
    tri_tromino_model_edit (self, tromino_edit_place (state, tile));
  else
    return FALSE;
  return TRUE;
}

void
tri_tromino_model_hint (TriTrominoModel *self)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  TrominoState state = self->status.state;

  if (tromino_status_shows_hint (&self->status)) {
    tromino_attempt_follow_hint (&state.attempt, &self->status.review);
    tri_tromino_model_edit (self, state);
  } else if (state.mode == TROMINO_MODE_TRY) {
    self->status.help =
      self->has_nudged || is_stuck (&self->status) ? TROMINO_HELP_HINT : TROMINO_HELP_NUDGE;
    self->has_nudged |= !is_stuck (&self->status);
    tri_tromino_model_look (self, state); /* which reviews again, if that was cancelled */
  }
}

void
tri_tromino_model_call_impossible (TriTrominoModel *self)
{
  g_return_if_fail (TRI_IS_TROMINO_MODEL (self));

  TrominoStatus *status = &self->status;

  if (!tromino_state_is_trying_challenge (&status->state))
    return;
  status->reply = tromino_challenge_kind (status->state.challenge) == TROMINO_CHALLENGE_IMPOSSIBLE
                    ? TROMINO_REPLY_RIGHT
                    : TROMINO_REPLY_WRONG;
  status->help = TROMINO_HELP_NONE;
  tri_tromino_model_look (self, status->state);
}
