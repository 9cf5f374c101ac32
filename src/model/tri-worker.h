/* Runs one job at a time off the main thread. Starting another, or cancelling, guarantees that
 * nothing more is delivered from the old one, so a late result never lands on a changed puzzle.
 *
 * Properties: "running"; "slow" (a labelled job has run for 300 ms); "label"; "progress" (0 to 1,
 * or negative while unknown). */
#pragma once

#include <gio/gio.h>

#include "solver/watch.h"

G_BEGIN_DECLS

#define TRI_TYPE_WORKER (tri_worker_get_type ())
G_DECLARE_FINAL_TYPE (TriWorker, tri_worker, TRI, WORKER, GObject)

typedef struct TriJob TriJob;

typedef struct {
  /* In a thread. Returns the result, which may be NULL. */
  gpointer (*run) (TriJob *job, gpointer input);
  /* On the main thread, and takes the result. `last` is FALSE for one from tri_job_post(). */
  void (*deliver) (gpointer receiver, gpointer result, gboolean last);
  GDestroyNotify free_input;  /* may be NULL; called on any thread */
  GDestroyNotify free_result; /* for results that are never delivered; likewise */
} TriJobKind;

TriWorker *tri_worker_new (void);
/* Here a new job waits its turn, and cancelling ends only the one that is running. */
TriWorker *tri_worker_new_queue (void);

/* Takes `input`, which shares nothing mutable. The receiver gets the results, so it cancels the
 * worker, or drops it, before it goes. `label` says what is going on if it takes long; NULL makes a
 * job that shows no progress. `kind` must be static. */
void tri_worker_start (TriWorker *self, const TriJobKind *kind, gpointer input, gpointer receiver,
                       const char *label);
void tri_worker_cancel (TriWorker *self);
gboolean tri_worker_get_running (TriWorker *self);
gboolean tri_worker_is_doing (TriWorker *self, const TriJobKind *kind);

/* Blocks until the jobs of all workers have returned: for tests and fuzzers. */
void tri_worker_wait_for_all (void);

/* For run(). */
const SolverWatch *tri_job_get_watch (TriJob *job);
GCancellable *tri_job_get_cancellable (TriJob *job);
/* Sends an interim result ahead, and takes it. Results arrive in order. */
void tri_job_post (TriJob *job, gpointer result);

G_END_DECLS
