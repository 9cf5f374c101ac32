#include "io/camera/sources.h"

#include <errno.h>
#include <unistd.h>

static void
source_clear (gpointer data)
{
  CameraSource *source = data;

  g_free (source->name);
  g_clear_object (&source->device);
  g_free (source->description);
}

static gboolean
has_name (const GArray *sources, const char *name)
{
  for (guint i = 0; i < sources->len; i++)
    if (g_str_equal (g_array_index (sources, CameraSource, i).name, name))
      return TRUE;
  return FALSE;
}

/* A laptop's infrared camera often has the name of its ordinary one. */
static void
add (GArray *sources, const char *name, CameraSource source)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  source.name = g_strdup (valid);
  for (int number = 2; has_name (sources, source.name); number++) {
    g_free (source.name);
    source.name = g_strdup_printf ("%s (%d)", valid, number);
  }
  g_array_append_val (sources, source);
}

static void
add_described (GArray *sources, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) parts = g_strsplit (*line, "=", 2);

    if (g_strv_length (parts) == 2)
      add (sources, parts[0], (CameraSource){ .description = g_strdup (parts[1]) });
  }
}

static void
add_devices (GArray *sources)
{
  g_autoptr (GstDeviceMonitor) monitor = gst_device_monitor_new ();

  gst_device_monitor_add_filter (monitor, "Video/Source", NULL);

  g_autoptr (GList) devices = gst_device_monitor_get_devices (monitor);
  for (const GList *link = devices; link != NULL; link = link->next) {
    g_autofree char *name = gst_device_get_display_name (link->data);

    add (sources, name, (CameraSource){ .device = link->data });
  }
}

GArray *
camera_sources_list (gboolean *refused)
{
  const char *described = g_getenv ("TRIPTYCH_CAMERAS");
  GArray *sources = g_array_new (FALSE, FALSE, sizeof (CameraSource));

  g_array_set_clear_func (sources, source_clear);
  if (described != NULL)
    add_described (sources, described);
  else
    add_devices (sources);
  /* GStreamer leaves out a device that it cannot open. */
  *refused = described == NULL && sources->len == 0 && access ("/dev/video0", R_OK | W_OK) != 0 &&
             errno == EACCES;
  return sources;
}

GstElement *
camera_source_make (const CameraSource *source)
{
  g_autoptr (GError) error = NULL;

  if (source->device != NULL)
    return gst_device_create_element (source->device, NULL);
  return gst_parse_bin_from_description_full (source->description, TRUE, NULL,
                                              GST_PARSE_FLAG_FATAL_ERRORS, &error);
}
