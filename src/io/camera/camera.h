/* Frames from a camera. All but the first function block, so call them in a thread; GStreamer is
 * not loaded before one of them is called.
 *
 * The variable TRIPTYCH_CAMERAS takes the place of the system's cameras with its lines, each
 * "NAME=SOURCE", where SOURCE is a GStreamer pipeline that gives video. */
#pragma once

#include <gio/gio.h>

#include "vision/photo.h"

#define CAMERA_ERROR (g_quark_from_static_string ("camera-error"))

/* Each message is a sentence for the person. */
typedef enum {
  CAMERA_ERROR_NONE_FOUND,
  CAMERA_ERROR_BUSY,
  CAMERA_ERROR_REFUSED,
  CAMERA_ERROR_UNPLUGGED,
  CAMERA_ERROR_FAILED,
} CameraError;

typedef struct Camera Camera;

/* Whether the program was built with the `camera` feature. */
gboolean camera_is_supported (void);

/* Switches on the camera of that name or, if there is none, the first. Even if that fails, `names`
 * receives all that there are, for the caller to free, and `chosen` the index of the one tried. */
Camera *camera_open (const char *name, GStrv *names, guint *chosen, GError **error);
/* Waits for the next frame, which is not mirrored and no larger than PHOTO_LONGEST_SIDE. */
Photo *camera_read (Camera *camera, GCancellable *cancellable, GError **error);
/* Releases the device. */
void camera_close (Camera *camera);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Camera, camera_close)
