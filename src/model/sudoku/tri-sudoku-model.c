#include "model/sudoku/tri-sudoku-model.h"

#include <glib/gi18n-lib.h>

#include "io/sudoku/mistyped.h"
#include "io/sudoku/reader.h"
#include "io/sudoku/writer.h"
#include "model/sudoku/document.h"
#include "model/sudoku/jobs.h"
#include "model/sudoku/marking.h"
#include "model/sudoku/narration.h"
#include "model/sudoku/progress.h"
#include "model/sudoku/upkeep.h"

/* Read within a frame, so that a paste needs no thread. */
#define SHORT_TEXT_BYTES ((gsize) 32 * 1024)

struct _TriSudokuModel {
  TriPuzzleModel parent_instance;

  SudokuStatus status;
  SudokuUpkeep upkeep;
  gboolean attended;
  guint early_presses; /* of Hint, while the hint is being sought */
  gboolean plays_when_ready;
};

/* clang-format off */
G_GNUC_INTERNAL GType tri_sudoku_mode_get_type (void);
G_DEFINE_ENUM_TYPE (TriSudokuMode, tri_sudoku_mode,
                    G_DEFINE_ENUM_VALUE (SUDOKU_MODE_ENTER, "enter"),
                    G_DEFINE_ENUM_VALUE (SUDOKU_MODE_PLAY, "play"),
                    G_DEFINE_ENUM_VALUE (SUDOKU_MODE_EXPLAIN, "explain"))
G_GNUC_INTERNAL GType tri_sudoku_tool_get_type (void);
G_DEFINE_ENUM_TYPE (TriSudokuTool, tri_sudoku_tool,
                    G_DEFINE_ENUM_VALUE (SUDOKU_TOOL_DIGIT, "digit"),
                    G_DEFINE_ENUM_VALUE (SUDOKU_TOOL_CORNER, "corner"),
                    G_DEFINE_ENUM_VALUE (SUDOKU_TOOL_COLOUR, "colour"),
                    G_DEFINE_ENUM_VALUE (SUDOKU_TOOL_NOTE_COLOUR, "note-colour"),
                    G_DEFINE_ENUM_VALUE (SUDOKU_TOOL_LIGHT, "light"))
/* clang-format on */

G_DEFINE_FINAL_TYPE (TriSudokuModel, tri_sudoku_model, TRI_TYPE_PUZZLE_MODEL)

/* The options that are boolean properties. */
static const struct {
  const char *name;
  glong offset;
} switches[] = {
  { "notes-mode", G_STRUCT_OFFSET (SudokuOptions, notes_mode) },
  { "by-eye", G_STRUCT_OFFSET (SudokuOptions, by_eye) },
  { "by-link", G_STRUCT_OFFSET (SudokuOptions, by_link) },
  { "paused", G_STRUCT_OFFSET (SudokuOptions, paused) },
  { "listing", G_STRUCT_OFFSET (SudokuOptions, lists_steps) },
  { "lists-links", G_STRUCT_OFFSET (SudokuOptions, lists_links) },
  { "digit-first", G_STRUCT_OFFSET (SudokuOptions, digit_first) },
  { "lights-pairs", G_STRUCT_OFFSET (SudokuOptions, lights_pairs) },
  { "centre-notes", G_STRUCT_OFFSET (SudokuOptions, centres_notes) },
};

enum {
  PROP_MODE = 1,
  PROP_TOOL,
  PROP_TECHNIQUES_OFF,
  PROP_FIRST_SWITCH,
  N_PROPS = PROP_FIRST_SWITCH + G_N_ELEMENTS (switches)
};

static GParamSpec *properties[N_PROPS];
static guint won_signal;

static gboolean *
switch_of (SudokuOptions *options, guint prop_id)
{
  g_assert (prop_id >= PROP_FIRST_SWITCH && prop_id < N_PROPS);
  return G_STRUCT_MEMBER_P (options, switches[prop_id - PROP_FIRST_SWITCH].offset);
}

