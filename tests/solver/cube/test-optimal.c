#include "io/cube/table-cache.h"
#include "solver/cube/optimal/iteration.h"
#include "solver/cube/optimal/textbook.h"
#include "support/cube/samples.h"
#include "support/data.h"

#include <string.h>

#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

static CubePieces
pieces_of (const CubeStickers *cube)
{
  CubePieces pieces;

  g_assert_true (cube_pieces_from_stickers (cube, &pieces));
  return pieces;
}

static void
assert_moves_solve (CubePieces cube, const guint8 *moves, int length)
{
  const CubePieces solved = cube_pieces_solved ();

  for (int i = 0; i < length; i++)
    cube_pieces_turn (&cube, moves[i]);
  g_assert_true (cube_pieces_equal (&cube, &solved));
}

static CubePieces
walk (GRand *random, int length, CubeTurns allowed)
{
  CubePieces cube = cube_pieces_solved ();

  for (int last = CUBE_NO_TURN; length > 0;) {
    int move = g_rand_int_range (random, 0, CUBE_N_FACE_MOVES);

    if ((cube_turns_after (last) & allowed) >> move & 1) {
      cube_pieces_turn (&cube, last = move);
      length--;
    }
  }
  return cube;
}

static guint
shortest_length (const CubeStickers *cube)
{
  g_auto (CubeOutcome) outcome = cube_solve (CUBE_METHOD_OPTIMAL, cube, NULL);

  test_cube_assert_solves (outcome.solution);
  g_assert_true (outcome.solution->shortest);
  return outcome.solution->moves->len;
}

static void
test_views_are_the_coordinates (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const CubeViewTables *tables = cube_view_tables ();
  CubePieces cube = cube_pieces_random (random);
  CubeCubies cubies = cube_cubies_of (&cube);
  CubeViews views = cube_views_of (&cube);

  for (int i = 0; i < 500; i++) {
    const int move = g_rand_int_range (random, 0, CUBE_N_FACE_MOVES);

    views = cube_views_turn (views, &cubies, &tables->turn[move]);
    cubies = cube_cubies_turn (&cubies, &tables->turn[move]);
    cube_pieces_turn (&cube, move);
    if (i % 3 == 0) {
      views = cube_views_invert (views);
      cubies = cube_cubies_invert (&cubies);
      cube = cube_pieces_invert (&cube);
    }
    for (int view = 0; view < CUBE_N_VIEWS; view++) {
      const CubePieces seen = view < CUBE_N_AXES ? cube : cube_pieces_invert (&cube);
      const CubePieces raised =
        cube_symmetry_apply (cube_symmetry_raising (cube_view_axis (view)), &seen);

      g_assert_cmpint (views.twist[view], ==, cube_coordinate_twist (&raised));
      g_assert_cmpint (views.flip[view], ==, cube_coordinate_flip (&raised));
      g_assert_cmpint (tables->places[views.slice[view]], ==, cube_coordinate_slice (&raised));
    }
  }
}

static gboolean
holds (const CubePruningTable *table, const CubePieces *cube)
{
  const CubeViews views = cube_views_of (cube);
  const guint32 bit = cube_pruning_table_bit (table, &views, 0);

  return (table->words[bit / 64] >> bit % 64 & 1) != 0;
}

static void
test_small_table_is_one_move_beyond_two_phase (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const CubePhaseOneTable *table = &cube_two_phase_tables (NULL)->one;
  const CubePruningTable *small = cube_pruning_table_small (NULL);

  for (int i = 0; i < 5000; i++) {
    const CubePieces cube = i % 2 ? cube_pieces_random (random) : walk (random, i % 14, ~0U);
    gboolean has_near_neighbour = FALSE;

    for (int move = 0; move < CUBE_N_FACE_MOVES; move++)
      has_near_neighbour |=
        cube_phase_one_distance (table, table->twist[cube_coordinate_twist (&cube)][move],
                                 table->flip[cube_coordinate_flip (&cube)][move],
                                 table->slice[cube_coordinate_slice (&cube)][move]) < small->depth;
    g_assert_cmpint (holds (small, &cube), ==, has_near_neighbour);
  }
}

