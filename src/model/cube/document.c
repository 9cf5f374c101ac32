#include "model/cube/document.h"

#include <string.h>

#include "io/cube/writer.h"
#include "solver/cube/entry/check.h"
#include "solver/cube/human/course.h"

#define MAX_MOVES 1000
#define SET_FORMAT "%" G_GINT64_MODIFIER "x"

enum {
  STEP_STAGE,
  STEP_N_MOVES,
  STEP_REASON,
  STEP_PIECE,
  STEP_DESTINATION,
  STEP_MATTERS,
  N_STEP_FIELDS
};

static const char colour_letters[] = "WRGYOB.";
static const char *const mode_ids[] = { "paint", "turn", "follow", NULL };
static const char *const axis_ids[] = { "x", "y", "z", NULL };

static void
write_set (GKeyFile *document, const char *group, const char *key, CubeStickerSet set)
{
  g_autofree char *text = g_strdup_printf (SET_FORMAT, set);

  if (set != 0)
    g_key_file_set_string (document, group, key, text);
}

static void
write_stickers (GKeyFile *document, const char *group, const char *key, const CubeStickers *cube)
{
  g_autofree char *text = cube_write_colours (cube);

  g_key_file_set_string (document, group, key, text);
}

static void
write_solution (const CubeSolution *solution, GKeyFile *document, const char *group)
{
  g_autofree char *moves = cube_solution_to_string (solution);
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < solution->steps->len; i++) {
    const CubeStep *step = cube_solution_step (solution, i);
    g_autofree char *reason = cube_reason_to_text (&step->reason);

    g_ptr_array_add (steps, g_strdup_printf ("%s %u %s " SET_FORMAT " " SET_FORMAT " " SET_FORMAT,
                                             cube_stage_id (step->stage), step->n_moves, reason,
                                             step->piece, step->destination, step->matters));
  }
  g_key_file_set_string (document, group, "moves", moves);
  g_key_file_set_string_list (document, group, "steps", (const char *const *) steps->pdata,
                              steps->len);
  if (!cube_solution_solves (solution)) {
    const CubeStickers end = cube_solution_state (solution, solution->moves->len);

    write_stickers (document, group, "goal", &end);
  }
  g_key_file_set_string (document, group, "axis", axis_ids[solution->axis]);
  g_key_file_set_boolean (document, group, "shortest", solution->shortest);
}

void
cube_document_write (const CubeState *state, GKeyFile *document, const char *group)
{
  write_stickers (document, group, "stickers", &state->draft.stickers);
  g_key_file_set_string (document, group, "mode", mode_ids[state->mode]);
  g_key_file_set_string (document, group, "method", cube_method_get (state->method)->id);
  g_key_file_set_integer (document, group, "cursor", state->cursor + 1);
  if (state->lesson != 0) {
    g_key_file_set_string (document, group, "lesson", cube_lesson_get (state->lesson)->id);
    write_stickers (document, group, "plan-start", &state->plan_start);
    g_key_file_set_uint64 (document, group, "plan-position", state->plan_position);
  }
  if (state->has_goal)
    write_stickers (document, group, "goal", &state->goal);
  write_set (document, group, "chosen-centres", state->draft.chosen_centres);
  write_set (document, group, "doubtful", state->draft.doubtful);
  if (state->solution != NULL) {
    write_solution (state->solution, document, group);
    g_key_file_set_uint64 (document, group, "position", state->position);
  }
}

static gboolean
parse_set (const char *text, CubeStickerSet *set)
{
  return g_ascii_string_to_unsigned (text, 16, 0, CUBE_ALL_STICKERS, set, NULL);
}

static CubeStickerSet
read_set (KeyReader *keys, const char *key)
{
  g_autofree char *text = key_reader_text (keys, key);
  CubeStickerSet set = 0;

  if (text != NULL && !parse_set (text, &set))
    key_reader_refuse (keys, key);
  return set;
}

static void
read_stickers (KeyReader *keys, const char *key, CubeStickers *stickers)
{
  g_autofree char *text = key_reader_text (keys, key);

  if (text == NULL || strlen (text) != CUBE_N_STICKERS ||
      strspn (text, colour_letters) != CUBE_N_STICKERS) {
    key_reader_refuse (keys, key);
    return;
  }
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    stickers->colour[i] = (CubeColour) (strchr (colour_letters, text[i]) - colour_letters);
}

/* FALSE if the key is missing. */
static gboolean
read_solvable (KeyReader *keys, const char *key, CubeStickers *cube)
{
  g_autofree char *text = key_reader_text (keys, key);

  if (text == NULL)
    return FALSE;
  read_stickers (keys, key, cube);
  if (!cube_is_solvable (cube))
    key_reader_refuse (keys, key);
  return TRUE;
}

/* FALSE unless the moves lead to the goal, or with none solve the cube. */
static gboolean
parse_moves (const char *text, const CubeStickers *start, const char *goal, GArray *moves)
{
  g_auto (GStrv) names = g_strsplit (text, " ", MAX_MOVES);
  CubeStickers cube = *start;

  for (guint i = 0; names[i] != NULL; i++) {
    CubeMove move;

    if (!cube_move_from_name (names[i], &move))
      return FALSE;
    g_array_append_val (moves, move);
    cube_move_apply (move, &cube);
  }

  g_autofree char *end = cube_write_colours (&cube);
  return moves->len > 0 && cube_is_solvable (start) &&
         (goal != NULL ? g_str_equal (goal, end) : cube_stickers_are_solved (&cube));
}

