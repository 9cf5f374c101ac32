#include "app/help.h"

#include <glib/gi18n-lib.h>

#include "config.h"

static const TriKeyHelp step_keys[] = {
  { "<Control>Return", N_ ("Solve") },
  { "Page_Down", N_ ("Next Step") },
  { "Page_Up", N_ ("Previous Step") },
  { "<Control>Home", N_ ("First Step") },
  { "<Control>End", N_ ("Last Step") },
  { "p", N_ ("Play or Pause") },
  { "F5", N_ ("Present") },
  { "Escape", N_ ("Stop Presenting") },
  { NULL },
};

static const TriKeyHelp general_keys[] = {
  { "<Alt>1...3", N_ ("Go to a Page") },
  { "<Control>z", N_ ("Undo") },
  { "<Control><Shift>z", N_ ("Redo") },
  { "<Control>v", N_ ("Paste a Puzzle") },
  { "<Control>c", N_ ("Copy as Text") },
  { "<Control><Shift>c", N_ ("Copy Picture") },
  { "<Control>o", N_ ("Open") },
  { "<Control>s", N_ ("Save") },
  { "<Control>e", N_ ("Export Picture") },
  { "<Control><Shift>e", N_ ("Handout") },
  { "<Control>p", N_ ("Print") },
  { "F1", N_ ("Guide to This Page") },
  { "<Control>question", N_ ("Keyboard Shortcuts") },
  { "F10", N_ ("Main Menu") },
  { "<Control>q", N_ ("Quit") },
  { NULL },
};

static void
present_sheet (GtkWindow *parent, const char *title, GtkWidget *content)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/help-sheet.ui");
  GtkWindow *sheet = GTK_WINDOW (gtk_builder_get_object (builder, "sheet"));

  adw_clamp_set_child (ADW_CLAMP (gtk_builder_get_object (builder, "clamp")), content);
  gtk_window_set_title (sheet, title);
  gtk_window_set_transient_for (sheet, parent);
  gtk_window_set_focus (sheet, GTK_WIDGET (gtk_builder_get_object (builder, "scroller")));
  gtk_window_present (sheet);
}

static void
add_keys (GtkBox *box, const char *title, const TriKeyHelp *keys)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  for (const TriKeyHelp *key = keys; key != NULL && key->accelerator != NULL; key++) {
    AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    GtkWidget *label = gtk_shortcut_label_new (key->accelerator);

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (key->title));
    gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix (row, label);
    adw_preferences_group_add (group, GTK_WIDGET (row));
  }
  gtk_box_append (box, GTK_WIDGET (group));
}

void
tri_show_guide (GtkWindow *parent, TriPage *page)
{
  present_sheet (parent, tri_page_get_title (page), TRI_PAGE_GET_CLASS (page)->create_guide (page));
}

void
tri_show_keys (GtkWindow *parent, TriPage *page)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 24));

  add_keys (box, tri_page_get_title (page), TRI_PAGE_GET_CLASS (page)->keys);
  add_keys (box, _ ("Steps"), step_keys);
  add_keys (box, _ ("Everywhere"), general_keys);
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
