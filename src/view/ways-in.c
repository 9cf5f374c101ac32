#include "view/ways-in.h"

static GtkWidget *
label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
way_new (GMenuModel *ways, int index)
{
  g_autofree char *title = NULL, *description = NULL, *icon = NULL, *action = NULL;
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", row, "focus-on-click", FALSE, NULL);

  g_menu_model_get_item_attribute (ways, index, G_MENU_ATTRIBUTE_LABEL, "s", &title);
  g_menu_model_get_item_attribute (ways, index, G_MENU_ATTRIBUTE_ACTION, "s", &action);
  g_menu_model_get_item_attribute (ways, index, "description", "s", &description);
  g_menu_model_get_item_attribute (ways, index, "icon-name", "s", &icon);
  gtk_box_append (words, label_new (title, "way-title"));
  gtk_box_append (words, label_new (description, "way-description"));
  gtk_box_append (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (row, GTK_WIDGET (words));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
  if (index == 0)
    gtk_widget_add_css_class (button, "suggested-action");
  return button;
}

GtkWidget *
tri_ways_in_new (GMenuModel *ways)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "ways-in");
  for (int i = 0; i < g_menu_model_get_n_items (ways); i++)
    gtk_box_append (GTK_BOX (box), way_new (ways, i));
  return box;
}
