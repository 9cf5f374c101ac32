#include <glib/gi18n-lib.h>

#include "io/camera/backend.h"
#include "io/camera/sources.h"

#define POLL_INTERVAL (50 * GST_MSECOND)
#define PATIENCE (10 * G_TIME_SPAN_SECOND)

/* A fluent picture of middling size if the camera has one, and else whatever it has. */
#define PREFERRED "width=[640,1280],framerate=[15/1,60/1]"
#define PIPELINE                                                                                   \
  "capsfilter name=entry "                                                                         \
  "caps=\"video/x-raw," PREFERRED ";image/jpeg," PREFERRED ";video/x-raw;image/jpeg\" "            \
  "! decodebin ! videoconvert ! videoscale "                                                       \
  "! video/x-raw,format=RGB,width=[1,%d],height=[1,%d],pixel-aspect-ratio=1/1 "                    \
  "! appsink name=exit max-buffers=1 drop=true sync=false"

struct Camera {
  GstElement *pipeline, *sink;
  gboolean has_worked;
};

static const char *
explain (CameraError code)
{
  switch (code) {
  case CAMERA_ERROR_NONE_FOUND:
    return _ ("No camera was found. Plug one in, or use a picture.");
  case CAMERA_ERROR_BUSY:
    return _ ("Another program is using the camera. Close that program first.");
  case CAMERA_ERROR_REFUSED:
    return _ ("Triptych is not allowed to use the camera. Allow it in the system’s settings.");
  case CAMERA_ERROR_UNPLUGGED:
    return _ ("The camera was unplugged, or has stopped.");
  default:
    return _ ("The camera gives no picture.");
  }
}

static void
fail (CameraError code, GError **error)
{
  g_set_error_literal (error, CAMERA_ERROR, (int) code, explain (code));
}

static CameraError
classify (const GError *cause)
{
  if (cause == NULL || cause->domain != GST_RESOURCE_ERROR)
    return CAMERA_ERROR_FAILED;
  switch (cause->code) {
  case GST_RESOURCE_ERROR_BUSY:
    return CAMERA_ERROR_BUSY;
  case GST_RESOURCE_ERROR_NOT_AUTHORIZED:
  case GST_RESOURCE_ERROR_OPEN_READ_WRITE:
    return CAMERA_ERROR_REFUSED;
  case GST_RESOURCE_ERROR_NOT_FOUND:
    return CAMERA_ERROR_UNPLUGGED;
  default:
    return CAMERA_ERROR_FAILED;
  }
}

/* The first error is the cause; those after it only follow from it. */
static gboolean
has_stopped (const Camera *camera, GError **error)
{
  g_autoptr (GstBus) bus = gst_element_get_bus (camera->pipeline);
  g_autoptr (GstMessage) message = gst_bus_pop_filtered (bus, GST_MESSAGE_ERROR | GST_MESSAGE_EOS);
  g_autoptr (GError) cause = NULL;

  if (message == NULL)
    return FALSE;
  if (GST_MESSAGE_TYPE (message) == GST_MESSAGE_ERROR) {
    gst_message_parse_error (message, &cause, NULL);
    g_debug ("The camera stopped: %s", cause->message);
  }
  fail (camera->has_worked ? CAMERA_ERROR_UNPLUGGED : classify (cause), error);
  return TRUE;
}

/* NULL if an element is missing. */
static Camera *
assemble (void)
{
  g_autofree char *description = g_strdup_printf (PIPELINE, PHOTO_LONGEST_SIDE, PHOTO_LONGEST_SIDE);
  g_autoptr (GError) error = NULL;
  GstElement *pipeline =
    gst_parse_launch_full (description, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &error);

  if (pipeline == NULL)
    return NULL;

  const Camera camera = { gst_object_ref_sink (pipeline),
                          gst_bin_get_by_name (GST_BIN (pipeline), "exit") };
  return g_memdup2 (&camera, sizeof camera);
}

static gboolean
switch_on (Camera *camera, const CameraSource *source, GError **error)
{
  g_autoptr (GstElement) entry = gst_bin_get_by_name (GST_BIN (camera->pipeline), "entry");
  GstElement *element = camera_source_make (source);

  if (element != NULL && gst_bin_add (GST_BIN (camera->pipeline), element) &&
      gst_element_link (element, entry) &&
      gst_element_set_state (camera->pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE)
    return TRUE;
  if (!has_stopped (camera, error))
    fail (CAMERA_ERROR_FAILED, error);
  return FALSE;
}

static void
close_camera (Camera *camera)
{
  gst_element_set_state (camera->pipeline, GST_STATE_NULL);
  gst_object_unref (camera->sink);
  gst_object_unref (camera->pipeline);
  g_free (camera);
}

static Camera *
open_camera (const char *name, GStrv *names, guint *chosen, GError **error)
{
  Camera *camera = gst_init_check (NULL, NULL, NULL) ? assemble () : NULL;
  gboolean refused = FALSE;
  g_autoptr (GArray) sources = camera != NULL ? camera_sources_list (&refused) : NULL;

  *names = g_new0 (char *, (sources != NULL ? sources->len : 0) + 1);
  *chosen = 0;
  if (sources == NULL) {
    g_set_error_literal (
      error, CAMERA_ERROR, CAMERA_ERROR_FAILED,
      _ ("The camera needs GStreamer’s “base” and “good” plugins. Install them."));
    return NULL;
  }
  for (guint i = 0; i < sources->len; i++) {
    (*names)[i] = g_strdup (g_array_index (sources, CameraSource, i).name);
    if (g_strcmp0 ((*names)[i], name) == 0)
      *chosen = i;
  }
  if (sources->len == 0)
    fail (refused ? CAMERA_ERROR_REFUSED : CAMERA_ERROR_NONE_FOUND, error);
  else if (switch_on (camera, &g_array_index (sources, CameraSource, *chosen), error))
    return camera;
  close_camera (camera);
  return NULL;
}

/* A sink that asks for no video metadata gets rows that are padded to four bytes. */
static Photo *
photo_of_sample (GstSample *sample)
{
  const GstStructure *format = gst_caps_get_structure (gst_sample_get_caps (sample), 0);
  int width = 1, height = 1;

  gst_structure_get (format, "width", G_TYPE_INT, &width, "height", G_TYPE_INT, &height, NULL);

  Photo *photo = photo_new (width, height);
  const gsize row = (gsize) 3 * width;
  for (int y = 0; y < height; y++)
    gst_buffer_extract (gst_sample_get_buffer (sample), y * GST_ROUND_UP_4 (row),
                        photo->rgb + y * row, row);
  return photo;
}

static Photo *
read_frame (Camera *camera, GCancellable *cancellable, GError **error)
{
  const gint64 began = g_get_monotonic_time ();

  while (!g_cancellable_set_error_if_cancelled (cancellable, error)) {
    g_autoptr (GstSample) sample = NULL;

    g_signal_emit_by_name (camera->sink, "try-pull-sample", (GstClockTime) POLL_INTERVAL, &sample);
    if (sample != NULL)
      camera->has_worked = TRUE;
    if (has_stopped (camera, error))
      break;
    if (sample != NULL)
      return photo_of_sample (sample);
    if (g_get_monotonic_time () - began > PATIENCE) {
      fail (camera->has_worked ? CAMERA_ERROR_UNPLUGGED : CAMERA_ERROR_FAILED, error);
      break;
    }
  }
  return NULL;
}

const CameraBackend camera_backend = { open_camera, read_frame, close_camera };
