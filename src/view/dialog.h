#pragma once

#include <gtk/gtk.h>

/* Shows a dialog over the window of `parent`, and no larger than that window. */
void tri_present_dialog (GtkWindow *dialog, GtkWidget *parent);
/* Brings the open dialog of that type to the front. NULL if there is none. */
GtkWindow *tri_raise_dialog (GType type);
/* Closes it once the handlers that are running, which may be its own, have returned. */
void tri_close_dialog_soon (GtkWindow *dialog);
/* The modal dialog that covers the widget's window, or else the widget. */
GtkWidget *tri_find_front (GtkWidget *widget);
