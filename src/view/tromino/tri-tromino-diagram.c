#include "view/tromino/tri-tromino-diagram.h"

#include "paint/tromino/diagram.h"
#include "view/tri-page.h"

struct _TriTrominoDiagram {
  TriBoard parent_instance;

  TriTrominoModel *model;
};

G_DEFINE_FINAL_TYPE (TriTrominoDiagram, tri_tromino_diagram, TRI_TYPE_BOARD)

static TrominoFigure
figure_of (TriTrominoDiagram *self)
{
  return tri_tromino_model_get_state (self->model)->figure;
}

static TrominoDiagram
diagram_of (TriTrominoDiagram *self)
{
  const TrominoStatus *status = tri_tromino_model_get_status (self->model);

  return (TrominoDiagram){ status->trace, status->state.position, status->state.colouring,
                           status->state.language };
}

static char *
describe (TriTrominoDiagram *self)
{
  TrominoDiagram diagram = diagram_of (self);
  TrominoMoment moment = tromino_trace_moment (diagram.trace, diagram.position);

  if (figure_of (self) == TROMINO_FIGURE_CODE) {
    CodeListing code = tromino_listing (diagram.language, diagram.trace, &moment);

    return words_code_spoken (&code);
  }
  if (figure_of (self) == TROMINO_FIGURE_COST && diagram.trace->order > 0) {
    g_autofree char *tiles = tromino_words_tiles (diagram.trace, &moment);

    return g_strjoin ("\n", tiles, tromino_words_moral (), NULL);
  }
  return tromino_words_stack (diagram.trace, &moment);
}

static void
refresh (TriTrominoDiagram *self)
{
  g_autofree char *label = describe (self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* 0 for a turn that would give an answer away to a class, or to someone who is being asked. */
static guint64
screen_turn (TriTrominoDiagram *self, guint64 turn)
{
  const TrominoStatus *status = tri_tromino_model_get_status (self->model);
  TriPage *page = TRI_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), TRI_TYPE_PAGE));
  gboolean hides = tri_page_get_presenting (page) || status->trace->grain == TROMINO_GRAIN_QUESTION;

  return hides && turn > tromino_status_moment (status).placed ? 0 : turn;
}

static guint64
turn_at (TriTrominoDiagram *self, double x, double y)
{
  TrominoDiagram diagram = diagram_of (self);
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  if (figure_of (self) == TROMINO_FIGURE_TREE)
    return screen_turn (self, tromino_tree_turn_at (&diagram, width, height, (PaintPoint){ x, y }));
  if (figure_of (self) == TROMINO_FIGURE_STACK)
    return screen_turn (self,
                        tromino_stack_turn_at (&diagram, width, height, (PaintPoint){ x, y }));
  return 0;
}

static void
on_released (TriTrominoDiagram *self, int n_presses, double x, double y)
{
  guint64 turn = turn_at (self, x, y);

  if (turn > 0)
    tri_tromino_model_go_to_turn (self->model, turn);
}

static void
on_motion (TriTrominoDiagram *self, double x, double y)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), turn_at (self, x, y) > 0 ? "pointer" : NULL);
}

static gboolean
on_key_pressed (TriTrominoDiagram *self, guint keyval, guint keycode, GdkModifierType state)
{
  static const guint arrows[] = {
    [TROMINO_TO_CALLER] = GDK_KEY_Up,
    [TROMINO_TO_FIRST_CHILD] = GDK_KEY_Down,
    [TROMINO_TO_PREVIOUS] = GDK_KEY_Left,
    [TROMINO_TO_NEXT] = GDK_KEY_Right,
  };
  TrominoDiagram diagram = diagram_of (self);

  for (TrominoRelative relative = 0; relative < G_N_ELEMENTS (arrows); relative++) {
    if (keyval != arrows[relative])
      continue;

    guint64 turn =
      screen_turn (self, tromino_trace_relative (diagram.trace, diagram.position, relative));
    if (turn > 0)
      tri_tromino_model_go_to_turn (self->model, turn);
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

static void
tri_tromino_diagram_paint (TriBoard *board, cairo_t *cr, double width, double height,
                           const Palette *palette)
{
  static const Painter painters[] = {
    [TROMINO_FIGURE_CODE] = tromino_paint_code,
    [TROMINO_FIGURE_TREE] = tromino_paint_tree,
    [TROMINO_FIGURE_STACK] = tromino_paint_stack,
    [TROMINO_FIGURE_COST] = tromino_paint_cost,
  };
  TriTrominoDiagram *self = TRI_TROMINO_DIAGRAM (board);
  TrominoDiagram diagram = diagram_of (self);

  if (figure_of (self) != TROMINO_FIGURE_NONE)
    painters[figure_of (self)](cr, width, height, palette, &diagram);
}

static void
tri_tromino_diagram_finalize (GObject *object)
{
  g_clear_object (&TRI_TROMINO_DIAGRAM (object)->model);

  G_OBJECT_CLASS (tri_tromino_diagram_parent_class)->finalize (object);
}

static void
tri_tromino_diagram_class_init (TriTrominoDiagramClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_tromino_diagram_finalize;
  TRI_BOARD_CLASS (klass)->paint = tri_tromino_diagram_paint;
}

static void
tri_tromino_diagram_init (TriTrominoDiagram *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

void
tri_tromino_diagram_set_model (TriTrominoDiagram *self, TriTrominoModel *model)
{
  g_return_if_fail (TRI_IS_TROMINO_DIAGRAM (self) && self->model == NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
