/* The stickers that the painted ones force.
 *
 * A sticker is forced when it has the same colour in every cube that has each piece once and agrees
 * with what is painted. Flips, twists and parity are never used: a cube that is really twisted
 * would then be completed to one that is not. */
#pragma once

#include "solver/cube/stickers.h"

/* Returns the unpainted stickers that are forced, and sets `filled` to the cube with them painted.
 * Nothing is forced while two centres are missing or no cube agrees. Takes a few milliseconds. */
CubeStickerSet cube_suggest (const CubeStickers *stickers, CubeStickers *filled);
