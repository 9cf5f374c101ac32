#include "view/cube/tri-cube-page.h"

#include <glib/gi18n-lib.h>

#include "model/cube/following.h"
#include "model/cube/narration.h"
#include "model/cube/tri-cube-model.h"
#include "paint/cube/figures.h"
#include "present/cube/picture.h"
#include "view/announce.h"
#include "view/cube/actions.h"
#include "view/cube/dialogs.h"
#include "view/cube/keys.h"
#include "view/cube/pointer.h"
#include "view/cube/tri-cube-controls.h"
#include "view/cube/tri-cube-guide.h"
#include "view/cube/tri-cube-move-list.h"
#include "view/cube/tri-cube-repair-list.h"
#include "view/style-class.h"
#include "words/cube/methods.h"

#define HAND_TURN_SECONDS 0.2
/* A move of a solution turns for this share of its step, and rests for the remainder. */
#define TURNING_SHARE 0.3

struct _TriCubePage {
  TriPage parent_instance;

  TriCubeModel *model;
  TriCubeBoard *board;
  TriCubeControls *controls;
  GtkWidget *modes, *follow_button, *net_button, *ring_key, *place_key;
  GtkLabel *piece_label;
  TriCubeMoveList *move_list;
  TriCubeRepairList *repair_list;
  GMenu *method_menu, *cross_menu;

  GSettings *settings;
  CubePreferences preferences;
};

G_DEFINE_FINAL_TYPE (TriCubePage, tri_cube_page, TRI_TYPE_PAGE)

static void
show_board (TriCubePage *self, const CubeStatus *status)
{
  CubeBoard picture = cube_picture_of_status (status, &self->preferences);
  TriPlayback *playback = tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (self->model));

  if (tri_page_get_presenting (TRI_PAGE (self)))
    picture.scene.cursor = -1;
  tri_cube_board_show (self->board, &picture,
                       cube_status_followed (status) != NULL
                         ? tri_playback_get_step_seconds (playback) * TURNING_SHARE
                         : HAND_TURN_SECONDS);
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    g_autofree char *label = cube_narrate_sticker (status, sticker);

    tri_board_set_cell_label (TRI_BOARD (self->board), sticker, label);
  }
  tri_board_set_cursor_cell (TRI_BOARD (self->board), status->state.cursor);
  /* A turn changes the sticker under the cursor too, which is beside the point. */
  if (status->state.mode != CUBE_MODE_PAINT)
    tri_announce (GTK_WIDGET (self), TRI_SPEECH_CELL, NULL);
}

static void
show_ring_key (TriCubePage *self, gboolean has_moves)
{
  const CubeMarks *marks = &tri_cube_board_get_picture (self->board)->scene.marks;

  gtk_widget_set_visible (self->ring_key, has_moves && marks->piece != 0);
  gtk_widget_set_visible (self->place_key, marks->destination != 0);
  gtk_label_set_text (self->piece_label,
                      marks->destination != 0 ? _ ("the piece") : _ ("what to look for"));
}

static void
show_details (TriCubePage *self, const CubeStatus *status)
{
  CubeSituation situation = cube_status_situation (status);
  gboolean has_moves = situation == CUBE_SITUATION_FOLLOWING;
  gboolean has_repairs = situation == CUBE_SITUATION_PREVIEWING;

  tri_cube_move_list_show (self->move_list, status->state.solution,
                           status->state.position + !status->state.pausing);
  tri_cube_repair_list_show (self->repair_list, status, &self->preferences.look);
  tri_cube_controls_show (self->controls, status, &self->preferences.look);
  show_ring_key (self, has_moves || situation == CUBE_SITUATION_PRACTISING);
  gtk_widget_set_visible (self->net_button, has_moves);
  gtk_widget_set_visible (GTK_WIDGET (self->move_list), has_moves);
  gtk_widget_set_visible (GTK_WIDGET (self->repair_list), has_repairs && status->repairs.n > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->controls),
                          !has_moves && !has_repairs && situation != CUBE_SITUATION_BLANK &&
                            !tri_page_get_presenting (TRI_PAGE (self)));
}

static void
tri_cube_page_refresh (TriPage *page)
{
  TriCubePage *self = TRI_CUBE_PAGE (page);
  const CubeStatus *status = tri_cube_model_get_status (self->model);

  show_board (self, status);
  show_details (self, status);
  tri_set_style_class (self, "one-move", tri_cube_board_get_picture (self->board)->scene.has_move);
  tri_set_style_class (self, "practising",
                       cube_status_situation (status) == CUBE_SITUATION_PRACTISING);
  tri_set_style_class (self, "following", cube_status_followed (status) != NULL);
  tri_set_style_class (self, "painting", status->state.mode == CUBE_MODE_PAINT);
  /* A lesson has its own ways on, and painting would end it. */
  gtk_widget_set_visible (self->modes,
                          status->state.lesson == 0 || status->state.mode == CUBE_MODE_PAINT);
  gtk_widget_set_visible (self->follow_button, status->state.solution != NULL);
  cube_actions_update (page, &self->preferences);
  if (cube_status_situation (status) == CUBE_SITUATION_PRACTISING &&
      status->practice.verdict == CUBE_PRACTICE_DONE && status->state.solution == NULL)
    cube_settings_set_learnt (self->settings, status->state.lesson, TRUE);
}

