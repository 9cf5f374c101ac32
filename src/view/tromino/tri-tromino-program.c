#include "view/tromino/tri-tromino-program.h"

#include <glib/gi18n-lib.h>

#include "view/tromino/tri-tromino-diagram.h"
#include "words/tromino/program.h"

struct _TriTrominoProgram {
  AdwBin parent_instance;

  GtkBox *code, *first_row;
  GtkMenuButton *options;
  GtkLabel *tree_heading, *stack_heading, *counts;
  GtkWidget *tree_section, *cost_section;
  TriTrominoDiagram *tree, *chart;

  GtkLabel *lines[TROMINO_MAX_CODE_LINES];
  TriTrominoModel *model;
  gboolean presenting;
};

G_DEFINE_FINAL_TYPE (TriTrominoProgram, tri_tromino_program, ADW_TYPE_BIN)

static void
set_class (gpointer widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

static void
show_code (TriTrominoProgram *self, const TrominoCode *code)
{
  for (int i = 0; i < TROMINO_MAX_CODE_LINES; i++) {
    GtkLabel *label = self->lines[i];

    gtk_widget_set_visible (GTK_WIDGET (label), i < code->count);
    if (i >= code->count)
      continue;
    gtk_label_set_label (label, code->lines[i].text);
    set_class (label, "indented", code->lines[i].indent > 0);
    set_class (label, "lit", code->lines[i].lit);
    gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    code->lines[i].lit ? _ ("The current line") : "", -1);
  }
}

static void
refresh (TriTrominoProgram *self)
{
  const TrominoTrace *trace = tri_tromino_model_get_trace (self->model);
  TrominoMoment moment =
    tromino_trace_moment (trace, tri_tromino_model_get_lesson (self->model)->position);
  TrominoCode code = tromino_words_code (trace, &moment);
  g_autofree char *counts = tromino_words_counts (trace, &moment);

  show_code (self, &code);
  gtk_menu_button_set_label (self->options,
                             trace->schedule == TROMINO_BY_LEVEL ? _ ("By Level") : _ ("By Call"));
  gtk_widget_set_visible (GTK_WIDGET (self->options), trace->order >= 0 && !self->presenting);
  gtk_label_set_label (self->tree_heading, trace->order < 0 ? _ ("Pieces") : _ ("Recursion"));
  gtk_label_set_label (self->stack_heading, trace->order < 0 ? ""
                                            : trace->schedule == TROMINO_BY_LEVEL
                                              ? _ ("Levels")
                                              : _ ("Call Stack"));
  gtk_label_set_label (self->counts, counts);
  gtk_widget_set_visible (self->tree_section, trace->n_tiles > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->counts), trace->obstacle == TROMINO_OBSTACLE_NONE);
  gtk_widget_set_visible (self->cost_section, trace->order >= 0);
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
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/tromino/program.ui");
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, code);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, first_row);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, options);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, tree_heading);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, stack_heading);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, counts);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, tree_section);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, cost_section);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, tree);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoProgram, chart);
}

static void
tri_tromino_program_init (TriTrominoProgram *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The headings stand over the two halves of a picture that does not mirror. */
  gtk_widget_set_direction (gtk_widget_get_parent (GTK_WIDGET (self->tree_heading)),
                            GTK_TEXT_DIR_LTR);
  for (int i = 0; i < TROMINO_MAX_CODE_LINES; i++) {
    self->lines[i] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "hexpand", TRUE,
                                   "css-classes", (const char *[]){ "line", NULL }, NULL);
    if (i == 0)
      gtk_box_prepend (self->first_row, GTK_WIDGET (self->lines[i]));
    else
      gtk_box_append (self->code, GTK_WIDGET (self->lines[i]));
  }
}

void
tri_tromino_program_set_model (TriTrominoProgram *self, TriTrominoModel *model)
{
  g_return_if_fail (TRI_IS_TROMINO_PROGRAM (self) && self->model == NULL);

  self->model = g_object_ref (model);
  tri_tromino_diagram_set_up (self->tree, TRI_TROMINO_DIAGRAM_TREE, model);
  tri_tromino_diagram_set_up (self->chart, TRI_TROMINO_DIAGRAM_CHART, model);
  g_signal_connect_swapped (model, "changed", G_CALLBACK (refresh), self);
  refresh (self);
}

void
tri_tromino_program_set_presenting (TriTrominoProgram *self, gboolean presenting)
{
  g_return_if_fail (TRI_IS_TROMINO_PROGRAM (self));

  if (self->presenting == presenting)
    return;
  self->presenting = presenting;
  refresh (self);
}