/* From length 0 on, as the method does. */
static int
fast_length (const CubeIterationSetup *setup, const CubePieces *cube, guint8 *moves)
{
  guint64 positions = 0;
  int length = 0;

  while (cube_iteration_search (setup, cube, length, moves, &positions) == CUBE_RESULT_TOO_FAR)
    length++;
  assert_moves_solve (*cube, moves, length);
  return length;
}

static void
test_agrees_with_the_textbook (void)
{
  static const CubeTurns kinds[] = { CUBE_TURNS_ALL, CUBE_TURNS_KEEPING_FLIP, 0000077 };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  const CubeIterationSetup setup = { cube_two_phase_tables (NULL),
                                     cube_pruning_table_small (NULL) };

  for (int i = 0; i < (g_test_slow () ? 330 : 11); i++) {
    const CubePieces cube = walk (random, i % 11, kinds[i % G_N_ELEMENTS (kinds)]);
    guint8 moves[CUBE_GODS_NUMBER];
    const int length = cube_textbook_solve (setup.tables, &cube, moves);

    assert_moves_solve (cube, moves, length);
    g_assert_cmpint (fast_length (&setup, &cube, moves), ==, length);
  }
}

/* A cube made by so many moves has a solution that long, and mostly only the one. So any move that
 * is pruned wrongly shows. */
static void
assert_loses_no_solution (const CubeIterationSetup *setup, int n_cubes)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < n_cubes; i++) {
    const int length = 11 + i % 3;
    const CubePieces cube = walk (random, length, CUBE_TURNS_ALL);
    guint8 moves[CUBE_GODS_NUMBER];

    g_assert_cmpint (fast_length (setup, &cube, moves), <=, length);
  }
}

static void
test_loses_no_solution (void)
{
  assert_loses_no_solution (&(CubeIterationSetup){ cube_two_phase_tables (NULL) }, 30);
  assert_loses_no_solution (
    &(CubeIterationSetup){ cube_two_phase_tables (NULL), cube_pruning_table_small (NULL) }, 60);
}

static void
test_large_table (void)
{
  if (!g_test_slow ()) {
    g_test_skip ("It builds 441 MB");
    return;
  }

  g_autofree CubePruningTable *large = g_malloc0 (CUBE_PRUNING_SIZE (CUBE_PRUNING_LARGE));
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  g_assert_true (cube_pruning_table_build (large, CUBE_PRUNING_LARGE, NULL));
  for (int i = 0; i < 1000000; i++) {
    const CubePieces cube = walk (random, i % (large->depth + 1), CUBE_TURNS_ALL);

    g_assert_true (holds (large, &cube));
  }
  assert_loses_no_solution (
    &(CubeIterationSetup){ cube_two_phase_tables (NULL), cube_pruning_table_small (NULL), large },
    1000);
}

static void
test_symmetric_cubes (void)
{
  static const char *const patterns[] = {
    "U2 D2 F2 B2 L2 R2", "U D' R L' F B' U D'", "R2 L2 U D' F2 B2 U D'", "D", "B2", "L R'", "D' U2",
    "R2 U2 R2 U2 R2 U2",
  };
  const CubeIterationSetup setup = { cube_two_phase_tables (NULL) };

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++) {
    const CubeStickers cube = test_cube_scrambled (patterns[i]);
    const CubePieces pieces = pieces_of (&cube);
    guint8 moves[CUBE_GODS_NUMBER];

    g_assert_cmpint (fast_length (&setup, &pieces, moves), ==, shortest_length (&cube));
  }
}

