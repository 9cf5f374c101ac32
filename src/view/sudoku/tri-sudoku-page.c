#include "view/sudoku/tri-sudoku-page.h"

#include "config.h"
#include "export/sudoku/steps.h"
#include "model/sudoku/narration.h"
#include "paint/sudoku/figures.h"
#include "present/sudoku/picture.h"
#include "view/style-class.h"
#include "view/sudoku/actions.h"
#include "view/sudoku/guide.h"
#include "view/sudoku/keys.h"
#include "view/sudoku/scanning.h"
#include "view/sudoku/tri-sudoku-chain.h"
#include "view/sudoku/tri-sudoku-details.h"
#include "view/sudoku/tri-sudoku-pad.h"
#include "view/sudoku/tri-sudoku-search.h"
#include "view/sudoku/tri-sudoku-timer.h"

struct _TriSudokuPage {
  TriPage parent_instance;

  TriSudokuModel *model;
  TriSudokuBoard *board;
  GtkWidget *modes;
  TriSudokuTimer *timer;
  GtkMenuButton *legend_button;
  TriSudokuPad *pad;
  AdwBin *search_slot; /* empty until backtracking is first watched */
  TriSudokuChain *chain;
  TriSudokuDetails *lists;

  GSettings *settings;
  SudokuBacktrack last_drawn; /* so that a handout goes on from step to step, and replays once */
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
  tri_puzzle_model_changed (TRI_PUZZLE_MODEL (self->model));
}

static void
show_search (TriSudokuPage *self, const SudokuStatus *status)
{
  gboolean shown = sudoku_status_detail (status) == SUDOKU_DETAIL_SEARCH;

  if (shown && adw_bin_get_child (self->search_slot) == NULL)
    adw_bin_set_child (self->search_slot, tri_sudoku_search_new ());
  if (shown)
    tri_sudoku_search_show (TRI_SUDOKU_SEARCH (adw_bin_get_child (self->search_slot)), status);
  gtk_widget_set_visible (GTK_WIDGET (self->search_slot), shown);
  tri_set_style_class (self, "with-figure",
                       shown && status->state.options.watching.figure != SUDOKU_FIGURE_NONE);
}

static void
tri_sudoku_page_refresh (TriPage *page)
{
  TriSudokuPage *self = TRI_SUDOKU_PAGE (page);
  const SudokuStatus *status = tri_sudoku_model_get_status (self->model);
  const SudokuState *state = &status->state;
  SudokuDetail detail = sudoku_status_detail (status);
  gboolean is_playing = state->mode == SUDOKU_MODE_PLAY;
  gboolean has_tools = !tri_page_get_presenting (page) &&
                       !tri_puzzle_model_get_narration (tri_page_get_model (page))->is_empty;
  /* Whatever a key has switched on, the pad must show, and be able to switch off. */
  gboolean has_marks = is_playing && (g_settings_get_boolean (self->settings, "more-marks") ||
                                      state->options.tool != SUDOKU_TOOL_DIGIT ||
                                      state->options.digit_first || state->options.lights_pairs);
  SudokuShownStep proof = sudoku_status_proof (status);

  /* On a phone a hint's longer words take the room of the modes and tools; a proof, the pad's. */
  gboolean is_crowded = tri_page_get_narrow (page) && status->hint != NULL &&
                        sudoku_status_hint_stage (status) != SUDOKU_HINT_WHERE;

  gtk_widget_set_visible (self->modes, !is_crowded);
  gtk_widget_set_visible (GTK_WIDGET (self->pad), has_tools && detail == SUDOKU_DETAIL_PAD &&
                                                    !(is_crowded && proof.step != NULL));
  tri_sudoku_pad_show (self->pad, state, tri_page_get_stacked (page), has_marks && !is_crowded);
  /* A narrow window has no room for the list, and its guide tells the links one by one. */
  gtk_widget_set_visible (GTK_WIDGET (self->chain),
                          detail == SUDOKU_DETAIL_LINKS && !tri_page_get_narrow (page));
  if (detail == SUDOKU_DETAIL_LINKS)
    tri_sudoku_chain_show (self->chain, &proof);
  gtk_widget_set_visible (GTK_WIDGET (self->timer),
                          has_tools && is_playing && status->hint == NULL &&
                            g_settings_get_boolean (self->settings, "show-timer"));
  gtk_widget_set_visible (GTK_WIDGET (self->legend_button),
                          has_tools && proof.step != NULL && !tri_page_get_narrow (page));
  show_search (self, status);
  self->last_drawn = status->search;
  sudoku_actions_update (self);
}

