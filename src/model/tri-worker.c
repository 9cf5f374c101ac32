#include "model/tri-worker.h"

#include <glib/gi18n-lib.h>

#define SLOW_AFTER_MS 300
#define PROGRESS_INTERVAL_MS 100
#define PROGRESS_UNITS 1000
#define UNKNOWN (-1)

/* Shared between the threads, so reference counted. */
struct TriJob {
  const TriJobKind *kind;
  gpointer input, receiver;
  char *label;
  GCancellable *cancellable;
  SolverWatch watch;
  int progress;      /* atomic; in PROGRESS_UNITS */
  TriWorker *worker; /* main thread only; NULL once the job is no longer wanted */
};

typedef struct {
  TriJob *job;
  gpointer result;
  gboolean last;
} Parcel;

struct _TriWorker {
  GObject parent_instance;

  TriJob *job;
  gboolean queues;
  GQueue waiting; /* of TriJob */
  gboolean slow;
  guint progress_source;
};

G_DEFINE_FINAL_TYPE (TriWorker, tri_worker, G_TYPE_OBJECT)

enum {
  PROP_RUNNING = 1,
  PROP_SLOW,
  PROP_LABEL,
  PROP_PROGRESS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GMutex census_lock;
static GCond census_changed;
static guint n_live_jobs;

static void
job_clear (gpointer data)
{
  TriJob *job = data;

  if (job->kind->free_input != NULL && job->input != NULL)
    job->kind->free_input (job->input);
  g_object_unref (job->cancellable);
  g_free (job->label);
}

static void
job_release (gpointer job)
{
  g_atomic_rc_box_release_full (job, job_clear);
}

static gboolean
job_is_cancelled (gpointer job)
{
  return g_cancellable_is_cancelled (((TriJob *) job)->cancellable);
}

static void
job_report (gpointer job, double fraction_done)
{
  g_atomic_int_set (&((TriJob *) job)->progress,
                    (int) (CLAMP (fraction_done, 0, 1) * PROGRESS_UNITS));
}

static void
count_live_jobs (int change)
{
  g_mutex_lock (&census_lock);
  n_live_jobs += change;
  g_cond_broadcast (&census_changed);
  g_mutex_unlock (&census_lock);
}

static void run_job (TriWorker *self, TriJob *job);

static void
let_go_of_job (TriWorker *self)
{
  self->job->worker = NULL;
  g_clear_pointer (&self->job, job_release);
  g_clear_handle_id (&self->progress_source, g_source_remove);

  if (self->slow) {
    self->slow = FALSE;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SLOW]);
  }
  if (self->waiting.length > 0)
    run_job (self, g_queue_pop_head (&self->waiting));
  else
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
}

static gboolean
deliver_parcel (gpointer data)
{
  g_autofree Parcel *parcel = data;
  TriJob *job = parcel->job;
  g_autoptr (TriWorker) worker = job->worker != NULL ? g_object_ref (job->worker) : NULL;

  if (worker != NULL) {
    /* Observers hear that the job is over only once its result is in place. */
    g_object_freeze_notify (G_OBJECT (worker));
    if (parcel->last)
      let_go_of_job (worker);
    job->kind->deliver (job->receiver, parcel->result, parcel->last);
    g_object_thaw_notify (G_OBJECT (worker));
  } else if (parcel->result != NULL && job->kind->free_result != NULL) {
    job->kind->free_result (parcel->result);
  }
  job_release (job);
  return G_SOURCE_REMOVE;
}

/* The last result takes the same road as the interim ones, so that it cannot overtake them. */
static void
send_parcel (TriJob *job, gpointer result, gboolean last)
{
  Parcel *parcel = g_new (Parcel, 1);

  *parcel = (Parcel){ g_atomic_rc_box_acquire (job), result, last };
  /* GTK paints from a source just below this priority, and on a busy machine a pulsing progress
   * bar keeps that one ready for good. */
  g_idle_add_full (G_PRIORITY_DEFAULT, deliver_parcel, parcel, NULL);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TriJob *job = data;

  if (!job_is_cancelled (job))
    send_parcel (job, job->kind->run (job, job->input), TRUE);
  g_task_return_boolean (task, TRUE);
  count_live_jobs (-1);
}

static void
show_progress (gpointer data)
{
  TriWorker *self = data;

  self->progress_source = g_timeout_add_once (PROGRESS_INTERVAL_MS, show_progress, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  if (!self->slow) {
    self->slow = TRUE;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SLOW]);
  }
}

