#include <string.h>

#include "solver/cube/entry/holding.h"
#include "solver/cube/human/lost.h"
#include "solver/cube/method.h"
#include "support/cube/scrambled.h"

/* The cube of someone at `position` who, some moves back, left one out or made another. */
static CubeStickers
slipped (GRand *random, const CubeSolution *solution, int position)
{
  const int at = g_rand_int_range (random, MAX (0, position - CUBE_LOST_REACH), position);
  const CubeMove *moves = cube_solution_moves (solution);
  CubeStickers cube = cube_solution_state (solution, at);
  CubeSlip slips[CUBE_MAX_SLIPS];
  const int n_slips = (int) cube_slips_of_move (&cube, moves[at], slips);
  const int choice = g_rand_int_range (random, 0, n_slips + 1);

  if (choice < n_slips)
    cube = slips[choice].cube;
  else
    cube_move_apply (cube_move_from_index (g_rand_int_range (random, 0, CUBE_N_FACE_MOVES)), &cube);
  cube_moves_apply (moves + at + 1, position - at - 1, &cube);
  return cube;
}

/* Returns how many faces it took. */
static int
find_place (const CubeSolution *solution, int position, CubeStickers real)
{
  const CubeStickers shown = cube_solution_state (solution, position);
  g_autoptr (GArray) guesses = cube_guesses_new (solution, position);
  CubeStickers known;
  int n_faces = 0;

  memset (&known, CUBE_COLOUR_UNPAINTED, sizeof known);
  cube_hold (&real, shown.colour[cube_face_centre (CUBE_FACE_U)],
             shown.colour[cube_face_centre (CUBE_FACE_F)]);
  for (; guesses->len > 1; n_faces++) {
    g_autoptr (GArray) before = guesses;
    const int first = cube_guesses_best_face (before, &known) * CUBE_FACE_STICKERS;

    memcpy (&known.colour[first], &real.colour[first], CUBE_FACE_STICKERS);
    guesses = cube_guesses_matching (before, &known);
  }
  g_assert_cmpuint (guesses->len, ==, 1);

  const CubeGuess *guess = &g_array_index (guesses, CubeGuess, 0);
  g_assert_true (cube_stickers_equal (&guess->seen, &real));
  if (guess->has_slip) {
    g_autoptr (CubeSolution) way = cube_guess_way_back (guess, solution);

    g_assert_true (cube_solution_solves (way));
  }
  return n_faces;
}

static void
test_slip_is_found (gconstpointer id)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (16);
  const int n_cubes = g_test_slow () ? 1000 : 40;
  int by_two = 0;
  CubeMethodId method;

  g_assert_true (cube_method_from_id (id, &method));
  for (int i = 0; i < n_cubes; i++) {
    const CubeStickers cube = test_scrambled (random);
    g_auto (CubeOutcome) outcome = cube_solve (method, &cube, NULL);
    const int position = g_rand_int_range (random, 1, (int) outcome.solution->moves->len + 1);

    by_two +=
      find_place (outcome.solution, position, slipped (random, outcome.solution, position)) <= 2;
    find_place (outcome.solution, position,
                cube_solution_state (outcome.solution, g_rand_int_range (random, 0, position)));
  }
  g_test_message ("%d of %d from at most two faces", by_two, n_cubes);
  g_assert_cmpint (100 * by_two, >=, (g_test_slow () ? 95 : 90) * n_cubes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/cube/lost/layers", "layers", test_slip_is_found);
  g_test_add_data_func ("/cube/lost/cfop", "cfop", test_slip_is_found);
  g_test_add_data_func ("/cube/lost/two-phase", "two-phase", test_slip_is_found);
  return g_test_run ();
}
