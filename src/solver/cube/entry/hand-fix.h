/* Mending a cube that was put together wrongly.
 *
 * No turn changes the sum of the flips, the sum of the twists, or whether corners and edges have
 * the same parity. One flip, one twist and one swap by hand, of any pieces, therefore set all three
 * right. We pick the pieces that leave the most stickers at home, so that on a nearly solved cube
 * they are the ones that look wrong. */
#pragma once

#include "solver/cube/pieces.h"

typedef struct {
  gboolean flipped;
  int twist; /* in thirds of a turn, clockwise */
  gboolean swapped;
} CubeAssembly;

/* Places are those of place.h, on the cube as given, and -1 where there is nothing to do. */
typedef struct {
  int flip;
  int twist;
  gboolean clockwise; /* which way to twist it, looking at its tip */
  int swap[2];        /* two edges or two corners; side 0 of each goes to side 0 of the other */
  CubeStickerSet pieces;
  CubeStickers result; /* after the flip and the twist, and then the swap */
} CubeHandFix;

/* The three sums. FALSE if a piece occurs twice. */
gboolean cube_assembly (const CubePieces *pieces, CubeAssembly *assembly);

/* FALSE if the cube needs no fix, or has other faults than these. */
gboolean cube_hand_fix (const CubeStickers *stickers, CubeHandFix *fix);
