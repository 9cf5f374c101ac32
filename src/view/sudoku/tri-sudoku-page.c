#include "view/sudoku/tri-sudoku-page.h"

#include <glib/gi18n-lib.h>

#include "config.h"
#include "model/sudoku/sentence.h"
#include "paint/sudoku/figures.h"
#include "view/sudoku/actions.h"
#include "view/sudoku/guide.h"
#include "view/sudoku/keys.h"
#include "view/sudoku/next-action.h"
#include "view/sudoku/staging.h"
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

static gboolean
has_chains (const SudokuTrace *trace)
{
  for (guint n = 0; trace != NULL && n < sudoku_trace_length (trace); n++) {
    if (sudoku_step_count_frames (sudoku_trace_step (trace, n)) > 0)
      return TRUE;
  }
  return FALSE;
}

static void
refresh_playback_extras (TriSudokuPage *self)
{
  TriSudokuLesson *lesson = tri_sudoku_model_get_lesson (self->model);
  TriSudokuCoach *coach = tri_sudoku_model_get_coach (self->model);
  const SudokuTrace *trace = tri_sudoku_lesson_get_trace (lesson);
  const SudokuHint *hint = tri_sudoku_coach_get_hint (coach);
  guint step = tri_sudoku_lesson_get_place (lesson).step;
  gboolean at_chain = trace != NULL && step > 0 && step <= sudoku_trace_length (trace) &&
                      sudoku_step_count_frames (sudoku_trace_step (trace, step - 1)) > 0;

  /* Dimmed rather than hidden between chains, so that the scrubber keeps its length. */
  gtk_widget_set_visible (self->by_link_button, has_chains (trace));
  gtk_widget_set_sensitive (self->by_link_button,
                            at_chain || tri_sudoku_model_get_outlook (self->model)->by_link);
  gtk_widget_set_visible (GTK_WIDGET (self->legend_button),
                          trace != NULL || (hint != NULL && hint->step != NULL));
}

static void
refresh (TriSudokuPage *self)
{
  SudokuNextAction next = sudoku_next_action (self->model);

  tri_page_set_prompt (TRI_PAGE (self), sudoku_prompt (self->model));
  tri_page_set_primary (TRI_PAGE (self), next.label, next.action);
  refresh_playback_extras (self);
}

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
    g_object_set (self->model, "paused", FALSE, NULL);
}

static Figure *
tri_sudoku_page_make_step_figure (TriPage *page, guint64 position)
{
  TriSudokuModel *model = TRI_SUDOKU_PAGE (page)->model;
  gboolean reasoning = tri_sudoku_model_get_state (model)->mode == SUDOKU_MODE_EXPLAIN ||
                       tri_sudoku_coach_get_hint (tri_sudoku_model_get_coach (model)) != NULL;
  g_autofree char *caption = NULL;
  SudokuScene scene;

  sudoku_stage (model, position, FALSE, &scene);
  scene.coordinates = reasoning;
  if (reasoning)
    caption = sudoku_sentence_caption (model, position);
  return sudoku_figure_new_scene (&scene, caption);
}

static Figure *
tri_sudoku_page_capture_figure (TriPage *page)
{
  return tri_sudoku_page_make_step_figure (
    page, tri_sudoku_model_get_position (TRI_SUDOKU_PAGE (page)->model));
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
  g_signal_connect_swapped (self->model, "changed", G_CALLBACK (refresh), self);
  refresh (self);
}

GSettings *
tri_sudoku_page_get_settings (TriSudokuPage *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_PAGE (self), NULL);

  return self->settings;
}
