#include "view/cube/goals.h"

#include <glib/gi18n-lib.h>

#include "io/cube/reader.h"
#include "model/cube/move-input.h"
#include "model/cube/tri-cube-model.h"
#include "solver/cube/entry/holding.h"
#include "solver/cube/human/recognition.h"
#include "view/action-map.h"
#include "view/notice.h"
#include "words/cube/diagnosis.h"

#define KEPT_KEY "cube-kept-goal"

static TriCubeModel *
model_of (TriPage *page)
{
  return TRI_CUBE_MODEL (tri_page_get_model (page));
}

/* A goal in true colours is first turned to be held as the cube is. */
static void
go_to (TriPage *page, CubeStickers goal, gboolean has_colours)
{
  const CubeStatus *status = tri_cube_model_get_status (model_of (page));
  const CubeCheck check = cube_check (&goal);
  g_autofree char *fault = cube_fault_words (&status->names, &goal, &check);

  if (has_colours)
    cube_hold (&goal, cube_centre_colour (&status->cube, CUBE_FACE_U),
               cube_centre_colour (&status->cube, CUBE_FACE_F));
  if (fault != NULL)
    tri_notice (GTK_WIDGET (page), fault);
  else if (status->check.fault == CUBE_FAULT_NONE)
    tri_cube_model_go_to_goal (model_of (page), &goal);
}

static void
to_goal (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubeState *state = tri_cube_model_get_state (model_of (page));

  if (state->has_goal)
    go_to (page, state->goal, TRUE);
}

static void
to_solved (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  go_to (page, cube_stickers_solved (), FALSE);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (TriPage) page = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, text != NULL ? strlen (text) : 0);
  g_autoptr (GError) error = NULL;
  g_auto (CubeReading) reading = { 0 };

  if (gtk_widget_get_root (GTK_WIDGET (page)) == NULL)
    return;
  if (cube_text_read (bytes, &reading, &error))
    go_to (page, reading.cube, reading.has_colours && !reading.from_moves);
  else
    tri_notice (GTK_WIDGET (page), error->message);
}

static void
to_pasted (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (page), NULL, on_clipboard_read,
                                 g_object_ref (page));
}

static void
keep_goal (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubeStickers *cube = &tri_cube_model_get_status (model_of (page))->cube;

  g_object_set_data_full (page, KEPT_KEY, g_memdup2 (cube, sizeof *cube), g_free);
  tri_notice (page, _ ("Kept. Now enter your own cube, and take it to the kept one."));
}

static void
to_kept (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const CubeStickers *kept = g_object_get_data (page, KEPT_KEY);

  if (kept != NULL)
    go_to (page, *kept, TRUE);
  else
    tri_notice (page, _ ("First paint the cube that you want, and keep it."));
}

static void
follow_moves (GSimpleAction *action, GVariant *text, gpointer page)
{
  const CubeStatus *status = tri_cube_model_get_status (model_of (page));
  g_autoptr (GError) error = NULL;
  CubeSolution *solution =
    cube_read_moves_to_follow (&status->cube, g_variant_get_string (text, NULL), &error);

  if (solution == NULL) {
    tri_notice (page, error->message);
    return;
  }
  tri_cube_model_edit (model_of (page), cube_edit_follow (&status->state, solution));
  tri_page_focus_board (page);
}

static const GActionEntry entries[] = {
  { "to-goal", to_goal },     { "to-solved", to_solved }, { "to-pasted", to_pasted },
  { "keep-goal", keep_goal }, { "to-kept", to_kept },     { "follow-moves", follow_moves, "s" },
};

void
cube_goals_add_actions (GActionMap *actions, TriPage *page)
{
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
}

void
cube_goals_update (GActionMap *actions, gboolean is_solvable)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    tri_action_map_set_enabled (actions, entries[i].name, is_solvable);
}
