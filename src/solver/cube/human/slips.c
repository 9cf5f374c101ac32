#include "solver/cube/human/slips.h"

static CubeMove
with_turns (CubeMove move, int turns)
{
  move.turns = turns;
  return move;
}

/* The same turn, as seen from outside, of the side across the cube. */
static CubeMove
on_opposite_side (CubeMove move)
{
  return cube_move_make (cube_move_kind (move), cube_face_opposite (cube_move_face (move)),
                         cube_move_face_turns (move));
}

guint
cube_slips_of_move (const CubeStickers *before, CubeMove move, CubeSlip slips[CUBE_MAX_SLIPS])
{
  CubeMoveKind kind = cube_move_kind (move);
  gboolean half = move.turns == 2;
  guint n_slips = 0;

  if (half) {
    slips[n_slips++] = (CubeSlip){ CUBE_SLIP_HALVED, with_turns (move, 1) };
    slips[n_slips++] = (CubeSlip){ CUBE_SLIP_HALVED, with_turns (move, 3) };
    slips[n_slips++] = (CubeSlip){ CUBE_SLIP_SKIPPED, move };
  } else {
    slips[n_slips++] = (CubeSlip){ CUBE_SLIP_BACKWARDS, cube_move_inverse (move) };
    slips[n_slips++] = (CubeSlip){ CUBE_SLIP_SKIPPED, move };
    slips[n_slips++] = (CubeSlip){ CUBE_SLIP_DOUBLED, with_turns (move, 2) };
  }
  if (kind == CUBE_MOVE_FACE || kind == CUBE_MOVE_WIDE) {
    CubeMove opposite = on_opposite_side (move);

    slips[n_slips++] = (CubeSlip){ CUBE_SLIP_OPPOSITE_SIDE, opposite };
    if (!half)
      slips[n_slips++] = (CubeSlip){ CUBE_SLIP_OPPOSITE_SIDE, cube_move_inverse (opposite) };
  }

  for (guint i = 0; i < n_slips; i++) {
    slips[i].cube = *before;
    if (slips[i].kind != CUBE_SLIP_SKIPPED)
      cube_move_apply (slips[i].made, &slips[i].cube);
  }
  return n_slips;
}
