#include "model/cube/collector.h"

#include <glib/gi18n-lib.h>

#include "vision/cube/live.h"

enum {
  MOST_ASKED = 3, /* beyond that, mending by hand is quicker */
};

static const double TIME_TO_TILT = 3; /* seconds, before a face that stays on view is taken again */

CubeCollector
cube_collector_initial (void)
{
  return (CubeCollector){ .wanted = -1, .taken_run = -1 };
}

void
cube_collector_clear (CubeCollector *collector)
{
  g_clear_pointer (&collector->first_take.photo, photo_unref);
}

/* A room is full of pale grids, so nine whites are believed only where the other faces allow. */
static gboolean
may_have_white_face (TriCubePhotos *photos)
{
  const int n_faces = tri_cube_photos_count (photos);
  int whites = 0;

  for (int slot = 0; slot < CUBE_N_FACES; slot++)
    for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
      whites += tri_cube_photos_get_slot (photos, slot)->colour[cell] == CUBE_COLOUR_WHITE;
  return n_faces == CUBE_N_FACES - 1 || (n_faces > 0 && whites == 0);
}

/* The slot with the most doubts that has not been asked for; -1 if there is none. */
static int
choose_again (const CubeScan *scan, guint asked)
{
  int doubts[CUBE_N_FACES] = { 0 }, worst = 0;

  if (scan->verdict == CUBE_SCAN_REPEATED_FACE || __builtin_popcount (asked) >= MOST_ASKED)
    return -1;
  for (int sample = 0; sample < CUBE_N_STICKERS; sample++) {
    const int slot = sample / CUBE_FACE_STICKERS;

    doubts[slot] += !(asked & 1U << slot) && (scan->doubtful >> scan->sticker_of[sample] & 1);
    if (doubts[slot] > doubts[worst])
      worst = slot;
  }
  return doubts[worst] > 0 ? worst : -1;
}

void
cube_collector_begin (CubeCollector *collector, TriCubePhotos *photos, int slot)
{
  for (int other = 0; other < CUBE_N_FACES; other++)
    if (!tri_cube_photos_get_slot (photos, other)->placed)
      tri_cube_photos_remove (photos, other);
  if (tri_cube_photos_count (photos) == CUBE_N_FACES)
    collector->wanted = slot;
}

gboolean
cube_collector_offer (CubeCollector *collector, TriCubePhotos *photos, const SteadyRun *run)
{
  const gboolean is_same_run = run->since == collector->taken_run;
  CubePhotoSlot take = { .placed = TRUE, .vetted = TRUE };

  collector->passed = CUBE_PASSED_NOTHING;
  if (steady_run_progress (run) < 1 || tri_cube_photos_get_busy (photos))
    return FALSE;

  const Sighting *sharpest = cube_live_merge (run, take.sample);
  const int known = tri_cube_photos_recognise (photos, take.sample, -1);
  const CubeScan *scan = tri_cube_photos_get_scan (photos);
  int slot = 0;

  if (tri_cube_photos_count (photos) < CUBE_N_FACES) {
    if (known >= 0 && !is_same_run)
      collector->passed = CUBE_PASSED_OLD;
    /* In one run the light may drift, but the face is the same. */
    if (known >= 0 || is_same_run)
      return TRUE;
    if (!cube_live_has_colour (take.sample) && !may_have_white_face (photos)) {
      collector->passed = CUBE_PASSED_COLOURLESS;
      return FALSE;
    }
    while (tri_cube_photos_get_slot (photos, slot)->photo != NULL)
      slot++;
  } else {
    /* A face like none of the six takes the place of the doubtful one, which may be no face. */
    slot = collector->wanted;
    if (slot < 0 || scan == NULL || (known >= 0 && known != slot))
      return known >= 0;
    if (is_same_run && steady_run_seconds (run) < TIME_TO_TILT)
      return FALSE;
    cube_collector_clear (collector);
    collector->first_take = *tri_cube_photos_get_slot (photos, slot);
    photo_ref (collector->first_take.photo);
    collector->first_doubts = cube_scan_count_doubts (scan);
  }
  take.photo = sharpest->frame;
  take.grid = sharpest->grid;
  collector->taken_run = run->since;
  tri_cube_photos_put (photos, slot, &take);
  return TRUE;
}

gboolean
cube_collector_go_on (CubeCollector *collector, TriCubePhotos *photos)
{
  const CubeScan *scan = tri_cube_photos_get_scan (photos);

  for (int slot = 0; slot < CUBE_N_FACES; slot++) {
    const CubePhotoSlot *held = tri_cube_photos_get_slot (photos, slot);

    if (held->photo != NULL && !held->placed)
      return FALSE;
  }
  if (scan == NULL)
    return TRUE;
  if (collector->first_take.photo != NULL) {
    const CubePhotoSlot first = collector->first_take;
    g_autoptr (Photo) photo = g_steal_pointer (&collector->first_take.photo);

    collector->asked |= 1U << collector->wanted;
    if (cube_scan_count_doubts (scan) > collector->first_doubts && photo != NULL) {
      tri_cube_photos_put (photos, collector->wanted, &first);
      return TRUE;
    }
  }

  /* In much other light, a face was not known again. */
  const int repeat = MAX (scan->repeated[0], scan->repeated[1]);
  if (scan->verdict == CUBE_SCAN_REPEATED_FACE && !(collector->asked & 1U << repeat)) {
    collector->asked |= 1U << repeat;
    collector->wanted = -1;
    tri_cube_photos_remove (photos, repeat);
    return TRUE;
  }
  collector->wanted = choose_again (scan, collector->asked);
  return collector->wanted >= 0;
}

char *
cube_collector_describe (const CubeCollector *collector, TriCubePhotos *photos,
                         const CubeColourNames *names)
{
  const int missing = CUBE_N_FACES - tri_cube_photos_count (photos);

  if (collector->passed == CUBE_PASSED_COLOURLESS)
    return g_strdup (_ ("Show a face with some colour on it. One that is all white comes last."));
  if (missing == CUBE_N_FACES)
    return g_strdup (_ ("Hold any face of the cube up to the camera, and keep it still."));
  if (missing > 0)
    return g_strdup_printf (collector->passed == CUBE_PASSED_OLD
                              ? ngettext ("That face is taken already. %d face to go.",
                                          "That face is taken already. %d faces to go.", missing)
                              : ngettext ("%d face to go. Show it, and turn no layer.",
                                          "%d faces to go. Show another, and turn no layer.",
                                          missing),
                            missing);
  if (collector->wanted < 0 || tri_cube_photos_get_scan (photos) == NULL)
    return g_strdup (_ ("Reading the colours…"));

  const CubePhotoSlot *slot = tri_cube_photos_get_slot (photos, collector->wanted);
  /* Translators: %s is a colour. */
  return g_strdup_printf (_ ("Show the face with the %s centre again, tilted away from the light."),
                          cube_colour_name (names, slot->colour[CUBE_FACE_STICKERS / 2]));
}
