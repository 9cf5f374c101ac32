#include "view/dialog.h"

#include <adwaita.h>

#include "view/announce.h"
#include "view/resting-pointer.h"

/* A `wanted` of -1 is the natural size. */
static int
fit (int wanted, int natural, int room)
{
  return (wanted > 0 ? wanted : natural) > room ? room : wanted;
}

void
tri_present_dialog (GtkWindow *dialog, GtkWidget *parent)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  int width = 0, height = 0;

  gtk_window_get_default_size (dialog, &width, &height);
  if (gtk_widget_get_width (window) > 0) {
    int least = 0, natural = 0;

    gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL,
                        NULL);
    width = fit (width, natural, gtk_widget_get_width (window));
    gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_VERTICAL,
                        width > 0 ? MAX (width, least) : -1, NULL, &natural, NULL, NULL);
    height = fit (height, natural, gtk_widget_get_height (window));
    gtk_window_set_default_size (dialog, width, height);
  }
  tri_watch_resting_pointer (dialog);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gtk_window_present (dialog);
  tri_announce (GTK_WIDGET (dialog), TRI_SPEECH_HEADING, gtk_window_get_title (dialog));
}

GtkWindow *
tri_raise_dialog (GType type)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (G_OBJECT_TYPE (link->data) == type) {
      gtk_window_present (link->data);
      return link->data;
    }
  return NULL;
}

static void
close_dialog (gpointer data)
{
  g_autoptr (GtkWindow) dialog = data;

  gtk_window_close (dialog);
}

void
tri_close_dialog_soon (GtkWindow *dialog)
{
  g_idle_add_once (close_dialog, g_object_ref (dialog));
}

GtkWidget *
tri_find_front (GtkWidget *widget)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkRoot *root = gtk_widget_get_root (widget);

  for (const GList *each = windows; root != NULL && each != NULL; each = each->next)
    if (ADW_IS_WINDOW (each->data) && gtk_widget_get_visible (each->data) &&
        gtk_window_get_modal (each->data) &&
        gtk_window_get_transient_for (each->data) == GTK_WINDOW (root))
      return each->data;
  return widget;
}
