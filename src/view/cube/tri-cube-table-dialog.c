#include "view/cube/tri-cube-table-dialog.h"

#include <glib/gi18n-lib.h>

#include "io/cube/large-table.h"
#include "model/cube/jobs.h"
#include "words/cube/proof.h"

struct _TriCubeTableDialog {
  AdwWindow parent_instance;

  GtkLabel *cost;
  GtkLabel *problem;
  GtkStack *stack;
  GtkProgressBar *bar;

  TriCubeModel *model;
  TriWorker *worker;
  gboolean holds_search; /* the model's search was stopped, to leave the cores to the table */
};

G_DEFINE_FINAL_TYPE (TriCubeTableDialog, tri_cube_table_dialog, ADW_TYPE_WINDOW)

static void
release_search (TriCubeTableDialog *self)
{
  if (self->holds_search)
    tri_cube_model_search_on (self->model);
  self->holds_search = FALSE;
}

/* `problem` may be NULL. */
static void
show (TriCubeTableDialog *self, const char *page, const char *problem)
{
  gtk_stack_set_visible_child_name (self->stack, page);
  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  /* A stray Space must not remove the table, so there the focus rests on the stack itself. */
  gtk_widget_set_focusable (GTK_WIDGET (self->stack), g_str_equal (page, "present"));
  gtk_widget_grab_focus (GTK_WIDGET (self->stack));
}

static void
come_to_rest (TriCubeTableDialog *self, const char *problem)
{
  show (self, cube_large_table_exists () ? "present" : "absent", problem);
  release_search (self);
}

static void
on_built (gpointer receiver, gpointer result, gboolean last)
{
  TriCubeTableDialog *self = receiver;
  g_autofree char *problem = result;
  const gboolean was_awaited = self->holds_search;

  come_to_rest (self, problem);
  if (problem == NULL && was_awaited)
    gtk_window_close (GTK_WINDOW (self));
}

static void
on_progress (TriCubeTableDialog *self)
{
  double progress = 0;

  g_object_get (self->worker, "progress", &progress, NULL);
  gtk_progress_bar_set_fraction (self->bar, MAX (progress, 0));
}

static void
on_build (TriCubeTableDialog *self)
{
  static const TriJobKind building = { cube_job_build_large_table, on_built, NULL, g_free };

  self->holds_search = tri_cube_model_stop_search (self->model);
  tri_worker_start (self->worker, &building, NULL, self, _ ("Building the large table…"));
  show (self, "building", NULL);
}

static void
on_cancel (TriCubeTableDialog *self)
{
  tri_worker_cancel (self->worker);
  come_to_rest (self, NULL);
}

static void
on_remove (TriCubeTableDialog *self)
{
  g_autoptr (GError) error = NULL;

  come_to_rest (self, cube_large_table_remove (&error) ? NULL : error->message);
}

static gboolean
tri_cube_table_dialog_close_request (GtkWindow *window)
{
  on_cancel (TRI_CUBE_TABLE_DIALOG (window));
  return GTK_WINDOW_CLASS (tri_cube_table_dialog_parent_class)->close_request (window);
}

static void
tri_cube_table_dialog_dispose (GObject *object)
{
  TriCubeTableDialog *self = TRI_CUBE_TABLE_DIALOG (object);

  if (self->worker != NULL)
    tri_worker_cancel (self->worker);
  g_clear_object (&self->worker);
  g_clear_object (&self->model);
  gtk_widget_dispose_template (GTK_WIDGET (self), TRI_TYPE_CUBE_TABLE_DIALOG);

  G_OBJECT_CLASS (tri_cube_table_dialog_parent_class)->dispose (object);
}

static void
tri_cube_table_dialog_class_init (TriCubeTableDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_table_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = tri_cube_table_dialog_close_request;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/table-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeTableDialog, cost);
  gtk_widget_class_bind_template_child (widget_class, TriCubeTableDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, TriCubeTableDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, TriCubeTableDialog, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_build);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_cube_table_dialog_init (TriCubeTableDialog *self)
{
  g_autofree char *cost = cube_large_table_cost_words (CUBE_LARGE_TABLE_SIZE);

  gtk_widget_init_template (GTK_WIDGET (self));

  self->worker = tri_worker_new ();
  g_signal_connect_object (self->worker, "notify::progress", G_CALLBACK (on_progress), self,
                           G_CONNECT_SWAPPED);
  gtk_label_set_text (self->cost, cost);
  come_to_rest (self, NULL);
}

GtkWindow *
tri_cube_table_dialog_new (TriCubeModel *model)
{
  g_return_val_if_fail (TRI_IS_CUBE_MODEL (model), NULL);

  TriCubeTableDialog *self = g_object_new (TRI_TYPE_CUBE_TABLE_DIALOG, NULL);

  self->model = g_object_ref (model);
  return GTK_WINDOW (self);
}
