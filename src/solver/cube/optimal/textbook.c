/* Iterative deepening with a distance table (Korf's IDA*), as a textbook has it.
 *
 * Try every sequence of 0 moves, then of 1, then of 2: the first that solves the cube is a
 * shortest. A table gives the moves that a part of the job takes, and the whole takes no fewer. So
 * a sequence is given up as soon as some part needs more moves than are left.
 *
 * Invariant: when a length is tried, no shorter solution exists. */
#include "solver/cube/optimal/textbook.h"

/* The parts are phase 1 of two-phase, on each of the three axes. */
static gboolean
needs_more_than (const CubeTwoPhaseTables *tables, const CubePieces *cube, int n_moves)
{
  for (int axis = 0; axis < CUBE_N_AXES; axis++) {
    const CubePieces raised = cube_symmetry_apply (cube_symmetry_raising (axis), cube);

    if (cube_phase_one_distance (&tables->one, cube_coordinate_twist (&raised),
                                 cube_coordinate_flip (&raised),
                                 cube_coordinate_slice (&raised)) > n_moves)
      return TRUE;
  }
  return FALSE;
}

static gboolean
search (const CubeTwoPhaseTables *tables, const CubePieces *cube, int previous, int n_left,
        guint8 *moves)
{
  const CubePieces solved = cube_pieces_solved ();

  if (n_left == 0)
    return cube_pieces_equal (cube, &solved);
  if (needs_more_than (tables, cube, n_left))
    return FALSE;

  for (CubeTurns turns = cube_turns_after (previous); turns != 0;) {
    const int move = cube_turns_take (&turns);
    const CubePieces turned = cube_pieces_multiply (cube, cube_pieces_of_move (move));

    *moves = move;
    if (search (tables, &turned, move, n_left - 1, moves + 1))
      return TRUE;
  }
  return FALSE;
}

int
cube_textbook_solve (const CubeTwoPhaseTables *tables, const CubePieces *cube, guint8 *moves)
{
  int length = 0;

  while (!search (tables, cube, CUBE_NO_TURN, length, moves))
    length++;
  return length;
}
