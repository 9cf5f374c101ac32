/* What the module that holds GStreamer gives the program: the functions of camera.h. */
#pragma once

#include <gmodule.h>

#include "io/camera/camera.h"

typedef struct {
  Camera *(*open) (const char *name, GStrv *names, guint *chosen, GError **error);
  Photo *(*read) (Camera *camera, GCancellable *cancellable, GError **error);
  void (*close) (Camera *camera);
} CameraBackend;

G_MODULE_EXPORT extern const CameraBackend camera_backend;
