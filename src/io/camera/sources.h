/* The cameras that there are. GStreamer must have been started. */
#pragma once

#include <gst/gst.h>

typedef struct {
  char *name;        /* no two are the same */
  GstDevice *device; /* or else the description of a pipeline */
  char *description;
} CameraSource;

/* An array of CameraSource, which the caller frees. If it is empty, `refused` tells whether there
 * is a camera that this user may not open. */
GArray *camera_sources_list (gboolean *refused);
/* A floating element, or NULL. */
GstElement *camera_source_make (const CameraSource *source);
