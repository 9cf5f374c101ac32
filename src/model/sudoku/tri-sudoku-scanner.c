#include "model/sudoku/tri-sudoku-scanner.h"

#include <glib/gi18n-lib.h>

#include "io/sudoku/digit-network.h"
#include "model/tri-worker.h"
#include "vision/sudoku/live.h"

/* What a job starts from, and what it ends with. */
typedef struct {
  TriPicture *picture; /* or else the photo and its corners */
  Photo *photo;
  PhotoGrid corners;
  SudokuScan *scan;
  char *refusal;
} Attempt;

struct _TriSudokuScanner {
  GObject parent_instance;

  SudokuShot shot;
  GArray *history; /* SudokuShot */
  TriWorker *worker;
};

G_DEFINE_FINAL_TYPE (TriSudokuScanner, tri_sudoku_scanner, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_TAKEN,
  SIGNAL_REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
attempt_free (gpointer data)
{
  Attempt *attempt = data;

  g_clear_object (&attempt->picture);
  g_clear_pointer (&attempt->photo, photo_unref);
  g_clear_pointer (&attempt->scan, sudoku_scan_free);
  g_free (attempt->refusal);
  g_free (attempt);
}

static gpointer
read_frame (const Photo *frame, PhotoGrid *grid)
{
  g_autoptr (SudokuScan) scan = sudoku_scan_glance (sudoku_digit_network (), frame);

  if (scan == NULL || !photo_grid_is_convex (&scan->corners))
    return NULL;
  *grid = scan->corners;
  return g_steal_pointer (&scan);
}

const SightingKind sudoku_sighting = { read_frame, sudoku_live_agree,
                                       (GDestroyNotify) sudoku_scan_free };

static void
clear_shot (SudokuShot *shot)
{
  g_clear_pointer (&shot->photo, photo_unref);
  g_clear_pointer (&shot->straight, photo_unref);
}

static void
remember (TriSudokuScanner *self)
{
  photo_ref (self->shot.photo);
  photo_ref (self->shot.straight);
  g_array_append_val (self->history, self->shot);
}

static const SudokuShot *
last_remembered (TriSudokuScanner *self)
{
  return self->history->len > 0 ? &g_array_index (self->history, SudokuShot, self->history->len - 1)
                                : NULL;
}

/* With no scan, the corners are for the person to place. */
static void
take (TriSudokuScanner *self, Photo *photo, const SudokuScan *scan)
{
  SudokuShot shot = { photo_ref (photo), photo_grid_centred (photo) };

  if (scan != NULL) {
    shot.straight = photo_ref (scan->straight);
    shot.review = sudoku_review_begin (scan);
    if (photo_grid_is_convex (&scan->corners))
      shot.corners = photo_grid_upright (&scan->corners);
  }
  /* Only a reading that was corrected is worth coming back to. */
  if (last_remembered (self) != NULL && last_remembered (self)->straight == self->shot.straight)
    remember (self);
  tri_worker_cancel (self->worker);
  clear_shot (&self->shot);
  self->shot = shot;
  g_signal_emit (self, signals[SIGNAL_TAKEN], 0);
}

static gpointer
read_picture (TriJob *job, gpointer data)
{
  const Attempt *start = data;
  Attempt *end = g_new0 (Attempt, 1);
  g_autoptr (GError) error = NULL;

  if (start->picture == NULL) {
    end->photo = photo_ref (start->photo);
    end->scan = sudoku_scan_at (sudoku_digit_network (), end->photo, &start->corners);
    if (end->scan == NULL)
      end->refusal = g_strdup (_ ("No Sudoku could be read between these corners."));
    return end;
  }
  end->photo = tri_picture_load (start->picture, tri_job_get_cancellable (job), &error);
  if (end->photo != NULL)
    end->scan = sudoku_scan_find (sudoku_digit_network (), end->photo);
  else
    end->refusal = g_strdup (error->message);
  return end;
}

static void
deliver (gpointer self, gpointer result, gboolean last)
{
  Attempt *attempt = result;

  if (attempt->refusal == NULL) {
    take (self, attempt->photo, attempt->scan);
  } else {
    g_signal_emit (self, signals[SIGNAL_REFUSED], 0, attempt->refusal);
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  }
  attempt_free (attempt);
}

static void
start (TriSudokuScanner *self, Attempt attempt)
{
  static const TriJobKind reading = { read_picture, deliver, attempt_free, attempt_free };

  tri_worker_start (self->worker, &reading, g_memdup2 (&attempt, sizeof attempt), self, NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
tri_sudoku_scanner_dispose (GObject *object)
{
  TriSudokuScanner *self = TRI_SUDOKU_SCANNER (object);

  g_clear_object (&self->worker);
  g_clear_pointer (&self->history, g_array_unref);
  clear_shot (&self->shot);

  G_OBJECT_CLASS (tri_sudoku_scanner_parent_class)->dispose (object);
}

static void
tri_sudoku_scanner_class_init (TriSudokuScannerClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_sudoku_scanner_dispose;

  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_TAKEN] =
    g_signal_new ("taken", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tri_sudoku_scanner_init (TriSudokuScanner *self)
{
  self->worker = tri_worker_new ();
  self->history = g_array_new (FALSE, FALSE, sizeof (SudokuShot));
  g_array_set_clear_func (self->history, (GDestroyNotify) clear_shot);
}

TriSudokuScanner *
tri_sudoku_scanner_new (void)
{
  return g_object_new (TRI_TYPE_SUDOKU_SCANNER, NULL);
}

void
tri_sudoku_scanner_open (TriSudokuScanner *self, TriPicture *picture)
{
  g_return_if_fail (TRI_IS_SUDOKU_SCANNER (self));

  start (self, (Attempt){ .picture = g_object_ref (picture) });
}

void
tri_sudoku_scanner_offer (TriSudokuScanner *self, const SteadyRun *run)
{
  g_return_if_fail (TRI_IS_SUDOKU_SCANNER (self));

  SudokuScan scan;
  const Sighting *sharpest = sudoku_live_merge (run, &scan);

  if (sharpest != NULL)
    take (self, sharpest->frame, &scan);
}

void
tri_sudoku_scanner_set_corners (TriSudokuScanner *self, const PhotoGrid *corners)
{
  g_return_if_fail (TRI_IS_SUDOKU_SCANNER (self));

  if (!photo_grid_is_convex (corners))
    return;
  self->shot.corners = *corners;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
tri_sudoku_scanner_read_at_corners (TriSudokuScanner *self)
{
  g_return_if_fail (TRI_IS_SUDOKU_SCANNER (self) && self->shot.photo != NULL);

  start (self, (Attempt){ .photo = photo_ref (self->shot.photo), .corners = self->shot.corners });
}

void
tri_sudoku_scanner_set_review (TriSudokuScanner *self, const SudokuReview *review)
{
  g_return_if_fail (TRI_IS_SUDOKU_SCANNER (self));

  if (sudoku_review_differs (review, &self->shot.review))
    remember (self);
  self->shot.review = *review;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
tri_sudoku_scanner_undo (TriSudokuScanner *self)
{
  g_return_if_fail (tri_sudoku_scanner_get_can_undo (self));

  tri_worker_cancel (self->worker);
  clear_shot (&self->shot);
  self->shot = *last_remembered (self);
  photo_ref (self->shot.photo);
  photo_ref (self->shot.straight);
  g_array_set_size (self->history, self->history->len - 1);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

gboolean
tri_sudoku_scanner_get_can_undo (TriSudokuScanner *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_SCANNER (self), FALSE);

  return self->history->len > 0;
}

const SudokuShot *
tri_sudoku_scanner_get_shot (TriSudokuScanner *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_SCANNER (self), NULL);

  return &self->shot;
}

gboolean
tri_sudoku_scanner_get_busy (TriSudokuScanner *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_SCANNER (self), FALSE);

  return tri_worker_get_running (self->worker);
}
