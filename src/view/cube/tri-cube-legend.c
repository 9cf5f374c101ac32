#include "view/cube/tri-cube-legend.h"

#include <glib/gi18n-lib.h>

#include "paint/cube/figures.h"
#include "view/tri-figure-view.h"
#include "words/cube/moves.h"

#define PICTURE_SIZE 80

struct _TriCubeLegend {
  AdwBin parent_instance;

  GtkFlowBox *sides, *marks;
};

typedef struct {
  const char *move;
  const char *caption;
} Example;

static const Example side_examples[] = {
  { "U", NC_ ("notation", "Up") },    { "D", NC_ ("notation", "Down") },
  { "L", NC_ ("notation", "Left") },  { "R", NC_ ("notation", "Right") },
  { "F", NC_ ("notation", "Front") }, { "B", NC_ ("notation", "Back") },
};

static const Example mark_examples[] = {
  { "R'", NC_ ("notation", "Anticlockwise") }, { "R2", NC_ ("notation", "Half turn") },
  { "Rw", NC_ ("notation", "Two layers") },    { "M", NC_ ("notation", "Middle layer") },
  { "x", NC_ ("notation", "Whole cube") },     { "y", NC_ ("notation", "Whole cube") },
};

G_DEFINE_FINAL_TYPE (TriCubeLegend, tri_cube_legend, ADW_TYPE_BIN)

static void
append_label (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
}

static void
add_example (GtkFlowBox *row, const Example *example)
{
  CubeMove move;

  if (!cube_move_from_name (example->move, &move))
    g_return_if_reached ();

  g_autofree char *meaning = cube_move_meaning (move);
  GtkWidget *picture = tri_figure_view_new (cube_figure_new_move (move, NULL, meaning));
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  gtk_widget_set_size_request (picture, PICTURE_SIZE, PICTURE_SIZE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (box), meaning);
  gtk_box_append (box, picture);
  append_label (box, example->move, "title-4");
  append_label (box, g_dpgettext2 (GETTEXT_PACKAGE, "notation", example->caption), "caption");
  gtk_flow_box_append (row, GTK_WIDGET (box));
}

static void
tri_cube_legend_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_LEGEND);

  G_OBJECT_CLASS (tri_cube_legend_parent_class)->dispose (object);
}

static void
tri_cube_legend_class_init (TriCubeLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_legend_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/legend.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeLegend, sides);
  gtk_widget_class_bind_template_child (widget_class, TriCubeLegend, marks);
}

static void
tri_cube_legend_init (TriCubeLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; i < G_N_ELEMENTS (side_examples); i++)
    add_example (self->sides, &side_examples[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (mark_examples); i++)
    add_example (self->marks, &mark_examples[i]);
}

GtkWidget *
tri_cube_legend_new (void)
{
  return g_object_new (TRI_TYPE_CUBE_LEGEND, NULL);
}
