#include "model/sudoku/puzzle-list.h"

static void
clear_list (gpointer data)
{
  SudokuPuzzleList *list = data;

  sudoku_collection_unref (list->collection);
  g_hash_table_unref (list->games);
  g_clear_pointer (&list->numbers, g_array_unref);
  g_free (list->name);
}

static void
share_game (gpointer index, gpointer game, gpointer games)
{
  g_hash_table_insert (games, index, g_rc_box_acquire (game));
}

SudokuPuzzleList *
sudoku_puzzle_list_new (SudokuCollection *collection)
{
  SudokuPuzzleList *list = g_rc_box_new0 (SudokuPuzzleList);

  list->collection = sudoku_collection_ref (collection);
  list->games = g_hash_table_new_full (NULL, NULL, NULL, g_rc_box_release);
  return list;
}

SudokuPuzzleList *
sudoku_puzzle_list_copy (const SudokuPuzzleList *list)
{
  SudokuPuzzleList *copy = sudoku_puzzle_list_new (list->collection);

  copy->name = g_strdup (list->name);
  copy->numbers = list->numbers != NULL ? g_array_ref (list->numbers) : NULL;
  copy->n_before = list->n_before;
  copy->n_after = list->n_after;
  g_hash_table_foreach (list->games, share_game, copy->games);
  return copy;
}

SudokuPuzzleList *
sudoku_puzzle_list_ref (SudokuPuzzleList *list)
{
  return g_rc_box_acquire (list);
}

void
sudoku_puzzle_list_unref (SudokuPuzzleList *list)
{
  g_rc_box_release_full (list, clear_list);
}

guint
sudoku_puzzle_list_get_length (const SudokuPuzzleList *list)
{
  return sudoku_collection_get_length (list->collection);
}

guint
sudoku_puzzle_list_get_number (const SudokuPuzzleList *list, guint index)
{
  return list->numbers != NULL ? g_array_index (list->numbers, guint, index)
                               : list->n_before + index + 1;
}

SudokuSavedGame
sudoku_puzzle_list_get_game (const SudokuPuzzleList *list, guint index)
{
  const SudokuSavedGame *played = g_hash_table_lookup (list->games, GUINT_TO_POINTER (index));
  SudokuSavedGame fresh = { .has_last_clean = FALSE };
  SudokuRecord record;

  if (played != NULL)
    return *played;
  sudoku_collection_get (list->collection, index, &record);
  sudoku_game_init (&fresh.game, &record);
  return fresh;
}

void
sudoku_puzzle_list_set_game (SudokuPuzzleList *list, guint index, const SudokuSavedGame *game)
{
  g_hash_table_insert (list->games, GUINT_TO_POINTER (index),
                       g_rc_box_dup (sizeof *game, (gpointer) game));
}
