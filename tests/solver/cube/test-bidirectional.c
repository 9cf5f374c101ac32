#include "solver/cube/method.h"
#include "solver/cube/search/bidirectional.h"
#include "solver/cube/search/packed.h"
#include "support/cube/samples.h"
#include "support/data.h"

#define FAR "R U2 F' L D B2 R' F U' L2 B D' R2 U F2 L' B U R"

static void
keep_frontiers (const CubeFrontiers *frontiers, gpointer data)
{
  CubeFrontiers *last = data;

  g_assert_cmpuint (frontiers->one_sided, >=, last->one_sided);
  *last = *frontiers;
}

static void
test_frontiers_have_the_known_sizes (void)
{
  int depth = g_test_slow () ? 6 : 5;
  CubeStickers cube = test_cube_scrambled (FAR);
  CubeFrontiers last = { 0 };
  CubeSolveOptions options = { .max_moves = 2 * depth,
                               .on_frontiers = keep_frontiers,
                               .data = &last };
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_BIDIRECTIONAL, &cube, &options);
  guint64 total = 0;

  g_assert_cmpint (outcome.result, ==, CUBE_RESULT_TOO_FAR);
  g_assert_cmpuint (outcome.at_least, ==, 2 * depth + 1);
  for (int i = 0; i <= depth; i++) {
    g_assert_cmpuint (last.forward.states[i], ==, cube_states_at_distance[i]);
    g_assert_cmpuint (last.backward.states[i], ==, cube_states_at_distance[i]);
    total += 2 * cube_states_at_distance[i];
  }
  g_assert_cmpuint (outcome.positions, ==, total);
  g_assert_cmpuint (last.one_sided, >, 1000 * total);
}

/* One layer more than the solver ever needs, and 2.2 GB. */
static void
test_states_at_distance_seven (void)
{
  CubePieces solved = cube_pieces_solved ();
  CubePacked start = cube_packed_from_pieces (&solved);
  g_autoptr (GArray) queue = NULL;
  CubePackedSet seen = { 0 };
  guint head = 0;

  if (!g_test_slow ()) {
    g_test_skip ("Only with -m slow");
    return;
  }
  queue = g_array_new (FALSE, FALSE, sizeof (CubePacked));
  g_assert_true (cube_packed_set_reserve (&seen, 110000000));
  cube_packed_set_add (&seen, start, 1);
  g_array_append_val (queue, start);
  for (int depth = 1; depth <= 7; depth++) {
    guint64 found = 0;

    for (guint end = queue->len; head < end; head++)
      for (int move = 0; move < CUBE_N_FACE_MOVES; move++) {
        CubePacked next = cube_packed_turn (g_array_index (queue, CubePacked, head), move);
        gboolean is_new = cube_packed_set_add (&seen, next, 1) == 0;

        found += is_new;
        if (is_new && depth < 7)
          g_array_append_val (queue, next);
      }
    g_assert_cmpuint (found, ==, cube_states_at_distance[depth]);
  }
  cube_packed_set_clear (&seen);
}

static guint
check_solution (const CubeStickers *cube)
{
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_BIDIRECTIONAL, cube, NULL);
  guint length;

  test_cube_assert_solves (outcome.solution);
  length = outcome.solution->moves->len;
  g_assert_true (outcome.solution->shortest);
  g_assert_cmpuint (cube_solution_stage_length (outcome.solution, CUBE_STAGE_FORWARD), ==,
                    (length + 1) / 2);
  g_assert_cmpuint (cube_solution_stage_length (outcome.solution, CUBE_STAGE_BACKWARD), ==,
                    length / 2);
  return length;
}

static void
test_short_scrambles (void)
{
  static const struct {
    const char *moves;
    guint length;
  } known[] = {
    { "", 0 },
    { "x y", 0 },
    { "F'", 1 },
    { "M", 2 },
    { "R L R", 2 },
    { "M2 E2 S2", 6 },
    { "z R U R' U R U2 R'", 7 },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (10);

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++) {
    CubeStickers cube = test_cube_scrambled (known[i].moves);

    g_assert_cmpuint (check_solution (&cube), ==, known[i].length);
  }
  for (int i = 0; i < (g_test_slow () ? 10000 : 90); i++) {
    CubeStickers cube = test_cube_near (random, i % 9);

    g_assert_cmpuint (check_solution (&cube), <=, i % 9);
  }
}

static void
test_known_lengths (void)
{
  g_auto (GStrv) rows = test_public_lines ("cube/known-optimal.tsv");

  for (int i = 0; rows != NULL && rows[i] != NULL; i++) {
    CubeStickers cube = test_cube_to_stickers (test_cube_new (rows[i]));
    guint known = g_ascii_strtoull (rows[i] + CUBE_N_STICKERS, NULL, 10);

    if (known <= (g_test_slow () ? CUBE_BIDIRECTIONAL_REACH : 9))
      g_assert_cmpuint (check_solution (&cube), ==, known);
  }
}

static void
test_stopping_early (void)
{
  CubeStickers cube = test_cube_scrambled (FAR);
  int patience = 2;
  SolverWatch watch = test_watch_with_patience (&patience);
  g_auto (CubeOutcome) cancelled =
    cube_solve (CUBE_METHOD_BIDIRECTIONAL, &cube, &(CubeSolveOptions){ .watch = &watch });
  g_auto (CubeOutcome) late =
    cube_solve (CUBE_METHOD_BIDIRECTIONAL, &cube, &(CubeSolveOptions){ .time_limit = 1e-9 });

  g_assert_cmpint (cancelled.result, ==, CUBE_RESULT_CANCELLED);
  g_assert_cmpint (late.result, ==, CUBE_RESULT_TOO_FAR);
  g_assert_cmpuint (late.at_least, <, CUBE_BIDIRECTIONAL_REACH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/bidirectional/frontiers", test_frontiers_have_the_known_sizes);
  g_test_add_func ("/cube/bidirectional/distance-seven", test_states_at_distance_seven);
  g_test_add_func ("/cube/bidirectional/short", test_short_scrambles);
  g_test_add_func ("/cube/bidirectional/known-lengths", test_known_lengths);
  g_test_add_func ("/cube/bidirectional/stopping", test_stopping_early);
  return g_test_run ();
}
