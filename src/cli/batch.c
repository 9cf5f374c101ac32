/* Items wait in a ring. A worker takes a run of them, longer when they prove quick, and whoever
 * finishes the oldest run prints it and the finished ones after it. */
#include "cli/batch.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

#include "words/list.h"

#define RING_SIZE 4096
#define LONGEST_RUN 256
#define RUN_TIME (2 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  guint64 first;
  guint length;
  GString *lines;
  gboolean finished;
} Run;

struct CliBatch {
  gsize item_size;
  CliBatchFunc work;
  gconstpointer options;
  GPtrArray *workers;
  char *ring;

  GMutex lock; /* guards all below */
  GCond has_items, has_room;
  guint64 n_pushed, n_taken, n_printed;
  guint n_idle;
  GQueue runs; /* taken and not yet printed, oldest first */
  gboolean closed, output_failed;
  CliStatus status;
  gboolean wants_progress, shows_progress;
  gint64 progress_due;
};

static gpointer
item_at (const CliBatch *batch, guint64 index)
{
  return batch->ring + index % RING_SIZE * batch->item_size;
}

static void
show_progress (CliBatch *batch)
{
  if (!batch->wants_progress || g_get_monotonic_time () < batch->progress_due)
    return;

  g_autofree char *count = words_number (batch->n_printed);
  g_autofree char *text = g_strdup_printf (_ ("Puzzles done: %s"), count);
  g_printerr ("%s\r", text);
  batch->shows_progress = TRUE;
  batch->progress_due = g_get_monotonic_time () + PROGRESS_INTERVAL;
}

static void
print_finished_runs (CliBatch *batch, gboolean was_slow)
{
  for (Run *run = g_queue_peek_head (&batch->runs); run != NULL && run->finished;
       run = g_queue_peek_head (&batch->runs)) {
    batch->output_failed |= !cli_print (run->lines);
    batch->n_printed += run->length;
    g_string_free (run->lines, TRUE);
    g_free (g_queue_pop_head (&batch->runs));
  }

  /* Whoever feeds us a line at a time is waiting for this answer. */
  if (was_slow || batch->n_printed == batch->n_pushed)
    batch->output_failed |= cli_flush () != 0;
  if (batch->output_failed || batch->n_pushed - batch->n_printed <= RING_SIZE / 2)
    g_cond_signal (&batch->has_room);
  show_progress (batch);
}

static Run *
take_run (CliBatch *batch, guint wanted)
{
  if (batch->output_failed)
    return NULL;
  /* Let quick items pile up for a moment: being woken for each costs more than working on it. */
  if (batch->n_taken == batch->n_pushed && !batch->closed)
    g_cond_wait_until (&batch->has_items, &batch->lock, g_get_monotonic_time () + RUN_TIME / 2);
  while (batch->n_taken == batch->n_pushed) {
    if (batch->closed)
      return NULL;
    batch->n_idle++;
    g_cond_wait (&batch->has_items, &batch->lock);
    batch->n_idle--;
  }

  Run *run = g_new (Run, 1);
  *run = (Run){ batch->n_taken, (guint) MIN (wanted, batch->n_pushed - batch->n_taken),
                g_string_new (NULL) };
  batch->n_taken += run->length;
  g_queue_push_tail (&batch->runs, run);
  return run;
}

/* Called with the lock, which it lets go of meanwhile. Returns a good length for the next run. */
static guint
work_on_run (CliBatch *batch, Run *run)
{
  CliStatus gravest = CLI_ANSWERED;
  guint length = run->length;

  g_mutex_unlock (&batch->lock);
  gint64 start = g_get_monotonic_time ();
  for (guint i = 0; i < length; i++) {
    CliStatus status = batch->work (item_at (batch, run->first + i), run->lines, batch->options);
    gravest = MAX (gravest, status);
  }
  gboolean was_slow = g_get_monotonic_time () - start > RUN_TIME;
  g_mutex_lock (&batch->lock);

  batch->status = MAX (batch->status, gravest);
  run->finished = TRUE;
  print_finished_runs (batch, was_slow);
  return was_slow ? MAX (length / 2, 1) : MIN (length * 2, LONGEST_RUN);
}

static gpointer
work_until_closed (gpointer data)
{
  CliBatch *batch = data;
  guint wanted = 1;

  g_mutex_lock (&batch->lock);
  for (Run *run = take_run (batch, wanted); run != NULL; run = take_run (batch, wanted))
    wanted = work_on_run (batch, run);
  g_mutex_unlock (&batch->lock);
  return NULL;
}

CliBatch *
cli_batch_new (guint jobs, gsize item_size, CliBatchFunc work, gconstpointer options)
{
  CliBatch *batch = g_new (CliBatch, 1);

  *batch = (CliBatch){
    .item_size = item_size,
    .work = work,
    .options = options,
    .workers = g_ptr_array_new (),
    .ring = g_malloc_n (RING_SIZE, item_size),
    /* Results on the terminal are their own progress. */
    .wants_progress = isatty (STDERR_FILENO) && !isatty (STDOUT_FILENO),
    .progress_due = g_get_monotonic_time () + PROGRESS_INTERVAL,
  };
  g_mutex_init (&batch->lock);
  g_cond_init (&batch->has_items);
  g_cond_init (&batch->has_room);
  /* More threads than cores would only cost memory. Without any, the caller does the work. */
  while (batch->workers->len < MIN (jobs, g_get_num_processors ())) {
    GThread *worker = g_thread_try_new ("batch", work_until_closed, batch, NULL);

    if (worker == NULL)
      break;
    g_ptr_array_add (batch->workers, worker);
  }
  return batch;
}

gboolean
cli_batch_push (CliBatch *batch, gconstpointer item)
{
  g_mutex_lock (&batch->lock);
  while (batch->n_pushed - batch->n_printed == RING_SIZE && !batch->output_failed)
    g_cond_wait (&batch->has_room, &batch->lock);
  if (!batch->output_failed) {
    memcpy (item_at (batch, batch->n_pushed++), item, batch->item_size);
    if (batch->workers->len == 0)
      work_on_run (batch, take_run (batch, 1));
    else if (batch->n_idle > 0)
      g_cond_signal (&batch->has_items);
  }

  gboolean can_print = !batch->output_failed;
  g_mutex_unlock (&batch->lock);
  return can_print;
}

CliStatus
cli_batch_finish (CliBatch *batch)
{
  g_mutex_lock (&batch->lock);
  batch->closed = TRUE;
  g_cond_broadcast (&batch->has_items);
  g_mutex_unlock (&batch->lock);

  for (guint i = 0; i < batch->workers->len; i++)
    g_thread_join (batch->workers->pdata[i]);
  if (batch->shows_progress)
    g_printerr ("\033[K");

  CliStatus status = batch->status;
  g_ptr_array_unref (batch->workers);
  g_mutex_clear (&batch->lock);
  g_cond_clear (&batch->has_items);
  g_cond_clear (&batch->has_room);
  g_free (batch->ring);
  g_free (batch);
  return status;
}
