#include "model/cube/tri-cube-model.h"

#include <glib/gi18n-lib.h>

#include "io/cube/reader.h"
#include "io/table-cache.h"
#include "model/cube/narration.h"
#include "model/cube/search.h"
#include "words/cube/diagnosis.h"

/* Time to find the side, turn it and look back at the screen. */
#define SECONDS_PER_MOVE 2.5

/* What was asked of the playback before there was a solution. */
typedef enum {
  DEMAND_NONE,
  DEMAND_STEP,
  DEMAND_PLAY,
} Demand;

struct _TriCubeModel {
  TriPuzzleModel parent_instance;

  CubeStatus status;
  CubeMode announced_mode;
  gboolean solving; /* the worker's job, if it has one, is a search for a solution */
  Demand demand;
};

G_DEFINE_ENUM_TYPE (TriCubeMode, tri_cube_mode, G_DEFINE_ENUM_VALUE (CUBE_MODE_PAINT, "paint"),
                    G_DEFINE_ENUM_VALUE (CUBE_MODE_TURN, "turn"),
                    G_DEFINE_ENUM_VALUE (CUBE_MODE_FOLLOW, "follow"))

G_DEFINE_FINAL_TYPE (TriCubeModel, tri_cube_model, TRI_TYPE_PUZZLE_MODEL)

enum {
  PROP_MODE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static TriPlayback *
playback_of (TriCubeModel *self)
{
  return tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (self));
}

static TriWorker *
worker_of (TriCubeModel *self)
{
  return tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (self));
}

/* Brings the status and the playback into line with the record. */
static void
review (TriCubeModel *self)
{
  const CubeRecord *record = &self->status.record;

  cube_status_review (&self->status);
  tri_playback_reset (playback_of (self),
                      record->solution != NULL ? record->solution->moves->len : 0,
                      record->position);
  tri_playback_set_on_demand (playback_of (self),
                              cube_status_situation (&self->status) == CUBE_SITUATION_READY);
}

static void
forget_search (TriCubeModel *self)
{
  self->solving = self->status.too_far = self->status.has_frontiers = FALSE;
  self->demand = DEMAND_NONE;
  g_clear_pointer (&self->status.remark, g_free);
}

static void
take_record (TriCubeModel *self, CubeRecord *record)
{
  forget_search (self);
  cube_record_clear (&self->status.record);
  self->status.record = *record;
  record->solution = NULL;
  review (self);
}

static void
on_changed (TriCubeModel *self)
{
  if (self->announced_mode == self->status.record.mode)
    return;
  self->announced_mode = self->status.record.mode;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
}

static void
on_position_changed (TriCubeModel *self)
{
  CubeRecord *record = &self->status.record;
  guint position = (guint) tri_playback_get_position (playback_of (self));

  if (position == record->position)
    return;
  /* From the first step on, the answer never changes under the person's hands. */
  tri_worker_cancel (worker_of (self));
  record->position = position;
  record->mode = CUBE_MODE_FOLLOW;
  cube_status_review (&self->status);
}

static void
deliver_news (gpointer receiver, gpointer result, gboolean last)
{
  TriCubeModel *self = receiver;
  g_autoptr (CubeSearchNews) news = result;
  CubeRecord *record = &self->status.record;

  if (news->has_frontiers) {
    /* The net that is painted on leaves no room for their chart. */
    if (!self->status.has_frontiers && record->mode == CUBE_MODE_PAINT)
      record->mode = CUBE_MODE_TURN;
    self->status.has_frontiers = TRUE;
    self->status.frontiers = news->frontiers;
  }
  if (news->refusal != NULL) {
    self->status.too_far = TRUE;
    g_free (self->status.remark);
    self->status.remark = g_steal_pointer (&news->refusal);
  }
  if (news->solution != NULL) {
    if (record->solution == NULL)
      record->mode = CUBE_MODE_FOLLOW;
    cube_record_clear (record);
    record->solution = g_steal_pointer (&news->solution);
    record->draft.doubtful = 0;
  }
  review (self);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));

  if (record->solution != NULL && self->demand == DEMAND_STEP)
    tri_playback_forward (playback_of (self));
  else if (record->solution != NULL && self->demand == DEMAND_PLAY)
    tri_playback_set_playing (playback_of (self), TRUE);
}

static gboolean
is_solving (TriCubeModel *self)
{
  return self->solving && tri_worker_get_running (worker_of (self));
}

