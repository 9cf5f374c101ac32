/* All that a picture of a cube shows. Plain data, copied by assignment. */
#pragma once

#include "paint/cube/look.h"
#include "paint/cube/space.h"
#include "solver/cube/solution.h"

/* Stickers own the colours, so each mark is a shape. */
typedef struct {
  CubeStickerSet piece;       /* a solid ring: the piece that a step is about */
  CubeStickerSet destination; /* a dashed ring: where it is going */
  CubeStickerSet wrong;       /* a cross */
  CubeStickerSet doubtful;    /* a question mark */
  CubeStickerSet suggested;   /* not painted yet: the colour is only a proposal, and is faint */
  CubeStickerSet dimmed;      /* flat grey: the colour does not matter */
} CubeMarks;

typedef struct {
  CubeStickers stickers;
  CubeMarks marks;
  CubeLook look;
  CubeCamera camera;
  int cursor; /* a sticker, or -1 */

  gboolean has_move;
  CubeMove move; /* shown by an arrow */
  double turned; /* how much of the move has been made on `stickers`, from 0 to 1 */

} CubeScene;

/* The cube at rest and unmarked. A NULL look is the usual one. */
CubeScene cube_scene_of_stickers (const CubeStickers *stickers, const CubeLook *look);

/* The cube after `n_made` moves, with the arrow and the marks of the move numbered `move`, from
 * 0. That is the next move (n_made) or the one just made (n_made - 1). */
CubeScene cube_scene_of_move (const CubeSolution *solution, guint move, guint n_made,
                              const CubeLook *look);

/* The same scene with its move finished, or not yet begun: the stickers and the marks that ride on
 * them are carried along. */
CubeScene cube_scene_after_move (const CubeScene *scene, CubeMove move);

/* The angle of the whole move, clockwise as seen from R, U or F. A half turn goes clockwise as seen
 * from the face that names it. */
double cube_scene_move_angle (CubeMove move);
