#include "model/sudoku/tri-sudoku-model.h"

#include <string.h>

#include "model/sudoku/sentence.h"
#include "model/sudoku/shown.h"
#include "model/sudoku/sources.h"
#include "solver/sudoku/generate.h"

struct _TriSudokuModel {
  TriPuzzleModel parent_instance;

  SudokuState state;
  SudokuOutlook outlook; /* its techniques are the chosen ones; a document's lesson may differ */
  SudokuMode typing_mode;
  SudokuStopwatch stopwatch;
  gboolean attended;

  TriSudokuCheck *check;
  TriSudokuLesson *lesson;
  TriSudokuCoach *coach;
  TriSudokuShelf *shelf;
};

G_DEFINE_FINAL_TYPE (TriSudokuModel, tri_sudoku_model, TRI_TYPE_PUZZLE_MODEL)

enum {
  PROP_MODE = 1,
  PROP_NOTES_MODE,
  PROP_BY_EYE,
  PROP_BY_LINK,
  PROP_PAUSED,
  PROP_LISTING,
  PROP_TECHNIQUES_OFF,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint won_signal;

static void
update_stopwatch (TriSudokuModel *self)
{
  sudoku_stopwatch_set_running (&self->stopwatch,
                                self->attended && self->state.mode == SUDOKU_MODE_PLAY &&
                                  !self->outlook.paused && !tri_sudoku_model_is_won (self) &&
                                  sudoku_grid_count_filled (&self->state.game.record.givens) > 0);
}

static SudokuState
present_state (TriSudokuModel *self)
{
  SudokuState state = self->state;

  state.seconds = sudoku_stopwatch_get_seconds (&self->stopwatch);
  if (state.mode == SUDOKU_MODE_EXPLAIN)
    state.place = tri_sudoku_lesson_get_place (self->lesson);
  return state;
}

static void
brief_coach (TriSudokuModel *self)
{
  tri_sudoku_coach_watch (
    self->coach, self->state.mode == SUDOKU_MODE_PLAY ? &self->state.game.record : NULL,
    self->outlook.goal != SUDOKU_NO_GOAL ? sudoku_practice_techniques (self->outlook.goal)
                                         : self->outlook.techniques);
}

static void
set_goal (TriSudokuModel *self, SudokuTechnique goal)
{
  self->outlook.goal = goal;
  brief_coach (self);
}

/* Every change of state comes through here. The caller announces it. */
static void
become (TriSudokuModel *self, const SudokuState *state, SudokuTechniques lesson_techniques)
{
  TriPlayback *playback = tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (self));
  const SudokuGrid *givens = &state->game.record.givens;
  gboolean new_mode = state->mode != self->state.mode;

  /* Whoever hears of the playback hears when the parts agree again. */
  g_object_freeze_notify (G_OBJECT (playback));
  if (state->mode != SUDOKU_MODE_EXPLAIN) {
    tri_sudoku_lesson_close (self->lesson);
    self->typing_mode = state->mode;
  }
  if (memcmp (&state->game, &self->state.game, sizeof state->game) != 0)
    self->outlook.goal = SUDOKU_NO_GOAL;
  self->state = *state;
  tri_sudoku_check_set_givens (self->check, givens);
  brief_coach (self);
  if (state->mode == SUDOKU_MODE_EXPLAIN)
    tri_sudoku_lesson_open (self->lesson, &state->game, lesson_techniques, state->place);
  tri_playback_set_on_demand (playback, tri_sudoku_check_get_solution (self->check) != NULL);
  g_object_thaw_notify (G_OBJECT (playback));

  g_object_set (self, "paused", FALSE, NULL);
  update_stopwatch (self);
  if (new_mode)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
}

static void
edit (TriSudokuModel *self, const SudokuState *state, gboolean restart_stopwatch)
{
  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  if (restart_stopwatch)
    sudoku_stopwatch_reset (&self->stopwatch, state->seconds);
  become (self, state, self->outlook.techniques);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
}

static void
look (TriSudokuModel *self, SudokuMode mode, SudokuPlace place)
{
  SudokuState state = self->state;

  state.mode = mode;
  state.place = place;
  become (self, &state, self->outlook.techniques);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

static void
on_trace_demanded (TriSudokuModel *self, gboolean play)
{
  guint step = tri_sudoku_lesson_get_place (self->lesson).step;

  /* A clicker may run ahead of the trace that it asked for. */
  if (self->state.mode == SUDOKU_MODE_EXPLAIN &&
      tri_worker_get_running (tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (self))))
    tri_sudoku_lesson_go_to (self->lesson,
                             (SudokuPlace){ (step == SUDOKU_PLACE_END ? 0 : step) + !play, 0 });
  else
    look (self, SUDOKU_MODE_EXPLAIN, (SudokuPlace){ !play, 0 });
  if (play)
    tri_sudoku_lesson_play (self->lesson);
}

