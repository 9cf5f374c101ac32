#include "view/notice.h"

#include <adwaita.h>

#define LEAST_SECONDS 3
#define BYTES_READ_PER_SECOND 16

static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY);
  GtkRoot *root = gtk_widget_get_root (widget);

  for (GtkWindow *window = GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL;
       window != NULL && !ADW_IS_TOAST_OVERLAY (overlay);
       window = gtk_window_get_transient_for (window)) {
    if (ADW_IS_APPLICATION_WINDOW (window))
      overlay = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
    else if (ADW_IS_WINDOW (window))
      overlay = adw_window_get_content (ADW_WINDOW (window));
  }
  return ADW_IS_TOAST_OVERLAY (overlay) ? ADW_TOAST_OVERLAY (overlay) : NULL;
}

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, "tri-toast") == toast)
    g_object_set_data (overlay, "tri-toast", NULL);
}

void
tri_notice (GtkWidget *widget, const char *sentence)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  AdwToastOverlay *overlay = find_overlay (widget);
  if (overlay == NULL)
    return;

  AdwToast *previous = g_object_get_data (G_OBJECT (overlay), "tri-toast");
  if (previous != NULL)
    adw_toast_dismiss (previous);

  /* A toast's own title is markup and one line; a cause may be long and hold anything. */
  g_autofree char *text = g_utf8_make_valid (sentence, -1);
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "max-width-chars", 70, "xalign", 0.0, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", label, NULL);

  adw_toast_set_timeout (toast, LEAST_SECONDS + strlen (text) / BYTES_READ_PER_SECOND);
  g_object_set_data (G_OBJECT (overlay), "tri-toast", toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (overlay, toast);
}