static void
start_search (TriCubeModel *self)
{
  static const TriJobKind kind = { cube_search_run, deliver_news, g_free, cube_search_news_free };
  const CubeSearchRequest request = { self->status.record.method, self->status.cube,
                                      self->status.names.white };

  forget_search (self);
  self->solving = TRUE;
  tri_worker_start (worker_of (self), &kind, g_memdup2 (&request, sizeof request), self,
                    request.method == CUBE_METHOD_TWO_PHASE ? _ ("Looking for a short solution…")
                                                            : _ ("Looking for a solution…"));
}

static void
tri_cube_model_solve (TriPuzzleModel *model)
{
  TriCubeModel *self = TRI_CUBE_MODEL (model);
  CubeStatus *status = &self->status;

  if (status->record.solution != NULL) {
    status->record.mode = CUBE_MODE_FOLLOW;
  } else if (status->check.fault != CUBE_FAULT_NONE) {
    g_autofree char *fault = cube_fault_words (&status->names, &status->cube, &status->check);

    status->record.mode = CUBE_MODE_PAINT;
    tri_puzzle_model_notice (model, fault);
  } else if (cube_stickers_are_solved (&status->cube)) {
    tri_puzzle_model_notice (model, _ ("This cube is solved, so it needs no moves."));
  } else if (!is_solving (self)) {
    start_search (self);
  }
  tri_puzzle_model_changed (model);
}

static void
on_demanded (TriCubeModel *self, gboolean play)
{
  tri_cube_model_solve (TRI_PUZZLE_MODEL (self));
  self->demand = play ? DEMAND_PLAY : DEMAND_STEP;
}

static void
tri_cube_model_clear (TriPuzzleModel *model)
{
  CubeRecord *record = tri_cube_model_begin_edit (TRI_CUBE_MODEL (model));
  CubeMethodId method = record->method;

  *record = cube_record_blank ();
  record->method = method;
  tri_cube_model_end_edit (TRI_CUBE_MODEL (model));
}

static char *
tri_cube_model_describe (TriPuzzleModel *model)
{
  return cube_narrate_sentence (&TRI_CUBE_MODEL (model)->status);
}

static void
tri_cube_model_save (TriPuzzleModel *model, GKeyFile *document, const char *group)
{
  cube_record_save (&TRI_CUBE_MODEL (model)->status.record, document, group);
}

static gboolean
tri_cube_model_load (TriPuzzleModel *model, GKeyFile *document, const char *group, GError **error)
{
  g_auto (CubeRecord) record = cube_record_blank ();

  if (!cube_record_load (&record, document, group, error))
    return FALSE;
  tri_puzzle_model_begin_edit (model);
  take_record (TRI_CUBE_MODEL (model), &record);
  tri_puzzle_model_end_edit (model);
  return TRUE;
}

static GBytes *
tri_cube_model_capture (TriPuzzleModel *model)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();
  gsize length;
  char *text;

  tri_puzzle_model_save (model, document);
  text = g_key_file_to_data (document, &length, NULL);
  return g_bytes_new_take (text, length);
}

static void
tri_cube_model_restore (TriPuzzleModel *model, GBytes *state)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();

  if (!g_key_file_load_from_bytes (document, state, G_KEY_FILE_NONE, NULL) ||
      !tri_puzzle_model_load (model, document, NULL))
    g_return_if_reached ();
}

static char *
tri_cube_model_write_text (TriPuzzleModel *model, GError **error)
{
  const CubeStatus *status = &TRI_CUBE_MODEL (model)->status;

  if (status->record.solution != NULL)
    return cube_solution_to_string (status->record.solution);
  return cube_status_write_cube (status);
}

static TriClaim
tri_cube_model_claim (GBytes *text)
{
  g_auto (CubeReading) reading = { 0 };

  if (!cube_text_probe (text))
    return TRI_CLAIM_NONE;
  return cube_text_read (text, &reading, NULL) ? TRI_CLAIM_SURE : TRI_CLAIM_PERHAPS;
}

static gboolean
tri_cube_model_read_text (TriPuzzleModel *model, GBytes *text, GError **error)
{
  g_auto (CubeReading) reading = { 0 };

  if (!cube_text_read (text, &reading, error))
    return FALSE;
  tri_cube_model_set_cube (TRI_CUBE_MODEL (model), &reading.cube, 0);
  if (reading.note != NULL)
    tri_puzzle_model_notice (model, reading.note);
  return TRUE;
}

static void
tri_cube_model_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_MODE)
    g_value_set_enum (value, (int) TRI_CUBE_MODEL (object)->status.record.mode);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
