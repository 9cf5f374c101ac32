#include "model/sudoku/tri-sudoku-shelf.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "io/document.h"
#include "model/sudoku/sentence.h"
#include "solver/sudoku/solve.h"
#include "words/list.h"

/* The session is written after every move, so it keeps only so much of a long collection. */
#define MAX_SAVED 2000
#define SAVED_BEFORE_CURRENT 200

struct _TriSudokuShelf {
  GObject parent_instance;

  SudokuCollection *collection;
  guint current;
  guint n_before, n_after; /* the puzzles of its file that a document did not keep */

  TriWorker *worker;
  GPtrArray *wanted;   /* items without a rating; the worker is at the first */
  GHashTable *ratings; /* index to text */
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TriSudokuShelf, tri_sudoku_shelf, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void rate_next (TriSudokuShelf *self);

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
  return sudoku_sentence_rating (&rating);
}

static void
deliver_rating (gpointer receiver, gpointer text, gboolean last)
{
  TriSudokuShelf *self = receiver;
  g_autoptr (TriSudokuItem) item = g_ptr_array_steal_index (self->wanted, 0);

  g_hash_table_insert (self->ratings, GUINT_TO_POINTER (tri_sudoku_item_get_first (item)), text);
  rate_next (self);
  tri_sudoku_item_set_detail (item, text);
}

static const TriJobKind rating_job = { run_rating, deliver_rating, g_free, g_free };

static void
rate_next (TriSudokuShelf *self)
{
  SudokuRecord record;

  tri_worker_cancel (self->worker);
  if (self->wanted->len == 0)
    return;
  sudoku_collection_get (self->collection,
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
  const SudokuCollection *collection = TRI_SUDOKU_SHELF (list)->collection;

  return collection != NULL ? sudoku_collection_get_length (collection) : 0;
}

static gpointer
get_item (GListModel *list, guint index)
{
  TriSudokuShelf *self = TRI_SUDOKU_SHELF (list);

  if (index >= get_n_items (list))
    return NULL;

  const char *title = sudoku_collection_get_title (self->collection, index);
  g_autofree char *number = words_number (self->n_before + index + 1);
  g_autofree char *name = title != NULL ? g_strdup_printf ("%s  %s", number, title)
                                        : g_strdup_printf (_ ("Puzzle %s"), number);

  return tri_sudoku_item_new (name, g_hash_table_lookup (self->ratings, GUINT_TO_POINTER (index)),
                              index, 1, NULL);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static char *
write_collection (const SudokuCollection *collection, guint first, guint end)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < end; i++) {
    const char *title = sudoku_collection_get_title (collection, i);
    char line[SUDOKU_CELLS + 1];
    SudokuRecord record;

    sudoku_collection_get (collection, i, &record);
    sudoku_grid_to_line (&record.givens, line);
    g_string_append (text, line);
    if (title != NULL)
      g_string_append_printf (text, " # %s", title);
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

static void
tri_sudoku_shelf_finalize (GObject *object)
{
  TriSudokuShelf *self = TRI_SUDOKU_SHELF (object);

  g_object_unref (self->worker);
  g_ptr_array_unref (self->wanted);
  g_hash_table_unref (self->ratings);
  g_clear_pointer (&self->collection, sudoku_collection_unref);

  G_OBJECT_CLASS (tri_sudoku_shelf_parent_class)->finalize (object);
}

static void
tri_sudoku_shelf_class_init (TriSudokuShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_sudoku_shelf_finalize;
}

static void
tri_sudoku_shelf_init (TriSudokuShelf *self)
{
  self->worker = tri_worker_new ();
  self->wanted = g_ptr_array_new_with_free_func (g_object_unref);
  self->ratings = g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

TriSudokuShelf *
tri_sudoku_shelf_new (void)
{
  return g_object_new (TRI_TYPE_SUDOKU_SHELF, NULL);
}

static void
set_part (TriSudokuShelf *self, SudokuCollection *collection, guint n_before, guint n_after)
{
  guint removed = get_n_items (G_LIST_MODEL (self));
  g_autoptr (SudokuCollection) old = g_steal_pointer (&self->collection);

  tri_worker_cancel (self->worker);
  g_ptr_array_set_size (self->wanted, 0);
  g_hash_table_remove_all (self->ratings);
  self->n_before = n_before;
  self->n_after = n_after;
  self->current = 0;

  /* In two changes: told of both at once, GTK would look for its old rows among all the new. */
  if (old != NULL)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, 0);
  if (collection != NULL) {
    self->collection = sudoku_collection_ref (collection);
    g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, get_n_items (G_LIST_MODEL (self)));
  }
}

void
tri_sudoku_shelf_set_collection (TriSudokuShelf *self, SudokuCollection *collection)
{
  g_return_if_fail (TRI_IS_SUDOKU_SHELF (self));

  set_part (self, collection, 0, 0);
}

guint
tri_sudoku_shelf_count_missing (TriSudokuShelf *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_SHELF (self), 0);

  return self->n_before + self->n_after;
}

