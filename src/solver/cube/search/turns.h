/* Sets of face turns: bit n stands for the move whose cube_move_index() is n. */
#pragma once

#include "solver/cube/move.h"

typedef guint32 CubeTurns;

/* Three bits a face, so one octal digit: B L D F R U. */
enum {
  CUBE_TURNS_ALL = 0777777,
  CUBE_TURNS_KEEPING_FLIP = 0277277,  /* U, D, R, L, F2, B2 */
  CUBE_TURNS_KEEPING_TWIST = 0227227, /* U, D, R2, L2, F2, B2 */
  CUBE_TURNS_HALF = 0222222,
  CUBE_TURNS_CLOCKWISE = 0111111,
};

/* Stands for the move before the first. */
enum {
  CUBE_NO_TURN = CUBE_N_FACE_MOVES,
};

/* What is worth trying after a move: never the same face again, and of two opposite faces, which
 * commute, only one order. */
static inline CubeTurns
cube_turns_after (int move)
{
  static const CubeTurns after[] = {
    0777770, 0777707, 0777077, 0770770, 0707707, 0077077, 0777777
  };

  return after[move / 3];
}

/* Removes the lowest move from a set that is not empty, and returns it. */
static inline int
cube_turns_take (CubeTurns *turns)
{
  int move = __builtin_ctz (*turns);

  *turns &= *turns - 1;
  return move;
}

static inline int
cube_turn_inverse (int move)
{
  return move + 2 - 2 * (move % 3);
}
