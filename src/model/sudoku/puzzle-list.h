/* An open collection, with the games that have been played in it. A list never changes once it is
 * shared, so states can hold it by reference. */
#pragma once

#include "io/sudoku/collection.h"
#include "model/sudoku/game.h"

typedef struct {
  SudokuGame game;
  SudokuGame last_clean; /* the game just before the first mistake that still stands */
  gboolean has_last_clean;
  guint seconds;
} SudokuSavedGame;

typedef struct {
  SudokuCollection *collection;
  char *name; /* of its file, or NULL */
  guint n_before,
    n_after;         /* of its file's puzzles, those not kept before the first, and after it */
  GArray *numbers;   /* guint: each puzzle's number in the file, if there are gaps; or NULL */
  GHashTable *games; /* from a puzzle's index to a counted SudokuSavedGame */
} SudokuPuzzleList;

/* Takes a reference to the collection. */
SudokuPuzzleList *sudoku_puzzle_list_new (SudokuCollection *collection);
/* A list that is not shared yet, with the same puzzles and games. */
SudokuPuzzleList *sudoku_puzzle_list_copy (const SudokuPuzzleList *list);
SudokuPuzzleList *sudoku_puzzle_list_ref (SudokuPuzzleList *list);
void sudoku_puzzle_list_unref (SudokuPuzzleList *list);

guint sudoku_puzzle_list_get_length (const SudokuPuzzleList *list);
/* Its place in the file, from 1. */
guint sudoku_puzzle_list_get_number (const SudokuPuzzleList *list, guint index);
/* As it was left, or else as the file has it. */
SudokuSavedGame sudoku_puzzle_list_get_game (const SudokuPuzzleList *list, guint index);
/* Only before the list is shared. */
void sudoku_puzzle_list_set_game (SudokuPuzzleList *list, guint index, const SudokuSavedGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPuzzleList, sudoku_puzzle_list_unref)
