#include "view/cube/tri-cube-colours-dialog.h"

#include <glib/gi18n-lib.h>

#include "view/cube/preferences.h"
#include "words/cube/names.h"

struct _TriCubeColoursDialog {
  AdwWindow parent_instance;

  GtkListBox *list;

  GSettings *settings;
  AdwActionRow *rows[CUBE_N_COLOURS];
  GtkColorChooser *buttons[CUBE_N_COLOURS]; /* GtkColorButton has no successor before GTK 4.10 */
};

G_DEFINE_FINAL_TYPE (TriCubeColoursDialog, tri_cube_colours_dialog, ADW_TYPE_WINDOW)

static void
show_colours (TriCubeColoursDialog *self)
{
  CubePreferences preferences = cube_settings_read (self->settings);
  CubeColourNames names = cube_colour_names_from_rgb (preferences.rgb);

  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    PaintColour fill = preferences.look.colours[colour];
    /* Translators: the letter of a colour, and its name. */
    g_autofree char *title = g_strdup_printf (_ ("Key %1$c: %2$s"), cube_look_letter (colour),
                                              cube_colour_name (&names, colour));

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->rows[colour]), title);
    gtk_color_chooser_set_rgba (self->buttons[colour],
                                &(GdkRGBA){ fill.red, fill.green, fill.blue, 1 });
  }
}

static void
on_colour_set (TriCubeColoursDialog *self, GtkColorChooser *button)
{
  GdkRGBA chosen;

  gtk_color_chooser_get_rgba (button, &chosen);
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++)
    if (self->buttons[colour] == button)
      cube_settings_set_colour (self->settings, colour,
                                (PaintColour){ chosen.red, chosen.green, chosen.blue, 1 });
}

static void
on_reset (TriCubeColoursDialog *self)
{
  g_settings_reset (self->settings, "colours");
}

static void
tri_cube_colours_dialog_dispose (GObject *object)
{
  g_clear_object (&TRI_CUBE_COLOURS_DIALOG (object)->settings);
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_COLOURS_DIALOG);

  G_OBJECT_CLASS (tri_cube_colours_dialog_parent_class)->dispose (object);
}

static void
tri_cube_colours_dialog_class_init (TriCubeColoursDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_colours_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/colours-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeColoursDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tri_cube_colours_dialog_init (TriCubeColoursDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int colour = 0; colour < CUBE_N_COLOURS; colour++) {
    GtkWidget *button =
      g_object_new (GTK_TYPE_COLOR_BUTTON, "valign", GTK_ALIGN_CENTER, "modal", TRUE, NULL);

    g_signal_connect_swapped (button, "color-set", G_CALLBACK (on_colour_set), self);
    self->buttons[colour] = GTK_COLOR_CHOOSER (button);
    self->rows[colour] = g_object_new (ADW_TYPE_ACTION_ROW, "activatable-widget", button, NULL);
    adw_action_row_add_suffix (self->rows[colour], button);
    gtk_list_box_append (self->list, GTK_WIDGET (self->rows[colour]));
  }
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->buttons[0]));
  self->settings = cube_settings_new ();
  g_signal_connect_object (self->settings, "changed::colours", G_CALLBACK (show_colours), self,
                           G_CONNECT_SWAPPED);
  show_colours (self);
}

GtkWindow *
tri_cube_colours_dialog_new (void)
{
  return g_object_new (TRI_TYPE_CUBE_COLOURS_DIALOG, NULL);
}
