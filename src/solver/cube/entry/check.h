/* Whether stickers, all or some of them, can belong to a cube that turning would solve.
 *
 * The centres say which colours are neighbours, so any colour scheme and any way of holding pass.
 * The cube is solvable exactly when every place holds a real piece, no piece occurs twice, the
 * flips add up to 0 mod 2, the twists to 0 mod 3, and corners and edges are permuted with the same
 * parity. */
#pragma once

#include "solver/cube/stickers.h"

/* From CENTRES on, in the order in which they are looked for. */
typedef enum {
  CUBE_FAULT_NONE,
  CUBE_FAULT_UNPAINTED, /* nothing is wrong so far, but stickers are missing */
  CUBE_FAULT_CENTRES,
  CUBE_FAULT_COLOUR_COUNT,
  CUBE_FAULT_IMPOSSIBLE_PIECE,
  CUBE_FAULT_DUPLICATE_PIECE,
  CUBE_FAULT_FLIPPED_EDGE,
  CUBE_FAULT_TWISTED_CORNER,
  CUBE_FAULT_SWAPPED_PIECES,
} CubeFault;

typedef struct {
  CubeFault fault; /* the first that was found */
  /* What to mark. A flip, twist or swap has no place of its own, so for those it is the pieces
   * that cube_hand_fix() names. */
  CubeStickerSet marked;
  CubeStickerSet impossible;     /* painted stickers of pieces that this cube cannot have */
  CubeStickerSet mirrored;       /* those of them on corners with real colours in mirror order */
  CubeStickerSet duplicate;      /* painted stickers of pieces that occur more than once */
  int count[CUBE_N_COLOURS + 1]; /* by CubeColour, the unpainted included */
} CubeCheck;

/* Quick enough for every key press. */
CubeCheck cube_check (const CubeStickers *stickers);
/* The same as a fault of NONE, and quicker. */
gboolean cube_is_solvable (const CubeStickers *stickers);
/* Whether the centres are those of the usual cube, held in some way. */
gboolean cube_has_usual_scheme (const CubeStickers *stickers);

/* The error code, such as "twisted-corner": "format" for UNPAINTED, NULL for NONE. */
const char *cube_fault_code (CubeFault fault);
/* Whether the pieces are all there, and the fault is a flip, a twist or a swap. */
gboolean cube_fault_is_assembly (CubeFault fault);
