#include "model/sudoku/tri-sudoku-puzzle-items.h"

#include <glib/gi18n-lib.h>

#include "model/sudoku/progress.h"
#include "model/tri-worker.h"
#include "solver/sudoku/logic/explain.h"
#include "solver/sudoku/solve.h"
#include "words/list.h"
#include "words/sudoku/techniques.h"

#define NONE G_MAXUINT

struct _TriSudokuPuzzleItems {
  GObject parent_instance;

  SudokuPuzzleList *list;
  guint current; /* the puzzle whose game is on the board and not in the list, or NONE */
  SudokuGame current_game;

  TriWorker *worker;
  GPtrArray *wanted;   /* items without a rating; the worker is at the first */
  GHashTable *ratings; /* index to text */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TriSudokuPuzzleItems, tri_sudoku_puzzle_items, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void rate_next (TriSudokuPuzzleItems *self);

static gpointer
run_rating (TriJob *job, gpointer givens)
{
  SudokuSolutions solutions;
  SudokuRating rating;

  if (!sudoku_solve (givens, 2, tri_job_get_watch (job), &solutions))
    return NULL;
  if (solutions.count != 1)
    return g_strdup (solutions.count == 0 ? _ ("No solution") : _ ("Many solutions"));
  if (!sudoku_rate (givens, tri_job_get_watch (job), &rating))
    return NULL;
  return sudoku_words_level_and_rating (rating.rating);
}

static void
deliver_rating (gpointer receiver, gpointer text, gboolean last)
{
  TriSudokuPuzzleItems *self = receiver;
  g_autoptr (TriSudokuItem) item = g_ptr_array_steal_index (self->wanted, 0);

  g_hash_table_insert (self->ratings, GUINT_TO_POINTER (tri_sudoku_item_get_first (item)), text);
  rate_next (self);
  tri_sudoku_item_set_detail (item, text);
}

static const TriJobKind rating_job = { run_rating, deliver_rating, g_free, g_free };

static void
rate_next (TriSudokuPuzzleItems *self)
{
  SudokuRecord record;

  tri_worker_cancel (self->worker);
  if (self->wanted->len == 0)
    return;
  sudoku_collection_get (self->list->collection,
                         tri_sudoku_item_get_first (g_ptr_array_index (self->wanted, 0)), &record);
  tri_worker_start (self->worker, &rating_job, g_memdup2 (&record.givens, sizeof record.givens),
                    self, NULL);
}

static GType
get_item_type (GListModel *list)
{
  return TRI_TYPE_SUDOKU_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  const SudokuPuzzleList *puzzles = TRI_SUDOKU_PUZZLE_ITEMS (list)->list;

  return puzzles != NULL ? sudoku_puzzle_list_get_length (puzzles) : 0;
}

/* NULL for a puzzle that is not begun. */
static char *
describe_progress (TriSudokuPuzzleItems *self, guint index)
{
  if (index == NONE)
    return NULL;
  if (index == self->current)
    return sudoku_progress_of_game (&self->current_game);

  SudokuSavedGame saved = sudoku_puzzle_list_get_game (self->list, index);
  return sudoku_progress_of_game (&saved.game);
}

static gpointer
get_item (GListModel *list, guint index)
{
  TriSudokuPuzzleItems *self = TRI_SUDOKU_PUZZLE_ITEMS (list);

  if (index >= get_n_items (list))
    return NULL;

  const char *title = sudoku_collection_get_title (self->list->collection, index);
  g_autofree char *number = words_number (sudoku_puzzle_list_get_number (self->list, index));
  g_autofree char *name = title != NULL ? g_strdup_printf ("%s  %s", number, title)
                                        : g_strdup_printf (_ ("Puzzle %s"), number);

  g_autofree char *progress = describe_progress (self, index);
  const char *detail =
    progress != NULL ? progress : g_hash_table_lookup (self->ratings, GUINT_TO_POINTER (index));

  return tri_sudoku_item_new (name, detail, index, 1, NULL);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
tri_sudoku_puzzle_items_finalize (GObject *object)
{
  TriSudokuPuzzleItems *self = TRI_SUDOKU_PUZZLE_ITEMS (object);

  g_object_unref (self->worker);
  g_ptr_array_unref (self->wanted);
  g_hash_table_unref (self->ratings);
  g_clear_pointer (&self->list, sudoku_puzzle_list_unref);

  G_OBJECT_CLASS (tri_sudoku_puzzle_items_parent_class)->finalize (object);
}

static void
tri_sudoku_puzzle_items_class_init (TriSudokuPuzzleItemsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_puzzle_items_finalize;
}

static void
tri_sudoku_puzzle_items_init (TriSudokuPuzzleItems *self)
{
  self->worker = tri_worker_new ();
  self->wanted = g_ptr_array_new_with_free_func (g_object_unref);
  self->ratings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

TriSudokuPuzzleItems *
tri_sudoku_puzzle_items_new (void)
{
  return g_object_new (TRI_TYPE_SUDOKU_PUZZLE_ITEMS, NULL);
}

static void
take_state (TriSudokuPuzzleItems *self, const SudokuState *state)
{
  g_clear_pointer (&self->list, sudoku_puzzle_list_unref);
  self->list = sudoku_puzzle_list_ref (state->list);
  self->current = sudoku_state_is_in_list (state) ? state->list_index : NONE;
  self->current_game = state->game;
}

/* Only the game that was on the board, or the one that is now, can have changed. */
static void
follow_games (TriSudokuPuzzleItems *self, const SudokuState *state)
{
  const guint touched[] = { self->current, state->list_index };
  char *before[] = { describe_progress (self, touched[0]), describe_progress (self, touched[1]) };

  take_state (self, state);
  for (gsize i = 0; i < G_N_ELEMENTS (touched); i++) {
    g_autofree char *was = before[i];
    g_autofree char *is = describe_progress (self, touched[i]);

    if (g_strcmp0 (was, is) != 0)
      g_list_model_items_changed (G_LIST_MODEL (self), touched[i], 1, 1);
  }
}

void
tri_sudoku_puzzle_items_show (TriSudokuPuzzleItems *self, const SudokuState *state)
{
  g_return_if_fail (TRI_IS_SUDOKU_PUZZLE_ITEMS (self));

  if (state->list != NULL && self->list != NULL &&
      state->list->collection == self->list->collection) {
    follow_games (self, state);
    return;
  }

  guint removed = get_n_items (G_LIST_MODEL (self));
  g_autoptr (SudokuPuzzleList) old = g_steal_pointer (&self->list);

  tri_worker_cancel (self->worker);
  g_ptr_array_set_size (self->wanted, 0);
  g_hash_table_remove_all (self->ratings);

  /* In two changes: told of both at once, GTK would look for its old rows among all the new. */
  if (old != NULL)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, 0);
  if (state->list != NULL) {
    take_state (self, state);
    g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, get_n_items (G_LIST_MODEL (self)));
  }
}

void
tri_sudoku_puzzle_items_set_wanted (TriSudokuPuzzleItems *self, TriSudokuItem *item,
                                    gboolean wanted)
{
  g_return_if_fail (TRI_IS_SUDOKU_PUZZLE_ITEMS (self));
  g_return_if_fail (TRI_IS_SUDOKU_ITEM (item));

  guint place;
  gboolean queued = g_ptr_array_find (self->wanted, item, &place);

  if (queued && !wanted) {
    g_ptr_array_remove_index (self->wanted, place);
    if (place == 0)
      rate_next (self);
  } else if (!queued && wanted && tri_sudoku_item_get_detail (item) == NULL &&
             tri_sudoku_item_get_first (item) < get_n_items (G_LIST_MODEL (self))) {
    g_ptr_array_add (self->wanted, g_object_ref (item));
    if (self->wanted->len == 1)
      rate_next (self);
  }
}
