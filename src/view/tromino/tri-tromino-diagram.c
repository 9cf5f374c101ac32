#include "view/tromino/tri-tromino-diagram.h"

#include "paint/tromino/chart.h"
#include "words/tromino/program.h"

struct _TriTrominoDiagram {
  TriBoard parent_instance;

  TriTrominoDiagramKind kind;
  TriTrominoModel *model;
  int least, most; /* heights, as last measured */
};

G_DEFINE_FINAL_TYPE (TriTrominoDiagram, tri_tromino_diagram, TRI_TYPE_BOARD)

static int
height_of (TriTrominoDiagram *self, const TrominoDiagram *diagram)
{
  return (int) (self->kind == TRI_TROMINO_DIAGRAM_TREE ? tromino_tree_height (diagram)
                                                       : tromino_chart_height (diagram));
}

static TrominoDiagram
diagram_within (TriTrominoDiagram *self, int room)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  const PangoFontDescription *font = pango_context_get_font_description (context);
  TrominoDiagram diagram = {
    .trace = tri_tromino_model_get_status (self->model)->trace,
    .position = tri_tromino_model_get_state (self->model)->position,
    .colouring = tri_tromino_model_get_state (self->model)->colouring,
    /* GTK gives its fonts an absolute size, in pixels. */
    .text_size = (double) pango_font_description_get_size (font) / PANGO_SCALE,
    .rows = TROMINO_MOST_ROWS,
  };

  while (diagram.rows > TROMINO_FEWEST_ROWS && height_of (self, &diagram) > room)
    diagram.rows--;
  return diagram;
}

static int
fit (TriTrominoDiagram *self, int room)
{
  TrominoDiagram diagram = diagram_within (self, room);

  return height_of (self, &diagram);
}

static TrominoDiagram
diagram_of (TriTrominoDiagram *self)
{
  return diagram_within (self, gtk_widget_get_height (GTK_WIDGET (self)));
}

static void
refresh (TriTrominoDiagram *self)
{
  if (self->kind == TRI_TROMINO_DIAGRAM_TREE) {
    TrominoDiagram diagram = diagram_of (self);
    TrominoMoment moment = tromino_trace_moment (diagram.trace, diagram.position);
    g_autofree char *stack = tromino_words_stack (diagram.trace, &moment);

    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, stack,
                                    -1);
  }
  if (self->least != fit (self, 0) || self->most != fit (self, G_MAXINT))
    gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static guint64
turn_at (TriTrominoDiagram *self, double x, double y)
{
  TrominoDiagram diagram = diagram_of (self);

  return tromino_tree_turn_at (&diagram, gtk_widget_get_width (GTK_WIDGET (self)),
                               (PaintPoint){ x, y });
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

    guint64 turn = tromino_trace_relative (diagram.trace, diagram.position, relative);
    if (turn > 0)
      tri_tromino_model_go_to_turn (self->model, turn);
    return GDK_EVENT_STOP;
  }
  return GDK_EVENT_PROPAGATE;
}

static void
take_input (TriTrominoDiagram *self)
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

static void
tri_tromino_diagram_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  TriTrominoDiagram *self = TRI_TROMINO_DIAGRAM (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL || self->model == NULL)
    return;
  *minimum = self->least = fit (self, 0);
  *natural = self->most = fit (self, G_MAXINT);
}

static void
tri_tromino_diagram_paint (TriBoard *board, cairo_t *cr, double width, double height,
                           const Palette *palette)
{
  TriTrominoDiagram *self = TRI_TROMINO_DIAGRAM (board);
  TrominoDiagram diagram = diagram_of (self);

  if (self->kind == TRI_TROMINO_DIAGRAM_TREE)
    tromino_paint_tree (cr, width, palette, &diagram);
  else
    tromino_paint_chart (cr, width, palette, &diagram);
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
  GTK_WIDGET_CLASS (klass)->measure = tri_tromino_diagram_measure;
  TRI_BOARD_CLASS (klass)->paint = tri_tromino_diagram_paint;
}

static void
tri_tromino_diagram_init (TriTrominoDiagram *self)
{
}

void
tri_tromino_diagram_set_up (TriTrominoDiagram *self, TriTrominoDiagramKind kind,
                            TriTrominoModel *model)
{
  g_return_if_fail (TRI_IS_TROMINO_DIAGRAM (self) && self->model == NULL);

  self->kind = kind;
  self->model = g_object_ref (model);
  if (kind == TRI_TROMINO_DIAGRAM_TREE)
    take_input (self);
  g_signal_connect_object (model, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
