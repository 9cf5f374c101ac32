#include "view/cube/tri-cube-controls.h"

#include <glib/gi18n-lib.h>

#include "paint/cube/brush.h"
#include "view/cube/actions.h"
#include "view/tri-figure-view.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"

#define SWATCH_WIDTH 38
#define SWATCH_HEIGHT 60

struct _TriCubeControls {
  AdwBin parent_instance;

  GtkBox *palette;
  GtkWidget *entry_options, *accept_button, *turn_options, *method_row, *follow_row;
  GtkGrid *turn_pad;
  GtkMenuButton *pattern_button;
  GtkDropDown *method_choice;
  GtkLabel *method_summary;

  TriFigureView *swatches[CUBE_N_COLOURS];
  CubeMethodId method;
};

G_DEFINE_FINAL_TYPE (TriCubeControls, tri_cube_controls, ADW_TYPE_BIN)

static void
name_button (GtkWidget *button, const char *name)
{
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
add_swatches (TriCubeControls *self)
{
  for (int i = 0; i < CUBE_N_COLOURS; i++) {
    GtkWidget *swatch =
      g_object_new (TRI_TYPE_FIGURE_VIEW, "width-request", SWATCH_WIDTH, "height-request",
                    SWATCH_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    self->swatches[cube_brush_order[i]] = TRI_FIGURE_VIEW (swatch);
    gtk_box_append (self->palette, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", swatch,
                                                 "has-frame", FALSE, "focus-on-click", FALSE,
                                                 "action-name", "cube.brush", "action-target",
                                                 g_variant_new_int32 (cube_brush_order[i]), NULL));
  }
}

static void
add_turn_buttons (TriCubeControls *self)
{
  static const char *const names[] = { "U", "D", "L", "R", "F", "B", "x", "y" };

  for (int column = 0; column < (int) G_N_ELEMENTS (names); column++) {
    CubeMove move;

    cube_move_from_name (names[column], &move);
    for (int row = 0; row < 2; row++, move = cube_move_inverse (move)) {
      g_autofree char *meaning = cube_move_meaning (move);
      GtkWidget *button = g_object_new (
        GTK_TYPE_BUTTON, "label", cube_move_name (move), "focus-on-click", FALSE, "action-name",
        "cube.turn", "action-target", g_variant_new_string (cube_move_name (move)), NULL);

      gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
      name_button (button, meaning);
      gtk_grid_attach (self->turn_pad, button, column, row, 1, 1);
    }
  }
}

static void
on_method_chosen (TriCubeControls *self)
{
  guint chosen = gtk_drop_down_get_selected (self->method_choice);

  if (chosen != self->method && chosen < CUBE_N_METHODS)
    gtk_widget_activate_action (GTK_WIDGET (self), "cube.method", "s",
                                cube_method_get (chosen)->id);
}

static void
tri_cube_controls_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_CONTROLS);

  G_OBJECT_CLASS (tri_cube_controls_parent_class)->dispose (object);
}

static void
tri_cube_controls_class_init (TriCubeControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_controls_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/controls.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, palette);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, entry_options);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, accept_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, turn_options);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, turn_pad);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, pattern_button);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, method_row);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, method_choice);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, method_summary);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, follow_row);
  gtk_widget_class_bind_template_callback (widget_class, on_method_chosen);
}

static void
tri_cube_controls_init (TriCubeControls *self)
{
  g_autoptr (GtkStringList) methods = gtk_string_list_new (NULL);
  g_autoptr (GMenuModel) patterns = cube_actions_pattern_menu ();

  gtk_widget_init_template (GTK_WIDGET (self));
  add_swatches (self);
  add_turn_buttons (self);
  for (int method = 0; method < CUBE_N_METHODS; method++)
    gtk_string_list_append (methods, cube_method_name (method));
  gtk_drop_down_set_model (self->method_choice, G_LIST_MODEL (methods));
  gtk_menu_button_set_menu_model (self->pattern_button, patterns);
}

static void
show_swatch (TriCubeControls *self, const CubeStatus *status, const CubeLook *look,
             CubeColour colour)
{
  int n_left = CUBE_FACE_STICKERS - status->check.count[colour];
  /* Translators: a colour, and how many of its stickers are not yet painted. */
  g_autofree char *name =
    g_strdup_printf (n_left >= 0 ? _ ("%1$s, %2$d left") : _ ("%1$s, %2$d too many"),
                     cube_colour_name (&status->names, colour), ABS (n_left));

  tri_figure_view_set_figure (self->swatches[colour], cube_figure_new_brush (look, colour, n_left));
  name_button (gtk_widget_get_parent (GTK_WIDGET (self->swatches[colour])), name);
}

void
tri_cube_controls_show (TriCubeControls *self, const CubeStatus *status, const CubeLook *look)
{
  g_return_if_fail (TRI_IS_CUBE_CONTROLS (self));

  CubeMode mode = status->state.mode;
  CubeSituation situation = cube_status_situation (status);
  gboolean is_solvable = status->check.fault == CUBE_FAULT_NONE;
  gboolean is_unfinished = status->check.count[CUBE_COLOUR_UNPAINTED] > 0;

  gtk_widget_set_visible (GTK_WIDGET (self->palette), mode == CUBE_MODE_PAINT);
  for (int colour = 0; colour < CUBE_N_COLOURS && mode == CUBE_MODE_PAINT; colour++)
    show_swatch (self, status, look, colour);
  gtk_widget_set_visible (self->entry_options, mode == CUBE_MODE_PAINT && is_unfinished);
  gtk_widget_set_visible (self->accept_button,
                          status->suggested != 0 && situation != CUBE_SITUATION_FORCED);
  gtk_widget_set_visible (self->turn_options, mode == CUBE_MODE_TURN);
  gtk_widget_set_visible (self->follow_row, mode == CUBE_MODE_FOLLOW);

  self->method = status->state.method;
  gtk_drop_down_set_selected (self->method_choice, self->method);
  gtk_widget_set_visible (self->method_row, is_solvable);
  gtk_label_set_text (self->method_summary, cube_method_summary (self->method));
  gtk_widget_set_visible (GTK_WIDGET (self->method_summary), mode != CUBE_MODE_FOLLOW);
}
