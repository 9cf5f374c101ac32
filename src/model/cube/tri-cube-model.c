#include "model/cube/tri-cube-model.h"

#include <glib/gi18n-lib.h>

#include "io/cube/reader.h"
#include "io/cube/table-cache.h"
#include "model/cube/document.h"
#include "model/cube/jobs.h"
#include "model/cube/move-input.h"
#include "model/cube/narration.h"
#include "model/cube/proving.h"
#include "solver/cube/goal.h"
#include "words/cube/diagnosis.h"

/* Time to find the side, turn it and look back at the screen. */
#define SECONDS_PER_MOVE 2.5
/* A search seldom needs more, so a longer way back from a slip is not worth taking. */
#define FRESH_SOLUTION_MOVES 20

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
  Demand demand;
  TriWorker *reviewer; /* works out the slow parts of the status */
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

static void review_status (TriCubeModel *self);

static void
receive_repairs (gpointer receiver, gpointer result, gboolean last)
{
  CubeStatus *status = &TRI_CUBE_MODEL (receiver)->status;
  g_autofree CubeRepairs *repairs = result;

  status->repairs = *repairs;
  status->wants_repairs = FALSE;
  tri_puzzle_model_changed (receiver);
}

static void
receive_plan (gpointer receiver, gpointer plan, gboolean last)
{
  CubePractice *practice = &TRI_CUBE_MODEL (receiver)->status.practice;

  cube_solution_free (practice->plan);
  practice->plan = plan;
  review_status (receiver);
  tri_puzzle_model_changed (receiver);
}

static void
review_status (TriCubeModel *self)
{
  static const TriJobKind repairing = { cube_job_find_repairs, receive_repairs, g_free, g_free };
  static const TriJobKind planning = { cube_job_plan_lesson, receive_plan, g_free,
                                       (GDestroyNotify) cube_solution_free };
  CubeStatus *status = &self->status;

  tri_worker_cancel (self->reviewer);
  cube_status_review (status);
  if (status->wants_repairs) {
    tri_worker_start (self->reviewer, &repairing, g_memdup2 (&status->cube, sizeof status->cube),
                      self, NULL);
  } else if (cube_status_situation (status) == CUBE_SITUATION_PRACTISING &&
             status->practice.verdict == CUBE_PRACTICE_PLANNING) {
    const CubeLessonRequest request = { status->state.lesson, status->state.plan_start };

    tri_worker_start (self->reviewer, &planning, g_memdup2 (&request, sizeof request), self, NULL);
  }
}

/* Brings the status and the playback into line with the state. */
static void
review (TriCubeModel *self)
{
  const CubeState *state = &self->status.state;

  review_status (self);
  tri_playback_reset (playback_of (self), state->solution != NULL ? state->solution->moves->len : 0,
                      state->position);
}

static void
forget_search (TriCubeModel *self)
{
  cube_status_forget_search (&self->status);
  self->demand = DEMAND_NONE;
}

/* Takes the state. */
static void
become (TriCubeModel *self, CubeState state)
{
  forget_search (self);
  cube_state_clear (&self->status.state);
  self->status.state = state;
  review (self);
}

static void
on_changed (TriCubeModel *self)
{
  if (self->announced_mode == self->status.state.mode)
    return;
  self->announced_mode = self->status.state.mode;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODE]);
}

static void
tri_cube_model_move_to (TriPuzzleModel *model, guint64 position)
{
  TriCubeModel *self = TRI_CUBE_MODEL (model);
  CubeState *state = &self->status.state;
  gboolean is_step =
    position == state->position + 1 && !tri_playback_get_playing (playback_of (self));

  /* From the first step on, the answer never changes under the person's hands. */
  tri_worker_cancel (worker_of (self));
  state->mode = CUBE_MODE_FOLLOW;
  /* A step from a pause leads to the move that the pause stood ahead of. */
  if (is_step && state->pausing) {
    state->pausing = FALSE;
    review (self);
    return;
  }
  state->position = (guint) position;
  state->resumed = CUBE_NOT_RESUMED;
  state->pausing = is_step && cube_method_get (state->method)->is_human &&
                   cube_solution_ends_stage (state->solution, state->position);
  review_status (self);
}

static void
receive_news (gpointer receiver, gpointer result, gboolean last)
{
  TriCubeModel *self = receiver;
  g_autoptr (CubeSearchNews) news = result;
  const CubeState *state = &self->status.state;

  cube_status_take_news (&self->status, news);
  review (self);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));

  if (state->solution != NULL && self->demand == DEMAND_STEP)
    tri_playback_forward (playback_of (self));
  else if (state->solution != NULL && self->demand == DEMAND_PLAY)
    tri_playback_set_playing (playback_of (self), TRUE);
}