static GBytes *
tri_sudoku_model_capture (TriPuzzleModel *model)
{
  SudokuState state = present_state (TRI_SUDOKU_MODEL (model));

  return g_bytes_new (&state, sizeof state);
}

static void
tri_sudoku_model_restore (TriPuzzleModel *model, GBytes *bytes)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);
  const SudokuState *state = g_bytes_get_data (bytes, NULL);

  /* Undo gives an earlier game its time back, but turns no clock back within a game. */
  if (!sudoku_grid_equal (&state->game.record.givens, &self->state.game.record.givens) ||
      state->seconds > sudoku_stopwatch_get_seconds (&self->stopwatch))
    sudoku_stopwatch_reset (&self->stopwatch, state->seconds);
  become (self, state, self->outlook.techniques);
}

static void
tri_sudoku_model_solve (TriPuzzleModel *model)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);
  SudokuVerdict verdict = tri_sudoku_check_get_verdict (self->check);
  SudokuState state = self->state;

  if (verdict == SUDOKU_VERDICT_CLASH || verdict == SUDOKU_VERDICT_NO_SOLUTION) {
    tri_sudoku_model_set_mode (self, SUDOKU_MODE_ENTER);
    tri_puzzle_model_notice (model, sudoku_sentence_unsolvable ());
    return;
  }
  state.mode = SUDOKU_MODE_EXPLAIN;
  state.place = (SudokuPlace){ SUDOKU_PLACE_END, 0 };
  edit (self, &state, FALSE);
}

static void
tri_sudoku_model_clear (TriPuzzleModel *model)
{
  edit (TRI_SUDOKU_MODEL (model), &(SudokuState){ .mode = SUDOKU_MODE_ENTER }, TRUE);
}

static char *
tri_sudoku_model_describe (TriPuzzleModel *model)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);

  return sudoku_sentence (self, tri_sudoku_model_get_position (self));
}

static gboolean
tri_sudoku_model_read_text (TriPuzzleModel *model, GBytes *text, GError **error)
{
  return sudoku_source_read (TRI_SUDOKU_MODEL (model), text, error);
}

static void
tri_sudoku_model_save (TriPuzzleModel *model, GKeyFile *document, const char *group)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);
  SudokuState state = present_state (self);
  SudokuOutlook outlook = self->outlook;

  outlook.hint_stage = tri_sudoku_coach_count_advances (self->coach);
  if (state.mode == SUDOKU_MODE_EXPLAIN)
    outlook.techniques = tri_sudoku_lesson_get_techniques (self->lesson);
  sudoku_state_save (&state, &outlook, document, group);
  tri_sudoku_shelf_save (self->shelf, document, group);
}

static gboolean
tri_sudoku_model_load (TriPuzzleModel *model, GKeyFile *document, const char *group, GError **error)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (model);
  SudokuState state;
  SudokuOutlook outlook;

  if (!sudoku_state_load (&state, &outlook, document, group, error) ||
      !tri_sudoku_shelf_load (self->shelf, document, group, error))
    return FALSE;

  tri_puzzle_model_begin_edit (model);
  g_object_set (self, "notes-mode", outlook.notes_mode, "by-eye", outlook.by_eye, "by-link",
                outlook.by_link, NULL);
  self->typing_mode =
    sudoku_game_has_pencil_work (&state.game) ? SUDOKU_MODE_PLAY : SUDOKU_MODE_ENTER;
  sudoku_stopwatch_reset (&self->stopwatch, state.seconds);
  become (self, &state, outlook.techniques);
  set_goal (self, outlook.goal);
  if (state.mode == SUDOKU_MODE_PLAY) {
    g_object_set (self, "paused", outlook.paused, NULL);
    for (guint stage = 0; stage < outlook.hint_stage; stage++)
      tri_sudoku_coach_advance (self->coach);
  }
  tri_puzzle_model_end_edit (model);
  return TRUE;
}

