#include "model/cube/tri-cube-model.h"
#include "words/cube/proof.h"

#include <string.h>

static TriCubeModel *
start_proving (const char *moves)
{
  TriCubeModel *cube = g_object_new (TRI_TYPE_CUBE_MODEL, NULL);
  g_autoptr (GBytes) text = g_bytes_new_static (moves, strlen (moves));

  g_assert_true (tri_puzzle_model_read_text (TRI_PUZZLE_MODEL (cube), text, NULL));
  tri_cube_model_set_method (cube, CUBE_METHOD_OPTIMAL);
  tri_puzzle_model_solve (TRI_PUZZLE_MODEL (cube));
  return cube;
}

static void
finish (TriCubeModel *cube)
{
  g_assert_finalize_object (cube);
  tri_worker_wait_for_all ();
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_ends_in_a_proof (void)
{
  TriCubeModel *cube = start_proving ("R U2 F' L D B2 R' F U' L2 B D'");
  TriPuzzleModel *model = TRI_PUZZLE_MODEL (cube);

  while (tri_worker_get_running (tri_puzzle_model_get_worker (model)))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (tri_puzzle_model_get_narration (model)->aside, ==,
                   "It takes 12 moves, the fewest possible.");
  g_assert_false (tri_cube_model_stop_search (cube));
  finish (cube);
}

static void
test_stops_with_the_best_in_hand (void)
{
  TriCubeModel *cube = start_proving ("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
  TriPuzzleModel *model = TRI_PUZZLE_MODEL (cube);
  const CubeStatus *status = tri_cube_model_get_status (cube);
  guint proved;

  while (status->proof.at_least < 13)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (
    g_str_has_prefix (tri_puzzle_model_get_narration (model)->heading, "No fewer than 1"));

  g_assert_true (tri_cube_model_stop_search (cube));
  proved = status->proof.at_least;
  g_assert_true (cube_solution_solves (status->state.solution));
  g_assert_false (status->state.solution->shortest);
  g_assert_nonnull (strstr (tri_puzzle_model_get_narration (model)->aside, "fewer than 1"));
  g_assert_cmpstr (tri_puzzle_model_get_narration (model)->links[1].action, ==, "cube.search-on");

  tri_cube_model_search_on (cube);
  g_assert_cmpstr (tri_puzzle_model_get_narration (model)->next.action, ==, "cube.stop-search");
  while (status->proof.best_length == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (status->proof.at_least, ==, proved);

  tri_cube_model_set_mode (cube, CUBE_MODE_TURN);
  g_assert_false (tri_worker_get_running (tri_puzzle_model_get_worker (model)));
  tri_cube_model_set_mode (cube, CUBE_MODE_FOLLOW);
  g_assert_cmpstr (tri_puzzle_model_get_narration (model)->links[1].action, ==, "cube.search-on");
  finish (cube);
}

static void
test_time_left (void)
{
  static const struct {
    double seconds;
    const char *start;
  } cases[] = {
    { 0, "Working out" },        { 59, "Less than a minute" }, { 61, "About 2 minutes" },
    { 660, "About 15 minutes" }, { 7000, "About 2 hours" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *words = cube_time_left_words (&(CubeProof){ 17, 19, cases[i].seconds });

    g_assert_true (g_str_has_prefix (words, cases[i].start));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/proving/ends-in-a-proof", test_ends_in_a_proof);
  g_test_add_func ("/cube/proving/stops", test_stops_with_the_best_in_hand);
  g_test_add_func ("/cube/proving/time-left", test_time_left);
  return g_test_run ();
}
