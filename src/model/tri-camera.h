/* A camera that is watched for one kind of thing. One thread fetches its frames and another looks
 * at them; each drops the frames that it has no time for.
 *
 * Signals: "changed", for the names or the trouble; "frame"; "looked", when the run has grown or
 * ended. */
#pragma once

#include <glib-object.h>

#include "vision/steady.h"

G_BEGIN_DECLS

#define TRI_TYPE_CAMERA (tri_camera_get_type ())
G_DECLARE_FINAL_TYPE (TriCamera, tri_camera, TRI, CAMERA, GObject)

typedef struct {
  GStrv names;   /* of all cameras; NULL until they are known */
  guint chosen;  /* among them */
  char *trouble; /* why there are no frames, as a sentence; else NULL */
  Photo *frame;  /* the latest, or NULL */
  SteadyRun run;
} CameraStatus;

TriCamera *tri_camera_new (void);

/* `name` is as for camera_open(). `kind` must be static. */
void tri_camera_start (TriCamera *self, const char *name, const SightingKind *kind);
/* Releases the device, and forgets its frames. So does dropping the object. */
void tri_camera_stop (TriCamera *self);

const CameraStatus *tri_camera_get_status (TriCamera *self);

G_END_DECLS
