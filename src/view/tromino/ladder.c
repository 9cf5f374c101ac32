#include "view/tromino/ladder.h"

#include <glib/gi18n-lib.h>

#include "view/style-class.h"

#define COLUMNS 5

GtkWidget *
tromino_ladder_new (void)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (grid, "tromino-ladder");
  for (int i = 0; i < TROMINO_N_CHALLENGES; i++) {
    GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "has-frame", FALSE, "action-name",
                    "tromino.challenge", "action-target", g_variant_new_int32 (i + 1), NULL);

    gtk_grid_attach (GTK_GRID (grid), button, i % COLUMNS, i / COLUMNS, 1, 1);
  }
  return grid;
}

void
tromino_ladder_show (GtkWidget *ladder, const TrominoState *state)
{
  GtkWidget *button = gtk_widget_get_first_child (ladder);

  for (int number = 1; button != NULL; number++, button = gtk_widget_get_next_sibling (button)) {
    gboolean is_solved = tromino_state_has_solved (state, number);
    g_autofree char *label = g_strdup_printf ("%d%s", number, is_solved ? "✓" : "");
    g_autofree char *name = is_solved ? g_strdup_printf (_ ("Challenge %d, solved"), number)
                                      : g_strdup_printf (_ ("Challenge %d"), number);

    gtk_button_set_label (GTK_BUTTON (button), label);
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    name, -1);
    tri_set_style_class (button, "success", is_solved);
    tri_set_style_class (button, "current", number == state->challenge);
  }
}
