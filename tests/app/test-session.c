/* The real window and session, in this process, so that many restarts are quick. */
#include "app/tri-session.h"
#include "io/recent.h"
#include "model/sudoku/edits.h"
#include "model/sudoku/tri-sudoku-model.h"
#include "model/sudoku/tri-sudoku-puzzle-items.h"
#include "solver/sudoku/solve.h"
#include "support/data.h"
#include "support/loop.h"
#include "support/scratch.h"

#define N_DEEDS 200

typedef struct {
  TriWindow *window;
  TriSession *session;
  TriSudokuModel *sudoku;
  TriPuzzleModel *model;
} Instance;

static Instance
start (void)
{
  Instance self = { .window = tri_window_new (NULL) };

  self.session = tri_session_new (self.window);
  self.model = tri_page_get_model (tri_window_find_page (self.window, "sudoku"));
  self.sudoku = TRI_SUDOKU_MODEL (self.model);
  return self;
}

static void
quit (Instance *self)
{
  tri_session_flush (self->session);
  g_object_unref (self->session);
  gtk_window_destroy (GTK_WINDOW (self->window));
}

/* Every puzzle that is opened is one that has not been seen before. */
static void
open_puzzles (Instance *self, guint count)
{
  static guint next;
  g_auto (GStrv) lines = test_data_lines ("sudoku/singles.txt");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++, next++) {
    const char *line = lines[next % g_strv_length (lines)];
    guint shift = next / g_strv_length (lines);

    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
      char c = line[(cell + shift / 9 * 27) % SUDOKU_CELLS];

      g_string_append_c (text, c >= '1' && c <= '9' ? '1' + (c - '1' + shift) % 9 : '.');
    }
    g_string_append_c (text, '\n');
  }

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (text);
  g_assert_true (tri_puzzle_model_read_text (self->model, bytes, NULL));
}

static void
play (Instance *self, GRand *random)
{
  SudokuState state =
    sudoku_edit_set_mode (tri_sudoku_model_get_state (self->sudoku), SUDOKU_MODE_PLAY);
  int cell = g_rand_int_range (random, 0, SUDOKU_CELLS);

  while (state.game.record.givens.cells[cell] != 0)
    cell = (cell + 1) % SUDOKU_CELLS;
  state.game.record.digits.cells[cell] = state.game.record.digits.cells[cell] % 9 + 1;
  tri_sudoku_model_edit (self->sudoku, state);
}

static char *
describe_game (const SudokuGame *game)
{
  char *text = g_malloc0 (2 * SUDOKU_CELLS + 1);

  sudoku_grid_to_line (&game->record.givens, text);
  sudoku_grid_to_line (&game->record.digits, text + SUDOKU_CELLS);
  return text;
}

/* The played games on the board and in its list. */
static void
collect_games (TriSudokuModel *sudoku, GHashTable *games)
{
  const SudokuState *state = tri_sudoku_model_get_state (sudoku);

  if (sudoku_game_has_pencil_work (&state->game))
    g_hash_table_add (games, describe_game (&state->game));
  for (guint i = 0; state->list != NULL && i < sudoku_puzzle_list_get_length (state->list); i++) {
    SudokuSavedGame saved = sudoku_puzzle_list_get_game (state->list, i);

    if (sudoku_game_has_pencil_work (&saved.game) &&
        !(i == state->list_index && sudoku_state_is_in_list (state)))
      g_hash_table_add (games, describe_game (&saved.game));
  }
}

static GHashTable *
games_on_page (Instance *self)
{
  GHashTable *games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  collect_games (self->sudoku, games);
  return games;
}

static void
assert_all_found (Instance *self, GHashTable *wanted)
{
  tri_session_flush (self->session);

  g_autoptr (GHashTable) found = games_on_page (self);
  g_autoptr (GPtrArray) entries = recent_list ("sudoku");
  g_autoptr (TriSudokuModel) reader = g_object_new (TRI_TYPE_SUDOKU_MODEL, NULL);
  g_autofree gpointer *games = g_hash_table_get_keys_as_array (wanted, NULL);

  g_assert_cmpuint (entries->len, <=, RECENT_MAX_ENTRIES);
  for (guint i = 0; i < entries->len; i++) {
    const RecentEntry *entry = entries->pdata[i];

    g_assert_cmpuint (g_bytes_get_size (entry->picture), >, 0);
    g_assert_true (tri_puzzle_model_load (TRI_PUZZLE_MODEL (reader), entry->document, NULL));
    collect_games (reader, found);
  }
  for (gpointer *game = games; *game != NULL; game++)
    g_assert_true (g_hash_table_contains (found, *game));
}