tri_cube_model_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_MODE)
    tri_cube_model_set_mode (TRI_CUBE_MODEL (object), g_value_get_enum (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
tri_cube_model_finalize (GObject *object)
{
  TriCubeModel *self = TRI_CUBE_MODEL (object);

  cube_record_clear (&self->status.record);
  g_free (self->status.remark);

  G_OBJECT_CLASS (tri_cube_model_parent_class)->finalize (object);
}

static void
tri_cube_model_class_init (TriCubeModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TriPuzzleModelClass *model_class = TRI_PUZZLE_MODEL_CLASS (klass);

  object_class->get_property = tri_cube_model_get_property;
  object_class->set_property = tri_cube_model_set_property;
  object_class->finalize = tri_cube_model_finalize;

  table_cache_install ();

  model_class->id = "cube";
  model_class->capture = tri_cube_model_capture;
  model_class->restore = tri_cube_model_restore;
  model_class->solve = tri_cube_model_solve;
  model_class->clear = tri_cube_model_clear;
  model_class->describe = tri_cube_model_describe;
  model_class->write_text = tri_cube_model_write_text;
  model_class->claim = tri_cube_model_claim;
  model_class->read_text = tri_cube_model_read_text;
  model_class->save = tri_cube_model_save;
  model_class->load = tri_cube_model_load;

  properties[PROP_MODE] =
    g_param_spec_enum ("mode", NULL, NULL, TRI_TYPE_CUBE_MODE, CUBE_MODE_PAINT,
                       G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tri_cube_model_init (TriCubeModel *self)
{
  self->status.record = cube_record_blank ();
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    self->status.names.name[colour] = cube_colour_name (NULL, colour);
  review (self);

  tri_playback_set_pace (playback_of (self), SECONDS_PER_MOVE);
  g_signal_connect_object (playback_of (self), "notify::position", G_CALLBACK (on_position_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback_of (self), "demanded", G_CALLBACK (on_demanded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
}

TriCubeModel *
tri_cube_model_new (void)
{
  return g_object_new (TRI_TYPE_CUBE_MODEL, NULL);
}

const CubeStatus *
tri_cube_model_get_status (TriCubeModel *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_MODEL (self), NULL);

  return &self->status;
}

void
tri_cube_model_set_mode (TriCubeModel *self, CubeMode mode)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  CubeRecord *record = &self->status.record;
  if (mode == record->mode)
    return;

  if (mode == CUBE_MODE_FOLLOW) {
    tri_cube_model_solve (TRI_PUZZLE_MODEL (self));
  } else if (mode == CUBE_MODE_TURN && cube_draft_is_blank (&record->draft)) {
    tri_cube_model_begin_edit (self);
    record->draft.stickers = cube_draft_solved (&record->draft);
    record->mode = mode;
    tri_cube_model_end_edit (self);
  } else {
    record->mode = mode;
    self->status.previewed = -1;
    tri_playback_set_playing (playback_of (self), FALSE);
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
  }
}

void
tri_cube_model_set_names (TriCubeModel *self, const CubeColourNames *names)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  self->status.names = *names;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_set_brush (TriCubeModel *self, CubeColour brush)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  self->status.brush = brush;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_set_cursor (TriCubeModel *self, int sticker)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));
  g_return_if_fail (sticker >= 0 && sticker < CUBE_N_STICKERS);

  self->status.record.cursor = sticker;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_preview (TriCubeModel *self, int repair)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));
  g_return_if_fail (repair >= -1 && repair < self->status.repairs.n);

  self->status.previewed = repair;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_set_cube (TriCubeModel *self, const CubeStickers *cube, CubeStickerSet doubtful)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  const CubeStickers copy = *cube; /* it may be part of the status */
  CubeRecord *record = tri_cube_model_begin_edit (self);
  record->draft.stickers = copy;
  record->draft.doubtful = doubtful;
  if (doubtful != 0 || !cube_is_solvable (&copy))
    record->mode = CUBE_MODE_PAINT;
  tri_cube_model_end_edit (self);
}

void
tri_cube_model_set_method (TriCubeModel *self, CubeMethodId method)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  CubeRecord *record = &self->status.record;
  if (method == record->method)
    return;

  if (record->solution == NULL && !is_solving (self) && !self->status.too_far) {
    record->method = method;
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
    return;
  }
  CubeStickers cube = cube_status_cube_to_solve (&self->status);
  tri_cube_model_begin_edit (self);
  record->draft.stickers = cube;
  record->method = method;
  tri_cube_model_end_edit (self);
  tri_cube_model_solve (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_set_remark (TriCubeModel *self, const char *remark)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  g_free (self->status.remark);
  self->status.remark = g_strdup (remark);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

CubeRecord *
tri_cube_model_begin_edit (TriCubeModel *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_MODEL (self), NULL);

  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  forget_search (self);
  cube_record_drop_solution (&self->status.record);
  self->status.previewed = -1;
  return &self->status.record;
}

void
tri_cube_model_end_edit (TriCubeModel *self)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  review (self);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
}
