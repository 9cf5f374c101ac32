#include "view/cube/tri-cube-pattern-dialog.h"

#include "model/cube/dealing.h"
#include "paint/cube/figures.h"
#include "view/tri-figure-view.h"
#include "words/cube/methods.h"

#define PICTURE_SIZE 88

struct _TriCubePatternDialog {
  AdwWindow parent_instance;

  GtkFlowBox *patterns;
  GtkCheckButton *solved_check;

  TriCubeModel *model;
};

G_DEFINE_FINAL_TYPE (TriCubePatternDialog, tri_cube_pattern_dialog, ADW_TYPE_WINDOW)

static void
on_pattern_activated (TriCubePatternDialog *self, GtkFlowBoxChild *child)
{
  cube_deal_way_to_pattern (self->model, gtk_flow_box_child_get_index (child),
                            gtk_check_button_get_active (self->solved_check));
  gtk_window_close (GTK_WINDOW (self));
}

static void
add_pattern (TriCubePatternDialog *self, CubePattern pattern, CubeScene scene)
{
  const char *name = cube_pattern_name (pattern);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
  GtkWidget *picture = g_object_new (
    TRI_TYPE_FIGURE_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "width-request",
    PICTURE_SIZE, "height-request", PICTURE_SIZE, "vexpand", FALSE, NULL);

  cube_pattern_apply (pattern, &scene.stickers);
  tri_figure_view_set_figure (TRI_FIGURE_VIEW (picture), cube_figure_new_solid (&scene, NULL));
  gtk_box_append (box, picture);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "justify",
                                     GTK_JUSTIFY_CENTER, "max-width-chars", 10, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_flow_box_append (self->patterns, child);
}

static void
tri_cube_pattern_dialog_dispose (GObject *object)
{
  g_clear_object (&TRI_CUBE_PATTERN_DIALOG (object)->model);
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_PATTERN_DIALOG);

  G_OBJECT_CLASS (tri_cube_pattern_dialog_parent_class)->dispose (object);
}

static void
tri_cube_pattern_dialog_class_init (TriCubePatternDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_pattern_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/pattern-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubePatternDialog, patterns);
  gtk_widget_class_bind_template_child (widget_class, TriCubePatternDialog, solved_check);
  gtk_widget_class_bind_template_callback (widget_class, on_pattern_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_cube_pattern_dialog_init (TriCubePatternDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
tri_cube_pattern_dialog_new (TriCubeModel *model, const CubeLook *look)
{
  TriCubePatternDialog *self = g_object_new (TRI_TYPE_CUBE_PATTERN_DIALOG, NULL);
  const CubeStatus *status = tri_cube_model_get_status (model);
  const CubeStickers solved = cube_draft_solved (&(CubeDraft){ status->cube });
  const gboolean has_choice =
    status->check.fault == CUBE_FAULT_NONE && !cube_stickers_are_solved (&status->cube);

  self->model = g_object_ref (model);
  for (int pattern = 0; pattern < CUBE_N_PATTERNS; pattern++)
    add_pattern (self, pattern, cube_scene_of_stickers (&solved, look));
  gtk_check_button_set_active (self->solved_check, !has_choice);
  gtk_widget_set_visible (GTK_WIDGET (self->solved_check), has_choice);
  return GTK_WINDOW (self);
}
