#include "view/tromino/tri-tromino-page.h"

#include <glib/gi18n-lib.h>

#include "model/tromino/tri-tromino-model.h"
#include "view/tri-figure-view.h"
#include "view/tromino/guide.h"
#include "view/tromino/tri-tromino-board.h"
#include "view/tromino/tri-tromino-program.h"
#include "view/tromino/tri-tromino-size.h"
#include "words/tromino/step.h"

#define LARGEST_PLAIN_SIDE 16 /* a board this small needs no buttons to zoom */

struct _TriTrominoPage {
  TriPage parent_instance;

  TriTrominoModel *model;
  TriTrominoBoard *board;
  TriTrominoProgram *program;
  TriTrominoSize *size;
  GtkWidget *zoom_buttons, *step_buttons, *shapes;
};

G_DEFINE_FINAL_TYPE (TriTrominoPage, tri_tromino_page, TRI_TYPE_PAGE)

static const TriKeyHelp keys[] = {
  { "Left Right Up Down", N_ ("Move the Hole, or in Try the Cursor") },
  { "<Control>Left <Control>Right", N_ ("Move the Hole Further, or in Try by One Cell") },
  { "bracketleft bracketright", N_ ("Smaller or Larger Board") },
  { "o", N_ ("Step Over the Call") },
  { "u", N_ ("Step Out of the Call") },
  { "d", N_ ("Stop at Every Line") },
  { "n", N_ ("Show or Hide Tile Numbers") },
  { "plus minus", N_ ("Zoom In or Out") },
  { "<Shift>Left <Shift>Right", N_ ("Pan") },
  { "0", N_ ("Show the Whole Board") },
  { "f", N_ ("Find the Hole") },
  { "t", N_ ("Find the Current Tile") },
  { "space", N_ ("Try: Place a Tile or Take It Away") },
  { "r", N_ ("Try: Turn the Tile") },
  { "h", N_ ("Try: Show a Hint, Then Follow It") },
  { NULL },
};

static TriPlayback *
playback_of (TriTrominoPage *self)
{
  return tri_puzzle_model_get_playback (TRI_PUZZLE_MODEL (self->model));
}

static void
refresh (TriTrominoPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const TrominoState *state = tri_tromino_model_get_state (self->model);
  const TrominoTrace *trace = tri_tromino_model_get_status (self->model)->trace;
  TrominoVerdict verdict = tri_tromino_model_get_status (self->model)->review.verdict;
  gboolean trying = state->mode == TROMINO_MODE_TRY;
  gboolean steps_left = !trying && state->position < trace->length;
  gboolean presenting = tri_page_get_presenting (TRI_PAGE (self));
  gboolean zoomed = state->view.zoom > 1;
  gboolean large = MAX (trace->board.rows, trace->board.columns) > LARGEST_PLAIN_SIDE;

  gtk_widget_set_visible (GTK_WIDGET (self->program), !trying);
  gtk_widget_set_visible (self->shapes, trying);
  gtk_widget_set_visible (self->step_buttons, !trying);
  gtk_widget_set_visible (self->zoom_buttons, large && !presenting);
  tri_tromino_program_set_presenting (self->program, presenting);

  gtk_widget_action_set_enabled (widget, "tromino.play", trace->length > 0);
  gtk_widget_action_set_enabled (widget, "tromino.step-over", steps_left);
  gtk_widget_action_set_enabled (widget, "tromino.step-out", steps_left && state->position > 0);
  gtk_widget_action_set_enabled (widget, "tromino.whole-board", zoomed);
  gtk_widget_action_set_enabled (widget, "tromino.zoom-out", zoomed);
  gtk_widget_action_set_enabled (widget, "tromino.find-tile", !trying && trace->length > 0);
  gtk_widget_action_set_enabled (widget, "tromino.hint",
                                 verdict != TROMINO_VERDICT_COMPLETE &&
                                   verdict != TROMINO_VERDICT_NO_TILING);
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_playback_set_playing (playback_of (TRI_TROMINO_PAGE (widget)), TRUE);
}

static void
step_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TrominoStatus *status = tri_tromino_model_get_status (TRI_TROMINO_PAGE (widget)->model);

  tri_playback_seek (playback_of (TRI_TROMINO_PAGE (widget)),
                     tromino_trace_step_over (status->trace, status->state.position));
}

static void
step_out (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const TrominoStatus *status = tri_tromino_model_get_status (TRI_TROMINO_PAGE (widget)->model);

  tri_playback_seek (playback_of (TRI_TROMINO_PAGE (widget)),
                     tromino_trace_step_out (status->trace, status->state.position));
}

static void
hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_tromino_model_hint (TRI_TROMINO_PAGE (widget)->model);
}

static void
step_order (GtkWidget *widget, const char *action, GVariant *by)
{
  tri_tromino_size_step_order (TRI_TROMINO_PAGE (widget)->size, g_variant_get_int32 (by));
}

static void
zoom_in (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_tromino_board_zoom (TRI_TROMINO_PAGE (widget)->board, 1, NULL);
}

static void
zoom_out (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_tromino_board_zoom (TRI_TROMINO_PAGE (widget)->board, -1, NULL);
}

static void
show_whole_board (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_tromino_board_look_at (TRI_TROMINO_PAGE (widget)->board, (TrominoViewport){ 0 });
}