const SudokuCollection *
tri_sudoku_shelf_get_collection (TriSudokuShelf *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_SHELF (self), NULL);

  return self->collection;
}

void
tri_sudoku_shelf_take (TriSudokuShelf *self, guint index, SudokuRecord *record)
{
  g_return_if_fail (TRI_IS_SUDOKU_SHELF (self));
  g_return_if_fail (index < get_n_items (G_LIST_MODEL (self)));

  self->current = index;
  sudoku_collection_get (self->collection, index, record);
}

int
tri_sudoku_shelf_find_current (TriSudokuShelf *self, const SudokuGrid *givens)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_SHELF (self), -1);

  SudokuRecord record;

  if (self->collection == NULL)
    return -1;
  sudoku_collection_get (self->collection, self->current, &record);
  return sudoku_grid_equal (&record.givens, givens) ? (int) self->current : -1;
}

int
tri_sudoku_shelf_find_next (TriSudokuShelf *self, const SudokuGrid *givens)
{
  int current = tri_sudoku_shelf_find_current (self, givens);

  return current >= 0 && (guint) current + 1 < get_n_items (G_LIST_MODEL (self)) ? current + 1 : -1;
}

void
tri_sudoku_shelf_set_wanted (TriSudokuShelf *self, TriSudokuItem *item, gboolean wanted)
{
  g_return_if_fail (TRI_IS_SUDOKU_SHELF (self));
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

void
tri_sudoku_shelf_save (TriSudokuShelf *self, GKeyFile *document, const char *group)
{
  g_return_if_fail (TRI_IS_SUDOKU_SHELF (self));

  if (self->collection == NULL)
    return;

  guint n = get_n_items (G_LIST_MODEL (self));
  guint n_kept = MIN (n, MAX_SAVED);
  guint first = MIN (self->current - MIN (self->current, SAVED_BEFORE_CURRENT), n - n_kept);
  g_autofree char *text = write_collection (self->collection, first, first + n_kept);

  g_key_file_set_uint64 (document, group, "collection-puzzle", self->current - first + 1);
  g_key_file_set_uint64 (document, group, "collection-before", self->n_before + first);
  g_key_file_set_uint64 (document, group, "collection-after", self->n_after + n - n_kept - first);
  g_key_file_set_string (document, group, "collection", text);
}

static gboolean
load_count (GKeyFile *document, const char *group, const char *key, guint64 *count, GError **error)
{
  return !g_key_file_has_key (document, group, key, NULL) ||
         document_get_number (document, group, key, 0, SUDOKU_COLLECTION_MAX_PUZZLES, count, error);
}

gboolean
tri_sudoku_shelf_load (TriSudokuShelf *self, GKeyFile *document, const char *group, GError **error)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_SHELF (self), FALSE);

  if (!g_key_file_has_key (document, group, "collection", NULL))
    return TRUE;

  g_autofree char *text = g_key_file_get_string (document, group, "collection", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, text != NULL ? strlen (text) : 0);
  g_autoptr (SudokuCollection) collection = sudoku_collection_read_bytes (bytes, NULL, NULL);
  guint64 number, n_before = 0, n_after = 0;

  if (collection == NULL)
    return document_refuse_key (group, "collection", error);
  if (!document_get_number (document, group, "collection-puzzle", 1, G_MAXUINT, &number, error) ||
      !load_count (document, group, "collection-before", &n_before, error) ||
      !load_count (document, group, "collection-after", &n_after, error))
    return FALSE;
  set_part (self, collection, (guint) n_before, (guint) n_after);
  self->current = (guint) MIN (number, sudoku_collection_get_length (collection)) - 1;
  return TRUE;
}