static gboolean *
flag_of (TriSudokuModel *self, guint prop_id)
{
  switch (prop_id) {
  case PROP_NOTES_MODE:
    return &self->outlook.notes_mode;
  case PROP_BY_EYE:
    return &self->outlook.by_eye;
  case PROP_BY_LINK:
    return &self->outlook.by_link;
  default:
    g_assert (prop_id == PROP_PAUSED);
    return &self->outlook.paused;
  }
}

static void
set_techniques (TriSudokuModel *self, SudokuTechniques techniques)
{
  if (self->outlook.techniques == techniques)
    return;
  self->outlook.techniques = techniques;
  look (self, self->state.mode, (SudokuPlace){ 0, 0 });
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TECHNIQUES_OFF]);
}

static void
tri_sudoku_model_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (object);

  if (prop_id == PROP_MODE)
    g_value_set_static_string (value, sudoku_mode_id (self->state.mode));
  else if (prop_id == PROP_LISTING)
    g_value_set_boolean (value, tri_sudoku_coach_get_listing (self->coach));
  else if (prop_id == PROP_TECHNIQUES_OFF)
    g_value_take_boxed (value, sudoku_techniques_list_off (self->outlook.techniques));
  else
    g_value_set_boolean (value, *flag_of (self, prop_id));
}

static void
tri_sudoku_model_set_property (GObject *object, guint prop_id, const GValue *value,
                               GParamSpec *pspec)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (object);
  SudokuMode mode;

  if (prop_id == PROP_MODE) {
    if (sudoku_mode_from_id (g_value_get_string (value), &mode))
      tri_sudoku_model_set_mode (self, mode);
  } else if (prop_id == PROP_LISTING) {
    if (g_value_get_boolean (value))
      tri_sudoku_model_set_mode (self, SUDOKU_MODE_PLAY);
    tri_sudoku_coach_set_listing (self->coach, g_value_get_boolean (value));
    g_object_notify_by_pspec (object, pspec);
  } else if (prop_id == PROP_TECHNIQUES_OFF) {
    set_techniques (self, sudoku_techniques_without (g_value_get_boxed (value)));
  } else if (*flag_of (self, prop_id) != g_value_get_boolean (value)) {
    *flag_of (self, prop_id) = g_value_get_boolean (value);
    tri_sudoku_lesson_set_by_link (self->lesson, self->outlook.by_link);
    update_stopwatch (self);
    g_object_notify_by_pspec (object, pspec);
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
  }
}

static void
tri_sudoku_model_dispose (GObject *object)
{
  TriSudokuModel *self = TRI_SUDOKU_MODEL (object);

  /* First, so that no job delivers to a part that is gone. */
  G_OBJECT_CLASS (tri_sudoku_model_parent_class)->dispose (object);

  g_clear_object (&self->coach);
  g_clear_object (&self->lesson);
  g_clear_object (&self->check);
  g_clear_object (&self->shelf);
}

static void
tri_sudoku_model_class_init (TriSudokuModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  TriPuzzleModelClass *model_class = TRI_PUZZLE_MODEL_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_sudoku_model_get_property;
  object_class->set_property = tri_sudoku_model_set_property;
  object_class->dispose = tri_sudoku_model_dispose;

  model_class->id = "sudoku";
  model_class->capture = tri_sudoku_model_capture;
  model_class->restore = tri_sudoku_model_restore;
  model_class->solve = tri_sudoku_model_solve;
  model_class->clear = tri_sudoku_model_clear;
  model_class->describe = tri_sudoku_model_describe;
  model_class->write_text = sudoku_write_shown;
  model_class->claim = sudoku_source_claim;
  model_class->read_text = tri_sudoku_model_read_text;
  model_class->save = tri_sudoku_model_save;
  model_class->load = tri_sudoku_model_load;

  properties[PROP_MODE] = g_param_spec_string ("mode", NULL, NULL, "enter", flags);
  properties[PROP_NOTES_MODE] = g_param_spec_boolean ("notes-mode", NULL, NULL, FALSE, flags);
  properties[PROP_BY_EYE] = g_param_spec_boolean ("by-eye", NULL, NULL, TRUE, flags);
  properties[PROP_BY_LINK] = g_param_spec_boolean ("by-link", NULL, NULL, FALSE, flags);
  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  properties[PROP_LISTING] = g_param_spec_boolean ("listing", NULL, NULL, FALSE, flags);
  properties[PROP_TECHNIQUES_OFF] =
    g_param_spec_boxed ("techniques-off", NULL, NULL, G_TYPE_STRV, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  won_signal = g_signal_new ("won", TRI_TYPE_SUDOKU_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
}

static void
tri_sudoku_model_init (TriSudokuModel *self)
{
  TriPuzzleModel *model = TRI_PUZZLE_MODEL (self);

  self->outlook = (SudokuOutlook){ .by_eye = TRUE, .techniques = SUDOKU_ALL_TECHNIQUES };
  self->outlook.goal = SUDOKU_NO_GOAL;
  self->check = tri_sudoku_check_new ();
  self->lesson = tri_sudoku_lesson_new (model, self->check);
  self->coach = tri_sudoku_coach_new (model);
  self->shelf = tri_sudoku_shelf_new ();

  g_signal_connect_object (self->check, "learned", G_CALLBACK (tri_puzzle_model_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tri_puzzle_model_get_playback (model), "demanded",
                           G_CALLBACK (on_trace_demanded), self, G_CONNECT_SWAPPED);
}

TriSudokuModel *
tri_sudoku_model_new (void)
{
  return g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
}

TriSudokuCheck *
tri_sudoku_model_get_check (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), NULL);

  return self->check;
}

TriSudokuLesson *
tri_sudoku_model_get_lesson (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), NULL);

  return self->lesson;
}

