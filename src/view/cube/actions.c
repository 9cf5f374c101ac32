#include "view/cube/actions.h"

#include "model/cube/dealing.h"
#include "model/cube/tri-cube-model.h"
#include "view/action-map.h"
#include "view/cube/dialogs.h"
#include "view/cube/goals.h"

#define LOOK_STEP (G_PI / 8)

static TriCubeModel *
model_of (gpointer page)
{
  return TRI_CUBE_MODEL (tri_page_get_model (page));
}

static const CubeStatus *
status_of (gpointer page)
{
  return tri_cube_model_get_status (model_of (page));
}

static void
choose_brush (GSimpleAction *action, GVariant *colour, gpointer page)
{
  tri_cube_model_set_brush (model_of (page),
                            (guint32) g_variant_get_int32 (colour) % CUBE_N_COLOURS);
}

static void
start_painting (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_cube_model_set_mode (model_of (page), CUBE_MODE_PAINT);
  tri_cube_model_set_cursor (model_of (page), status_of (page)->state.cursor);
  tri_page_focus_board (page);
}

static void
paint_cursor (gpointer page, CubeColour colour)
{
  const CubeState *state = &status_of (page)->state;

  tri_cube_model_edit (model_of (page), cube_edit_paint (state, state->cursor, colour,
                                                         colour != CUBE_COLOUR_UNPAINTED));
}

static void
paint (GSimpleAction *action, GVariant *letter, gpointer page)
{
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    if (g_variant_get_string (letter, NULL)[0] == cube_look_letter (colour))
      paint_cursor (page, colour);
}

static void
paint_with_brush (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  paint_cursor (page, status_of (page)->state.brush);
}

static void
erase (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  paint_cursor (page, CUBE_COLOUR_UNPAINTED);
}

static void
backspace (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_cube_model_edit (model_of (page), cube_edit_backspace (&status_of (page)->state));
}

static void
move_cursor (GSimpleAction *action, GVariant *arrow, gpointer page)
{
  int right = 0, down = 0;

  g_variant_get (arrow, "(ii)", &right, &down);
  tri_cube_model_set_cursor (model_of (page),
                             cube_entry_neighbour (status_of (page)->state.cursor,
                                                   CLAMP (right, -1, 1), CLAMP (down, -1, 1)));
}

static void
look (GSimpleAction *action, GVariant *arrow, gpointer board)
{
  const CubeAngles eye = tri_cube_board_get_picture (board)->scene.camera.eye;
  int right = 0, down = 0;

  g_variant_get (arrow, "(ii)", &right, &down);
  tri_cube_board_look_from (
    board, (CubeAngles){ eye.yaw + right * LOOK_STEP, eye.pitch - down * LOOK_STEP });
}

static void
step_face (gpointer page, int way)
{
  int face = cube_entry_place (status_of (page)->state.cursor) / CUBE_FACE_STICKERS;
  int next = (face + way + CUBE_N_FACES) % CUBE_N_FACES;

  tri_cube_model_set_cursor (model_of (page), cube_entry_sticker (next * CUBE_FACE_STICKERS));
}

static void
next_face (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  step_face (page, 1);
}

static void
previous_face (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  step_face (page, -1);
}

static void
accept_suggestions (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubeStatus *status = status_of (page);

  tri_cube_model_edit (
    model_of (page), cube_edit_set_cube (tri_cube_model_get_state (model_of (page)),
                                         &status->with_suggestions, status->state.draft.doubtful));
}

/* The repair that is being previewed goes back to the cube as entered, as -1 does. */
static void
preview (GSimpleAction *action, GVariant *index, gpointer page)
{
  int repair = g_variant_get_int32 (index);

  if (repair >= -1 && repair < status_of (page)->repairs.n)
    tri_cube_model_preview (model_of (page),
                            repair != status_of (page)->state.previewed ? repair : -1);
}

static void
preview_likeliest (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_cube_model_preview (model_of (page), 0);
}

static void
use_repair (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubeRepair repair = status_of (page)->repairs.repair[status_of (page)->state.previewed];

  tri_cube_model_edit (
    model_of (page),
    cube_edit_set_cube (tri_cube_model_get_state (model_of (page)), &repair.result, 0));
  if (repair.kind == CUBE_REPAIR_BY_HAND)
    tri_puzzle_model_solve (tri_page_get_model (page));
}

static void
turn (GSimpleAction *action, GVariant *name, gpointer page)
{
  gboolean is_back = g_str_equal (g_action_get_name (G_ACTION (action)), "turn-back");
  CubeMove move;

  if (cube_move_from_name (g_variant_get_string (name, NULL), &move))
    tri_cube_model_turn (model_of (page), is_back ? cube_move_inverse (move) : move);
}

static void
scramble (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  cube_deal_scramble (model_of (page), g_random_int ());
}

static void
make_pattern (GSimpleAction *action, GVariant *id, gpointer page)
{
  CubePattern pattern;

  if (cube_pattern_from_id (g_variant_get_string (id, NULL), &pattern))
    cube_deal_pattern (model_of (page), pattern);
}

static void
choose_method (GSimpleAction *action, GVariant *id, gpointer page)
{
  CubeMethodId method;

  if (cube_method_from_id (g_variant_get_string (id, NULL), &method))
    tri_cube_model_set_method (model_of (page), method);
}

static void
solve_by_two_phase (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_cube_model_set_method (model_of (page), CUBE_METHOD_TWO_PHASE);
}

static void
solve_by (GSimpleAction *action, GVariant *id, gpointer page)
{
  choose_method (action, id, page);
  tri_puzzle_model_solve (tri_page_get_model (page));
}

