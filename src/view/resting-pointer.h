/* After a layout GTK looks again for the widget under a resting pointer, but GTK 4.8 waits for the
 * next frame to do so, and sends a click that comes sooner to the widget that was there before. */
#pragma once

#include <gtk/gtk.h>

/* Has that frame follow each layout of the window, which must not be realized yet. */
void tri_watch_resting_pointer (GtkWindow *window);
