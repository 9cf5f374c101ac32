#include "solver/cube/goal.h"

#include "solver/cube/pieces.h"

CubeStickers
cube_relative_to_goal (const CubeStickers *cube, const CubeStickers *goal)
{
  CubePieces from = cube_pieces_solved (), to = from;

  cube_pieces_from_stickers (cube, &from);
  cube_pieces_from_stickers (goal, &to);

  const CubePieces undone = cube_pieces_invert (&to);
  const CubePieces relative = cube_pieces_multiply (&undone, &from);
  return cube_pieces_to_stickers (&relative, cube);
}

/* Adds to the last step a turn of the whole cube, if one brings back that face's centre. */
static void
restore_centre (CubeSolution *solution, CubeAxis axis, CubeFace face)
{
  const int centre = cube_face_centre (face);
  const CubeStickers end = cube_solution_state (solution, solution->moves->len);

  for (int turns = 1; turns <= 3 && end.colour[centre] != solution->start.colour[centre]; turns++) {
    const CubeMove move = { axis, CUBE_LAYER_ALL, turns };
    CubeStickers turned = end;

    cube_move_apply (move, &turned);
    if (turned.colour[centre] == solution->start.colour[centre]) {
      g_array_append_val (solution->moves, move);
      g_array_index (solution->steps, CubeStep, solution->steps->len - 1).n_moves++;
    }
  }
}

void
cube_solution_rebase (CubeSolution *solution, const CubeStickers *start)
{
  solution->start = *start;
  for (guint i = 0; i < solution->steps->len; i++) {
    CubeStep *step = &g_array_index (solution->steps, CubeStep, i);

    *step = (CubeStep){ step->stage, step->first_move, step->n_moves };
  }
  restore_centre (solution, CUBE_AXIS_X, CUBE_FACE_U);
  restore_centre (solution, CUBE_AXIS_Z, CUBE_FACE_U);
  restore_centre (solution, CUBE_AXIS_Y, CUBE_FACE_F);
}

CubeSolution *
cube_solution_of_moves (const CubeStickers *start, const GArray *moves)
{
  CubeSolution *solution = cube_solution_new (CUBE_METHOD_TWO_PHASE, start);

  cube_solution_add_step (solution, (CubeStep){ CUBE_STAGE_PHASE_1 },
                          (const CubeMove *) moves->data, moves->len);
  return solution;
}
