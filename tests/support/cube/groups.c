#include "support/cube/groups.h"

#include <string.h>

/* Each edge's sticker on U or D, or else on F or B; and its other sticker. */
static const int edges[12][2] = {
  { 1, 46 },  { 3, 37 },  { 5, 10 },  { 7, 19 },  { 28, 25 }, { 30, 43 },
  { 32, 16 }, { 34, 52 }, { 21, 41 }, { 23, 12 }, { 48, 14 }, { 50, 39 },
};

/* 0 for the colours of U and D, 1 for R and L, 2 for F and B. */
static int
pair_of (const TestCube *cube, int sticker)
{
  int face = 0;

  while (cube->letters[9 * face + 4] != cube->letters[sticker])
    face++;
  return face % 3;
}

gboolean
test_cube_edges_are_oriented (TestCube cube)
{
  for (int i = 0; i < 12; i++)
    if (pair_of (&cube, edges[i][0]) == 1 || pair_of (&cube, edges[i][1]) == 0)
      return FALSE;
  return TRUE;
}

gboolean
test_cube_is_oriented_on (TestCube cube, CubeAxis axis)
{
  static const char *const raise[] = { "z", "", "x" };

  cube = test_cube_after (cube, raise[axis]);
  for (int i = 0; i < 9; i++)
    if (pair_of (&cube, i) != 0 || pair_of (&cube, 27 + i) != 0)
      return FALSE;
  return test_cube_edges_are_oriented (cube);
}

gboolean
test_cube_has_opposite_colours (TestCube cube)
{
  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if (pair_of (&cube, i) != i / 9 % 3)
      return FALSE;
  return TRUE;
}

TestCube
test_cube_after_stage (const CubeSolution *solution, CubeStage stage)
{
  guint n_moves = 0;

  for (guint i = 0; i < solution->steps->len; i++)
    if (cube_solution_step (solution, i)->stage <= stage)
      n_moves += cube_solution_step (solution, i)->n_moves;
  return test_cube_along (solution, n_moves);
}

void
test_cube_assert_stage_uses (const CubeSolution *solution, CubeStage stage, const char *names)
{
  for (guint i = 0; i < solution->moves->len; i++)
    if (cube_solution_step (solution, cube_solution_step_of_move (solution, i))->stage == stage) {
      g_autofree char *name =
        g_strconcat (" ", cube_move_name (cube_solution_moves (solution)[i]), " ", NULL);

      g_assert_nonnull (strstr (names, name));
    }
}
