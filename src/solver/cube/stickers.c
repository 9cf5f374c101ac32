#include "solver/cube/stickers.h"

#include <string.h>

const guint8 cube_corner_stickers[CUBE_N_CORNERS][3] = {
  { 8, 9, 20 },   { 6, 18, 38 },  { 0, 36, 47 },  { 2, 45, 11 },
  { 29, 26, 15 }, { 27, 44, 24 }, { 33, 53, 42 }, { 35, 17, 51 },
};

const guint8 cube_edge_stickers[CUBE_N_EDGES][2] = {
  { 5, 10 },  { 7, 19 },  { 3, 37 },  { 1, 46 },  { 32, 16 }, { 28, 25 },
  { 30, 43 }, { 34, 52 }, { 23, 12 }, { 21, 41 }, { 50, 39 }, { 48, 14 },
};

/* Where each face looks, and which ways in space its rows and columns run. */
static const struct {
  CubeVector normal;
  CubeVector right;
  CubeVector down;
} frames[CUBE_N_FACES] = {
  [CUBE_FACE_U] = { { { 0, 1, 0 } }, { { 1, 0, 0 } }, { { 0, 0, 1 } } },
  [CUBE_FACE_R] = { { { 1, 0, 0 } }, { { 0, 0, -1 } }, { { 0, -1, 0 } } },
  [CUBE_FACE_F] = { { { 0, 0, 1 } }, { { 1, 0, 0 } }, { { 0, -1, 0 } } },
  [CUBE_FACE_D] = { { { 0, -1, 0 } }, { { 1, 0, 0 } }, { { 0, 0, -1 } } },
  [CUBE_FACE_L] = { { { -1, 0, 0 } }, { { 0, 0, 1 } }, { { 0, -1, 0 } } },
  [CUBE_FACE_B] = { { { 0, 0, -1 } }, { { -1, 0, 0 } }, { { 0, -1, 0 } } },
};

static int
dot (CubeVector a, CubeVector b)
{
  return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

char
cube_face_letter (CubeFace face)
{
  return "URFDLB"[face];
}

CubeFace
cube_face_opposite (CubeFace face)
{
  return (face + 3) % CUBE_N_FACES;
}

CubeAxis
cube_face_axis (CubeFace face)
{
  static const CubeAxis axes[] = { CUBE_AXIS_Y, CUBE_AXIS_X, CUBE_AXIS_Z };

  return axes[face % 3];
}

CubeVector
cube_face_normal (CubeFace face)
{
  return frames[face].normal;
}

int
cube_face_centre (CubeFace face)
{
  return (int) face * CUBE_FACE_STICKERS + 4;
}

CubeFace
cube_sticker_face (int sticker)
{
  return sticker / CUBE_FACE_STICKERS;
}

CubeVector
cube_sticker_position (int sticker)
{
  CubeFace face = cube_sticker_face (sticker);
  int row = sticker % CUBE_FACE_STICKERS / 3 - 1;
  int column = sticker % 3 - 1;
  CubeVector position = frames[face].normal;

  for (int axis = 0; axis < CUBE_N_AXES; axis++)
    position.at[axis] += column * frames[face].right.at[axis] + row * frames[face].down.at[axis];
  return position;
}

CubeVector
cube_sticker_normal (int sticker)
{
  return frames[cube_sticker_face (sticker)].normal;
}

int
cube_sticker_at (CubeVector position, CubeVector normal)
{
  for (CubeFace face = CUBE_FACE_U; face <= CUBE_FACE_B; face++)
    if (dot (normal, frames[face].normal) == 1 && dot (position, normal) == 1)
      return cube_face_centre (face) + 3 * dot (position, frames[face].down) +
             dot (position, frames[face].right);
  return -1;
}

CubeStickerSet
cube_sticker_piece (int sticker)
{
  CubeVector position = cube_sticker_position (sticker);
  CubeStickerSet piece = 0;

  for (CubeFace face = CUBE_FACE_U; face <= CUBE_FACE_B; face++) {
    int found = cube_sticker_at (position, frames[face].normal);

    if (found >= 0)
      piece |= CUBE_STICKER_BIT (found);
  }
  return piece;
}

CubeStickers
cube_stickers_solved (void)
{
  CubeStickers stickers;

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    stickers.colour[i] = (CubeColour) cube_sticker_face (i);
  return stickers;
}

gboolean
cube_stickers_equal (const CubeStickers *a, const CubeStickers *b)
{
  return memcmp (a->colour, b->colour, sizeof a->colour) == 0;
}

gboolean
cube_stickers_are_solved (const CubeStickers *stickers)
{
  for (int i = 0; i < CUBE_N_STICKERS; i++) {
    CubeColour centre = stickers->colour[cube_face_centre (cube_sticker_face (i))];

    if (centre == CUBE_COLOUR_UNPAINTED || stickers->colour[i] != centre)
      return FALSE;
  }
  return TRUE;
}
