#include "view/cube/tri-cube-slip-dialog.h"

#include <glib/gi18n-lib.h>

#include "paint/cube/figures.h"
#include "solver/cube/human/slips.h"
#include "view/tri-figure-view.h"
#include "words/cube/moves.h"

#define PICTURE_SIZE 128
#define MOST_COLUMNS 4

struct _TriCubeSlipDialog {
  AdwWindow parent_instance;

  GtkLabel *last_move;
  GtkFlowBox *choices;

  TriCubeModel *model;
  CubeSlip slips[CUBE_MAX_SLIPS];
};

G_DEFINE_FINAL_TYPE (TriCubeSlipDialog, tri_cube_slip_dialog, ADW_TYPE_WINDOW)

static void
choose (GtkWidget *widget, const char *action, GVariant *index)
{
  TriCubeSlipDialog *self = TRI_CUBE_SLIP_DIALOG (widget);

  tri_cube_model_edit (
    self->model,
    cube_edit_set_cube (tri_cube_model_get_state (self->model),
                        &self->slips[g_variant_get_uint32 (index) % CUBE_MAX_SLIPS].cube, 0));
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (self->model));
  gtk_window_close (GTK_WINDOW (self));
}

static void
repaint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  tri_cube_model_set_mode (TRI_CUBE_SLIP_DIALOG (widget)->model, CUBE_MODE_PAINT);
  gtk_window_close (GTK_WINDOW (widget));
}

static GtkWidget *
new_choice (const CubeStickers *cube, const CubeLook *look, const char *name)
{
  CubeScene scene = cube_scene_of_stickers (cube, look);
  GtkWidget *picture = tri_figure_view_new (cube_figure_new_solid (&scene, name));
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_widget_set_size_request (picture, PICTURE_SIZE, PICTURE_SIZE);
  gtk_widget_set_vexpand (picture, TRUE);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "justify",
                                GTK_JUSTIFY_CENTER, "max-width-chars", 18, NULL));
  gtk_widget_add_css_class (button, "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return button;
}

static void
add_choice (TriCubeSlipDialog *self, GtkWidget *button)
{
  gtk_flow_box_append (self->choices, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button,
                                                    "focusable", FALSE, NULL));
}

static void
add_choices (TriCubeSlipDialog *self, const CubeLook *look)
{
  const CubeStatus *status = tri_cube_model_get_status (self->model);
  const CubeSolution *solution = status->state.solution;
  CubeStickers before = cube_solution_state (solution, status->state.position - 1);
  CubeMove move = cube_solution_moves (solution)[status->state.position - 1];
  guint n_slips = cube_slips_of_move (&before, move, self->slips);
  guint n_columns = n_slips < MOST_COLUMNS ? n_slips + 1 : MOST_COLUMNS - 1;
  g_autofree char *words = cube_move_words (&status->names, &before, move);
  g_autofree char *reminder = g_strdup_printf (_ ("The last move was: %s"), words);
  GtkWidget *expected = new_choice (&status->cube, look, _ ("As it should be"));

  gtk_flow_box_set_max_children_per_line (self->choices, n_columns);
  gtk_label_set_text (self->last_move, reminder);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (expected), "window.close");
  add_choice (self, expected);
  for (guint i = 0; i < n_slips; i++) {
    GtkWidget *choice = new_choice (&self->slips[i].cube, look, cube_slip_name (&self->slips[i]));

    gtk_actionable_set_action_target (GTK_ACTIONABLE (choice), "u", i);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (choice), "slip.choose");
    add_choice (self, choice);
  }
}

static void
tri_cube_slip_dialog_dispose (GObject *object)
{
  g_clear_object (&TRI_CUBE_SLIP_DIALOG (object)->model);
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_SLIP_DIALOG);

  G_OBJECT_CLASS (tri_cube_slip_dialog_parent_class)->dispose (object);
}

static void
tri_cube_slip_dialog_class_init (TriCubeSlipDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_slip_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/slip-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, last_move);
  gtk_widget_class_bind_template_child (widget_class, TriCubeSlipDialog, choices);
  gtk_widget_class_install_action (widget_class, "slip.choose", "u", choose);
  gtk_widget_class_install_action (widget_class, "slip.repaint", NULL, repaint);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_cube_slip_dialog_init (TriCubeSlipDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
tri_cube_slip_dialog_new (TriCubeModel *model, const CubeLook *look)
{
  g_return_val_if_fail (tri_cube_model_get_status (model)->state.position > 0, NULL);

  TriCubeSlipDialog *self = g_object_new (TRI_TYPE_CUBE_SLIP_DIALOG, NULL);
  self->model = g_object_ref (model);
  add_choices (self, look);
  return GTK_WINDOW (self);
}
