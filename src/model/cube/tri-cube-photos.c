#include "model/cube/tri-cube-photos.h"

#include <glib/gi18n-lib.h>

#include "model/tri-worker.h"
#include "solver/cube/entry/holding.h"
#include "vision/cube/finder.h"
#include "vision/cube/live.h"
#include "vision/cube/sample.h"
#include "words/cube/scan.h"

/* One picture on its way in. */
typedef struct {
  TriPicture *picture;
  int slot;
  gboolean replace;
} Request;

typedef struct {
  int slot;
  gboolean replace;
  CubePhotoSlot content;
  GError *error;
} Arrival;

typedef struct {
  CubeScanInput input;
  guint32 look[CUBE_N_COLOURS];
} Evidence;

struct _TriCubePhotos {
  GObject parent_instance;

  CubePhotoSlot slots[CUBE_N_FACES];
  Evidence evidence;

  GQueue requests; /* loaded one at a time, since a large photo takes much memory to decode */
  TriWorker *loader;
  TriWorker *scanner;
  gboolean scan_again; /* the evidence changed under the running scan */
  gboolean has_scan;
  CubeScan scan;

  int stated;        /* the sample whose correction is on trial, or -1 */
  int doubts_before; /* that correction */
};

G_DEFINE_FINAL_TYPE (TriCubePhotos, tri_cube_photos, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_ADDED,
  SIGNAL_REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void load_next (TriCubePhotos *self);
static void evidence_changed (TriCubePhotos *self);

static int
count_empty (TriCubePhotos *self)
{
  return CUBE_N_FACES - tri_cube_photos_count (self);
}

static gboolean
is_misstated (TriCubePhotos *self)
{
  return self->stated >= 0 && cube_scan_count_doubts (&self->scan) > self->doubts_before;
}

/* Until the six make a cube, each sticker shows the colour that it looks most like. */
static void
publish_colours (TriCubePhotos *self)
{
  const CubeScanInput *input = &self->evidence.input;

  for (int sample = 0; sample < CUBE_N_STICKERS; sample++) {
    CubePhotoSlot *slot = &self->slots[sample / CUBE_FACE_STICKERS];
    const int cell = sample % CUBE_FACE_STICKERS, sticker = self->scan.sticker_of[sample];

    slot->doubtful &= ~(1U << cell);
    slot->doubtful |= (sample == self->stated && is_misstated (self)) << cell;
    if (!slot->placed) {
      slot->colour[cell] = CUBE_COLOUR_UNPAINTED;
    } else if (tri_cube_photos_has_cube (self)) {
      slot->colour[cell] = self->scan.stickers.colour[sticker];
      slot->doubtful |= (self->scan.doubtful >> sticker & 1) << cell;
    } else if (input->corrected & CUBE_STICKER_BIT (sample)) {
      slot->colour[cell] = input->correction[sample];
    } else {
      slot->colour[cell] = cube_sample_guess (input->sample[sample], input->look);
    }
  }
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static gpointer
run_scan (TriJob *job, gpointer data)
{
  Evidence *evidence = data;

  if (evidence->input.look != NULL)
    evidence->input.look = evidence->look;

  const CubeScan scan = cube_scan (&evidence->input);
  return g_memdup2 (&scan, sizeof scan);
}

static void
deliver_scan (gpointer receiver, gpointer result, gboolean last)
{
  TriCubePhotos *self = receiver;
  g_autofree CubeScan *scan = result;

  self->scan = *scan;
  self->has_scan = TRUE;
  if (self->scan_again)
    evidence_changed (self);
  else
    publish_colours (self);
}

/* A drag changes the evidence faster than it can be scanned, so scans wait for each other. */
static void
evidence_changed (TriCubePhotos *self)
{
  static const TriJobKind scanning = { run_scan, deliver_scan, g_free, g_free };
  gboolean complete = TRUE;

  for (gsize slot = 0; slot < CUBE_N_FACES; slot++) {
    complete = complete && self->slots[slot].placed;
    memcpy (&self->evidence.input.sample[slot * CUBE_FACE_STICKERS], self->slots[slot].sample,
            sizeof self->slots[slot].sample);
  }
  if (!complete) {
    tri_worker_cancel (self->scanner);
    self->has_scan = FALSE;
  }
  self->scan_again = tri_worker_get_running (self->scanner);
  if (complete && !self->scan_again)
    tri_worker_start (self->scanner, &scanning, g_memdup2 (&self->evidence, sizeof (Evidence)),
                      self, NULL);
  publish_colours (self);
}

static void
sample_slot (TriCubePhotos *self, int slot)
{
  CubePhotoSlot *face = &self->slots[slot];

  self->stated = -1;
  if (face->placed)
    photo_sample_face (face->photo, &face->grid, face->sample);
  evidence_changed (self);
}

static void
empty_slot (TriCubePhotos *self, int slot)
{
  const CubeStickerSet cells = CUBE_STICKER_BIT (CUBE_FACE_STICKERS) - 1;

  g_clear_pointer (&self->slots[slot].photo, photo_unref);
  self->slots[slot].placed = FALSE;
  self->stated = -1;
  self->evidence.input.corrected &= ~(cells << slot * CUBE_FACE_STICKERS);
  tri_worker_cancel (self->scanner);
  self->has_scan = FALSE;
}

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->picture);
  g_free (request);
}

