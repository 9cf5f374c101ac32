#include "model/tri-camera.h"

#include "io/camera/camera.h"
#include "model/tri-worker.h"

static const double LOOK_INTERVAL = 0.06; /* seconds; more often would only warm the machine */

/* Shared with the thread, so reference counted. */
typedef struct {
  char *name;
  int unshown; /* atomic: a frame is on its way to the main thread */
} Feed;

/* It has one of the three. */
typedef struct {
  GStrv names;
  guint chosen;
  Photo *frame;
  GError *error;
} News;

typedef struct {
  const SightingKind *kind;
  Photo *frame;
  double time;
} Look;

struct _TriCamera {
  GObject parent_instance;

  CameraStatus status;
  const SightingKind *kind;
  Feed *feed;
  TriWorker *feeder, *looker;
  double looked_at;
};

G_DEFINE_FINAL_TYPE (TriCamera, tri_camera, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_FRAME,
  SIGNAL_LOOKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
look_free (gpointer look)
{
  photo_unref (((Look *) look)->frame);
  g_free (look);
}

static gpointer
run_look (TriJob *job, gpointer data)
{
  const Look *look = data;

  return sighting_new (look->kind, look->frame, look->time);
}

static void
deliver_sighting (gpointer self, gpointer sighting, gboolean last)
{
  steady_run_add (&TRI_CAMERA (self)->status.run, sighting);
  g_signal_emit (self, signals[SIGNAL_LOOKED], 0);
}

static void
look_at (TriCamera *self, Photo *frame)
{
  static const TriJobKind looking = { run_look, deliver_sighting, look_free,
                                      (GDestroyNotify) sighting_free };
  const double now = (double) g_get_monotonic_time () / G_USEC_PER_SEC;

  if (tri_worker_get_running (self->looker) || now - self->looked_at < LOOK_INTERVAL)
    return;

  const Look look = { self->kind, photo_ref (frame), now };
  self->looked_at = now;
  tri_worker_start (self->looker, &looking, g_memdup2 (&look, sizeof look), self, NULL);
}

static void
feed_clear (gpointer feed)
{
  g_free (((Feed *) feed)->name);
}

static void
feed_release (gpointer feed)
{
  g_atomic_rc_box_release_full (feed, feed_clear);
}

static News *
news_new (News news)
{
  return g_memdup2 (&news, sizeof news);
}

static void
news_free (gpointer data)
{
  News *news = data;

  g_strfreev (news->names);
  g_clear_pointer (&news->frame, photo_unref);
  g_clear_error (&news->error);
  g_free (news);
}

static GError *
pass_frames (TriJob *job, Feed *feed)
{
  News opening = { .names = NULL };
  GError *error = NULL;
  g_autoptr (Camera) camera = camera_open (feed->name, &opening.names, &opening.chosen, &error);

  tri_job_post (job, news_new (opening));
  while (error == NULL) {
    g_autoptr (Photo) frame = camera_read (camera, tri_job_get_cancellable (job), &error);

    if (frame != NULL && g_atomic_int_compare_and_exchange (&feed->unshown, FALSE, TRUE))
      tri_job_post (job, news_new ((News){ .frame = g_steal_pointer (&frame) }));
  }
  return error;
}

/* A feed that was just cancelled still holds its device, which the next would find busy. */
static gpointer
run_feed (TriJob *job, gpointer feed)
{
  static GMutex turn;
  GError *error = NULL;

  g_mutex_lock (&turn);
  if (!g_cancellable_set_error_if_cancelled (tri_job_get_cancellable (job), &error))
    error = pass_frames (job, feed);
  g_mutex_unlock (&turn);
  return news_new ((News){ .error = error });
}

static void
deliver_news (gpointer receiver, gpointer result, gboolean last)
{
  TriCamera *self = receiver;
  CameraStatus *status = &self->status;
  News *news = result;
  const gboolean is_frame = news->frame != NULL;

  if (is_frame) {
    g_atomic_int_set (&self->feed->unshown, FALSE);
    g_clear_pointer (&status->frame, photo_unref);
    status->frame = g_steal_pointer (&news->frame);
    look_at (self, status->frame);
  } else if (news->error != NULL) {
    tri_camera_stop (self);
    status->trouble = g_strdup (news->error->message);
  } else {
    g_strfreev (status->names);
    status->names = g_steal_pointer (&news->names);
    status->chosen = news->chosen;
  }
  news_free (news);
  g_signal_emit (self, signals[is_frame ? SIGNAL_FRAME : SIGNAL_CHANGED], 0);
}

static void
tri_camera_dispose (GObject *object)
{
  TriCamera *self = TRI_CAMERA (object);

  if (self->feeder != NULL)
    tri_camera_stop (self);
  g_clear_object (&self->feeder);
  g_clear_object (&self->looker);
  g_clear_pointer (&self->status.names, g_strfreev);

  G_OBJECT_CLASS (tri_camera_parent_class)->dispose (object);
}

static void
tri_camera_class_init (TriCameraClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "frame", "looked" };

  G_OBJECT_CLASS (klass)->dispose = tri_camera_dispose;

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
}

static void
tri_camera_init (TriCamera *self)
{
  self->feeder = tri_worker_new ();
  self->looker = tri_worker_new ();
}

TriCamera *
tri_camera_new (void)
{
  return g_object_new (TRI_TYPE_CAMERA, NULL);
}

void
tri_camera_start (TriCamera *self, const char *name, const SightingKind *kind)
{
  static const TriJobKind feeding = { run_feed, deliver_news, feed_release, news_free };

  g_return_if_fail (TRI_IS_CAMERA (self));

  tri_camera_stop (self);
  self->kind = kind;
  self->feed = g_atomic_rc_box_new0 (Feed);
  self->feed->name = g_strdup (name);
  tri_worker_start (self->feeder, &feeding, g_atomic_rc_box_acquire (self->feed), self, NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
tri_camera_stop (TriCamera *self)
{
  g_return_if_fail (TRI_IS_CAMERA (self));

  tri_worker_cancel (self->feeder);
  tri_worker_cancel (self->looker);
  g_clear_pointer (&self->feed, feed_release);
  g_clear_pointer (&self->status.frame, photo_unref);
  g_clear_pointer (&self->status.trouble, g_free);
  steady_run_clear (&self->status.run);
}

const CameraStatus *
tri_camera_get_status (TriCamera *self)
{
  g_return_val_if_fail (TRI_IS_CAMERA (self), NULL);

  return &self->status;
}
