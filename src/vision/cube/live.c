#include "vision/cube/live.h"

#include <math.h>
#include <stdlib.h>

#include "solver/cube/entry/place.h"
#include "vision/cube/finder.h"
#include "vision/cube/sample.h"

enum {
  CENTRE = CUBE_FACE_STICKERS / 2,
  MOST_SPOILT = 2, /* stickers under glare or a finger */
  LEAST_LIGHT = 60,
  SEARCHED_SIDE = 240, /* the shorter one, in pixels */
};

static const double LEAST_SIDE = 0.2; /* of the frame; what is smaller is in the room behind */
static const double SAME_HUE = 0.06;  /* in a channel's share of the light */
static const double MOST_CAST = 1.15; /* how far a camera's white balance wanders in a channel */
static const double PALEST = 0.42;    /* saturation; paper under a warm lamp stays below it */

static double
brightness (const CubeSample *sample)
{
  return sample->channel[0] + sample->channel[1] + sample->channel[2] + 1;
}

static double
least_channel (const CubeSample *sample)
{
  return fminf (fminf (sample->channel[0], sample->channel[1]), sample->channel[2]);
}

static int
smaller_first (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The gain in each channel that makes the other face, as a whole, most like the first. */
static void
balance (const CubeSample *face, const CubeSample *other, double gain[3])
{
  double sum[3] = { 1, 1, 1 }, other_sum[3] = { 1, 1, 1 };

  for (int c = 0; c < 3; c++) {
    for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
      sum[c] += face[cell].channel[c];
      other_sum[c] += other[cell].channel[c];
    }
  }

  const double exposure = (sum[0] + sum[1] + sum[2]) / (other_sum[0] + other_sum[1] + other_sum[2]);
  for (int c = 0; c < 3; c++)
    gain[c] = CLAMP (sum[c] / other_sum[c] / exposure, 1 / MOST_CAST, MOST_CAST);
}

static double
unlikeness_turned (const CubeSample *face, const CubeSample *other, int quarters)
{
  double gain[3], apart[CUBE_FACE_STICKERS] = { 0 };

  balance (face, other, gain);
  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    CubeSample twin = other[cube_sticker_turned (cell, quarters)];

    for (int c = 0; c < 3; c++)
      twin.channel[c] *= (float) gain[c];
    for (int c = 0; c < 3; c++)
      apart[cell] = fmax (apart[cell], fabs (face[cell].channel[c] / brightness (&face[cell]) -
                                             twin.channel[c] / brightness (&twin)));
  }

  /* No two faces have one centre, so that is excused only a little. */
  const double centres_apart = apart[CENTRE];
  qsort (apart, CUBE_FACE_STICKERS, sizeof apart[0], smaller_first);
  return fmax (apart[CUBE_FACE_STICKERS - 1 - MOST_SPOILT], centres_apart / 2.5) / SAME_HUE;
}

double
cube_live_unlikeness (const CubeSample face[CUBE_FACE_STICKERS],
                      const CubeSample other[CUBE_FACE_STICKERS])
{
  double least = INFINITY;

  for (int quarters = 0; quarters < 4; quarters++)
    least = fmin (least, unlikeness_turned (face, other, quarters));
  return least;
}

gboolean
cube_live_has_colour (const CubeSample face[CUBE_FACE_STICKERS])
{
  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    const float *level = face[cell].channel;

    if (least_channel (&face[cell]) < (1 - PALEST) * fmaxf (fmaxf (level[0], level[1]), level[2]))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_held_up (const Photo *frame, const PhotoGrid *grid)
{
  const PhotoMap map = photo_grid_map (grid);

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const PhotoPoint own = photo_grid_own_corner (i);
    const PhotoPoint middle = photo_map_point (&map, own.x / 1.5, own.y / 1.5);

    if (middle.x < 0 || middle.y < 0 || middle.x > frame->width || middle.y > frame->height)
      return FALSE;
  }
  return sqrt (photo_grid_area (grid)) >= LEAST_SIDE * MIN (frame->width, frame->height);
}

/* A face that is held up is large, so it is found in a smaller picture, which is quicker. */
static gboolean
find_face (const Photo *frame, PhotoGrid *grid)
{
  g_autoptr (Photo) small = photo_shrink (frame, SEARCHED_SIDE * MAX (frame->width, frame->height) /
                                                   MIN (frame->width, frame->height));

  if (!photo_find_face (small, grid))
    return FALSE;
  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    grid->corner[i].x *= (double) frame->width / small->width;
    grid->corner[i].y *= (double) frame->height / small->height;
  }
  return TRUE;
}

static gpointer
read_face (const Photo *frame, PhotoGrid *grid)
{
  CubeSample samples[CUBE_FACE_STICKERS];

  if (!find_face (frame, grid) || !is_held_up (frame, grid))
    return NULL;
  photo_sample_face (frame, grid, samples);
  /* A camera's first frames are dark. */
  if (brightness (&samples[CENTRE]) < LEAST_LIGHT)
    return NULL;
  return g_memdup2 (samples, sizeof samples);
}

static gboolean
faces_agree (gconstpointer face, gconstpointer other)
{
  return unlikeness_turned (face, other, 0) < 1;
}

const SightingKind cube_face_sighting = { read_face, faces_agree, g_free };

static int
less_white_first (gconstpointer a, gconstpointer b)
{
  const double whiteness[] = { least_channel (a), least_channel (b) };

  return smaller_first (&whiteness[0], &whiteness[1]);
}

/* Glare only adds white, and wanders as a hand trembles. The very darkest may be a shadow. */
const Sighting *
cube_live_merge (const SteadyRun *run, CubeSample samples[CUBE_FACE_STICKERS])
{
  const Sighting *sharp[STEADY_MOST_KEPT];
  const int n = steady_run_list_sharp (run, sharp);

  g_return_val_if_fail (n > 0, NULL);

  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    CubeSample seen[STEADY_MOST_KEPT];

    for (int i = 0; i < n; i++)
      seen[i] = ((const CubeSample *) sharp[i]->reading)[cell];
    qsort (seen, n, sizeof seen[0], less_white_first);
    samples[cell] = seen[n / 4];
  }
  return sharp[0];
}
