#include "view/cube/actions.h"

#include "model/cube/tri-cube-model.h"
#include "view/cube/dialogs.h"
#include "words/cube/methods.h"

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

static TriPlayback *
playback_of (gpointer page)
{
  return tri_puzzle_model_get_playback (tri_page_get_model (page));
}

static void
choose_brush (GSimpleAction *action, GVariant *colour, gpointer page)
{
  tri_cube_model_set_brush (model_of (page),
                            (guint32) g_variant_get_int32 (colour) % CUBE_N_COLOURS);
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
  CubeMove move;

  if (cube_move_from_name (g_variant_get_string (name, NULL), &move))
    tri_cube_model_turn (model_of (page), move);
}

static void
scramble (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_cube_model_scramble (model_of (page), g_random_int ());
}

static void
make_pattern (GSimpleAction *action, GVariant *id, gpointer page)
{
  CubePattern pattern;

  if (cube_pattern_from_id (g_variant_get_string (id, NULL), &pattern))
    tri_cube_model_make_pattern (model_of (page), pattern);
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
next_move (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_playback_forward (playback_of (page));
}

static void
seek (GSimpleAction *action, GVariant *position, gpointer page)
{
  tri_playback_seek (playback_of (page), g_variant_get_uint32 (position));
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

static GSimpleAction *
find (GActionGroup *actions, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions), name));
}

static void
set_enabled (GActionGroup *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (find (actions, name), enabled);
}

GActionGroup *
cube_actions_new (TriPage *page, GSettings *settings)
{
  static const GActionEntry entries[] = {
    { "brush", choose_brush, "i", "0" },
    { "next-face", next_face },
    { "previous-face", previous_face },
    { "accept-suggestions", accept_suggestions },
    { "preview", preview, "i" },
    { "preview-likeliest", preview_likeliest },
    { "use-repair", use_repair },
    { "turn", turn, "s" },
    { "scramble", scramble },
    { "pattern", make_pattern, "s" },
    { "method", choose_method, "s" },
    { "solve-by-two-phase", solve_by_two_phase },
    { "next-move", next_move },
    { "seek", seek, "u" },
    { "dim", NULL, NULL, "false", set_dimming },
    { "copy-cube", copy_cube },
    { "copy-solution", copy_solution },
  };
  static const char *const switches[] = { "guided", "letters" };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_autoptr (GPropertyAction) mode = g_property_action_new ("mode", model_of (page), "mode");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  g_action_map_add_action (actions, G_ACTION (mode));
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++) {
    g_autoptr (GAction) action = g_settings_create_action (settings, switches[i]);

    g_action_map_add_action (actions, action);
  }
  cube_dialogs_add_actions (actions, page);
  return G_ACTION_GROUP (actions);
}

void
cube_actions_update (GActionGroup *actions, const CubeStatus *status,
                     const CubePreferences *preferences)
{
  CubeStickers to_solve = cube_status_cube_to_solve (status);
  gboolean is_solvable = status->check.fault == CUBE_FAULT_NONE;

  g_simple_action_set_state (find (actions, "brush"), g_variant_new_int32 (status->state.brush));
  g_simple_action_set_state (find (actions, "dim"),
                             g_variant_new_boolean (preferences->dims[status->state.method]));
  set_enabled (actions, "dim", cube_status_followed (status) != NULL);
  set_enabled (actions, "accept-suggestions", status->suggested != 0);
  set_enabled (actions, "preview-likeliest", status->repairs.n > 0);
  set_enabled (actions, "use-repair", status->state.previewed >= 0);
  set_enabled (actions, "next-move",
               is_solvable && !status->too_far && !cube_stickers_are_solved (&status->cube));
  set_enabled (actions, "copy-solution", status->state.solution != NULL);
  set_enabled (actions, "compare", is_solvable && !cube_stickers_are_solved (&to_solve));
}

GMenuModel *
cube_actions_pattern_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (int pattern = 0; pattern < CUBE_N_PATTERNS; pattern++) {
    g_autofree char *action = g_strconcat ("cube.pattern::", cube_pattern_id (pattern), NULL);

    g_menu_append (menu, cube_pattern_name (pattern), action);
  }
  return G_MENU_MODEL (menu);
}