static void
on_settings_changed (TriCubePage *self)
{
  CubeColourNames names;

  self->preferences = cube_settings_read (self->settings);
  names = cube_colour_names_from_rgb (self->preferences.rgb);
  tri_cube_model_set_preferences (self->model, &names, self->preferences.guided);
  tri_cube_model_set_cross_colour (self->model, self->preferences.cross_colour == CUBE_COLOUR_WHITE
                                                  ? names.white
                                                  : self->preferences.cross_colour);
  g_menu_remove_all (self->cross_menu);
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    g_autofree char *action = g_strdup_printf ("cube.cross-colour::%c", cube_look_letter (colour));

    g_menu_append (self->cross_menu, cube_colour_name (&names, colour), action);
  }
}

static void
on_sticker_activated (TriCubePage *self, int sticker)
{
  const CubeStatus *status = tri_cube_model_get_status (self->model);

  if (status->state.mode == CUBE_MODE_PAINT)
    tri_cube_model_edit (self->model, cube_edit_paint (tri_cube_model_get_state (self->model),
                                                       sticker, status->state.brush, FALSE));
  else
    tri_cube_model_set_cursor (self->model, sticker);
}

static Figure *
tri_cube_page_make_step_figure (TriPage *page, guint64 position)
{
  TriCubePage *self = TRI_CUBE_PAGE (page);
  const CubeStatus *status = tri_cube_model_get_status (self->model);
  const CubeSolution *solution = status->state.solution;
  CubeBoard picture = { .scene = cube_scene_of_stickers (&status->cube, &self->preferences.look) };
  g_autofree char *caption = NULL;

  if (solution != NULL) {
    guint n_made = (guint) MIN (position, solution->moves->len);

    picture = cube_picture_of_position (solution, n_made, &self->preferences);
    if (picture.scene.has_move)
      picture.ribbon = cube_ribbon_of_move (solution, n_made);
    caption = cube_narrate_position (&status->names, solution, n_made);
  }
  return cube_figure_new_board (&picture, caption);
}

static Figure *
tri_cube_page_capture_figure (TriPage *page)
{
  TriCubePage *self = TRI_CUBE_PAGE (page);
  const CubeStatus *status = tri_cube_model_get_status (self->model);
  const CubeSolution *solution = cube_status_followed (status);
  CubeBoard picture = *tri_cube_board_get_picture (self->board);

  picture.scene.cursor = -1;
  picture.scene.camera.hold = cube_camera_hold_for (CUBE_FACE_F);
  if (solution == NULL)
    picture.arrangement = CUBE_ARRANGEMENT_CUBE;
  if (solution != NULL && picture.scene.has_move)
    picture.ribbon = cube_ribbon_of_move (solution, status->state.position);
  return cube_figure_new_board (
    &picture, tri_puzzle_model_get_narration (TRI_PUZZLE_MODEL (self->model))->sentence);
}

static GtkWidget *
tri_cube_page_create_guide (TriPage *page)
{
  return tri_cube_guide_new ();
}

static void
tri_cube_page_dispose (GObject *object)
{
  TriCubePage *self = TRI_CUBE_PAGE (object);

  if (self->settings != NULL)
    g_signal_handlers_disconnect_by_data (self->settings, self);
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_CUBE_PAGE);

  G_OBJECT_CLASS (tri_cube_page_parent_class)->dispose (object);
}

static void
tri_cube_page_class_init (TriCubePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TriPageClass *page_class = TRI_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_page_dispose;

  page_class->shortcuts = cube_shortcuts;
  page_class->refresh = tri_cube_page_refresh;
  page_class->capture_figure = tri_cube_page_capture_figure;
  page_class->make_step_figure = tri_cube_page_make_step_figure;
  page_class->create_guide = tri_cube_page_create_guide;
  page_class->claim_picture = cube_dialogs_claim_picture;
  page_class->take_pictures = cube_dialogs_take_pictures;

  g_type_ensure (TRI_TYPE_CUBE_BOARD);
  g_type_ensure (TRI_TYPE_CUBE_CONTROLS);
  g_type_ensure (TRI_TYPE_CUBE_MODEL);
  g_type_ensure (TRI_TYPE_CUBE_MOVE_LIST);
  g_type_ensure (TRI_TYPE_CUBE_REPAIR_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, "/app/triptych/Triptych/cube/page.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, model);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, board);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, controls);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, follow_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, net_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, ring_key);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, place_key);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, piece_label);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, move_list);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, repair_list);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, method_menu);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, modes);
  gtk_widget_class_bind_template_child (widget_class, TriCubePage, cross_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_sticker_activated);
}

static void
fill_method_menu (TriCubePage *self)
{
  for (int method = 0; method < CUBE_N_METHODS; method++) {
    g_autofree char *action = g_strconcat ("cube.method::", cube_method_get (method)->id, NULL);

    g_menu_append (self->method_menu, cube_method_name (method), action);
  }
  g_menu_append (self->method_menu, _ ("Large Table for Fewest Moves…"), "cube.large-table");
}

static void
tri_cube_page_init (TriCubePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill_method_menu (self);
  cube_pointer_attach (self->board, self->model);

  self->settings = cube_settings_new ();
  cube_actions_install (TRI_PAGE (self), self->board, self->settings);
  g_signal_connect_swapped (self->settings, "changed", G_CALLBACK (on_settings_changed), self);
  on_settings_changed (self);
}
