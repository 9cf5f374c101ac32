#pragma once

#include <gtk/gtk.h>

/* The content of the page's guide, with a floating reference. */
GtkWidget *tromino_guide_new (void);