static TriPlayback *
playback_of (TriSudokuModel *self)
{
  return tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (self));
}

static TriWorker *
worker_of (TriSudokuModel *self)
{
  return tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (self));
}

static void
lead_playback (TriSudokuModel *self)
{
  guint64 length = sudoku_status_get_length (&self->status);
  guint64 position = sudoku_status_get_position (&self->status);
  SudokuShownStep chain = sudoku_status_chain (&self->status);

  /* A link that was chosen in the list need not be one of the playback's positions. */
  if (chain.step == NULL || chain.link > chain.step->n_links)
    sudoku_status_set_position (&self->status, position);
  tri_playback_set_pace (playback_of (self), sudoku_status_get_pace (&self->status));
  if (length != tri_playback_get_length (playback_of (self)) ||
      position != tri_playback_get_position (playback_of (self)))
    tri_playback_reset (playback_of (self), length, position);
}

static void
on_found (gpointer data, SudokuFound found)
{
  TriSudokuModel *self = data;
  guint presses = found == SUDOKU_FOUND_HINT && self->status.hint != NULL ? self->early_presses : 0;

  if (found != SUDOKU_FOUND_OTHER)
    lead_playback (self);
  tri_puzzle_model_changed (data);
  if (found == SUDOKU_FOUND_STEPS && self->plays_when_ready)
    tri_playback_set_playing (playback_of (self), TRUE);
  for (; presses > 0; presses--)
    tri_sudoku_model_hint (self);
}

static void
open_collection (TriSudokuModel *self, SudokuCollection *collection)
{
  g_autofree char *left_out = sudoku_narrate_left_out (collection);
  SudokuState state = sudoku_edit_open_collection (&self->status.state, collection);
  gboolean resumes = FALSE;

  if (state.list != NULL && state.list->collection == collection) {
    g_autoptr (GPtrArray) recent = tri_puzzle_model_recall (TRI_PUZZLE_MODEL (self));

    state.list->name = g_strdup (tri_puzzle_model_get_source (TRI_PUZZLE_MODEL (self)));
    resumes = sudoku_progress_resume (&state, &self->status.state, recent);
  }
  tri_sudoku_model_replace (self, state);
  if (resumes)
    tri_puzzle_model_notice (TRI_PUZZLE_MODEL (self), _ ("Your progress in this list is back."));
  if (left_out != NULL)
    tri_puzzle_model_notice (TRI_PUZZLE_MODEL (self), left_out);
}

static void
receive_reading (gpointer self, gpointer result, gboolean last)
{
  SudokuReading *reading = result;

  if (reading->collection != NULL)
    open_collection (self, reading->collection);
  else
    tri_puzzle_model_notice (self, reading->error->message);
  sudoku_reading_free (reading);
}

static void
seek_hint (TriSudokuModel *self)
{
  self->early_presses = 0;
  sudoku_upkeep_seek_hint (&self->upkeep);
}

static void
run_stopwatch (TriSudokuModel *self)
{
  SudokuState *state = &self->status.state;

  sudoku_stopwatch_set_running (&state->stopwatch,
                                self->attended && state->mode == SUDOKU_MODE_PLAY &&
                                  !state->options.paused && !sudoku_game_is_won (&state->game) &&
                                  sudoku_grid_count_filled (&state->game.record.givens) > 0);
}

/* The one way in which the state changes: the rest of the status and the playback follow it. */
static void
become (TriSudokuModel *self, SudokuState state)
{
  g_auto (SudokuState) old = self->status.state;

  self->status.state = state;
  self->plays_when_ready = FALSE;
  sudoku_upkeep_follow_state (&self->upkeep, &old.game.record.givens);
  run_stopwatch (self);
  lead_playback (self);

  if (state.mode != old.mode)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
  if (state.options.tool != old.options.tool)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOOL]);
  if (state.options.techniques != old.options.techniques)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TECHNIQUES_OFF]);
  for (guint prop_id = PROP_FIRST_SWITCH; prop_id < N_PROPS; prop_id++)
    if (*switch_of (&state.options, prop_id) != *switch_of (&old.options, prop_id))
      g_object_notify_by_pspec (G_OBJECT (self), properties[prop_id]);
}

