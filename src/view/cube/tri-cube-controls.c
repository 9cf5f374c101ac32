#include "view/cube/tri-cube-controls.h"

#include <glib/gi18n-lib.h>

#include "paint/cube/brush.h"
#include "view/tri-figure-view.h"
#include "words/cube/moves.h"

struct _TriCubeControls {
  AdwBin parent_instance;

  GtkBox *palette;
  GtkWidget *guided_check, *moves_entry;
  GtkGrid *turn_pad;

  TriFigureView *swatches[CUBE_N_COLOURS];
};

G_DEFINE_FINAL_TYPE (TriCubeControls, tri_cube_controls, ADW_TYPE_BIN)

static void
name_button (GtkWidget *button, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
add_swatches (TriCubeControls *self)
{
  for (int i = 0; i < CUBE_N_COLOURS; i++) {
    GtkWidget *swatch = g_object_new (TRI_TYPE_FIGURE_VIEW, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    self->swatches[cube_brush_order[i]] = TRI_FIGURE_VIEW (swatch);
    gtk_box_append (self->palette, g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", swatch,
                                                 "has-frame", FALSE, "focus-on-click", FALSE,
                                                 "action-name", "cube.brush", "action-target",
                                                 g_variant_new_int32 (cube_brush_order[i]), NULL));
  }
}

/* The way that the move pushes the front of its layer, or turns it as seen from the front. */
static const char *
arrow_of (CubeMove move)
{
  static const char *const arrows[CUBE_N_AXES][2] = { { "↑", "↓" }, { "←", "→" }, { "↻", "↺" } };

  return arrows[move.axis][move.turns == 3];
}

static void
add_turn_button (TriCubeControls *self, CubeMove move, int column, int row)
{
  g_autofree char *label = g_strconcat (cube_move_name (move), arrow_of (move), NULL);
  g_autofree char *meaning = cube_move_meaning (move);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "action-name",
                  "cube.turn", "action-target", g_variant_new_string (cube_move_name (move)), NULL);

  gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
  gtk_widget_set_tooltip_text (button, meaning);
  name_button (button, meaning);
  gtk_grid_attach (self->turn_pad, button, column, row, 1, 1);
}

static void
add_caption (TriCubeControls *self, const char *caption, int column, int width)
{
  gtk_grid_attach (
    self->turn_pad,
    g_object_new (GTK_TYPE_LABEL, "label", caption, "ellipsize", PANGO_ELLIPSIZE_END, NULL), column,
    0, width, 1);
}

static void
add_turn_buttons (TriCubeControls *self)
{
  static const char *const names[] = { "U", "D", "L", "R", "F", "B", "x", "y" };

  for (int column = 0; column < (int) G_N_ELEMENTS (names); column++) {
    CubeMove move;

    cube_move_from_name (names[column], &move);
    if (column < CUBE_N_FACES)
      add_caption (self, cube_face_name (cube_move_face (move)), column, 1);
    add_turn_button (self, move, column, 1);
    add_turn_button (self, cube_move_inverse (move), column, 2);
  }
  add_caption (self, _ ("whole cube"), CUBE_N_FACES, 2);
}

static void
on_moves_entered (GtkWidget *entry)
{
  gtk_widget_activate_action (entry, "cube.follow-moves", "s",
                              gtk_editable_get_text (GTK_EDITABLE (entry)));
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
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, guided_check);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, turn_pad);
  gtk_widget_class_bind_template_child (widget_class, TriCubeControls, moves_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_moves_entered);
}

static void
tri_cube_controls_init (TriCubeControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_swatches (self);
  add_turn_buttons (self);
}

static void
show_swatch (TriCubeControls *self, const CubeStatus *status, const CubeLook *look,
             CubeColour colour)
{
  int n_left = CUBE_FACE_STICKERS - status->check.count[colour];
  g_autofree char *name =
    /* Translators: %1$s is a colour; %2$d a count of stickers. */
    g_strdup_printf (n_left >= 0 ? _ ("%1$s, %2$d left")
                                 /* Translators: %1$s is a colour; %2$d a count of stickers. */
                                 : _ ("%1$s, %2$d too many"),
                     cube_colour_name (&status->names, colour), ABS (n_left));

  tri_figure_view_set_figure (self->swatches[colour], cube_figure_new_brush (look, colour, n_left));
  name_button (gtk_widget_get_parent (GTK_WIDGET (self->swatches[colour])), name);
}

void
tri_cube_controls_show (TriCubeControls *self, const CubeStatus *status, const CubeLook *look)
{
  g_return_if_fail (TRI_IS_CUBE_CONTROLS (self));

  CubeMode mode = status->state.mode;
  gboolean is_unfinished = status->check.count[CUBE_COLOUR_UNPAINTED] > 0;

  gtk_widget_set_visible (GTK_WIDGET (self->palette), mode == CUBE_MODE_PAINT);
  for (int colour = 0; colour < CUBE_N_COLOURS && mode == CUBE_MODE_PAINT; colour++)
    show_swatch (self, status, look, colour);
  gtk_widget_set_visible (self->guided_check, mode == CUBE_MODE_PAINT && is_unfinished);
  gtk_widget_set_visible (GTK_WIDGET (self->turn_pad), mode == CUBE_MODE_TURN);
  gtk_widget_set_visible (self->moves_entry, mode == CUBE_MODE_TURN &&
                                               status->check.fault == CUBE_FAULT_NONE &&
                                               status->state.lesson == 0);
}