static void
find_hole (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_tromino_board_find_hole (TRI_TROMINO_PAGE (widget)->board);
}

static void
find_tile (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_tromino_board_find_tile (TRI_TROMINO_PAGE (widget)->board);
}

static gboolean
tri_tromino_page_enter_key (TriPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  TriTrominoPage *self = TRI_TROMINO_PAGE (page);
  TrominoCell cursor = tri_tromino_board_get_cursor (self->board);

  if (tri_tromino_model_get_state (self->model)->mode != TROMINO_MODE_TRY)
    return FALSE;
  switch (gdk_keyval_to_lower (keyval)) {
  case GDK_KEY_r:
    tri_tromino_model_edit (self->model,
                            tromino_edit_turn (tri_tromino_model_get_state (self->model), cursor));
    return TRUE;
  case GDK_KEY_h:
    tri_tromino_model_hint (self->model);
    return TRUE;
  case GDK_KEY_Delete:
  case GDK_KEY_BackSpace:
    tri_tromino_model_edit (
      self->model, tromino_edit_remove (tri_tromino_model_get_state (self->model), cursor));
    return TRUE;
  default:
    return FALSE;
  }
}

static Figure *
tri_tromino_page_capture_figure (TriPage *page)
{
  TrominoScene scene = tri_tromino_board_get_scene (TRI_TROMINO_PAGE (page)->board);
  TrominoLayout layout = tri_tromino_board_get_layout (TRI_TROMINO_PAGE (page)->board);

  scene.viewport = tromino_layout_panned (&layout, (PaintPoint){ 0, 0 });
  return tromino_figure_new (&scene,
                             tri_puzzle_model_get_narration (tri_page_get_model (page))->sentence);
}

static Figure *
tri_tromino_page_make_step_figure (TriPage *page, guint64 position)
{
  TrominoScene shown = tri_tromino_board_get_scene (TRI_TROMINO_PAGE (page)->board);
  TrominoScene scene = {
    .trace = shown.trace,
    .position = position,
    .colouring = shown.colouring,
    .numbers = shown.numbers,
  };
  g_autofree char *sentence = tromino_words_step (scene.trace, position);

  return tromino_figure_new (&scene, sentence);
}

static GtkWidget *
tri_tromino_page_create_guide (TriPage *page)
{
  return tromino_guide_new ();
}

static void
tri_tromino_page_dispose (GObject *object)
{
  TriTrominoPage *self = TRI_TROMINO_PAGE (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_func (self->model, refresh, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_TROMINO_PAGE);

  G_OBJECT_CLASS (tri_tromino_page_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const struct {
    const char *name;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
    { "tromino.play", play },           { "tromino.step-over", step_over },
    { "tromino.step-out", step_out },   { "tromino.hint", hint },
    { "tromino.zoom-in", zoom_in },     { "tromino.zoom-out", zoom_out },
    { "tromino.find-hole", find_hole }, { "tromino.whole-board", show_whole_board },
    { "tromino.find-tile", find_tile },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
  gtk_widget_class_install_action (widget_class, "tromino.step-order", "i", step_order);
}

static void
tri_tromino_page_class_init (TriTrominoPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TriPageClass *page_class = TRI_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_tromino_page_dispose;
  page_class->keys = keys;
  page_class->capture_figure = tri_tromino_page_capture_figure;
  page_class->make_step_figure = tri_tromino_page_make_step_figure;
  page_class->create_guide = tri_tromino_page_create_guide;
  page_class->enter_key = tri_tromino_page_enter_key;
  install_actions (widget_class);

  g_type_ensure (TRI_TYPE_TROMINO_BOARD);
  g_type_ensure (TRI_TYPE_TROMINO_MODEL);
  g_type_ensure (TRI_TYPE_TROMINO_PROGRAM);
  g_type_ensure (TRI_TYPE_TROMINO_SIZE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/tromino/page.ui");
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, model);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, board);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, program);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, size);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, zoom_buttons);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, step_buttons);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, shapes);
}

/* The model's properties, as the actions "lesson.mode" and so on. */
static void
add_lesson_actions (TriTrominoPage *self)
{
  static const char *const names[] = { "mode",      "schedule", "detailed",
                                       "colouring", "numbers",  "shape" };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GPropertyAction) action = g_property_action_new (names[i], self->model, names[i]);

    g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
  }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "lesson", G_ACTION_GROUP (group));
}

static void
draw_shape_buttons (TriTrominoPage *self)
{
  GtkWidget *button = gtk_widget_get_first_child (self->shapes);

  for (TrominoCorner shape = TROMINO_TOP_LEFT; button != NULL;
       shape = tromino_corner_clockwise (shape), button = gtk_widget_get_next_sibling (button))
    gtk_button_set_child (GTK_BUTTON (button),
                          tri_figure_view_new (tromino_shape_figure_new (shape)));
}

static void
tri_tromino_page_init (TriTrominoPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  tri_tromino_board_set_model (self->board, self->model);
  tri_tromino_program_set_model (self->program, self->model);
  tri_tromino_size_set_model (self->size, self->model);
  add_lesson_actions (self);
  draw_shape_buttons (self);
  g_signal_connect_swapped (self->model, "changed", G_CALLBACK (refresh), self);
  g_signal_connect (self, "notify::presenting", G_CALLBACK (refresh), NULL);
  refresh (self);
}
