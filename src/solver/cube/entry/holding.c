#include "solver/cube/entry/holding.h"

#include "solver/cube/move.h"

/* Four quarters at most, which bring the cube back to where it was. */
static void
turn_until (CubeStickers *stickers, CubeStickerSet *marks, CubeFace about, CubeFace face,
            CubeColour colour)
{
  const CubeMove move = cube_move_make (CUBE_MOVE_ROTATION, about, 1);

  for (int i = 0; i < 4 && stickers->colour[cube_face_centre (face)] != colour; i++) {
    cube_move_apply (move, stickers);
    *marks = cube_move_apply_to_set (move, *marks);
  }
}

static void
hold (CubeStickers *stickers, CubeStickerSet *marks, CubeColour top, CubeColour front)
{
  turn_until (stickers, marks, CUBE_FACE_R, CUBE_FACE_U, top);
  turn_until (stickers, marks, CUBE_FACE_F, CUBE_FACE_U, top);
  turn_until (stickers, marks, CUBE_FACE_U, CUBE_FACE_F, front);
}

void
cube_hold_white_up (CubeStickers *stickers, CubeStickerSet *marks)
{
  hold (stickers, marks, CUBE_COLOUR_WHITE, CUBE_COLOUR_GREEN);
}

void
cube_hold (CubeStickers *stickers, CubeColour top, CubeColour front)
{
  CubeStickerSet marks = 0;

  hold (stickers, &marks, top, front);
}
