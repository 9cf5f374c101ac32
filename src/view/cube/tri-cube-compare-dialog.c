#include "view/cube/tri-cube-compare-dialog.h"

#include "model/cube/comparison.h"
#include "view/cube/tri-cube-compare-row.h"

struct _TriCubeCompareDialog {
  AdwWindow parent_instance;

  GtkListBox *rows;

  TriCubeCompareRow *row_of[CUBE_N_METHODS];
  CubeSolution *solution_of[CUBE_N_METHODS];
  TriWorker *worker;
  guint longest;
};

enum {
  SIGNAL_METHOD_CHOSEN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TriCubeCompareDialog, tri_cube_compare_dialog, ADW_TYPE_WINDOW)

static void
deliver (gpointer receiver, gpointer data, gboolean last)
{
  TriCubeCompareDialog *self = receiver;
  CubeComparisonResult *result = data;

  if (result == NULL)
    return;

  CubeSolution **kept = &self->solution_of[result->method];

  if (*kept != NULL) {
    cube_outcome_clear (&result->outcome);
    result->outcome.result = CUBE_RESULT_SOLVED;
    result->outcome.solution = cube_solution_copy (*kept);
  } else if (result->outcome.solution != NULL) {
    *kept = cube_solution_copy (result->outcome.solution);
  }
  tri_cube_compare_row_set_outcome (self->row_of[result->method], &result->outcome);
  if (result->outcome.solution != NULL)
    self->longest = MAX (self->longest, cube_solution_length (result->outcome.solution));
  for (int method = 0; method < CUBE_N_METHODS; method++)
    tri_cube_compare_row_set_scale (self->row_of[method], self->longest);
  cube_comparison_result_free (result);
}

static void
on_row_activated (TriCubeCompareDialog *self, TriCubeCompareRow *row)
{
  g_signal_emit (self, signals[SIGNAL_METHOD_CHOSEN], 0, tri_cube_compare_row_get_method (row));
  gtk_window_close (GTK_WINDOW (self));
}

static void
tri_cube_compare_dialog_dispose (GObject *object)
{
  TriCubeCompareDialog *self = TRI_CUBE_COMPARE_DIALOG (object);

  if (self->worker != NULL)
    tri_worker_cancel (self->worker);
  g_clear_object (&self->worker);
  for (int method = 0; method < CUBE_N_METHODS; method++)
    g_clear_pointer (&self->solution_of[method], cube_solution_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_CUBE_COMPARE_DIALOG);

  G_OBJECT_CLASS (tri_cube_compare_dialog_parent_class)->dispose (object);
}

static void
tri_cube_compare_dialog_class_init (TriCubeCompareDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_compare_dialog_dispose;

  signals[SIGNAL_METHOD_CHOSEN] =
    g_signal_new ("method-chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/compare-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeCompareDialog, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_cube_compare_dialog_init (TriCubeCompareDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->worker = tri_worker_new ();
  for (int i = 0; i < CUBE_N_METHODS; i++) {
    const CubeMethodId method = cube_method_nth (i)->method;
    GtkWidget *row = tri_cube_compare_row_new (method);

    self->row_of[method] = TRI_CUBE_COMPARE_ROW (row);
    /* The other purposes have buttons on the page, so this is the one that people come for. */
    gtk_list_box_insert (self->rows, row, method == CUBE_METHOD_OPTIMAL ? 0 : -1);
  }
}

GtkWindow *
tri_cube_compare_dialog_new (const CubeStickers *cube, CubeColour cross_colour)
{
  static const TriJobKind comparing = {
    .run = cube_comparison_run,
    .deliver = deliver,
    .free_input = g_free,
    .free_result = cube_comparison_result_free,
  };
  TriCubeCompareDialog *self = g_object_new (TRI_TYPE_CUBE_COMPARE_DIALOG, NULL);
  CubeComparisonRequest request = { *cube, cross_colour };

  tri_worker_start (self->worker, &comparing, g_memdup2 (&request, sizeof request), self, NULL);
  return GTK_WINDOW (self);
}

void
tri_cube_compare_dialog_set_solution (TriCubeCompareDialog *self, const CubeSolution *solution)
{
  g_return_if_fail (TRI_IS_CUBE_COMPARE_DIALOG (self));

  if (solution->method == CUBE_METHOD_OPTIMAL && !solution->shortest)
    return;
  cube_solution_free (self->solution_of[solution->method]);
  self->solution_of[solution->method] = cube_solution_copy (solution);
}

const CubeSolution *
tri_cube_compare_dialog_get_solution (TriCubeCompareDialog *self, CubeMethodId method)
{
  g_return_val_if_fail (TRI_IS_CUBE_COMPARE_DIALOG (self), NULL);

  return self->solution_of[method];
}