static void
arrival_free (gpointer data)
{
  Arrival *arrival = data;

  g_clear_pointer (&arrival->content.photo, photo_unref);
  g_clear_error (&arrival->error);
  g_free (arrival);
}

static gpointer
run_load (TriJob *job, gpointer data)
{
  const Request *request = data;
  Arrival *arrival = g_new (Arrival, 1);
  CubePhotoSlot *content = &arrival->content;

  *arrival = (Arrival){ .slot = request->slot, .replace = request->replace };
  content->photo =
    tri_picture_load (request->picture, tri_job_get_cancellable (job), &arrival->error);
  if (content->photo != NULL)
    content->placed = photo_find_face (content->photo, &content->grid);
  return arrival;
}

static void
deliver_load (gpointer receiver, gpointer result, gboolean last)
{
  TriCubePhotos *self = receiver;
  Arrival *arrival = result;
  int slot = arrival->slot;

  load_next (self);
  if (arrival->error != NULL) {
    g_signal_emit (self, signals[SIGNAL_REFUSED], 0, arrival->error->message);
    g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
  } else {
    while (!arrival->replace && count_empty (self) > 0 && self->slots[slot].photo != NULL)
      slot = (slot + 1) % CUBE_N_FACES;
    empty_slot (self, slot);
    self->slots[slot] = arrival->content;
    arrival->content.photo = NULL;
    sample_slot (self, slot);
    g_signal_emit (self, signals[SIGNAL_ADDED], 0, slot);
  }
  arrival_free (arrival);
}

static void
load_next (TriCubePhotos *self)
{
  static const TriJobKind loading = { run_load, deliver_load, request_free, arrival_free };

  if (!tri_worker_get_running (self->loader) && !g_queue_is_empty (&self->requests))
    tri_worker_start (self->loader, &loading, g_queue_pop_head (&self->requests), self, NULL);
}

