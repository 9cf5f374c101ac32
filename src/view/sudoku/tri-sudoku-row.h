/* One TriSudokuItem in a list. Signal: "seen" (TriSudokuItem *item, gboolean on_screen). */
#pragma once

#include <gtk/gtk.h>

#include "model/sudoku/tri-sudoku-item.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_ROW (tri_sudoku_row_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuRow, tri_sudoku_row, TRI, SUDOKU_ROW, GtkWidget)

/* An item, a GtkTreeListRow of one, or NULL. */
void tri_sudoku_row_show (TriSudokuRow *self, GObject *object);

G_END_DECLS
