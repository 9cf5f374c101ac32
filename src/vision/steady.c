#include "vision/steady.h"

#include <math.h>

enum {
  LEAST_FRAMES = 3,
  MOST_STRAYS = 2, /* a finder misses a frame now and then */
  PROBES = 100,    /* across the grid */
};

static const double STILL_SECONDS = 0.6;
static const double TREMBLE = 0.1; /* how far a corner may go, as a share of the grid's side */
static const double BLURRED = 0.6;

/* Blur spreads each step in brightness over more pixels, which lowers the sum of their squares. It
 * may do so in one direction only, so the worse of two counts. */
static double
measure_sharpness (const Photo *frame, const PhotoGrid *grid)
{
  PhotoMap map = photo_grid_map (grid);
  double across = 0, down = 0;

  photo_map_zoom (&map, -1.5, 3.0 / PROBES);
  for (int row = 0; row < PROBES; row++)
    for (int column = 0; column < PROBES; column++) {
      /* Askew, so that the probes do not all fall between the lines. */
      const PhotoPoint at =
        photo_map_point (&map, column + (double) row / PROBES, row + (double) column / PROBES);

      if (!(at.x >= 0 && at.y >= 0 && at.x < frame->width - 2 && at.y < frame->height - 2))
        continue;

      const int x = (int) at.x, y = (int) at.y, green = photo_pixel (frame, x, y)[1];
      across += pow (photo_pixel (frame, x + 2, y)[1] - green, 2);
      down += pow (photo_pixel (frame, x, y + 2)[1] - green, 2);
    }
  return MIN (across, down);
}

Sighting *
sighting_new (const SightingKind *kind, Photo *frame, double time)
{
  Sighting sighting = { .kind = kind, .time = time };

  sighting.reading = kind->read (frame, &sighting.grid);
  if (sighting.reading == NULL)
    return NULL;
  sighting.frame = photo_ref (frame);
  sighting.sharpness = measure_sharpness (frame, &sighting.grid);
  return g_memdup2 (&sighting, sizeof sighting);
}

void
sighting_free (Sighting *sighting)
{
  sighting->kind->free_reading (sighting->reading);
  photo_unref (sighting->frame);
  g_free (sighting);
}

/* Against the oldest that is kept: a hand may drift, but not travel. */
static gboolean
belongs (const SteadyRun *run, const Sighting *sighting)
{
  const Sighting *oldest = run->kept[0];
  const double reach = TREMBLE * sqrt (photo_grid_area (&oldest->grid));

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++)
    if (hypot (sighting->grid.corner[i].x - oldest->grid.corner[i].x,
               sighting->grid.corner[i].y - oldest->grid.corner[i].y) > reach)
      return FALSE;
  return sighting->kind->agree (oldest->reading, sighting->reading);
}

void
steady_run_add (SteadyRun *run, Sighting *sighting)
{
  if (run->length > 0 && (sighting == NULL || !belongs (run, sighting))) {
    if (++run->strays > MOST_STRAYS || run->length == 1)
      steady_run_clear (run);
    else
      g_clear_pointer (&sighting, sighting_free);
  }
  if (sighting == NULL)
    return;

  if (run->length == 0)
    run->since = sighting->time;
  if (run->length == STEADY_MOST_KEPT) {
    sighting_free (run->kept[0]);
    run->length--;
    for (int i = 0; i < run->length; i++)
      run->kept[i] = run->kept[i + 1];
  }
  run->kept[run->length++] = sighting;
  run->strays = 0;
}

void
steady_run_clear (SteadyRun *run)
{
  for (int i = 0; i < run->length; i++)
    sighting_free (run->kept[i]);
  *run = (SteadyRun){ .length = 0 };
}

double
steady_run_seconds (const SteadyRun *run)
{
  return run->length > 0 ? run->kept[run->length - 1]->time - run->since : 0;
}

double
steady_run_progress (const SteadyRun *run)
{
  return fmin (
    1, fmin (steady_run_seconds (run) / STILL_SECONDS, (double) run->length / LEAST_FRAMES));
}

int
steady_run_list_sharp (const SteadyRun *run, const Sighting *sharp[STEADY_MOST_KEPT])
{
  int n = 0;

  if (run->length == 0)
    return 0;

  const Sighting *best = run->kept[0];
  for (int i = 1; i < run->length; i++)
    if (run->kept[i]->sharpness >= best->sharpness)
      best = run->kept[i];
  sharp[n++] = best;
  for (int i = 0; i < run->length; i++)
    if (run->kept[i] != best && run->kept[i]->sharpness >= BLURRED * best->sharpness)
      sharp[n++] = run->kept[i];
  return n;
}
