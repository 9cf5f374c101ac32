#include "view/cube/tri-cube-compare-row.h"

#include <glib/gi18n-lib.h>

#include "view/cube/tri-cube-stage-bar.h"
#include "words/cube/comparison.h"
#include "words/cube/methods.h"
#include "words/cube/too-far.h"

struct _TriCubeCompareRow {
  GtkListBoxRow parent_instance;

  GtkLabel *name;
  GtkLabel *length;
  GtkLabel *effort;
  GtkWidget *spinner;
  TriCubeStageBar *bar;
  GtkLabel *stages;

  CubeMethodId method;
  CubeStageBar lengths;
};

G_DEFINE_FINAL_TYPE (TriCubeCompareRow, tri_cube_compare_row, GTK_TYPE_LIST_BOX_ROW)

static void
tri_cube_compare_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_COMPARE_ROW);

  G_OBJECT_CLASS (tri_cube_compare_row_parent_class)->dispose (object);
}

static void
tri_cube_compare_row_class_init (TriCubeCompareRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_compare_row_dispose;

  g_type_ensure (TRI_TYPE_CUBE_STAGE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/compare-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeCompareRow, name);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCompareRow, length);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCompareRow, effort);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCompareRow, spinner);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCompareRow, bar);
  gtk_widget_class_bind_template_child (widget_class, TriCubeCompareRow, stages);
}

static void
tri_cube_compare_row_init (TriCubeCompareRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
tri_cube_compare_row_new (CubeMethodId method)
{
  TriCubeCompareRow *self = g_object_new (TRI_TYPE_CUBE_COMPARE_ROW, NULL);

  self->method = method;
  gtk_label_set_text (self->name, cube_method_name (method));
  gtk_label_set_text (self->stages, cube_method_summary (method));
  /* A proof seldom ends within the comparison, so its row is an offer and nothing to wait for. */
  if (method == CUBE_METHOD_OPTIMAL) {
    gtk_label_set_text (
      self->stages,
      _ (
        "Choose this to search for the shortest solution. It can take minutes or more, and you can stop at any time."));
    gtk_widget_set_visible (self->spinner, FALSE);
    gtk_widget_set_visible (GTK_WIDGET (self->bar), FALSE);
  }
  gtk_accessible_update_relation (
    GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->name, self->length, NULL,
    GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, self->effort, self->stages, NULL, -1);
  return GTK_WIDGET (self);
}

CubeMethodId
tri_cube_compare_row_get_method (TriCubeCompareRow *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_COMPARE_ROW (self), CUBE_METHOD_TWO_PHASE);

  return self->method;
}

void
tri_cube_compare_row_set_outcome (TriCubeCompareRow *self, const CubeOutcome *outcome)
{
  g_return_if_fail (TRI_IS_CUBE_COMPARE_ROW (self));

  const CubeSolution *solution = outcome->solution;
  g_autofree char *effort = cube_effort_words (outcome->positions, outcome->seconds);

  gtk_label_set_text (self->effort, effort);
  if (solution == NULL && self->method == CUBE_METHOD_OPTIMAL) {
    g_autofree char *range = cube_length_range_words (outcome->at_least, outcome->best_length);

    gtk_label_set_text (self->length, outcome->best_length > 0 ? range : "");
    return;
  }

  g_autofree char *stages =
    solution != NULL ? cube_stage_lengths_words (solution) : cube_too_far_words (outcome, NULL);
  gtk_label_set_text (self->stages, stages);
  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), solution != NULL);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), solution != NULL);
  if (solution == NULL)
    return;

  g_autofree char *length = cube_length_words (cube_solution_length (solution));
  gtk_label_set_text (self->length, length);
  self->lengths = cube_stage_bar_of (solution, self->lengths.full_length);
  tri_cube_stage_bar_set (self->bar, &self->lengths);
}

void
tri_cube_compare_row_set_scale (TriCubeCompareRow *self, guint full_length)
{
  g_return_if_fail (TRI_IS_CUBE_COMPARE_ROW (self));

  self->lengths.full_length = full_length;
  tri_cube_stage_bar_set (self->bar, &self->lengths);
}