static Figure *
tri_sudoku_page_make_step_figure (TriPage *page, guint64 position)
{
  SudokuStatus status = *tri_sudoku_model_get_status (TRI_SUDOKU_PAGE (page)->model);
  gboolean is_reasoning = status.state.mode == SUDOKU_MODE_EXPLAIN || status.hint != NULL;

  status.search = TRI_SUDOKU_PAGE (page)->last_drawn;
  sudoku_status_jump (&status, position);
  TRI_SUDOKU_PAGE (page)->last_drawn = status.search;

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

static ExportBook *
tri_sudoku_page_make_handout (TriPage *page, guint64 first, guint64 last)
{
  const SudokuStatus *status = tri_sudoku_model_get_status (TRI_SUDOKU_PAGE (page)->model);
  const SudokuOptions *options = &status->state.options;

  if (sudoku_status_trace (status) == NULL || sudoku_status_is_watching (status))
    return NULL;

  g_autoptr (ExportBook) book = export_sudoku_steps_new (options->by_eye);

  export_sudoku_steps_add (book, status->trace,
                           sudoku_place_at_position (status->trace, options->by_link, first).step,
                           sudoku_place_at_position (status->trace, options->by_link, last).step);
  return book->n_pages > 0 ? g_steal_pointer (&book) : NULL;
}

static GtkWidget *
tri_sudoku_page_create_guide (TriPage *page)
{
  return sudoku_guide_new ();
}

static void
tri_sudoku_page_dispose (GObject *object)
{
  TriSudokuPage *self = TRI_SUDOKU_PAGE (object);

  if (self->model != NULL) {
    g_signal_handlers_disconnect_by_data (self->model, self);
    g_signal_handlers_disconnect_by_func (self, update_attention, NULL);
    g_settings_unbind (self->model, "techniques-off");
    g_settings_unbind (self->model, "centre-notes");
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
  page_class->shortcuts = sudoku_shortcuts;
  page_class->refresh = tri_sudoku_page_refresh;
  page_class->capture_figure = tri_sudoku_page_capture_figure;
  page_class->make_step_figure = tri_sudoku_page_make_step_figure;
  page_class->make_handout = tri_sudoku_page_make_handout;
  page_class->create_guide = tri_sudoku_page_create_guide;
  page_class->claim_picture = sudoku_scanning_claim_picture;
  page_class->take_pictures = sudoku_scanning_take_pictures;

  g_type_ensure (TRI_TYPE_SUDOKU_MODEL);
  g_type_ensure (TRI_TYPE_SUDOKU_BOARD);
  g_type_ensure (TRI_TYPE_SUDOKU_PAD);
  g_type_ensure (TRI_TYPE_SUDOKU_TIMER);
  g_type_ensure (TRI_TYPE_SUDOKU_CHAIN);
  g_type_ensure (TRI_TYPE_SUDOKU_DETAILS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/page.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, model);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, board);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, modes);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, timer);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, legend_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, pad);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, search_slot);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, chain);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPage, lists);
}

static void
tri_sudoku_page_init (TriSudokuPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settings = g_settings_new (APP_ID ".sudoku");

  tri_sudoku_board_set_model (self->board, self->model);
  tri_sudoku_timer_set_model (self->timer, self->model);
  tri_sudoku_details_set_model (self->lists, self->model);
  sudoku_actions_install (self);
  sudoku_attach_legend (self->legend_button);

  g_settings_bind (self->settings, "highlight", self->board, "highlight", G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "mark-mistakes", self->board, "mark-mistakes",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "centre-notes", self->model, "centre-notes",
                   G_SETTINGS_BIND_GET);
  g_settings_bind (self->settings, "techniques-off", self->model, "techniques-off",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->settings, "changed::show-timer",
                           G_CALLBACK (on_show_timer_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::more-marks",
                           G_CALLBACK (tri_puzzle_model_changed), self->model, G_CONNECT_SWAPPED);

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

TriSudokuBoard *
tri_sudoku_page_get_board (TriSudokuPage *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_PAGE (self), NULL);

  return self->board;
}
