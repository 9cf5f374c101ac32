#pragma once

#include <gtk/gtk.h>

/* The page's F1 guide. */
GtkWidget *sudoku_guide_new (void);
/* The key to the marks in a proof. */
GtkWidget *sudoku_legend_new (void);
