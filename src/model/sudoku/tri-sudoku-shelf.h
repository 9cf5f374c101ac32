/* A collection of puzzles as a GListModel of TriSudokuItem. Only the puzzles that someone is
 * looking at are rated, so its length costs nothing. */
#pragma once

#include "io/sudoku/collection.h"
#include "model/sudoku/tri-sudoku-item.h"

G_BEGIN_DECLS

#define TRI_TYPE_SUDOKU_SHELF (tri_sudoku_shelf_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuShelf, tri_sudoku_shelf, TRI, SUDOKU_SHELF, GObject)

TriSudokuShelf *tri_sudoku_shelf_new (void);

/* Takes a reference; NULL empties the shelf. */
void tri_sudoku_shelf_set_collection (TriSudokuShelf *self, SudokuCollection *collection);
/* NULL while the shelf is empty. */
const SudokuCollection *tri_sudoku_shelf_get_collection (TriSudokuShelf *self);
/* How many puzzles of its file a collection lacks for having come back from a document. */
guint tri_sudoku_shelf_count_missing (TriSudokuShelf *self);
/* Stores a puzzle, which becomes the current one. */
void tri_sudoku_shelf_take (TriSudokuShelf *self, guint index, SudokuRecord *record);
/* The index of the current puzzle if it has these givens, else -1. */
int tri_sudoku_shelf_find_current (TriSudokuShelf *self, const SudokuGrid *givens);
/* The same for the puzzle after it. */
int tri_sudoku_shelf_find_next (TriSudokuShelf *self, const SudokuGrid *givens);

/* While an item is wanted, the shelf works towards setting its "detail" to its rating. */
void tri_sudoku_shelf_set_wanted (TriSudokuShelf *self, TriSudokuItem *item, gboolean wanted);

/* Of a long collection, stores the part around the current puzzle. */
void tri_sudoku_shelf_save (TriSudokuShelf *self, GKeyFile *document, const char *group);
/* A document without a collection leaves the shelf as it is. */
gboolean tri_sudoku_shelf_load (TriSudokuShelf *self, GKeyFile *document, const char *group,
                                GError **error);

G_END_DECLS