static const TriJobKind search_job = { cube_job_solve, receive_news, g_free,
                                       cube_search_news_free };

static gboolean
is_solving (TriCubeModel *self)
{
  return tri_worker_is_doing (worker_of (self), &search_job);
}

static void
on_running_changed (TriCubeModel *self)
{
  if (!is_solving (self) && cube_status_awaits_proof (&self->status))
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

static const char *
search_label (CubeMethodId method)
{
  /* The guide card shows how a proof is going, and stops it. */
  if (method == CUBE_METHOD_OPTIMAL)
    return NULL;
  return cube_method_get (method)->improves ? _ ("Looking for a short solution…")
                                            : _ ("Looking for a solution…");
}

static void
start_search (TriCubeModel *self, const CubeStickers *cube)
{
  const CubeSearchRequest request = { self->status.state.method, *cube, self->status.cross_colour };

  forget_search (self);
  tri_worker_start (worker_of (self), &search_job, g_memdup2 (&request, sizeof request), self,
                    search_label (request.method));
}

static void
tri_cube_model_solve (TriPuzzleModel *model)
{
  TriCubeModel *self = TRI_CUBE_MODEL (model);
  CubeStatus *status = &self->status;

  if (status->state.solution != NULL) {
    status->state.mode = CUBE_MODE_FOLLOW;
  } else if (status->check.fault != CUBE_FAULT_NONE) {
    g_autofree char *fault = cube_first_fault_words (&status->names, &status->cube, &status->check);

    status->state.mode = CUBE_MODE_PAINT;
    tri_puzzle_model_notice (model, fault);
  } else if (cube_stickers_are_solved (&status->cube)) {
    tri_puzzle_model_notice (model, _ ("This cube is solved, so it needs no moves."));
  } else if (!is_solving (self)) {
    start_search (self, &status->cube);
  }
  tri_puzzle_model_changed (model);
}

static void
tri_cube_model_demand_steps (TriPuzzleModel *model, gboolean play)
{
  TriCubeModel *self = TRI_CUBE_MODEL (model);

  if (cube_status_situation (&self->status) != CUBE_SITUATION_READY)
    return;
  tri_cube_model_solve (model);
  self->demand = play ? DEMAND_PLAY : DEMAND_STEP;
}

static void
tri_cube_model_clear (TriPuzzleModel *model)
{
  TriCubeModel *self = TRI_CUBE_MODEL (model);

  become (self, cube_edit_clear (&self->status.state));
}

static TriNarration
tri_cube_model_narrate (TriPuzzleModel *model)
{
  TriCubeModel *self = TRI_CUBE_MODEL (model);

  self->status.improving = is_solving (self);
  return cube_narrate (&self->status);
}

static void
tri_cube_model_save (TriPuzzleModel *model, GKeyFile *document, const char *group)
{
  cube_document_write (&TRI_CUBE_MODEL (model)->status.state, document, group);
}

static gboolean
tri_cube_model_load (TriPuzzleModel *model, GKeyFile *document, const char *group, GError **error)
{
  TriCubeModel *self = TRI_CUBE_MODEL (model);
  KeyReader keys = { document, group };
  CubeState state = cube_document_read (&keys);

  if (!key_reader_finish (&keys, error)) {
    cube_state_clear (&state);
    return FALSE;
  }
  state.brush = self->status.state.brush;
  tri_cube_model_replace (self, state);
  return TRUE;
}

static GBytes *
tri_cube_model_capture (TriPuzzleModel *model)
{
  return cube_document_capture (&TRI_CUBE_MODEL (model)->status.state);
}

static void
tri_cube_model_restore (TriPuzzleModel *model, GBytes *captured)
{
  TriCubeModel *self = TRI_CUBE_MODEL (model);

  become (self, cube_document_restore (&self->status.state, captured));
}

static char *
tri_cube_model_write_text (TriPuzzleModel *model, GError **error)
{
  const CubeStatus *status = &TRI_CUBE_MODEL (model)->status;

  if (status->state.solution != NULL)
    return cube_solution_to_string (status->state.solution);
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
  TriCubeModel *self = TRI_CUBE_MODEL (model);
  CubeSolution *solution = cube_read_scramble_and_solution (text);
  g_auto (CubeReading) reading = { 0 };

  if (solution != NULL) {
    tri_cube_model_replace (self, cube_edit_follow (&self->status.state, solution));
    return TRUE;
  }
  if (!cube_text_read (text, &reading, error))
    return FALSE;
  tri_cube_model_replace (self, cube_edit_set_cube (&self->status.state, &reading.cube, 0));
  if (reading.note == NULL)
    return TRUE;
  /* How the text was read may be the whole cause, so that stays beside the fault. */
  if (cube_status_situation (&self->status) == CUBE_SITUATION_IMPOSSIBLE)
    tri_cube_model_take_remark (self, g_steal_pointer (&reading.note));
  else
    tri_puzzle_model_notice (model, reading.note);
  return TRUE;
}

static void
tri_cube_model_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_MODE)
    g_value_set_enum (value, (int) TRI_CUBE_MODEL (object)->status.state.mode);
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

  tri_worker_cancel (self->reviewer);
  g_object_unref (self->reviewer);
  cube_state_clear (&self->status.state);
  cube_practice_clear (&self->status.practice);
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
  model_class->narrate = tri_cube_model_narrate;
  model_class->move_to = tri_cube_model_move_to;
  model_class->demand_steps = tri_cube_model_demand_steps;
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
  self->reviewer = tri_worker_new ();
  self->status.state = cube_state_initial ();
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    self->status.names.name[colour] = cube_colour_name (NULL, colour);
  review (self);

  tri_playback_set_pace (playback_of (self), SECONDS_PER_MOVE);
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect_object (worker_of (self), "notify::running", G_CALLBACK (on_running_changed),
                           self, G_CONNECT_SWAPPED);
}