static void
practise (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubeState *state = &status_of (page)->state;

  if (cube_state_sets_up_practice (state)) {
    const CubeStickers cube = cube_solution_state (state->solution, state->solution->moves->len);

    tri_cube_model_edit (model_of (page), cube_edit_practise (state, state->lesson, &cube));
  } else {
    cube_deal_lesson (model_of (page), MAX (state->lesson, 1), g_random_int (), FALSE);
  }
}

static void
seek (GSimpleAction *action, GVariant *position, gpointer page)
{
  tri_cube_model_go_to (model_of (page), g_variant_get_uint32 (position));
}

static void
set_dimming (GSimpleAction *action, GVariant *dims, gpointer page)
{
  g_autoptr (GSettings) settings = cube_settings_new ();

  cube_settings_set_dimming (settings, status_of (page)->state.method,
                             g_variant_get_boolean (dims));
}

static void
copy_cube (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autofree char *text = cube_status_write_cube (status_of (page));

  tri_page_copy_text (page, text);
}

static void
copy_solution (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autofree char *text = cube_solution_to_string (status_of (page)->state.solution);

  tri_page_copy_text (page, text);
}

void
cube_actions_install (TriPage *page, TriCubeBoard *board, GSettings *settings)
{
  static const GActionEntry entries[] = {
    { "enter", start_painting },
    { "paint", paint, "s" },
    { "paint-with-brush", paint_with_brush },
    { "erase", erase },
    { "backspace", backspace },
    { "move", move_cursor, "(ii)" },
    { "brush", choose_brush, "i", "0" },
    { "next-face", next_face },
    { "previous-face", previous_face },
    { "accept-suggestions", accept_suggestions },
    { "preview", preview, "i" },
    { "preview-likeliest", preview_likeliest },
    { "use-repair", use_repair },
    { "turn", turn, "s" },
    { "turn-back", turn, "s" },
    { "scramble", scramble },
    { "pattern", make_pattern, "s" }, /* released; only scripts use it */
    { "method", choose_method, "s", "''" },
    { "solve-by-two-phase", solve_by_two_phase },
    { "solve-by", solve_by, "s" },
    { "practise", practise },
    { "seek", seek, "u" },
    { "dim", NULL, NULL, "false", set_dimming },
    { "copy-cube", copy_cube },
    { "copy-solution", copy_solution },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *map = G_ACTION_MAP (group);
  TriPlayback *playback = tri_puzzle_model_get_playback (tri_page_get_model (page));

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), page);
  g_action_map_add_action_entries (map, &(GActionEntry){ "look", look, "(ii)" }, 1, board);
  tri_action_map_add_call (map, "stop-search", G_CALLBACK (tri_cube_model_stop_search),
                           model_of (page));
  tri_action_map_add_call (map, "search-on", G_CALLBACK (tri_cube_model_search_on),
                           model_of (page));
  tri_action_map_add_call (map, "check-face", G_CALLBACK (tri_cube_model_check_next_face),
                           model_of (page));
  tri_action_map_add_call (map, "set-up", G_CALLBACK (cube_deal_set_up), model_of (page));
  tri_action_map_add_call (map, "hint", G_CALLBACK (tri_cube_model_hint), model_of (page));
  tri_action_map_add_call (map, "replay", G_CALLBACK (tri_cube_board_replay), board);
  tri_action_map_add_call (map, "previous-move", G_CALLBACK (tri_playback_back), playback);
  tri_action_map_add_call (map, "next-move", G_CALLBACK (tri_playback_forward), playback);
  tri_action_map_add_properties (map, model_of (page), (const char *[]){ "mode", NULL });
  tri_action_map_add_settings (
    map, settings, (const char *[]){ "guided", "letters", "net", "cross-colour", NULL });
  cube_dialogs_add_actions (map, page);
  cube_goals_add_actions (map, page);
  tri_page_set_actions (page, G_ACTION_GROUP (group));
}

void
cube_actions_update (TriPage *page, const CubePreferences *preferences)
{
  GActionMap *map = G_ACTION_MAP (tri_page_get_actions (page));
  const CubeStatus *status = status_of (page);
  CubeStickers to_solve = cube_status_cube_to_solve (status);
  gboolean is_solvable = status->check.fault == CUBE_FAULT_NONE;

  tri_action_map_set_state (map, "brush", g_variant_new_int32 (status->state.brush));
  tri_action_map_set_state (map, "method",
                            g_variant_new_string (cube_method_get (status->state.method)->id));
  tri_action_map_set_state (map, "dim",
                            g_variant_new_boolean (preferences->dims[status->state.method]));
  tri_action_map_set_enabled (map, "dim", cube_status_followed (status) != NULL);
  tri_action_map_set_enabled (map, "accept-suggestions", status->suggested != 0);
  tri_action_map_set_enabled (map, "preview-likeliest", status->repairs.n > 0);
  tri_action_map_set_enabled (map, "use-repair", status->state.previewed >= 0);
  tri_action_map_set_enabled (map, "next-move",
                              status->state.solution != NULL ||
                                cube_status_situation (status) == CUBE_SITUATION_READY);
  tri_action_map_set_enabled (map, "set-up", status->state.lesson != 0);
  cube_goals_update (map, is_solvable);
  tri_action_map_set_enabled (map, "print-solution", status->state.solution != NULL);
  tri_action_map_set_enabled (map, "slip", status->state.solution != NULL);
  tri_action_map_set_enabled (map, "copy-solution", status->state.solution != NULL);
  tri_action_map_set_enabled (map, "compare", is_solvable && !cube_stickers_are_solved (&to_solve));
}
