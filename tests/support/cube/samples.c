#include "support/cube/samples.h"

#include "solver/cube/pieces.h"

static gboolean
has_lost_patience (gpointer data)
{
  int *patience = data;

  return --*patience < 0;
}

CubeStickers
test_cube_random (GRand *random)
{
  static const char *const holds[] = { "", "x", "y", "z'", "x2 y" };
  CubeStickers centres =
    test_cube_scrambled (holds[g_rand_int_range (random, 0, G_N_ELEMENTS (holds))]);
  CubePieces pieces = cube_pieces_random (random);

  return cube_pieces_to_stickers (&pieces, &centres);
}

CubeStickers
test_cube_near (GRand *random, int n_moves)
{
  TestCube cube = test_cube_new (TEST_CUBE_SOLVED);
  int face = g_rand_int_range (random, 0, 6);

  for (int i = 0; i < n_moves; i++) {
    face = (face + g_rand_int_range (random, 1, 6)) % 6;
    cube = test_cube_after (
      cube, (const char[]){ "URFDLB"[face], " 2'"[g_rand_int_range (random, 0, 3)], '\0' });
  }
  return test_cube_to_stickers (cube);
}

CubeStickers
test_cube_scrambled (const char *moves)
{
  return test_cube_to_stickers (test_cube_from_moves (moves));
}

SolverWatch
test_watch_with_patience (int *patience)
{
  return (SolverWatch){ has_lost_patience, NULL, patience };
}