static void
enqueue (TriCubePhotos *self, TriPicture *picture, int slot, gboolean replace)
{
  const Request request = { g_object_ref (picture), slot, replace };

  g_queue_push_tail (&self->requests, g_memdup2 (&request, sizeof request));
  load_next (self);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
tri_cube_photos_dispose (GObject *object)
{
  TriCubePhotos *self = TRI_CUBE_PHOTOS (object);

  g_clear_object (&self->loader);
  g_clear_object (&self->scanner);
  g_queue_clear_full (&self->requests, request_free);
  for (int slot = 0; slot < CUBE_N_FACES; slot++)
    g_clear_pointer (&self->slots[slot].photo, photo_unref);

  G_OBJECT_CLASS (tri_cube_photos_parent_class)->dispose (object);
}

static void
tri_cube_photos_class_init (TriCubePhotosClass *klass)
{
  const GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_photos_dispose;

  signals[SIGNAL_CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_ADDED] = g_signal_new ("added", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                          G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
tri_cube_photos_init (TriCubePhotos *self)
{
  self->loader = tri_worker_new ();
  self->scanner = tri_worker_new ();
  self->stated = -1;
  publish_colours (self);
}

TriCubePhotos *
tri_cube_photos_new (void)
{
  return g_object_new (TRI_TYPE_CUBE_PHOTOS, NULL);
}

void
tri_cube_photos_set_look (TriCubePhotos *self, const guint32 *look)
{
  g_return_if_fail (TRI_IS_CUBE_PHOTOS (self));

  self->evidence.input.look =
    look != NULL ? memcpy (self->evidence.look, look, sizeof self->evidence.look) : NULL;
  evidence_changed (self);
}

void
tri_cube_photos_add (TriCubePhotos *self, const GPtrArray *pictures, int slot, gboolean replace)
{
  g_return_if_fail (TRI_IS_CUBE_PHOTOS (self));
  g_return_if_fail (slot >= 0 && slot < CUBE_N_FACES);

  const int awaited = (int) self->requests.length + tri_worker_get_running (self->loader);
  const gboolean whole_set = pictures->len == CUBE_N_FACES;
  if (!whole_set && (int) pictures->len > MAX (count_empty (self) - awaited, 1)) {
    g_signal_emit (self, signals[SIGNAL_REFUSED], 0,
                   _ ("That would make more than six photos. Choose one for each face."));
    return;
  }
  for (guint i = 0; i < pictures->len; i++)
    enqueue (self, pictures->pdata[i], whole_set ? (int) i : slot,
             whole_set || (replace && pictures->len == 1));
}

void
tri_cube_photos_put (TriCubePhotos *self, int slot, const CubePhotoSlot *face)
{
  g_return_if_fail (TRI_IS_CUBE_PHOTOS (self));
  g_return_if_fail (slot >= 0 && slot < CUBE_N_FACES);

  photo_ref (face->photo);
  empty_slot (self, slot);
  self->slots[slot] = *face;
  evidence_changed (self);
  g_signal_emit (self, signals[SIGNAL_ADDED], 0, slot);
}

void
tri_cube_photos_remove (TriCubePhotos *self, int slot)
{
  g_return_if_fail (TRI_IS_CUBE_PHOTOS (self));
  g_return_if_fail (slot >= 0 && slot < CUBE_N_FACES);

  empty_slot (self, slot);
  evidence_changed (self);
}

void
tri_cube_photos_set_grid (TriCubePhotos *self, int slot, const PhotoGrid *grid)
{
  g_return_if_fail (TRI_IS_CUBE_PHOTOS (self));
  g_return_if_fail (slot >= 0 && slot < CUBE_N_FACES);

  if (self->slots[slot].photo == NULL || !photo_grid_is_convex (grid))
    return;
  self->slots[slot].grid = *grid;
  self->slots[slot].placed = TRUE;
  sample_slot (self, slot);
}

void
tri_cube_photos_correct (TriCubePhotos *self, int slot, int cell, CubeColour colour)
{
  g_return_if_fail (TRI_IS_CUBE_PHOTOS (self));
  g_return_if_fail (slot >= 0 && slot < CUBE_N_FACES);
  g_return_if_fail (cell >= 0 && cell < CUBE_FACE_STICKERS && colour < CUBE_COLOUR_UNPAINTED);

  const int sample = slot * CUBE_FACE_STICKERS + cell;
  if (!self->slots[slot].placed)
    return;
  if (self->has_scan && (sample == self->stated || !is_misstated (self))) {
    self->stated = sample;
    self->doubts_before = cube_scan_count_doubts (&self->scan);
  }
  self->evidence.input.corrected |= CUBE_STICKER_BIT (sample);
  self->evidence.input.correction[sample] = colour;
  evidence_changed (self);
}

const CubePhotoSlot *
tri_cube_photos_get_slot (TriCubePhotos *self, int slot)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTOS (self), NULL);
  g_return_val_if_fail (slot >= 0 && slot < CUBE_N_FACES, NULL);

  return &self->slots[slot];
}

int
tri_cube_photos_count (TriCubePhotos *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTOS (self), 0);

  int count = 0;

  for (int slot = 0; slot < CUBE_N_FACES; slot++)
    count += self->slots[slot].photo != NULL;
  return count;
}

