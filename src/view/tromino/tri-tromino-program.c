#include "view/tromino/tri-tromino-program.h"

#include <glib/gi18n-lib.h>

#include "view/style-class.h"
#include "view/tromino/tri-tromino-diagram.h"
#include "words/tromino/program.h"

struct _TriTrominoProgram {
  AdwBin parent_instance;

  GtkStack *views;
  GtkBox *code;
  GtkWidget *cost, *moral;
  GtkStackPage *tree_page;
  TriTrominoDiagram *tree, *chart;
  GtkLabel *counts;
  GtkLabel *lines[TROMINO_MAX_CODE_LINES];

  TriTrominoModel *model;
  GtkWidget *view_before_end; /* NULL unless the end has brought the cost forward */
};

G_DEFINE_FINAL_TYPE (TriTrominoProgram, tri_tromino_program, ADW_TYPE_BIN)

static void
show_code (TriTrominoProgram *self, const TrominoCode *code)
{
  for (int i = 0; i < TROMINO_MAX_CODE_LINES; i++) {
    GtkLabel *label = self->lines[i];

    gtk_widget_set_visible (GTK_WIDGET (label), i < code->count);
    if (i >= code->count)
      continue;
    gtk_label_set_label (label, code->lines[i].text);
    tri_set_style_class (label, "indented", code->lines[i].indent > 0);
    tri_set_style_class (label, "lit", code->lines[i].lit);
    gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    code->lines[i].lit ? _ ("The current line") : "", -1);
  }
}

/* At the end the stack is empty, and a clicker alone must reach the cost. */
static void
conclude (TriTrominoProgram *self, gboolean is_at_end)
{
  if (is_at_end && self->view_before_end == NULL) {
    self->view_before_end = gtk_stack_get_visible_child (self->views);
    gtk_stack_set_visible_child (self->views, self->cost);
  } else if (!is_at_end && self->view_before_end != NULL) {
    gtk_stack_set_visible_child (self->views, g_steal_pointer (&self->view_before_end));
  }
}

static void
refresh (TriTrominoProgram *self)
{
  const TrominoStatus *status = tri_tromino_model_get_status (self->model);
  const TrominoTrace *trace = status->trace;
  TrominoMoment moment = tromino_status_moment (status);
  TrominoCode code = tromino_words_code (trace, &moment);
  g_autofree char *counts = tromino_words_counts (trace, &moment);

  show_code (self, &code);
  gtk_label_set_label (self->counts, counts);
  gtk_stack_page_set_title (self->tree_page,
                            trace->order < 0 ? _ ("Pieces") : C_ ("tromino", "Tree"));
  gtk_widget_set_visible (GTK_WIDGET (self->tree), trace->n_tiles > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->chart), trace->order > 0);
  gtk_widget_set_visible (self->moral, trace->order > 0);
  conclude (self, moment.finished && trace->order > 0);
}

static void
tri_tromino_program_dispose (GObject *object)
{
  TriTrominoProgram *self = TRI_TROMINO_PROGRAM (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_TROMINO_PROGRAM);

  G_OBJECT_CLASS (tri_tromino_program_parent_class)->dispose (object);
}

static void
tri_tromino_program_class_init (TriTrominoProgramClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_tromino_program_dispose;

  g_type_ensure (TRI_TYPE_TROMINO_DIAGRAM);
  gtk_widget_class_set_css_name (widget_class, "trominoprogram");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/tromino/program.ui");
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, views);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, code);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, cost);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, moral);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, tree_page);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, tree);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, chart);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, counts);
}

static void
tri_tromino_program_init (TriTrominoProgram *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < TROMINO_MAX_CODE_LINES; i++) {
    self->lines[i] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "css-classes",
                                   (const char *[]){ "line", NULL }, NULL);
    gtk_box_append (self->code, GTK_WIDGET (self->lines[i]));
  }
}

GtkWidget *
tri_tromino_program_new (TriTrominoModel *model)
{
  TriTrominoProgram *self = g_object_new (TRI_TYPE_TROMINO_PROGRAM, NULL);

  self->model = g_object_ref (model);
  tri_tromino_diagram_set_up (self->tree, TRI_TROMINO_DIAGRAM_TREE, model);
  tri_tromino_diagram_set_up (self->chart, TRI_TROMINO_DIAGRAM_CHART, model);
  g_signal_connect_swapped (model, "changed", G_CALLBACK (refresh), self);
  refresh (self);
  return GTK_WIDGET (self);
}
