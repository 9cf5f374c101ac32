/* The usual ways in which a hand gets one move wrong. */
#pragma once

#include "solver/cube/move.h"

typedef enum {
  CUBE_SLIP_BACKWARDS,
  CUBE_SLIP_SKIPPED,
  CUBE_SLIP_DOUBLED,
  CUBE_SLIP_HALVED, /* a quarter turn where a half turn was asked for */
  CUBE_SLIP_OPPOSITE_SIDE,
  CUBE_SLIP_OTHER_SIDE, /* any other face turn; too many for cube_slips_of_move() to list */
} CubeSlipKind;

typedef struct {
  CubeSlipKind kind;
  CubeMove made; /* in place of the right move; when skipped, the right move itself */
  CubeStickers cube;
} CubeSlip;

enum {
  CUBE_MAX_SLIPS = 5,
};

/* What can have become of the cube `before` when `move` was asked for, likeliest first. The cubes
 * differ from each other and from the right one. Returns how many there are. */
guint cube_slips_of_move (const CubeStickers *before, CubeMove move,
                          CubeSlip slips[CUBE_MAX_SLIPS]);