const CubeStatus *
tri_cube_model_get_status (TriCubeModel *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_MODEL (self), NULL);

  return &self->status;
}

const CubeState *
tri_cube_model_get_state (TriCubeModel *self)
{
  return &tri_cube_model_get_status (self)->state;
}

void
tri_cube_model_edit (TriCubeModel *self, CubeState state)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  become (self, state);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_replace (TriCubeModel *self, CubeState state)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  const CubeState *old = &self->status.state;
  gboolean is_painted = old->mode == CUBE_MODE_PAINT && !cube_draft_is_blank (&old->draft);

  tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self));
  if ((is_painted || old->solution != NULL) && old->lesson == 0 &&
      !cube_stickers_are_solved (&self->status.cube))
    tri_puzzle_model_mark_discarding (TRI_PUZZLE_MODEL (self), _ ("Your cube was replaced."));
  else
    tri_puzzle_model_mark_discarding (TRI_PUZZLE_MODEL (self), NULL);
  cube_practice_clear (&self->status.practice);
  become (self, state);
  tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_set_mode (TriCubeModel *self, CubeMode mode)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  CubeState *state = &self->status.state;

  if (mode == state->mode)
    return;
  if (mode == CUBE_MODE_FOLLOW) {
    tri_cube_model_solve (TRI_PUZZLE_MODEL (self));
  } else if (mode == CUBE_MODE_TURN && cube_draft_is_blank (&state->draft)) {
    tri_cube_model_edit (self, cube_edit_from_solved (state, NULL, 0));
  } else {
    /* Out of sight, a proof would keep every core busy with nothing to show for it. */
    tri_cube_model_stop_search (self);
    state->mode = mode;
    state->previewed = -1;
    review_status (self);
    tri_playback_set_playing (playback_of (self), FALSE);
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
  }
}

void
tri_cube_model_set_preferences (TriCubeModel *self, const CubeColourNames *names, gboolean guided)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  self->status.names = *names;
  self->status.guided = guided;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

/* From the cube as it stands, or from the start once it is solved. */
static void
solve_again (TriCubeModel *self, CubeMethodId method)
{
  const CubeState *state = &self->status.state;
  CubeStickers cube = cube_status_cube_to_solve (&self->status);
  CubeState next = cube_edit_set_cube (state, &cube, state->draft.doubtful);

  next.method = method;
  tri_cube_model_edit (self, next);
  tri_cube_model_solve (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_set_cross_colour (TriCubeModel *self, CubeColour colour)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  const CubeState *state = &self->status.state;
  gboolean is_new = colour != self->status.cross_colour;

  self->status.cross_colour = colour;
  if (is_new && state->solution != NULL && cube_method_get (state->method)->is_human)
    solve_again (self, state->method);
}

void
tri_cube_model_go_to_goal (TriCubeModel *self, const CubeStickers *goal)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self) && self->status.check.fault == CUBE_FAULT_NONE);

  const CubeStickers relative = cube_relative_to_goal (&self->status.cube, goal);

  if (cube_stickers_are_solved (&relative)) {
    tri_puzzle_model_notice (TRI_PUZZLE_MODEL (self), _ ("Your cube already looks like that."));
    return;
  }

  CubeState next = cube_edit_set_cube (&self->status.state, &self->status.cube, 0);

  next.method = CUBE_METHOD_TWO_PHASE;
  tri_cube_model_edit (self, next);
  start_search (self, &relative);
  self->status.seeks_goal = TRUE;
}

