/* Up to six photos of a cube, the grid on each, and the colours read from them. Loading, finding
 * and classing run off the main thread.
 *
 * Signals: "changed"; "added" (int slot); "refused" (const char *sentence). */
#pragma once

#include "model/tri-picture.h"
#include "solver/cube/entry/scan.h"
#include "vision/grid.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_PHOTOS (tri_cube_photos_get_type ())
G_DECLARE_FINAL_TYPE (TriCubePhotos, tri_cube_photos, TRI, CUBE_PHOTOS, GObject)

typedef struct {
  Photo *photo; /* NULL while the slot is empty */
  PhotoGrid grid;
  gboolean placed; /* by the finder or by hand; until then no colours are read */
  gboolean vetted; /* known to be a face, and a new one */
  CubeSample sample[CUBE_FACE_STICKERS];
  CubeColour colour[CUBE_FACE_STICKERS];
  guint doubtful; /* one bit a cell */
} CubePhotoSlot;

TriCubePhotos *tri_cube_photos_new (void);
/* `look` is as in CubeScanInput, and is copied. */
void tri_cube_photos_set_look (TriCubePhotos *self, const guint32 *look);

/* Six TriPicture fill the six slots. Fewer go to the empty ones, starting from `slot`; one replaces
 * the photo in `slot` if `replace` is set or none is empty. */
void tri_cube_photos_add (TriCubePhotos *self, const GPtrArray *pictures, int slot,
                          gboolean replace);
/* Fills a slot with a face that has been found and sampled. Its photo is referenced. */
void tri_cube_photos_put (TriCubePhotos *self, int slot, const CubePhotoSlot *face);
void tri_cube_photos_remove (TriCubePhotos *self, int slot);

/* Ignores a grid that is not convex. */
void tri_cube_photos_set_grid (TriCubePhotos *self, int slot, const PhotoGrid *grid);
/* States a sticker's colour. The other stickers are read again to agree with it. If that
 * makes more doubts, it is doubtful itself until it is stated again. */
void tri_cube_photos_correct (TriCubePhotos *self, int slot, int cell, CubeColour colour);

const CubePhotoSlot *tri_cube_photos_get_slot (TriCubePhotos *self, int slot);
int tri_cube_photos_count (TriCubePhotos *self);
/* The slot that holds this face, other than `except`; -1 if there is none. */
int tri_cube_photos_recognise (TriCubePhotos *self, const CubeSample face[CUBE_FACE_STICKERS],
                               int except);
/* Why a photo may not belong, while the six make no cube; or NULL. The caller frees it. */
char *tri_cube_photos_suspect (TriCubePhotos *self, int slot);
/* Until the six make a cube, the slots' colours are rough guesses. */
gboolean tri_cube_photos_has_cube (TriCubePhotos *self);
gboolean tri_cube_photos_get_busy (TriCubePhotos *self);
/* NULL unless all six are in, and have been read as they now are. */
const CubeScan *tri_cube_photos_get_scan (TriCubePhotos *self);
/* How things stand, and what to do next. The caller frees it. */
char *tri_cube_photos_describe (TriCubePhotos *self);
/* The cube, held white up and green in front as far as can be. FALSE while there is none. */
gboolean tri_cube_photos_get_cube (TriCubePhotos *self, CubeStickers *stickers,
                                   CubeStickerSet *doubtful);

G_END_DECLS
