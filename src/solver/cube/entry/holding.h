/* Photos come in any order, so the cube that they give may be held in any way. */
#pragma once

#include "solver/cube/stickers.h"

/* Turns the whole cube, and its marks with it, until white is on top and, unless it is then below,
 * green is in front. */
void cube_hold_white_up (CubeStickers *stickers, CubeStickerSet *marks);
/* The same, until those two centres are on top and in front. */
void cube_hold (CubeStickers *stickers, CubeColour top, CubeColour front);