static void
test_threads_do_not_change_the_answer (void)
{
  const CubeStickers cube = test_cube_scrambled ("R U2 F' L D B2 R' F U' L2 B D' R2 U");
  const CubePieces pieces = pieces_of (&cube);
  CubeIterationSetup setup = { cube_two_phase_tables (NULL), cube_pruning_table_small (NULL),
                               .n_threads = 1 };
  guint8 alone[CUBE_GODS_NUMBER], together[CUBE_GODS_NUMBER];

  g_assert_cmpint (fast_length (&setup, &pieces, alone), ==, 14);
  setup.n_threads = 5;
  g_assert_cmpint (fast_length (&setup, &pieces, together), ==, 14);
  g_assert_cmpmem (alone, 14, together, 14);
}

static void
test_known_lengths (void)
{
  g_auto (GStrv) rows = test_public_lines ("cube/known-optimal.tsv");

  for (int i = 0; rows != NULL && rows[i] != NULL; i++) {
    CubeStickers cube = test_cube_to_stickers (test_cube_new (rows[i]));
    guint known = g_ascii_strtoull (rows[i] + CUBE_N_STICKERS, NULL, 10);

    if (known <= (g_test_slow () ? 16 : 13))
      g_assert_cmpuint (shortest_length (&cube), ==, known);
  }
}

static void
follow_proof (const CubeProof *proof, gpointer data)
{
  CubeProof *last = data;

  g_assert_cmpuint (proof->at_least, >=, last->at_least);
  g_assert_cmpuint (proof->at_least, <=, proof->best_length);
  g_assert_cmpuint (proof->best_length, <=, last->best_length);
  *last = *proof;
}

static gboolean
has_reached_16 (gpointer data)
{
  return ((const CubeProof *) data)->at_least >= 16;
}

static void
test_stopping_early (void)
{
  const CubeStickers cube = test_cube_scrambled (SUPERFLIP);
  CubeProof last = { .best_length = G_MAXUINT };
  const SolverWatch watch = { has_reached_16, NULL, &last };
  const CubeOutcome cancelled =
    cube_solve (CUBE_METHOD_OPTIMAL, &cube,
                &(CubeSolveOptions){ .watch = &watch, .on_proof = follow_proof, .data = &last });
  const CubeOutcome late =
    cube_solve (CUBE_METHOD_OPTIMAL, &cube, &(CubeSolveOptions){ .time_limit = 0.02 });
  const CubeOutcome bounded =
    cube_solve (CUBE_METHOD_OPTIMAL, &cube, &(CubeSolveOptions){ .max_moves = 12 });

  g_assert_cmpint (cancelled.result, ==, CUBE_RESULT_CANCELLED);
  g_assert_cmpuint (last.at_least, ==, 16);
  g_assert_cmpint (late.result, ==, CUBE_RESULT_TOO_FAR);
  g_assert_cmpuint (late.at_least, <, 20);
  g_assert_cmpuint (late.best_length, >=, 20);
  g_assert_cmpint (bounded.result, ==, CUBE_RESULT_TOO_FAR);
  g_assert_cmpuint (bounded.at_least, ==, 13);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  table_cache_install ();
  g_test_add_func ("/cube/optimal/views", test_views_are_the_coordinates);
  g_test_add_func ("/cube/optimal/small-table", test_small_table_is_one_move_beyond_two_phase);
  g_test_add_func ("/cube/optimal/large-table", test_large_table);
  g_test_add_func ("/cube/optimal/textbook", test_agrees_with_the_textbook);
  g_test_add_func ("/cube/optimal/loses-no-solution", test_loses_no_solution);
  g_test_add_func ("/cube/optimal/symmetric", test_symmetric_cubes);
  g_test_add_func ("/cube/optimal/threads", test_threads_do_not_change_the_answer);
  g_test_add_func ("/cube/optimal/known-lengths", test_known_lengths);
  g_test_add_func ("/cube/optimal/stopping-early", test_stopping_early);
  return g_test_run ();
}
