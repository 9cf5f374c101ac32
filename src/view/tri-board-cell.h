/* An invisible child of a TriBoard that stands for one cell, since GTK 4.8 has no accessible
 * children that are not widgets. Its action "cell.activate" emits "activated". */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TRI_TYPE_BOARD_CELL (tri_board_cell_get_type ())
G_DECLARE_FINAL_TYPE (TriBoardCell, tri_board_cell, TRI, BOARD_CELL, GtkWidget)

GtkWidget *tri_board_cell_new (guint row, guint column);
void tri_board_cell_set_label (TriBoardCell *self, const char *label);

G_END_DECLS
