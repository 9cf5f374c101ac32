/* Random moves favour some states over others. So draw the state, and find moves that lead to it:
 * they are the solution of its inverse. */
#include "solver/cube/search/scramble.h"

#include "solver/cube/method.h"

GArray *
cube_scramble_to (const CubePieces *state, const SolverWatch *watch)
{
  CubePieces inverse = cube_pieces_invert (state);
  CubeStickers cube = cube_pieces_to_stickers (&inverse, NULL);
  CubeSolveOptions options = { .watch = watch };
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_TWO_PHASE, &cube, &options);

  return outcome.solution != NULL ? g_array_ref (outcome.solution->moves) : NULL;
}