static void
run_job (TriWorker *self, TriJob *job)
{
  g_autoptr (GTask) task = g_task_new (NULL, job->cancellable, NULL, NULL);

  self->job = job;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RUNNING]);
  if (job->label != NULL) {
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LABEL]);
    self->progress_source = g_timeout_add_once (SLOW_AFTER_MS, show_progress, self);
  }

  g_task_set_source_tag (task, tri_worker_start);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (job), job_release);
  count_live_jobs (+1);
  g_task_run_in_thread (task, run_in_thread);
}

static double
get_progress (TriWorker *self)
{
  int units = self->job != NULL ? g_atomic_int_get (&self->job->progress) : UNKNOWN;

  return units == UNKNOWN ? UNKNOWN : (double) units / PROGRESS_UNITS;
}

static char *
make_label (TriWorker *self)
{
  guint n = self->waiting.length;

  if (self->job == NULL || self->job->label == NULL)
    return NULL;
  if (n == 0)
    return g_strdup (self->job->label);

  g_autofree char *queue = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u more is waiting.", "%u more are waiting.", n), n);

  return g_strjoin ("\n", self->job->label, queue, NULL);
}

static void
tri_worker_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriWorker *self = TRI_WORKER (object);

  switch (prop_id) {
  case PROP_RUNNING:
    g_value_set_boolean (value, self->job != NULL);
    break;
  case PROP_SLOW:
    g_value_set_boolean (value, self->slow);
    break;
  case PROP_LABEL:
    g_value_take_string (value, make_label (self));
    break;
  case PROP_PROGRESS:
    g_value_set_double (value, get_progress (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
  }
}

static void
tri_worker_dispose (GObject *object)
{
  TriWorker *self = TRI_WORKER (object);

  g_queue_clear_full (&self->waiting, job_release);
  tri_worker_cancel (self);

  G_OBJECT_CLASS (tri_worker_parent_class)->dispose (object);
}

static void
tri_worker_class_init (TriWorkerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_worker_get_property;
  object_class->dispose = tri_worker_dispose;

  properties[PROP_RUNNING] = g_param_spec_boolean ("running", NULL, NULL, FALSE, flags);
  properties[PROP_SLOW] = g_param_spec_boolean ("slow", NULL, NULL, FALSE, flags);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, flags);
  properties[PROP_PROGRESS] =
    g_param_spec_double ("progress", NULL, NULL, UNKNOWN, 1, UNKNOWN, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tri_worker_init (TriWorker *self)
{
}

TriWorker *
tri_worker_new (void)
{
  return g_object_new (TRI_TYPE_WORKER, NULL);
}

TriWorker *
tri_worker_new_queue (void)
{
  TriWorker *self = tri_worker_new ();

  self->queues = TRUE;
  return self;
}

void
tri_worker_start (TriWorker *self, const TriJobKind *kind, gpointer input, gpointer receiver,
                  const char *label)
{
  g_return_if_fail (TRI_IS_WORKER (self));
  g_return_if_fail (kind != NULL);

  g_object_freeze_notify (G_OBJECT (self));
  if (!self->queues)
    tri_worker_cancel (self);

  TriJob *job = g_atomic_rc_box_new (TriJob);
  *job = (TriJob){
    .kind = kind,
    .input = input,
    .receiver = receiver,
    .label = g_strdup (label),
    .cancellable = g_cancellable_new (),
    .watch = { job_is_cancelled, job_report, job },
    .progress = UNKNOWN,
    .worker = self,
  };
  if (self->job != NULL) {
    g_queue_push_tail (&self->waiting, job);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LABEL]);
  } else {
    run_job (self, job);
  }
  g_object_thaw_notify (G_OBJECT (self));
}

void
tri_worker_cancel (TriWorker *self)
{
  g_return_if_fail (TRI_IS_WORKER (self));

  if (self->job == NULL)
    return;
  g_cancellable_cancel (self->job->cancellable);
  let_go_of_job (self);
}

gboolean
tri_worker_get_running (TriWorker *self)
{
  g_return_val_if_fail (TRI_IS_WORKER (self), FALSE);

  return self->job != NULL;
}

gboolean
tri_worker_is_doing (TriWorker *self, const TriJobKind *kind)
{
  return tri_worker_get_running (self) && self->job->kind == kind;
}

void
tri_worker_wait_for_all (void)
{
  g_mutex_lock (&census_lock);
  while (n_live_jobs > 0)
    g_cond_wait (&census_changed, &census_lock);
  g_mutex_unlock (&census_lock);
}

const SolverWatch *
tri_job_get_watch (TriJob *job)
{
  return &job->watch;
}

GCancellable *
tri_job_get_cancellable (TriJob *job)
{
  return job->cancellable;
}

void
tri_job_post (TriJob *job, gpointer result)
{
  send_parcel (job, result, FALSE);
}