static gboolean
method_has_stage (CubeMethodId id, CubeStage stage)
{
  const CubeMethod *method = cube_method_get (id);

  for (guint i = 0; i < method->n_stages; i++)
    if (method->stages[i] == stage)
      return TRUE;
  return FALSE;
}

static gboolean
add_step (CubeSolution *solution, const char *text, const GArray *moves)
{
  g_auto (GStrv) fields = g_strsplit (text, " ", N_STEP_FIELDS + 1);
  guint first = solution->moves->len;
  CubeStep step = { 0 };
  guint64 n_moves;

  if (g_strv_length (fields) != N_STEP_FIELDS || first == moves->len ||
      !cube_stage_from_id (fields[STEP_STAGE], &step.stage) ||
      !method_has_stage (solution->method, step.stage) ||
      !g_ascii_string_to_unsigned (fields[STEP_N_MOVES], 10, 1, moves->len - first, &n_moves,
                                   NULL) ||
      !cube_reason_from_text (fields[STEP_REASON], &step.reason) ||
      !parse_set (fields[STEP_PIECE], &step.piece) ||
      !parse_set (fields[STEP_DESTINATION], &step.destination) ||
      !parse_set (fields[STEP_MATTERS], &step.matters))
    return FALSE;
  cube_solution_add_step (solution, step, &g_array_index (moves, CubeMove, first), (guint) n_moves);
  return TRUE;
}

static void
read_solution (KeyReader *keys, const char *written_moves, CubeState *state)
{
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (CubeMove));
  g_autofree char *goal = key_reader_text (keys, "goal");

  if (!parse_moves (written_moves, &state->draft.stickers, goal, moves)) {
    key_reader_refuse (keys, "moves");
    return;
  }

  g_auto (GStrv) steps = key_reader_list (keys, "steps");

  state->position = (guint) key_reader_number (keys, "position", 0, moves->len, 0);
  state->pausing = state->position == 0;
  state->solution = cube_solution_new (state->method, &state->draft.stickers);
  state->solution->axis = key_reader_choice (keys, "axis", axis_ids, CUBE_AXIS_Y);
  state->solution->shortest = key_reader_flag (keys, "shortest", FALSE);
  for (guint i = 0; steps != NULL && steps[i] != NULL; i++)
    if (!add_step (state->solution, steps[i], moves))
      key_reader_refuse (keys, "steps");
  if (state->solution->moves->len != moves->len)
    key_reader_refuse (keys, "steps");
}

CubeState
cube_document_read (KeyReader *keys)
{
  CubeState state = cube_state_initial ();
  g_autofree char *moves = key_reader_text (keys, "moves");
  g_autofree char *method = key_reader_text (keys, "method");
  g_autofree char *lesson = key_reader_text (keys, "lesson");

  read_stickers (keys, "stickers", &state.draft.stickers);
  state.mode =
    key_reader_choice (keys, "mode", mode_ids, moves != NULL ? CUBE_MODE_FOLLOW : CUBE_MODE_PAINT);
  if (method != NULL && !cube_method_from_id (method, &state.method))
    key_reader_refuse (keys, "method");
  state.cursor = (int) key_reader_number (keys, "cursor", 1, CUBE_N_STICKERS, state.cursor + 1) - 1;
  state.draft.chosen_centres = read_set (keys, "chosen-centres");
  state.draft.doubtful = read_set (keys, "doubtful");
  state.lesson = lesson != NULL ? cube_lesson_from_id (lesson) : 0;
  if (lesson != NULL && (state.lesson == 0 || !cube_is_solvable (&state.draft.stickers)))
    key_reader_refuse (keys, "lesson");
  if (!read_solvable (keys, "plan-start", &state.plan_start))
    state.plan_start = state.draft.stickers;
  state.plan_position = (guint) key_reader_number (keys, "plan-position", 0, MAX_MOVES, 0);
  state.has_goal = moves == NULL && read_solvable (keys, "goal", &state.goal);
  if (moves != NULL)
    read_solution (keys, moves, &state);
  else if (state.mode == CUBE_MODE_FOLLOW)
    key_reader_refuse (keys, "moves");
  return state;
}

GBytes *
cube_document_capture (const CubeState *state)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();
  gsize length;
  char *text;

  cube_document_write (state, document, "cube");
  text = g_key_file_to_data (document, &length, NULL);
  return g_bytes_new_take (text, length);
}

CubeState
cube_document_restore (const CubeState *state, GBytes *captured)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();
  KeyReader keys = { document, "cube" };

  g_key_file_load_from_bytes (document, captured, G_KEY_FILE_NONE, NULL);

  CubeState next = cube_document_read (&keys);

  g_assert (keys.error == NULL);
  next.brush = state->brush;
  next.started = TRUE;
  return next;
}
