#pragma once

#include <gtk/gtk.h>

/* The page's F1 guide. */
GtkWidget *sudoku_guide_new (void);
/* Makes the button show the key to the marks in a proof. */
void sudoku_attach_legend (GtkMenuButton *button);
