#include "view/sudoku/tri-sudoku-page.h"

#include <glib/gi18n-lib.h>

#include "config.h"
#include "model/sudoku/narration.h"
#include "paint/sudoku/figures.h"
#include "view/sudoku/actions.h"
#include "view/sudoku/guide.h"
#include "view/sudoku/keys.h"
#include "view/sudoku/picture.h"
#include "view/sudoku/tri-sudoku-board.h"
#include "view/sudoku/tri-sudoku-controls.h"
#include "view/sudoku/tri-sudoku-details.h"

struct _TriSudokuPage {
  TriPage parent_instance;

  TriSudokuModel *model;
  TriSudokuBoard *board;
  TriSudokuControls *controls;
  TriSudokuDetails *details;
  GtkWidget *by_link_button;
  GtkMenuButton *legend_button;
  GMenuModel *new_menu;
  GMenu *sources_section;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (TriSudokuPage, tri_sudoku_page, TRI_TYPE_PAGE)

/* Time spent on another page or in another window is not time played. */
static void
update_attention (TriSudokuPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  tri_sudoku_model_set_attended (
    self->model, gtk_widget_get_mapped (widget) &&
                   (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_BACKDROP) == 0);
}

static void
on_show_timer_changed (TriSudokuPage *self)
{
  if (!g_settings_get_boolean (self->settings, "show-timer"))
    tri_sudoku_model_set_paused (self->model, FALSE);
}

static Figure *
tri_sudoku_page_make_step_figure (TriPage *page, guint64 position)
{
  SudokuStatus status = *tri_sudoku_model_get_status (TRI_SUDOKU_PAGE (page)->model);
  gboolean is_reasoning = status.state.mode == SUDOKU_MODE_EXPLAIN || status.hint != NULL;

  sudoku_status_set_position (&status, position);

  g_autofree char *caption = is_reasoning ? sudoku_narrate_caption (&status) : NULL;
  SudokuScene scene = sudoku_picture_of_status (&status, FALSE);

  scene.coordinates = is_reasoning;
  return sudoku_figure_new_scene (&scene, caption);
}

static Figure *
tri_sudoku_page_capture_figure (TriPage *page)
{
  return tri_sudoku_page_make_step_figure (
    page, sudoku_status_get_position (tri_sudoku_model_get_status (TRI_SUDOKU_PAGE (page)->model)));
}

static GtkWidget *
tri_sudoku_page_create_guide (TriPage *page)
{
  return sudoku_guide_new ();
}

static gboolean
tri_sudoku_page_enter_key (TriPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  if (!sudoku_handle_entry_key (TRI_SUDOKU_PAGE (page)->model,
                                gtk_widget_get_display (GTK_WIDGET (page)), keyval, keycode, state))
    return FALSE;
  /* Whoever types wants the arrows to move the cursor next. */
  tri_page_focus_board (page);
  return TRUE;
}

static void
tri_sudoku_page_dispose (GObject *object)
{
  TriSudokuPage *self = TRI_SUDOKU_PAGE (object);

  if (self->model != NULL) {
    g_signal_handlers_disconnect_by_data (self->model, self);
    g_signal_handlers_disconnect_by_func (self, update_attention, NULL);
    g_settings_unbind (self->model, "techniques-off");
  }
  g_clear_object (&self->settings);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_SUDOKU_PAGE);

  G_OBJECT_CLASS (tri_sudoku_page_parent_class)->dispose (object);
}

static void
tri_sudoku_page_class_init (TriSudokuPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TriPageClass *page_class = TRI_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_sudoku_page_dispose;
  page_class->keys = sudoku_key_help;
  page_class->capture_figure = tri_sudoku_page_capture_figure;
  page_class->make_step_figure = tri_sudoku_page_make_step_figure;
  page_class->create_guide = tri_sudoku_page_create_guide;
  page_class->enter_key = tri_sudoku_page_enter_key;

  g_type_ensure (TRI_TYPE_SUDOKU_MODEL);
  g_type_ensure (TRI_TYPE_SUDOKU_BOARD);
  g_type_ensure (TRI_TYPE_SUDOKU_CONTROLS);
  g_type_ensure (TRI_TYPE_SUDOKU_DETAILS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/page.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, model);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, board);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, controls);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, details);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, by_link_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, legend_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, new_menu);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, sources_section);
}

static void
tri_sudoku_page_init (TriSudokuPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID ".sudoku");

  tri_sudoku_board_set_model (self->board, self->model);
  tri_sudoku_controls_set_up (self->controls, self->model, self->settings, self->new_menu);
  tri_sudoku_details_set_model (self->details, self->model);
  sudoku_install_actions (self);
  g_menu_prepend_submenu (self->sources_section, _ ("New Puzzle"), self->new_menu);
  sudoku_attach_legend (self->legend_button);
  g_object_bind_property (self->model, "by-link", self->by_link_button, "active",
                          G_BINDING_BIDIRECTIONAL);

  g_settings_bind (self->settings, "highlight", self->board, "highlight", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "mark-mistakes", self->board, "mark-mistakes",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "techniques-off", self->model, "techniques-off",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->settings, "changed::show-timer",
                           G_CALLBACK (on_show_timer_changed), self, G_CONNECT_SWAPPED);

  g_signal_connect_after (self, "map", G_CALLBACK (update_attention), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (update_attention), NULL);
  g_signal_connect_after (self, "state-flags-changed", G_CALLBACK (update_attention), NULL);
}

GSettings *
tri_sudoku_page_get_settings (TriSudokuPage *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_PAGE (self), NULL);

  return self->settings;
}