static void
set_hint_presses (TriSudokuModel *self, guint presses)
{
  SudokuOptions options = self->status.state.options;

  options.hint_presses = presses;
  options.copying = FALSE;
  tri_sudoku_model_set_options (self, options);
}

static GBytes *
tri_sudoku_model_capture (TriPuzzleModel *model)
{
  return sudoku_state_capture (&TRI_SUDOKU_MODEL (model)->status.state);
}

static void
tri_sudoku_model_restore (TriPuzzleModel *model, GBytes *captured)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);

  become (self, sudoku_state_restore (&self->status.state, captured));
}

static void
tri_sudoku_model_solve (TriPuzzleModel *model)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);

  if (self->status.solutions.count == 0 || self->status.verdict == SUDOKU_VERDICT_CLASH) {
    tri_sudoku_model_set_mode (self, SUDOKU_MODE_ENTER);
    tri_puzzle_model_notice (model, _ ("This puzzle has no solution. Check the marked givens."));
  } else {
    tri_sudoku_model_edit (
      self, sudoku_edit_explain_at (&self->status.state, (SudokuPlace){ SUDOKU_PLACE_END, 0 }));
  }
}

static void
tri_sudoku_model_clear (TriPuzzleModel *model)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);

  become (self, sudoku_edit_clear (&self->status.state));
}

static TriNarration
tri_sudoku_model_narrate (TriPuzzleModel *model)
{
  return sudoku_narrate (&TRI_SUDOKU_MODEL (model)->status);
}

static void
tri_sudoku_model_move_to (TriPuzzleModel *model, guint64 position)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);

  sudoku_status_set_position (&self->status, position);
  tri_playback_set_pace (playback_of (self), sudoku_status_get_pace (&self->status));
  sudoku_upkeep_follow_search (&self->upkeep);
}

static void
tri_sudoku_model_demand_steps (TriPuzzleModel *model, gboolean play)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);
  const SudokuState *state = &self->status.state;
  /* A clicker may run ahead of the trace that it asked for. */
  guint step = sudoku_upkeep_awaits_trace (&self->upkeep) && state->place.step != SUDOKU_PLACE_END
                 ? state->place.step
                 : 0;

  if (sudoku_status_is_watching (&self->status)) {
    SudokuWatching watching = state->options.watching;

    watching.step += !play;
    tri_sudoku_model_look (self, sudoku_edit_watch (state, watching));
    self->plays_when_ready = play;
    return;
  }
  /* A player gets a step for asking, but never all the answers from a stray key. */
  if (self->status.verdict != SUDOKU_VERDICT_UNIQUE || (play && state->mode == SUDOKU_MODE_PLAY))
    return;
  tri_sudoku_model_look (self, sudoku_edit_explain_at (state, (SudokuPlace){ step + !play, 0 }));
  self->plays_when_ready = play;
  if (play && self->status.trace != NULL)
    tri_playback_set_playing (playback_of (self), TRUE);
}

static char *
tri_sudoku_model_write_text (TriPuzzleModel *model, GError **error)
{
  SudokuRecord shown = sudoku_status_shown (&TRI_SUDOKU_MODEL (model)->status);

  return sudoku_write (&shown, SUDOKU_FORMAT_LINE);
}

static TriClaim
tri_sudoku_model_claim (GBytes *text)
{
  return sudoku_text_probe (text) ? TRI_CLAIM_SURE : TRI_CLAIM_NONE;
}

