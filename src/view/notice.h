#pragma once

#include <gtk/gtk.h>

/* Shows plain text as a toast: in the nearest AdwToastOverlay around `widget`, or else in the
 * window that its dialog belongs to. It replaces the toast before it. */
void tri_notice (GtkWidget *widget, const char *sentence);
