#include "view/tromino/actions.h"

#include "view/action-map.h"
#include "view/dialog.h"
#include "view/tromino/tri-tromino-size-dialog.h"
#include "view/tromino/tri-tromino-worksheet-dialog.h"

#define LARGEST_PROGRAM_ORDER 12 /* its array takes 64 MB */

static TriTrominoModel *
model_of (gpointer page)
{
  return TRI_TROMINO_MODEL (tri_page_get_model (page));
}

static const TrominoStatus *
status_of (gpointer page)
{
  return tri_tromino_model_get_status (model_of (page));
}

static TriPlayback *
playback_of (gpointer page)
{
  return tri_puzzle_model_get_playback (tri_page_get_model (page));
}

static TrominoCell
way_of (GVariant *arrow)
{
  TrominoCell way = { 0, 0 };

  g_variant_get (arrow, "(ii)", &way.column, &way.row);
  return (TrominoCell){ CLAMP (way.row, -1, 1), CLAMP (way.column, -1, 1) };
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_playback_set_playing (playback_of (page), TRUE);
}

static void
step_over (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const TrominoStatus *status = status_of (page);

  tri_playback_seek (playback_of (page),
                     tromino_trace_step_over (status->trace, status->state.position));
}

static void
step_out (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const TrominoStatus *status = status_of (page);

  tri_playback_seek (playback_of (page),
                     tromino_trace_step_out (status->trace, status->state.position));
}

/* 0 is the next that is not solved. */
static void
start_challenge (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const TrominoState *state = &status_of (page)->state;
  int number = g_variant_get_int32 (parameter);

  tri_tromino_model_edit (model_of (page),
                          tromino_edit_start_challenge (
                            state, number > 0 ? number : tromino_state_next_challenge (state)));
  tri_page_focus_board (page);
}

static void
next_figure (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_object_set (model_of (page), "figure",
                (status_of (page)->state.figure + 1) % (TROMINO_FIGURE_COST + 1), NULL);
}

static void
next_language (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_object_set (model_of (page), "figure", TROMINO_FIGURE_CODE, "language",
                (status_of (page)->state.language + 1) % (TROMINO_LANGUAGE_PYTHON + 1), NULL);
}

static void
copy_program (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const TrominoState *state = &status_of (page)->state;
  g_autofree char *program =
    tromino_listing_program (MAX (state->language, TROMINO_LANGUAGE_C), state->attempt.board);

  tri_page_copy_text (page, program);
}

static void
step_order (GSimpleAction *action, GVariant *by, gpointer page)
{
  tri_tromino_model_edit (
    model_of (page), tromino_edit_step_order (&status_of (page)->state, g_variant_get_int32 (by)));
}

static void
step_board (GSimpleAction *action, GVariant *by, gpointer page)
{
  tri_tromino_model_step_board (model_of (page), g_variant_get_int32 (by));
}

static void
new_board (GSimpleAction *action, GVariant *order, gpointer page)
{
  int side = 1 << CLAMP (g_variant_get_int32 (order), 0, TROMINO_MAX_ORDER);
  TrominoState resized = tromino_edit_resize (&status_of (page)->state, side, side);

  resized.challenge = resized.attempt.n_fixed = 0;
  tri_tromino_model_edit (model_of (page), tromino_edit_clear (&resized));
}

static void
choose_size (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  tri_present_dialog (tri_tromino_size_dialog_new (model_of (page)), page);
}

static void
make_worksheet (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  TrominoBoard board = status_of (page)->state.attempt.board;

  tri_tromino_worksheet_dialog_present (page, board.rows, board.columns);
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  tri_tromino_board_zoom (board, 1, NULL);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  tri_tromino_board_zoom (board, -1, NULL);
}

static void
show_whole_board (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  tri_tromino_board_look_at (board, (TrominoViewport){ 0 });
}

static void
pan (GSimpleAction *action, GVariant *arrow, gpointer board)
{
  tri_tromino_board_pan (board, way_of (arrow));
}

static void
move (GSimpleAction *action, GVariant *arrow, gpointer board)
{
  tri_tromino_board_move (board, way_of (arrow), FALSE);
}

