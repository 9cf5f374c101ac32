/* The puzzles of a list as a GListModel of TriSudokuItem. Only those that someone is looking at are
 * rated, so its length costs nothing. */
#pragma once

#include "model/sudoku/state.h"
#include "model/sudoku/tri-sudoku-item.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_PUZZLE_ITEMS (tri_sudoku_puzzle_items_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuPuzzleItems, tri_sudoku_puzzle_items, TRI, SUDOKU_PUZZLE_ITEMS,
                      GObject)

TriSudokuPuzzleItems *tri_sudoku_puzzle_items_new (void);

/* The state's list, if any. While the collection is the same, only an item that is finished, or no
 * longer so, is replaced. */
void tri_sudoku_puzzle_items_show (TriSudokuPuzzleItems *self, const SudokuState *state);
/* While an item is wanted, its "detail" is on the way to becoming its rating. */
void tri_sudoku_puzzle_items_set_wanted (TriSudokuPuzzleItems *self, TriSudokuItem *item,
                                         gboolean wanted);

G_END_DECLS
