/* All the puzzles of a file or a paste. It never changes, so threads may share it. */
#pragma once

#include "io/sudoku/record.h"

#include <gio/gio.h>

#define SUDOKU_COLLECTION_MAX_PUZZLES 2000000

typedef struct SudokuCollection SudokuCollection;

/* Holds at least one puzzle. With none, these fail with the first problem. */
SudokuCollection *sudoku_collection_read (GInputStream *stream, GCancellable *cancellable,
                                          GError **error);
SudokuCollection *sudoku_collection_read_bytes (GBytes *bytes, GCancellable *cancellable,
                                                GError **error);
SudokuCollection *sudoku_collection_ref (SudokuCollection *collection);
void sudoku_collection_unref (SudokuCollection *collection);

guint sudoku_collection_get_length (const SudokuCollection *collection);
void sudoku_collection_get (const SudokuCollection *collection, guint index, SudokuRecord *record);
/* The file's own words for a puzzle, or NULL. Plain text, never markup. */
const char *sudoku_collection_get_title (const SudokuCollection *collection, guint index);

/* How many puzzles were left out as unreadable, and the sentence for the first, or NULL. */
guint sudoku_collection_get_n_problems (const SudokuCollection *collection);
const char *sudoku_collection_get_first_problem (const SudokuCollection *collection);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuCollection, sudoku_collection_unref)