static void
leap (GSimpleAction *action, GVariant *arrow, gpointer board)
{
  tri_tromino_board_move (board, way_of (arrow), TRUE);
}

static void
turn_tile (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  tri_tromino_board_edit_at_cursor (board, tromino_edit_turn);
}

static void
remove_tile (GSimpleAction *action, GVariant *parameter, gpointer board)
{
  tri_tromino_board_edit_at_cursor (board, tromino_edit_remove);
}

void
tromino_actions_install (TriPage *page, TriTrominoBoard *board)
{
  static const GActionEntry on_page[] = {
    { "play", play },
    { "step-over", step_over },
    { "step-out", step_out },
    { "step-order", step_order, "i" },
    { "step-board", step_board, "i" },
    { "new", new_board, "i" },
    { "size", choose_size },
    { "worksheet", make_worksheet },
    { "challenge", start_challenge, "i" },
    { "next-figure", next_figure },
    { "next-language", next_language },
    { "copy-program", copy_program },
  };
  static const GActionEntry on_board[] = {
    { "zoom-in", zoom_in },     { "zoom-out", zoom_out },       { "whole-board", show_whole_board },
    { "pan", pan, "(ii)" },     { "move", move, "(ii)" },       { "leap", leap, "(ii)" },
    { "turn-tile", turn_tile }, { "remove-tile", remove_tile },
  };
  static const char *const properties[] = { "mode",     "schedule",       "detailed", "colouring",
                                            "numbers",  "shape",          "grain",    "figure",
                                            "language", "possible-holes", NULL };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleActionGroup) released = g_simple_action_group_new ();
  GActionMap *map = G_ACTION_MAP (group);

  g_action_map_add_action_entries (map, on_page, G_N_ELEMENTS (on_page), page);
  g_action_map_add_action_entries (map, on_board, G_N_ELEMENTS (on_board), board);
  tri_action_map_add_call (map, "hint", G_CALLBACK (tri_tromino_model_hint), model_of (page));
  tri_action_map_add_call (map, "hurry", G_CALLBACK (tri_playback_hurry), playback_of (page));
  tri_action_map_add_call (map, "impossible", G_CALLBACK (tri_tromino_model_call_impossible),
                           model_of (page));
  tri_action_map_add_call (map, "find-hole", G_CALLBACK (tri_tromino_board_find_hole), board);
  tri_action_map_add_call (map, "find-tile", G_CALLBACK (tri_tromino_board_find_tile), board);
  tri_action_map_add_call (map, "toggle-tile", G_CALLBACK (tri_tromino_board_toggle_tile), board);
  tri_action_map_add_properties (map, model_of (page), properties);
  tri_page_set_actions (page, G_ACTION_GROUP (group));

  /* Scripts may know the properties by this prefix. */
  tri_action_map_add_properties (G_ACTION_MAP (released), model_of (page), properties);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "lesson", G_ACTION_GROUP (released));
}

void
tromino_actions_update (TriPage *page)
{
  GActionMap *map = G_ACTION_MAP (tri_page_get_actions (page));
  const TrominoStatus *status = status_of (page);
  const TrominoState *state = &status->state;
  TrominoVerdict verdict = status->review.verdict;
  gboolean has_steps = state->mode == TROMINO_MODE_WATCH && status->trace->length > 0;
  gboolean has_more = has_steps && state->position < status->trace->length;

  tri_action_map_set_enabled (map, "play", status->trace->length > 0);
  tri_action_map_set_enabled (map, "step-over", has_more);
  tri_action_map_set_enabled (map, "step-out", has_more && state->position > 0);
  tri_action_map_set_enabled (map, "whole-board", state->view.zoom > 1);
  tri_action_map_set_enabled (map, "zoom-out", state->view.zoom > 1);
  tri_action_map_set_enabled (map, "find-tile", has_steps);
  tri_action_map_set_enabled (map, "copy-program",
                              status->trace->order >= 0 &&
                                status->trace->order <= LARGEST_PROGRAM_ORDER);
  tri_action_map_set_enabled (
    map, "hint",
    verdict != TROMINO_VERDICT_COMPLETE &&
      (verdict != TROMINO_VERDICT_NO_TILING || tromino_state_is_trying_challenge (state)));
}