int
tri_cube_photos_recognise (TriCubePhotos *self, const CubeSample face[CUBE_FACE_STICKERS],
                           int except)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTOS (self), -1);

  double least = 1;
  int nearest = -1;

  for (int slot = 0; slot < CUBE_N_FACES; slot++) {
    const CubePhotoSlot *held = &self->slots[slot];
    const double unlikeness =
      held->placed && slot != except ? cube_live_unlikeness (held->sample, face) : 1;

    if (unlikeness < least) {
      least = unlikeness;
      nearest = slot;
    }
  }
  return nearest;
}

/* Neither is refused: a solved cube has a white face, and its red and orange ones can look alike.
 */
char *
tri_cube_photos_suspect (TriCubePhotos *self, int slot)
{
  const CubePhotoSlot *face = tri_cube_photos_get_slot (self, slot);

  if (!face->placed || face->vetted || tri_cube_photos_has_cube (self))
    return NULL;
  if (!cube_live_has_colour (face->sample))
    return g_strdup_printf (_ ("Photo %d has no colours. Is it a face of the cube?"), slot + 1);

  const int twin = tri_cube_photos_recognise (self, face->sample, slot);
  const CubeScan repeat = { CUBE_SCAN_REPEATED_FACE,
                            .repeated = { MIN (slot, twin), MAX (slot, twin) } };
  return twin >= 0 ? cube_scan_refusal_words (&repeat) : NULL;
}

gboolean
tri_cube_photos_has_cube (TriCubePhotos *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTOS (self), FALSE);

  return self->has_scan &&
         (self->scan.verdict == CUBE_SCAN_READ || self->scan.verdict == CUBE_SCAN_GUESSED);
}

gboolean
tri_cube_photos_get_busy (TriCubePhotos *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTOS (self), FALSE);

  return tri_worker_get_running (self->loader) || tri_worker_get_running (self->scanner);
}

const CubeScan *
tri_cube_photos_get_scan (TriCubePhotos *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTOS (self), NULL);

  return self->has_scan && !tri_cube_photos_get_busy (self) ? &self->scan : NULL;
}

char *
tri_cube_photos_describe (TriCubePhotos *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTOS (self), NULL);

  const int missing = count_empty (self);
  if (tri_worker_get_running (self->loader))
    return g_strdup (_ ("Looking for the cube…"));
  for (int slot = 0; slot < CUBE_N_FACES; slot++)
    if (self->slots[slot].photo != NULL && !self->slots[slot].placed)
      return g_strdup_printf (
        _ (
          "No face was found in photo %d. Drag the corners of its grid onto the corners of the face."),
        slot + 1);
  if (missing > 0)
    return g_strdup_printf (
      ngettext ("%d photo to go. The colours are settled once all six are in.",
                "%d photos to go. The colours are settled once all six are in.", missing),
      missing);
  if (!self->has_scan)
    return g_strdup (_ ("Reading the colours…"));
  if (is_misstated (self))
    return g_strdup_printf (
      _ (
        "The colour that you set in photo %d does not fit the other stickers. Look at it again, and pick its colour."),
      self->stated / CUBE_FACE_STICKERS + 1);
  return tri_cube_photos_has_cube (self) ? cube_scan_review_words (&self->scan)
                                         : cube_scan_refusal_words (&self->scan);
}

gboolean
tri_cube_photos_get_cube (TriCubePhotos *self, CubeStickers *stickers, CubeStickerSet *doubtful)
{
  g_return_val_if_fail (TRI_IS_CUBE_PHOTOS (self), FALSE);

  if (!tri_cube_photos_has_cube (self) || tri_cube_photos_get_busy (self))
    return FALSE;
  *stickers = self->scan.stickers;
  *doubtful = self->scan.doubtful;
  cube_hold_white_up (stickers, doubtful);
  return TRUE;
}
