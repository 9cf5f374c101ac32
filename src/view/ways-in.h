#pragma once

#include <gtk/gtk.h>

/* The large choices of an empty page, the likeliest first. Each item of the menu has a label, an
 * action, a "description" and an "icon-name". */
GtkWidget *tri_ways_in_new (GMenuModel *ways);