/* Anything but a move, or taking one back, must leave every game to be found. */
static void
do_a_deed (Instance *self, GRand *random)
{
  const SudokuState *state = tri_sudoku_model_get_state (self->sudoku);
  g_autoptr (GHashTable) before = games_on_page (self);
  int deed = g_rand_int_range (random, 0, 12);

  if (deed < 5) {
    if (sudoku_grid_count_filled (&state->game.record.givens) > 0)
      play (self, random);
    return;
  }
  if (deed == 5) {
    tri_puzzle_model_undo (self->model);
    return;
  }
  if (deed == 6) {
    quit (self);
    *self = start ();
  } else if (deed == 7) {
    tri_puzzle_model_clear (self->model);
  } else if (deed == 8 && state->list != NULL) {
    tri_sudoku_model_replace (self->sudoku, sudoku_edit_close_list (state));
  } else if (deed < 11 && state->list != NULL) {
    tri_sudoku_model_replace (
      self->sudoku,
      sudoku_edit_take_from_list (state, g_rand_int_range (random, 0, 3), SUDOKU_MODE_PLAY));
  } else {
    open_puzzles (self, g_rand_boolean (random) ? 1 : 3);
  }
  assert_all_found (self, before);
}

static void
test_every_game_is_found_again (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (13);
  Instance self = start ();

  for (int i = 0; i < N_DEEDS; i++)
    do_a_deed (&self, random);
  quit (&self);
}

static void
test_undo_covers_the_list (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Instance self = start ();

  open_puzzles (&self, 3);
  play (&self, random);

  g_auto (SudokuState) before = sudoku_state_copy (tri_sudoku_model_get_state (self.sudoku));
  const SudokuState *state = tri_sudoku_model_get_state (self.sudoku);

  for (int way = 0; way < 2; way++) {
    if (way == 0)
      open_puzzles (&self, 3);
    else
      tri_sudoku_model_replace (self.sudoku, sudoku_edit_close_list (state));
    tri_puzzle_model_undo (self.model);
    g_assert_true (state->list == before.list);
    g_assert_cmpmem (&state->game, sizeof state->game, &before.game, sizeof before.game);
  }
  quit (&self);
}

static gboolean
is_marked_finished (Instance *self, guint index)
{
  g_autoptr (TriSudokuPuzzleItems) items = tri_sudoku_puzzle_items_new ();

  tri_sudoku_puzzle_items_show (items, tri_sudoku_model_get_state (self->sudoku));

  g_autoptr (TriSudokuItem) item = g_list_model_get_item (G_LIST_MODEL (items), index);
  return g_strcmp0 (tri_sudoku_item_get_detail (item), "✓ Finished") == 0;
}

static void
test_a_list_shows_what_is_finished (void)
{
  Instance self = start ();

  open_puzzles (&self, 3);

  SudokuState won =
    sudoku_edit_set_mode (tri_sudoku_model_get_state (self.sudoku), SUDOKU_MODE_PLAY);

  g_assert_false (is_marked_finished (&self, 0));
  g_assert_true (sudoku_solve_unique (&won.game.record.givens, &won.game.record.digits));
  tri_sudoku_model_edit (self.sudoku, won);
  g_assert_true (is_marked_finished (&self, 0));
  tri_sudoku_model_replace (
    self.sudoku,
    sudoku_edit_take_from_list (tri_sudoku_model_get_state (self.sudoku), 1, SUDOKU_MODE_PLAY));
  quit (&self);
  self = start ();
  g_assert_true (is_marked_finished (&self, 0));
  g_assert_false (is_marked_finished (&self, 1));
  quit (&self);
}

static void
play_in_list (Instance *self, guint index, GRand *random)
{
  tri_sudoku_model_replace (self->sudoku,
                            sudoku_edit_take_from_list (tri_sudoku_model_get_state (self->sudoku),
                                                        index, SUDOKU_MODE_PLAY));
  play (self, random);
}