TriSudokuCoach *
tri_sudoku_model_get_coach (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), NULL);

  return self->coach;
}

TriSudokuShelf *
tri_sudoku_model_get_shelf (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), NULL);

  return self->shelf;
}

const SudokuStopwatch *
tri_sudoku_model_get_stopwatch (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), NULL);

  return &self->stopwatch;
}

const SudokuState *
tri_sudoku_model_get_state (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), NULL);

  return &self->state;
}

const SudokuOutlook *
tri_sudoku_model_get_outlook (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), NULL);

  return &self->outlook;
}

SudokuMode
tri_sudoku_model_get_typing_mode (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), SUDOKU_MODE_ENTER);

  return self->typing_mode;
}

guint64
tri_sudoku_model_get_position (TriSudokuModel *self)
{
  return tri_playback_get_position (tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (self)));
}

gboolean
tri_sudoku_model_is_won (TriSudokuModel *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_MODEL (self), FALSE);

  const SudokuGrid *digits = &self->state.game.record.digits;
  return sudoku_grid_count_filled (digits) == SUDOKU_CELLS &&
         !sudoku_grid_find_clash (digits, NULL);
}

void
tri_sudoku_model_set_mode (TriSudokuModel *self, SudokuMode mode)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  if (self->state.mode != mode)
    look (self, mode, present_state (self).place);
}

void
tri_sudoku_model_set_cursor (TriSudokuModel *self, int cell)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));
  g_return_if_fail (cell >= 0 && cell < SUDOKU_CELLS);

  if (self->state.cursor == cell)
    return;
  self->state.cursor = cell;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_sudoku_model_set_attended (TriSudokuModel *self, gboolean attended)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  gboolean was_running = self->stopwatch.running_since != 0;

  self->attended = attended;
  update_stopwatch (self);
  if (was_running != (self->stopwatch.running_since != 0))
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_sudoku_model_commit (TriSudokuModel *self, const SudokuGame *game, SudokuMode mode, int cursor)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  const SudokuGrid *solution = tri_sudoku_check_get_solution (self->check);
  gboolean same_puzzle = sudoku_grid_equal (&game->record.givens, &self->state.game.record.givens);
  gboolean was_won = tri_sudoku_model_is_won (self);
  SudokuState state = { .game = *game, .mode = mode, .cursor = cursor };

  if (memcmp (game, &self->state.game, sizeof *game) == 0)
    state.place = self->state.place;
  if (same_puzzle && solution != NULL)
    sudoku_state_track_mistakes (&state, &self->state, solution);
  edit (self, &state, !same_puzzle);
  if (mode == SUDOKU_MODE_PLAY && !was_won && tri_sudoku_model_is_won (self))
    g_signal_emit (self, won_signal, 0);
}

void
tri_sudoku_model_open (TriSudokuModel *self, const SudokuRecord *record, SudokuMode mode)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  SudokuState state = { .mode = mode };

  sudoku_game_init (&state.game, record);
  edit (self, &state, TRUE);
}

void
tri_sudoku_model_open_practice (TriSudokuModel *self, const SudokuRecord *record,
                                SudokuTechnique goal)
{
  g_return_if_fail (TRI_IS_SUDOKU_MODEL (self));

  tri_sudoku_model_open (self, record, SUDOKU_MODE_PLAY);
  set_goal (self, goal);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}
