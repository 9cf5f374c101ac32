/* The cube on the page, from the first sticker painted to the last move followed. One step of the
 * playback is one move. An edit made during a solution starts from the cube as it stands there.
 *
 * Property: "mode" (CubeMode). */
#pragma once

#include "model/cube/status.h"
#include "model/tri-puzzle-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_MODE (tri_cube_mode_get_type ())
GType tri_cube_mode_get_type (void);

#define TRI_TYPE_CUBE_MODEL (tri_cube_model_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeModel, tri_cube_model, TRI, CUBE_MODEL, TriPuzzleModel)

TriCubeModel *tri_cube_model_new (void);

/* Lives as long as the model; what it points to lasts until the next change. */
const CubeStatus *tri_cube_model_get_status (TriCubeModel *self);

/* None of these changes the cube, except that Turn makes a solved cube of a blank one. */
void tri_cube_model_set_mode (TriCubeModel *self, CubeMode mode);
void tri_cube_model_set_names (TriCubeModel *self, const CubeColourNames *names);
void tri_cube_model_set_brush (TriCubeModel *self, CubeColour brush);
void tri_cube_model_set_cursor (TriCubeModel *self, int sticker);
/* Shows one of the status's repairs in the cube's place, or with -1 the cube again. */
void tri_cube_model_preview (TriCubeModel *self, int repair);

/* A sentence on the cube as it stands, said until the next edit. */
void tri_cube_model_set_remark (TriCubeModel *self, const char *remark);
/* Solves again if there is a solution or a search by another method. */
void tri_cube_model_set_method (TriCubeModel *self, CubeMethodId method);

/* Between these two the record may be changed, as one step of undo. It has no solution then, and
 * its cube is the one that was shown. model/cube/edits.h has the usual changes. */
CubeRecord *tri_cube_model_begin_edit (TriCubeModel *self);
void tri_cube_model_end_edit (TriCubeModel *self);
void tri_cube_model_set_cube (TriCubeModel *self, const CubeStickers *cube,
                              CubeStickerSet doubtful);

G_END_DECLS