static gboolean
tri_sudoku_model_read_text (TriPuzzleModel *model, GBytes *text, GError **error)
{
  static const TriJobKind reading_job = { sudoku_job_read, receive_reading,
                                          (GDestroyNotify) g_bytes_unref, sudoku_reading_free };
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);

  if (g_bytes_get_size (text) > SHORT_TEXT_BYTES) {
    tri_worker_start (worker_of (self), &reading_job, g_bytes_ref (text), self,
                      _ ("Reading the puzzles…"));
    return TRUE;
  }

  g_autoptr (GError) refusal = NULL;
  g_autoptr (SudokuCollection) collection = sudoku_collection_read_bytes (text, NULL, &refusal);
  SudokuRecord record;
  SudokuOddities oddities;

  if (collection != NULL) {
    open_collection (self, collection);
  } else if (sudoku_read_mistyped (text, &record, &oddities)) {
    tri_sudoku_model_replace (self,
                              sudoku_edit_open_mistyped (&self->status.state, &record, &oddities));
  } else {
    g_propagate_error (error, g_steal_pointer (&refusal));
    return FALSE;
  }
  return TRUE;
}

static char *
tri_sudoku_model_summarise (TriPuzzleModel *model)
{
  return sudoku_progress_summarise (&TRI_SUDOKU_MODEL (model)->status.state);
}

static void
tri_sudoku_model_save (TriPuzzleModel *model, GKeyFile *document, const char *group)
{
  sudoku_document_write (&TRI_SUDOKU_MODEL (model)->status.state, document, group);
}

static void
tri_sudoku_model_save_rest (TriPuzzleModel *model, GKeyFile *document, const char *group)
{
  sudoku_document_write_other_list (&TRI_SUDOKU_MODEL (model)->status.state, document, group);
}

static gboolean
tri_sudoku_model_load (TriPuzzleModel *model, GKeyFile *document, const char *group, GError **error)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);
  KeyReader keys = { document, group };
  g_auto (SudokuState) state = sudoku_document_read (&keys, &self->status.state);

  if (!key_reader_finish (&keys, error))
    return FALSE;
  tri_sudoku_model_replace (self, sudoku_state_copy (&state));
  if (state.options.hint_presses > 0 && self->status.hint == NULL)
    seek_hint (self);
  return TRUE;
}

static void
tri_sudoku_model_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  SudokuState *state = &TRI_SUDOKU_MODEL (object)->status.state;

  if (prop_id == PROP_MODE)
    g_value_set_enum (value, state->mode);
  else if (prop_id == PROP_TOOL)
    g_value_set_enum (value, state->options.tool);
  else if (prop_id == PROP_TECHNIQUES_OFF)
    g_value_take_boxed (value, sudoku_techniques_list_off (state->options.techniques));
  else
    g_value_set_boolean (value, *switch_of (&state->options, prop_id));
}

static void
tri_sudoku_model_set_property (GObject *object, guint prop_id, const GValue *value,
                               GParamSpec *pspec)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (object);
  SudokuOptions options = self->status.state.options;

  if (prop_id == PROP_MODE) {
    tri_sudoku_model_set_mode (self, g_value_get_enum (value));
  } else if (prop_id == PROP_TOOL) {
    options.tool = g_value_get_enum (value);
    tri_sudoku_model_set_options (self, options);
  } else if (prop_id == PROP_TECHNIQUES_OFF) {
    tri_sudoku_model_set_techniques (self, sudoku_techniques_without (g_value_get_boxed (value)));
  } else {
    *switch_of (&options, prop_id) = g_value_get_boolean (value);
    tri_sudoku_model_set_options (self, options);
  }
}

static void
tri_sudoku_model_dispose (GObject *object)
{
  sudoku_upkeep_clear (&TRI_SUDOKU_MODEL (object)->upkeep);

  G_OBJECT_CLASS (tri_sudoku_model_parent_class)->dispose (object);
}

static void
tri_sudoku_model_finalize (GObject *object)
{
  sudoku_status_clear (&TRI_SUDOKU_MODEL (object)->status);

  G_OBJECT_CLASS (tri_sudoku_model_parent_class)->finalize (object);
}

