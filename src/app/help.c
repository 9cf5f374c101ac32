#include "app/help.h"

#include <glib/gi18n-lib.h>

#include "app/window-keys.h"
#include "config.h"
#include "view/dialog.h"

static void
present_sheet (GtkWindow *parent, const char *title, GtkWidget *content)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/help-sheet.ui");
  GtkWindow *sheet = GTK_WINDOW (gtk_builder_get_object (builder, "sheet"));

  adw_clamp_set_child (ADW_CLAMP (gtk_builder_get_object (builder, "clamp")), content);
  gtk_window_set_title (sheet, title);
  gtk_window_set_focus (sheet, GTK_WIDGET (gtk_builder_get_object (builder, "scroller")));
  tri_present_dialog (sheet, GTK_WIDGET (parent));
}

static AdwPreferencesGroup *
add_group (GtkBox *box, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  gtk_box_append (box, GTK_WIDGET (group));
  return group;
}

static void
add_keys (AdwPreferencesGroup *group, const TriShortcut *table)
{
  for (const TriShortcut *shortcut = table; shortcut->keys != NULL; shortcut++) {
    if (shortcut->title == NULL)
      continue;

    g_autofree char *keys = tri_shortcut_describe (shortcut);
    AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    GtkWidget *label = gtk_shortcut_label_new (keys);

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (shortcut->title));
    gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix (row, label);
    adw_preferences_group_add (group, GTK_WIDGET (row));
  }
}

/* Only selectable labels take the focus, and a screen reader follows that. */
static GtkWidget *
make_readable (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_label_get_wrap (GTK_LABEL (widget)))
    gtk_label_set_selectable (GTK_LABEL (widget), TRUE);
  else if (!GTK_IS_LIST_BOX (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      make_readable (child);
  return widget;
}

void
tri_show_guide (GtkWindow *parent, TriPage *page)
{
  present_sheet (parent, tri_page_get_title (page),
                 make_readable (TRI_PAGE_GET_CLASS (page)->create_guide (page)));
}

void
tri_show_lesson_guide (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/lessons/guide.ui");
  GtkBox *guide = GTK_BOX (gtk_builder_get_object (builder, "guide"));

  add_keys (add_group (guide, _ ("In a Lesson")), tri_lesson_keys);
  present_sheet (parent, _ ("Lessons"), make_readable (GTK_WIDGET (guide)));
}

void
tri_show_keys (GtkWindow *parent, TriPage *page)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 24));

  add_keys (add_group (box, tri_page_get_title (page)), TRI_PAGE_GET_CLASS (page)->shortcuts);
  add_keys (add_group (box, _ ("Steps")), tri_step_keys);
  add_keys (add_group (box, _ ("In a Lesson")), tri_lesson_keys);

  AdwPreferencesGroup *everywhere = add_group (box, _ ("Everywhere"));
  add_keys (everywhere, tri_get_page_keys ());
  add_keys (everywhere, tri_general_keys);
  present_sheet (parent, _ ("Keyboard Shortcuts"), GTK_WIDGET (box));
}

void
tri_show_about (GtkWindow *parent)
{
  adw_show_about_window (
    parent, "application-name", _ ("Triptych"), "application-icon", APP_ID, "version", APP_VERSION,
    "developer-name", _ ("The Triptych authors"), "license-type", GTK_LICENSE_MIT_X11, "comments",
    _ ("Solves and explains tromino tiling, Sudoku and the Rubik’s cube, one step at a time."),
    NULL);
}