void
tri_cube_model_set_brush (TriCubeModel *self, CubeColour brush)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  self->status.state.brush = brush;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_set_cursor (TriCubeModel *self, int sticker)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));
  g_return_if_fail (sticker >= 0 && sticker < CUBE_N_STICKERS);

  self->status.state.cursor = sticker;
  self->status.state.started = TRUE;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_take_remark (TriCubeModel *self, char *remark)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  g_free (self->status.remark);
  self->status.remark = remark;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_preview (TriCubeModel *self, int repair)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));
  g_return_if_fail (repair >= -1 && repair < self->status.repairs.n);

  self->status.state.previewed = repair;
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_set_method (TriCubeModel *self, CubeMethodId method)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  CubeState *state = &self->status.state;

  if (method == state->method)
    return;
  if (state->solution == NULL && !is_solving (self) && !self->status.too_far) {
    state->method = method;
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
    return;
  }

  solve_again (self, method);
}

gboolean
tri_cube_model_stop_search (TriCubeModel *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_MODEL (self), FALSE);

  if (!is_solving (self) || !cube_status_awaits_proof (&self->status))
    return FALSE;
  tri_worker_cancel (worker_of (self));
  return TRUE;
}

void
tri_cube_model_search_on (TriCubeModel *self)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  const guint proved = self->status.proof.at_least;

  if (is_solving (self) || !cube_status_awaits_proof (&self->status))
    return;
  start_search (self, &self->status.cube);
  self->status.proof.at_least = MAX (proved, 1);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_turn (TriCubeModel *self, CubeMove move)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  const CubeSolution *solution = cube_status_followed (&self->status);
  guint position = self->status.state.position;

  if (solution != NULL && position < solution->moves->len &&
      cube_move_equal (move, cube_solution_moves (solution)[position]))
    tri_cube_model_go_to (self, position + 1);
  else
    tri_cube_model_edit (self, cube_edit_turn (&self->status.state, move));
}

void
tri_cube_model_go_to (TriCubeModel *self, guint position)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  tri_worker_cancel (worker_of (self));
  self->status.state.pausing = FALSE;
  tri_playback_seek (playback_of (self), position);
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_carry_on (TriCubeModel *self, const CubeGuess *guess)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self) && self->status.state.solution != NULL);

  CubeState *state = &self->status.state;

  if (guess->has_slip) {
    g_autoptr (CubeSolution) way = cube_guess_way_back (guess, state->solution);

    if (cube_method_get (way->method)->improves && cube_solution_solves (way) &&
        way->moves->len > FRESH_SOLUTION_MOVES) {
      tri_cube_model_edit (self, cube_edit_set_cube (state, &guess->cube, 0));
      start_search (self, &guess->cube);
      state->resumed = CUBE_RESUMED_AFRESH;
    } else {
      tri_cube_model_edit (
        self, cube_edit_follow_in_lesson (state, state->lesson, g_steal_pointer (&way)));
      state->resumed = CUBE_RESUMED_TAKING_BACK;
    }
  } else {
    tri_cube_model_go_to (self, guess->n_made);
    state->pausing = guess->n_made < state->solution->moves->len;
    state->resumed = CUBE_RESUMED_IN_PLACE;
  }
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
}

void
tri_cube_model_check_next_face (TriCubeModel *self)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  CubeState *state = &self->status.state;
  int face = cube_likeliest_wrong_face (&self->status.cube, state->checked_faces);

  state->mode = CUBE_MODE_PAINT;
  state->previewed = -1;
  state->checked_faces = face >= 0 ? state->checked_faces | 1U << face : 0;
  tri_cube_model_set_cursor (self, MAX (face, 0) * CUBE_FACE_STICKERS);
}

void
tri_cube_model_hint (TriCubeModel *self)
{
  g_return_if_fail (TRI_IS_CUBE_MODEL (self));

  const CubeState *state = &self->status.state;
  CubePractice *practice = &self->status.practice;

  if (cube_status_situation (&self->status) != CUBE_SITUATION_PRACTISING ||
      practice->verdict == CUBE_PRACTICE_DONE)
    return;
  if (practice->verdict == CUBE_PRACTICE_ASTRAY) {
    const CubeStickers sound = cube_practice_last_sound_cube (practice, state);

    tri_cube_model_edit (self, cube_edit_practise (state, state->lesson, &sound));
  } else if (practice->hint != CUBE_HINT_MOVE) {
    practice->hint++;
    tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self));
  } else if (practice->verdict == CUBE_PRACTICE_ON_THE_WAY) {
    tri_cube_model_turn (self, practice->next);
  }
}
