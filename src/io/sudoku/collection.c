/* Most puzzles are only their givens, so that is all an item holds. Entries, notes and titles are
 * kept aside for the few that have them. */
#include "io/sudoku/collection.h"

#include "io/sudoku/reader.h"

#include <glib/gi18n-lib.h>

/* So that a large file of something else is refused without reading all of it. */
#define MOST_PROBLEMS_BEFORE_A_PUZZLE 1000

struct SudokuCollection {
  GArray *givens;      /* of SudokuGrid */
  GHashTable *records; /* index to SudokuRecord */
  GHashTable *titles;  /* index to string */
  guint n_problems;
  GError *first_problem;
};

static void
clear_collection (gpointer data)
{
  SudokuCollection *self = data;

  g_array_unref (self->givens);
  g_hash_table_unref (self->records);
  g_hash_table_unref (self->titles);
  g_clear_error (&self->first_problem);
}

SudokuCollection *
sudoku_collection_ref (SudokuCollection *collection)
{
  return g_atomic_rc_box_acquire (collection);
}

void
sudoku_collection_unref (SudokuCollection *collection)
{
  g_atomic_rc_box_release_full (collection, clear_collection);
}

static void
append (SudokuCollection *self, const SudokuRecord *record, const char *title)
{
  gpointer index = GUINT_TO_POINTER (self->givens->len);

  g_array_append_val (self->givens, record->givens);
  if (!sudoku_grid_equal (&record->givens, &record->digits) || sudoku_record_has_notes (record))
    g_hash_table_insert (self->records, index, g_memdup2 (record, sizeof *record));
  if (title != NULL)
    g_hash_table_insert (self->titles, index, g_strdup (title));
}

SudokuCollection *
sudoku_collection_read (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (SudokuReader) reader = sudoku_reader_new (stream);
  g_autoptr (SudokuCollection) self = g_atomic_rc_box_new0 (SudokuCollection);

  self->givens = g_array_new (FALSE, FALSE, sizeof (SudokuGrid));
  self->records = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->titles = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  while (self->givens->len > 0 || self->n_problems < MOST_PROBLEMS_BEFORE_A_PUZZLE) {
    g_autoptr (GError) problem = NULL;
    SudokuRecord record;

    if (sudoku_reader_next (reader, &record, cancellable, &problem)) {
      if (self->givens->len == SUDOKU_COLLECTION_MAX_PUZZLES) {
        g_set_error (error, SUDOKU_READ_ERROR, SUDOKU_READ_ERROR_TOO_MANY,
                     _ ("The file has more than %d puzzles, which is the limit for a list."),
                     SUDOKU_COLLECTION_MAX_PUZZLES);
        return NULL;
      }
      append (self, &record, sudoku_reader_get_title (reader));
    } else if (problem == NULL) {
      break;
    } else if (problem->domain != SUDOKU_READ_ERROR) {
      g_propagate_error (error, g_steal_pointer (&problem));
      return NULL;
    } else if (self->n_problems++ == 0) {
      self->first_problem = g_steal_pointer (&problem);
    }
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
  }

  if (self->givens->len == 0) {
    g_propagate_error (error, g_steal_pointer (&self->first_problem));
    return NULL;
  }
  return g_steal_pointer (&self);
}

SudokuCollection *
sudoku_collection_read_bytes (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return sudoku_collection_read (stream, cancellable, error);
}

guint
sudoku_collection_get_length (const SudokuCollection *collection)
{
  return collection->givens->len;
}

void
sudoku_collection_get (const SudokuCollection *collection, guint index, SudokuRecord *record)
{
  g_return_if_fail (index < collection->givens->len);

  const SudokuRecord *kept = g_hash_table_lookup (collection->records, GUINT_TO_POINTER (index));

  if (kept != NULL)
    *record = *kept;
  else
    sudoku_record_init (record, &g_array_index (collection->givens, SudokuGrid, index));
}

const char *
sudoku_collection_get_title (const SudokuCollection *collection, guint index)
{
  return g_hash_table_lookup (collection->titles, GUINT_TO_POINTER (index));
}

guint
sudoku_collection_get_n_problems (const SudokuCollection *collection)
{
  return collection->n_problems;
}

const char *
sudoku_collection_get_first_problem (const SudokuCollection *collection)
{
  return collection->first_problem != NULL ? collection->first_problem->message : NULL;
}
