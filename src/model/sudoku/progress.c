#include "model/sudoku/progress.h"

#include <glib/gi18n-lib.h>

#include "io/recent.h"
#include "model/sudoku/document.h"

/* With the game on the board among its games. The caller frees it. */
static SudokuPuzzleList *
list_as_it_stands (const SudokuState *state)
{
  SudokuPuzzleList *list = sudoku_puzzle_list_copy (state->list);
  SudokuSavedGame saved = sudoku_state_get_game (state);

  if (sudoku_state_is_in_list (state))
    sudoku_puzzle_list_set_game (list, state->list_index, &saved);
  return list;
}

/* A file may have progress of its own, which an older game must not hide. */
static gboolean
goes_on_from (const SudokuGame *played, const SudokuGame *filed)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (filed->record.digits.cells[cell] != 0 && played->record.digits.cells[cell] == 0)
      return FALSE;
  return sudoku_grid_equal (&played->record.givens, &filed->record.givens) &&
         sudoku_game_has_pencil_work (played) && memcmp (played, filed, sizeof *played) != 0;
}

/* A puzzle is the same if it has the same givens at the same place in the file. */
static gboolean
take_games (SudokuState *opened, const SudokuState *earlier)
{
  if (earlier->list == NULL)
    return FALSE;

  g_autoptr (SudokuPuzzleList) list = list_as_it_stands (earlier);
  guint length = sudoku_puzzle_list_get_length (opened->list);
  GHashTableIter games;
  gboolean found = FALSE;

  g_hash_table_iter_init (&games, list->games);
  for (gpointer key, value; g_hash_table_iter_next (&games, &key, &value);) {
    const SudokuSavedGame *played = value;
    guint index = sudoku_puzzle_list_get_number (list, GPOINTER_TO_UINT (key)) - 1;

    if (index >= length)
      continue;

    SudokuSavedGame filed = sudoku_puzzle_list_get_game (opened->list, index);

    if (goes_on_from (&played->game, &filed.game)) {
      sudoku_puzzle_list_set_game (opened->list, index, played);
      found = TRUE;
    }
  }
  if (found) {
    guint index = MIN (sudoku_puzzle_list_get_number (list, earlier->list_index), length) - 1;
    SudokuSavedGame saved = sudoku_puzzle_list_get_game (opened->list, index);

    opened->list_index = index;
    sudoku_state_set_game (opened, &saved);
  }
  return found;
}

gboolean
sudoku_progress_resume (SudokuState *opened, const SudokuState *present, const GPtrArray *recent)
{
  gboolean found = take_games (opened, present);

  for (guint i = 0; !found && recent != NULL && i < recent->len; i++) {
    KeyReader keys = { ((const RecentEntry *) recent->pdata[i])->document, "sudoku" };
    g_auto (SudokuState) earlier = sudoku_document_read (&keys, present);

    found = key_reader_finish (&keys, NULL) && take_games (opened, &earlier);
  }
  return found;
}

char *
sudoku_progress_of_game (const SudokuGame *game)
{
  int left = SUDOKU_CELLS - sudoku_grid_count_filled (&game->record.digits);

  if (!sudoku_game_has_pencil_work (game))
    return NULL;
  if (sudoku_game_is_won (game))
    return g_strdup (_ ("✓ Finished"));
  return g_strdup_printf (ngettext ("%d cell to go", "%d cells to go", left), left);
}

static char *
summarise_list (const SudokuState *state)
{
  g_autoptr (SudokuPuzzleList) list = list_as_it_stands (state);
  g_autoptr (GList) games = g_hash_table_get_values (list->games);
  guint n_played = 0;

  for (const GList *link = games; link != NULL; link = link->next)
    n_played += sudoku_game_has_pencil_work (&((const SudokuSavedGame *) link->data)->game);

  g_autofree char *progress =
    /* Translators: %1$u is the puzzles played; %2$u all of them. */
    g_strdup_printf (_ ("%1$u of %2$u played"), n_played,
                     list->n_before + sudoku_puzzle_list_get_length (list) + list->n_after);

  return g_strjoin ("\n", list->name != NULL ? list->name : _ ("Pasted list"), progress, NULL);
}

char *
sudoku_progress_summarise (const SudokuState *state)
{
  if (sudoku_state_is_in_list (state))
    return summarise_list (state);

  int n = sudoku_grid_count_filled (&state->game.record.givens);
  g_autofree char *name = g_strdup_printf (ngettext ("%d given", "%d givens", n), n);
  g_autofree char *progress = sudoku_progress_of_game (&state->game);

  return g_strjoin ("\n", name, progress != NULL ? progress : _ ("Not begun"), NULL);
}