/* The games lie further apart than the stretch of a list that the session keeps. */
static void
test_a_list_opened_again_has_its_games (void)
{
  static const guint played[] = { 4999, 3, 2500 };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  g_auto (GStrv) lines = test_data_lines ("sudoku/singles.txt");
  GString *text = g_string_new (NULL);
  Instance self = start ();

  for (guint i = 0; i < 5000; i++)
    g_string_append_printf (text, "%.81s\n", lines[i % g_strv_length (lines)]);

  g_autoptr (GBytes) list = g_string_free_to_bytes (text);

  tri_puzzle_model_set_source (self.model, "long.txt");
  g_assert_true (tri_puzzle_model_read_text (self.model, list, NULL));
  TEST_WAIT_UNTIL (!tri_worker_get_running (tri_puzzle_model_get_worker (self.model)));
  for (gsize i = 0; i < G_N_ELEMENTS (played); i++)
    play_in_list (&self, played[i], random);

  g_autoptr (GHashTable) games = games_on_page (&self);

  quit (&self);
  self = start ();
  open_puzzles (&self, 3);
  quit (&self);
  self = start ();

  g_autoptr (GPtrArray) entries = recent_list ("sudoku");

  g_assert_cmpstr (((RecentEntry *) entries->pdata[0])->summary, ==, "long.txt\n3 of 5000 played");
  g_assert_true (tri_puzzle_model_read_text (self.model, list, NULL));
  TEST_WAIT_UNTIL (!tri_worker_get_running (tri_puzzle_model_get_worker (self.model)));

  g_autoptr (GHashTable) found = games_on_page (&self);
  g_autoptr (TriSudokuPuzzleItems) items = tri_sudoku_puzzle_items_new ();

  g_assert_cmpuint (g_hash_table_size (found), ==, G_N_ELEMENTS (played));
  g_assert_cmpuint (tri_sudoku_model_get_state (self.sudoku)->list_index, ==, 2500);
  tri_sudoku_puzzle_items_show (items, tri_sudoku_model_get_state (self.sudoku));
  for (gsize i = 0; i < G_N_ELEMENTS (played); i++) {
    g_autoptr (TriSudokuItem) item = g_list_model_get_item (G_LIST_MODEL (items), played[i]);

    g_assert_true (g_str_has_suffix (tri_sudoku_item_get_detail (item), "cells to go"));
  }
  assert_all_found (&self, games);
  tri_sudoku_model_replace (self.sudoku,
                            sudoku_edit_close_list (tri_sudoku_model_get_state (self.sudoku)));
  quit (&self);
}

static void
test_a_document_takes_in_no_list (void)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();
  Instance self = start ();

  open_puzzles (&self, 3);
  open_puzzles (&self, 1);
  tri_puzzle_model_save (self.model, document);
  g_assert_false (g_key_file_has_key (document, "sudoku", "collection", NULL));
  g_assert_true (tri_puzzle_model_load (self.model, document, NULL));
  g_assert_null (tri_sudoku_model_get_state (self.sudoku)->list);
  quit (&self);
}

static void
test_untouched_puzzles_push_nothing_out (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  Instance self = start ();

  tri_sudoku_model_replace (self.sudoku,
                            sudoku_edit_close_list (tri_sudoku_model_get_state (self.sudoku)));
  open_puzzles (&self, 1);
  play (&self, random);

  g_autoptr (GHashTable) played = games_on_page (&self);

  for (int i = 0; i < 2 * RECENT_MAX_ENTRIES; i++)
    open_puzzles (&self, 1);
  assert_all_found (&self, played);
  quit (&self);
}

static void
test_two_instances_keep_both_games (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  Instance first = start ();
  Instance second = start ();
  g_autoptr (GHashTable) played = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (Instance **each = (Instance *[]){ &first, &second, NULL }; *each != NULL; each++) {
    open_puzzles (*each, 1);
    play (*each, random);
    collect_games ((*each)->sudoku, played);
    quit (*each);
  }

  Instance later = start ();
  assert_all_found (&later, played);
  quit (&later);
}

int
main (int argc, char **argv)
{
  g_setenv ("XDG_STATE_HOME", test_scratch_folder (), TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();
  g_test_add_func ("/session/every-game-is-found-again", test_every_game_is_found_again);
  g_test_add_func ("/session/undo-covers-the-list", test_undo_covers_the_list);
  g_test_add_func ("/session/a-list-shows-what-is-finished", test_a_list_shows_what_is_finished);
  g_test_add_func ("/session/a-document-takes-in-no-list", test_a_document_takes_in_no_list);
  g_test_add_func ("/session/untouched-puzzles-push-nothing-out",
                   test_untouched_puzzles_push_nothing_out);
  g_test_add_func ("/session/two-instances-keep-both-games", test_two_instances_keep_both_games);
  g_test_add_func ("/session/a-list-opened-again-has-its-games",
                   test_a_list_opened_again_has_its_games);
  return g_test_run ();
}
