/* GStreamer lives in a module, so that a start does not pay for loading it. */
#include "io/camera/camera.h"

#include <glib/gi18n-lib.h>

#include "config.h"
#include "io/camera/backend.h"

static gpointer
load_backend (gpointer unused)
{
  const char *given = g_getenv ("TRIPTYCH_MODULE_DIR");
  g_auto (GStrv) folders = g_strsplit (given != NULL ? given : CAMERA_MODULE_DIRS, ":", -1);
  gpointer backend = NULL;

  for (char **folder = folders; *folder != NULL && backend == NULL; folder++) {
    g_autofree char *path = g_build_filename (*folder, "libcamera-gstreamer", NULL);
    GModule *module = g_module_open (path, G_MODULE_BIND_LOCAL);

    if (module == NULL || !g_module_symbol (module, "camera_backend", &backend))
      g_debug ("%s", g_module_error ());
  }
  return backend;
}

static const CameraBackend *
get_backend (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_backend, NULL);
}

gboolean
camera_is_supported (void)
{
  return CAMERA_MODULE_DIRS[0] != '\0';
}

Camera *
camera_open (const char *name, GStrv *names, guint *chosen, GError **error)
{
  if (get_backend () != NULL)
    return get_backend ()->open (name, names, chosen, error);
  *names = g_new0 (char *, 1);
  *chosen = 0;
  g_set_error_literal (error, CAMERA_ERROR, CAMERA_ERROR_FAILED,
                       _ ("The camera needs GStreamer, which could not be loaded."));
  return NULL;
}

Photo *
camera_read (Camera *camera, GCancellable *cancellable, GError **error)
{
  return get_backend ()->read (camera, cancellable, error);
}

void
camera_close (Camera *camera)
{
  get_backend ()->close (camera);
}