static void
tri_sudoku_model_class_init (TriSudokuModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TriPuzzleModelClass *model_class = TRI_PUZZLE_MODEL_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  SudokuOptions defaults = sudoku_state_initial ().options;

  object_class->get_property = tri_sudoku_model_get_property;
  object_class->set_property = tri_sudoku_model_set_property;
  object_class->dispose = tri_sudoku_model_dispose;
  object_class->finalize = tri_sudoku_model_finalize;

  model_class->id = "sudoku";
  model_class->capture = tri_sudoku_model_capture;
  model_class->restore = tri_sudoku_model_restore;
  model_class->solve = tri_sudoku_model_solve;
  model_class->clear = tri_sudoku_model_clear;
  model_class->narrate = tri_sudoku_model_narrate;
  model_class->move_to = tri_sudoku_model_move_to;
  model_class->demand_steps = tri_sudoku_model_demand_steps;
  model_class->write_text = tri_sudoku_model_write_text;
  model_class->claim = tri_sudoku_model_claim;
  model_class->read_text = tri_sudoku_model_read_text;
  model_class->summarise = tri_sudoku_model_summarise;
  model_class->save = tri_sudoku_model_save;
  model_class->save_rest = tri_sudoku_model_save_rest;
  model_class->load = tri_sudoku_model_load;

  properties[PROP_MODE] =
    g_param_spec_enum ("mode", NULL, NULL, tri_sudoku_mode_get_type (), SUDOKU_MODE_ENTER, flags);
  properties[PROP_TOOL] =
    g_param_spec_enum ("tool", NULL, NULL, tri_sudoku_tool_get_type (), SUDOKU_TOOL_DIGIT, flags);
  properties[PROP_TECHNIQUES_OFF] =
    g_param_spec_boxed ("techniques-off", NULL, NULL, G_TYPE_STRV, flags);
  for (guint prop_id = PROP_FIRST_SWITCH; prop_id < N_PROPS; prop_id++)
    properties[prop_id] = g_param_spec_boolean (switches[prop_id - PROP_FIRST_SWITCH].name, NULL,
                                                NULL, *switch_of (&defaults, prop_id), flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  won_signal = g_signal_new ("won", TRI_TYPE_SUDOKU_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
}

static void
tri_sudoku_model_init (TriSudokuModel *self)
{
  self->status.state = sudoku_state_initial ();
  sudoku_upkeep_init (&self->upkeep, &self->status, worker_of (self), on_found, self);
}

const SudokuStatus *
tri_sudoku_model_get_status (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), NULL);

  return &self->status;
}

const SudokuState *
tri_sudoku_model_get_state (TriSudokuModel *self)
{
  return &tri_sudoku_model_get_status (self)->state;
}

void
tri_sudoku_model_look (TriSudokuModel *self, SudokuState state)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  become (self, state);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_sudoku_model_edit (TriSudokuModel *self, SudokuState state)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  const SudokuGame *before = &self->status.state.game;
  gboolean wins = state.mode == SUDOKU_MODE_PLAY && sudoku_game_is_won (&state.game) &&
                  !sudoku_game_is_won (before) &&
                  sudoku_grid_equal (&state.game.record.givens, &before->record.givens);

  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  become (self, state);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
  if (wins)
    g_signal_emit (self, won_signal, 0);
}

void
tri_sudoku_model_replace (TriSudokuModel *self, SudokuState state)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  TriPuzzleModel *model = TRI_PUZZLE_MODEL (self);

  tri_puzzle_model_begin_edit (model);
  if (sudoku_state_loses_work (&self->status.state, &state))
    tri_puzzle_model_mark_discarding (model, state.list == NULL && self->status.state.list != NULL
                                               ? _ ("The list was closed.")
                                               : _ ("Your game was replaced."));
  else if (!sudoku_state_is_in_list (&self->status.state)) /* or else the list keeps the game */
    tri_puzzle_model_mark_discarding (model, NULL);
  become (self, state);
  tri_puzzle_model_end_edit (model);
}

