#include "model/sudoku/sources.h"

#include <glib/gi18n-lib.h>

#include "io/sudoku/reader.h"
#include "solver/sudoku/generate.h"

/* Read within a frame, so that a paste needs no thread. */
#define SHORT_TEXT_BYTES ((gsize) 32 * 1024)

typedef struct {
  SudokuCollection *collection;
  GError *error;
} Reading;

typedef struct {
  SudokuLevel level;
  SudokuTechnique technique;
  guint32 seed;
} Order;

typedef struct {
  SudokuRecord record;
  SudokuTechnique technique;
} Practice;

static void
start (TriSudokuModel *model, const TriJobKind *kind, gpointer input, const char *label)
{
  tri_worker_start (tri_puzzle_model_get_worker (TRI_PUZZLE_MODEL (model)), kind, input, model,
                    label);
}

static void
report_problems (TriSudokuModel *model, const SudokuCollection *collection)
{
  guint n = sudoku_collection_get_n_problems (collection);

  if (n == 0)
    return;

  g_autofree char *notice = g_strdup_printf (
    /* Translators: %2$s is a whole sentence that says what is wrong. */
    ngettext ("%1$u puzzle was left out. %2$s", "%1$u puzzles were left out. The first: %2$s", n),
    n, sudoku_collection_get_first_problem (collection));
  tri_puzzle_model_notice (TRI_PUZZLE_MODEL (model), notice);
}

static void
open_collection (TriSudokuModel *model, SudokuCollection *collection)
{
  SudokuMode mode = SUDOKU_MODE_ENTER;
  SudokuGame game;
  SudokuRecord record;

  sudoku_collection_get (collection, 0, &record);
  sudoku_game_init (&game, &record);
  if (sudoku_collection_get_length (collection) > 1)
    tri_sudoku_shelf_set_collection (tri_sudoku_model_get_shelf (model), collection);
  else if ((sudoku_game_has_pencil_work (&game) ||
            tri_sudoku_model_get_state (model)->mode == SUDOKU_MODE_PLAY) &&
           sudoku_solve_unique (&record.givens, NULL))
    mode = SUDOKU_MODE_PLAY;
  tri_sudoku_model_open (model, &record, mode);
  report_problems (model, collection);
}

static void
reading_free (gpointer data)
{
  g_autofree Reading *reading = data;

  g_clear_pointer (&reading->collection, sudoku_collection_unref);
  g_clear_error (&reading->error);
}

static gpointer
run_reading (TriJob *job, gpointer text)
{
  Reading *reading = g_new0 (Reading, 1);

  reading->collection =
    sudoku_collection_read_bytes (text, tri_job_get_cancellable (job), &reading->error);
  return reading;
}

static void
deliver_reading (gpointer model, gpointer result, gboolean last)
{
  Reading *reading = result;

  if (reading->collection != NULL)
    open_collection (model, reading->collection);
  else
    tri_puzzle_model_notice (model, reading->error->message);
  reading_free (reading);
}

static gpointer
run_generation (TriJob *job, gpointer input)
{
  const Order *order = input;
  SudokuGrid givens;
  SudokuRecord record;

  if (!sudoku_generate (order->level, order->seed, tri_job_get_watch (job), &givens))
    return NULL;
  sudoku_record_init (&record, &givens);
  return g_memdup2 (&record, sizeof record);
}

static void
deliver_generation (gpointer model, gpointer result, gboolean last)
{
  g_autofree SudokuRecord *record = result;

  if (record != NULL)
    tri_sudoku_model_open (model, record, SUDOKU_MODE_PLAY);
}

static gpointer
run_practice (TriJob *job, gpointer input)
{
  const Order *order = input;
  SudokuPosition moment;

  if (!sudoku_generate_practice (order->technique, order->seed, tri_job_get_watch (job), &moment))
    return NULL;

  Practice practice = { { moment.givens, moment.digits }, order->technique };
  gboolean by_eye = sudoku_is_seen_by_eye (order->technique);

  /* Notes would give away a technique that is meant to be seen without them. */
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (!by_eye || moment.candidates[cell] != sudoku_grid_allowed (&moment.digits, cell))
      practice.record.notes[cell] = moment.candidates[cell];
  }
  return g_memdup2 (&practice, sizeof practice);
}

static void
deliver_practice (gpointer model, gpointer result, gboolean last)
{
  g_autofree Practice *practice = result;

  if (practice != NULL)
    tri_sudoku_model_open_practice (model, &practice->record, practice->technique);
  else
    tri_puzzle_model_notice (model, _ ("No puzzle that needs this technique was found."));
}

static const TriJobKind reading_job = { run_reading, deliver_reading,
                                        (GDestroyNotify) g_bytes_unref, reading_free };
static const TriJobKind generation_job = { run_generation, deliver_generation, g_free, g_free };
static const TriJobKind practice_job = { run_practice, deliver_practice, g_free, g_free };

gboolean
sudoku_is_seen_by_eye (SudokuTechnique technique)
{
  return sudoku_technique_rating (technique) < sudoku_technique_rating (SUDOKU_POINTING);
}

TriClaim
sudoku_source_claim (GBytes *text)
{
  return sudoku_text_probe (text) ? TRI_CLAIM_SURE : TRI_CLAIM_NONE;
}

gboolean
sudoku_source_read (TriSudokuModel *model, GBytes *text, GError **error)
{
  if (g_bytes_get_size (text) > SHORT_TEXT_BYTES) {
    start (model, &reading_job, g_bytes_ref (text), _ ("Reading the puzzles…"));
    return TRUE;
  }

  g_autoptr (SudokuCollection) collection = sudoku_collection_read_bytes (text, NULL, error);
  if (collection != NULL)
    open_collection (model, collection);
  return collection != NULL;
}

void
sudoku_source_take_from_shelf (TriSudokuModel *model, guint index, SudokuMode mode)
{
  SudokuRecord record;

  tri_sudoku_shelf_take (tri_sudoku_model_get_shelf (model), index, &record);
  tri_sudoku_model_open (model, &record, mode);
}

void
sudoku_source_generate (TriSudokuModel *model, SudokuLevel level, guint32 seed)
{
  Order order = { .level = level, .seed = seed };

  start (model, &generation_job, g_memdup2 (&order, sizeof order), _ ("Making a puzzle…"));
}

void
sudoku_source_practise (TriSudokuModel *model, SudokuTechnique technique, guint32 seed)
{
  Order order = { .technique = technique, .seed = seed };

  start (model, &practice_job, g_memdup2 (&order, sizeof order),
         _ ("Looking for a puzzle that needs it…"));
}
