/* Fills a TriCubePhotos from a camera: each face once, in any order, and a doubtful one again. */
#pragma once

#include "model/cube/tri-cube-photos.h"
#include "vision/steady.h"
#include "words/cube/names.h"

/* Why the face on view is not taken. */
typedef enum {
  CUBE_PASSED_NOTHING,
  CUBE_PASSED_OLD, /* it was, at an earlier showing */
  CUBE_PASSED_COLOURLESS,
} CubePassed;

typedef struct {
  int wanted;       /* the slot that is asked for again, or -1 */
  guint asked;      /* one bit for each slot that has been */
  double taken_run; /* when the run began from which the last face was taken */
  CubePassed passed;

  /* What a second take replaced, until it is known which of the two is better. */
  CubePhotoSlot first_take;
  int first_doubts;
} CubeCollector;

CubeCollector cube_collector_initial (void);
void cube_collector_clear (CubeCollector *collector);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CubeCollector, cube_collector_clear)

/* Drops the photos in which no face was found. If that leaves six, asks for that slot again. */
void cube_collector_begin (CubeCollector *collector, TriCubePhotos *photos, int slot);
/* Takes the face of a steady run, if it is needed. Returns whether it is now among the six. */
gboolean cube_collector_offer (CubeCollector *collector, TriCubePhotos *photos,
                               const SteadyRun *run);
/* Decides what to ask for, once the photos have changed. FALSE if the camera has done its part. */
gboolean cube_collector_go_on (CubeCollector *collector, TriCubePhotos *photos);
/* What to do next. The caller frees it. */
char *cube_collector_describe (const CubeCollector *collector, TriCubePhotos *photos,
                               const CubeColourNames *names);
