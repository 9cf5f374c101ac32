/* Tells when something that is held up to a camera keeps still, and which frames show it best. */
#pragma once

#include "vision/grid.h"

/* What is looked for. */
typedef struct {
  /* In a thread. Gives what the frame shows, and where; NULL if it shows none. */
  gpointer (*read) (const Photo *frame, PhotoGrid *grid);
  /* Whether two readings are of the same thing. */
  gboolean (*agree) (gconstpointer reading, gconstpointer other);
  GDestroyNotify free_reading;
} SightingKind;

typedef struct {
  const SightingKind *kind;
  Photo *frame;
  double time; /* in seconds, from any start */
  gpointer reading;
  PhotoGrid grid;
  double sharpness; /* only for comparing frames of one thing */
} Sighting;

/* All the work on one frame: call it in a worker. NULL if nothing is seen. */
Sighting *sighting_new (const SightingKind *kind, Photo *frame, double time);
void sighting_free (Sighting *sighting);

enum {
  STEADY_MOST_KEPT = 12,
};

/* The latest sightings of one thing in one place, oldest first. It starts zeroed. */
typedef struct {
  Sighting *kept[STEADY_MOST_KEPT];
  int length;
  double since;
  int strays; /* frames since the last that belonged */
} SteadyRun;

/* Takes the next frame's sighting, which may be NULL. */
void steady_run_add (SteadyRun *run, Sighting *sighting);
void steady_run_clear (SteadyRun *run);

double steady_run_seconds (const SteadyRun *run);
/* From 0 to 1, when it has kept still for long enough. */
double steady_run_progress (const SteadyRun *run);
/* Lists those that are not blurred beside the sharpest, which comes first. Returns how many. */
int steady_run_list_sharp (const SteadyRun *run, const Sighting *sharp[STEADY_MOST_KEPT]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sighting, sighting_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SteadyRun, steady_run_clear)
