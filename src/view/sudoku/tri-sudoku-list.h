/* A scrolling list of TriSudokuItem with one of them current. A fold opens when the current index
 * enters it, and closes again when it leaves.
 *
 * Signals:
 *   "chosen" (guint index): the person picked an item.
 *   "seen" (TriSudokuItem *item, gboolean on_screen) */
#pragma once

#include <adwaita.h>

#include "model/sudoku/tri-sudoku-item.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_LIST (tri_sudoku_list_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuList, tri_sudoku_list, TRI, SUDOKU_LIST, AdwBin)

/* `items` may be NULL. Without `folds`, item n must stand for index n, and length costs nothing. */
void tri_sudoku_list_set_items (TriSudokuList *self, GListModel *items, gboolean folds,
                                const char *label);
/* -1 for none. */
void tri_sudoku_list_set_current (TriSudokuList *self, int index);

G_END_DECLS
