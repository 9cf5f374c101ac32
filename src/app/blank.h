#pragma once

#include <gtk/gtk.h>

/* Adds "win.blank", which turns the screen black. Any key or click brings the picture back, and
 * but for Escape does nothing else. */
void tri_add_blanking (GtkWindow *window);