void
tri_sudoku_model_set_mode (TriSudokuModel *self, SudokuMode mode)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  if (mode != self->status.state.mode)
    tri_sudoku_model_look (self, sudoku_edit_set_mode (&self->status.state, mode));
}

void
tri_sudoku_model_set_cursor (TriSudokuModel *self, int cell)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));
  g_return_if_fail (cell >= 0 && cell < SUDOKU_CELLS);

  tri_sudoku_model_look (self, sudoku_edit_select (&self->status.state, SUDOKU_NO_CELLS, cell));
}

void
tri_sudoku_model_set_options (TriSudokuModel *self, SudokuOptions options)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  tri_sudoku_model_look (self, sudoku_edit_set_options (&self->status.state, options));
}

void
tri_sudoku_model_set_paused (TriSudokuModel *self, gboolean paused)
{
  SudokuOptions options = tri_sudoku_model_get_state (self)->options;

  if (options.paused == !!paused)
    return;
  options.paused = !!paused;
  tri_sudoku_model_set_options (self, options);
}

void
tri_sudoku_model_set_techniques (TriSudokuModel *self, SudokuTechniques techniques)
{
  SudokuOptions options = tri_sudoku_model_get_state (self)->options;

  if (options.techniques == techniques)
    return;
  options.techniques = techniques;
  tri_sudoku_model_set_options (self, options);
}

void
tri_sudoku_model_set_attended (TriSudokuModel *self, gboolean attended)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  const SudokuStopwatch *stopwatch = &self->status.state.stopwatch;
  gboolean was_running = stopwatch->running_since != 0;

  self->attended = attended;
  run_stopwatch (self);
  if (was_running != (stopwatch->running_since != 0))
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_sudoku_model_hint (TriSudokuModel *self)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  const SudokuStatus *status = &self->status;

  tri_sudoku_model_set_mode (self, SUDOKU_MODE_PLAY);
  if (status->state.options.paused) {
    tri_sudoku_model_set_paused (self, FALSE);
  } else if (sudoku_upkeep_awaits_hint (&self->upkeep)) {
    self->early_presses++;
  } else if (status->hint == NULL) {
    set_hint_presses (self, 1);
    seek_hint (self);
  } else if (status->hint->step == NULL && !sudoku_status_hint_is_mistake (status)) {
    set_hint_presses (self, 0);
  } else if (sudoku_status_hint_stage (status) != SUDOKU_HINT_PROOF) {
    set_hint_presses (self, status->state.options.hint_presses + 1);
  } else {
    tri_sudoku_model_edit (
      self, sudoku_edit_apply_hint (&status->state, status->hint, sudoku_status_solution (status)));
  }
}

void
tri_sudoku_model_dismiss_hint (TriSudokuModel *self)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  set_hint_presses (self, 0);
}

void
tri_sudoku_model_show_open_step (TriSudokuModel *self, guint index)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));
  g_return_if_fail (self->status.open_steps != NULL && index < self->status.open_steps->len);

  SudokuStatus *status = &self->status;
  SudokuHint hint = { SUDOKU_HINT_STEP, sudoku_step_copy (status->open_steps->pdata[index]) };

  tri_worker_cancel (worker_of (self));
  sudoku_status_drop_hint (status);
  status->hint = g_memdup2 (&hint, sizeof hint);
  status->open_index = (int) index;
  set_hint_presses (self, SUDOKU_HINT_PROOF + 1);
}

void
tri_sudoku_model_show_link (TriSudokuModel *self, int link)
{
  const SudokuStatus *status = tri_sudoku_model_get_status (self);
  const SudokuStep *chain = sudoku_status_chain (status).step;
  SudokuPlace place = { status->state.place.step, (guint) link };

  if (chain == NULL || link < 0 || link > chain->n_links)
    return;
  if (status->hint != NULL)
    tri_playback_seek (playback_of (self), place.link);
  else
    tri_sudoku_model_look (self, sudoku_edit_explain_at (&status->state, place));
}
