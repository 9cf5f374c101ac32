#include "solver/cube/search/thistlethwaite.h"
#include "support/cube/groups.h"
#include "support/cube/samples.h"

static void
test_tables (void)
{
  static const int depths[] = { 7, 10, 13, 15 };
  double mean = 0;

  for (int phase = 0; phase < CUBE_THISTLETHWAITE_PHASES; phase++) {
    gsize n = 0;
    const guint8 *distances = cube_thistlethwaite_distances (phase, &n);
    guint64 sum = 0;
    int deepest = 0;

    for (gsize i = 0; i < n; i++) {
      deepest = MAX (deepest, distances[i]);
      sum += distances[i];
    }
    g_assert_cmpuint (n, ==, cube_thistlethwaite_cases[phase]);
    g_assert_cmpint (deepest, ==, depths[phase]);
    mean += (double) sum / (double) n;
  }
  g_test_message ("mean depth %.4f", mean);
  g_assert_cmpfloat_with_epsilon (mean, 31.35, 0.005);
}

static guint
check_solution (const CubeStickers *cube)
{
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_THISTLETHWAITE, cube, NULL);
  const CubeSolution *solution = outcome.solution;

  test_cube_assert_solves (solution);
  g_assert_true (
    test_cube_edges_are_oriented (test_cube_after_stage (solution, CUBE_STAGE_PHASE_1)));
  g_assert_true (
    test_cube_is_oriented_on (test_cube_after_stage (solution, CUBE_STAGE_PHASE_2), CUBE_AXIS_Y));
  g_assert_true (
    test_cube_has_opposite_colours (test_cube_after_stage (solution, CUBE_STAGE_PHASE_3)));
  test_cube_assert_stage_uses (solution, CUBE_STAGE_PHASE_2,
                               " U U' D D' R R' L L' U2 R2 F2 D2 L2 B2 ");
  test_cube_assert_stage_uses (solution, CUBE_STAGE_PHASE_3, " U U' D D' U2 R2 F2 D2 L2 B2 ");
  test_cube_assert_stage_uses (solution, CUBE_STAGE_PHASE_4, " U2 R2 F2 D2 L2 B2 ");
  for (guint i = 1; i < solution->moves->len; i++)
    g_assert_cmpint (cube_move_face (cube_solution_moves (solution)[i - 1]), !=,
                     cube_move_face (cube_solution_moves (solution)[i]));
  g_assert_cmpuint (solution->moves->len, <=, 45);
  return solution->moves->len;
}

static void
test_every_phase_reaches_its_goal (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  int n = g_test_slow () ? 10000 : 1000;
  double total = 0;

  for (int i = 0; i < n; i++) {
    CubeStickers cube = test_cube_random (random);

    total += check_solution (&cube);
  }
  g_test_message ("mean length %.3f", total / n);
  g_assert_cmpfloat (total / n, <=, 32);
}

/* These skip phases, so moves are joined across the gaps. */
static void
test_near_cubes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int i = 0; i < (g_test_slow () ? 20000 : 1000); i++) {
    CubeStickers cube = test_cube_near (random, i % 5);
    guint length = check_solution (&cube);

    if (i % 5 <= 1)
      g_assert_cmpuint (length, ==, i % 5);
  }
}

static void
test_only_what_matters_is_lit (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  CubeStickers cube = test_cube_random (random);
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_THISTLETHWAITE, &cube, NULL);
  static const int lit[] = { 6 + 24, 6 + 16 + 8, 54, 54 };

  g_assert_cmpuint (outcome.solution->steps->len, ==, G_N_ELEMENTS (lit));
  for (guint i = 0; i < G_N_ELEMENTS (lit); i++)
    g_assert_cmpint (__builtin_popcountll (cube_solution_step (outcome.solution, i)->matters), ==,
                     lit[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/thistlethwaite/tables", test_tables);
  g_test_add_func ("/cube/thistlethwaite/goals", test_every_phase_reaches_its_goal);
  g_test_add_func ("/cube/thistlethwaite/near", test_near_cubes);
  g_test_add_func ("/cube/thistlethwaite/matters", test_only_what_matters_is_lit);
  return g_test_run ();
}
