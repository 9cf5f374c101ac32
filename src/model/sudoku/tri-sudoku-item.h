/* A line of a list in the side panel: a puzzle, a step, or a fold of several steps. It stands for
 * `length` things from index `first` on.
 *
 * Properties: "title", "detail". */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_ITEM (tri_sudoku_item_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuItem, tri_sudoku_item, TRI, SUDOKU_ITEM, GObject)

/* `detail` and `children` may be NULL. Takes a reference to the children. */
TriSudokuItem *tri_sudoku_item_new (const char *title, const char *detail, guint first,
                                    guint length, GListModel *children);

const char *tri_sudoku_item_get_title (TriSudokuItem *self);
const char *tri_sudoku_item_get_detail (TriSudokuItem *self);
void tri_sudoku_item_set_detail (TriSudokuItem *self, const char *detail);
guint tri_sudoku_item_get_first (TriSudokuItem *self);
gboolean tri_sudoku_item_holds (TriSudokuItem *self, guint index);
GListModel *tri_sudoku_item_get_children (TriSudokuItem *self);

G_END_DECLS
