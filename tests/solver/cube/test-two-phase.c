#include "io/cube/table-cache.h"
#include "solver/cube/search/scramble.h"
#include "solver/cube/search/two-phase.h"
#include "support/cube/groups.h"
#include "support/cube/samples.h"
#include "support/data.h"

#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

static CubeOutcome
solve (const CubeStickers *cube, CubeSolveOptions options)
{
  return cube_solve (CUBE_METHOD_TWO_PHASE, cube, &options);
}

static void
assert_two_phases (const CubeSolution *solution)
{
  static const char *const phase_two[] = { " R R' L L' U2 R2 F2 D2 L2 B2 ",
                                           " U U' D D' U2 R2 F2 D2 L2 B2 ",
                                           " F F' B B' U2 R2 F2 D2 L2 B2 " };

  test_cube_assert_solves (solution);
  g_assert_true (test_cube_is_oriented_on (test_cube_after_stage (solution, CUBE_STAGE_PHASE_1),
                                           solution->axis));
  test_cube_assert_stage_uses (solution, CUBE_STAGE_PHASE_2, phase_two[solution->axis]);
}

static void
test_random_states (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int n = g_test_slow () ? 10000 : 30;
  double total = 0;

  for (int i = 0; i < n; i++) {
    CubeStickers cube = test_cube_random (random);
    g_auto (CubeOutcome) outcome = solve (&cube, (CubeSolveOptions){ 0 });

    assert_two_phases (outcome.solution);
    total += cube_solution_length (outcome.solution);
  }
  g_test_message ("mean length %.3f", total / n);
  g_assert_cmpfloat (total / n, <=, 19.8);
}

static void
test_default_answer_repeats (void)
{
  CubeStickers cube = test_cube_scrambled ("R U2 F' L D B2 R' F U' L2 B D' R2 U F2 L' B U R");
  g_auto (CubeOutcome) first = solve (&cube, (CubeSolveOptions){ 0 });
  g_auto (CubeOutcome) second = solve (&cube, (CubeSolveOptions){ .moves_only = TRUE });
  g_autofree char *first_moves = cube_solution_to_string (first.solution);
  g_autofree char *second_moves = cube_solution_to_string (second.solution);

  g_assert_cmpstr (first_moves, ==, second_moves);
  g_assert_cmpuint (first.positions, ==, second.positions);
}

/* Breadth-first search shares no table with it, and is shortest by construction. */
static void
test_near_cubes_get_the_shortest (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < (g_test_slow () ? 3000 : 90); i++) {
    CubeStickers cube = test_cube_near (random, i % 9);
    CubeSolveOptions options = { .max_moves = i % 2 == 0 ? 0 : 25, .moves_only = TRUE };
    g_auto (CubeOutcome) outcome = solve (&cube, options);
    g_auto (CubeOutcome) exact = cube_solve (CUBE_METHOD_BIDIRECTIONAL, &cube, NULL);

    test_cube_assert_solves (outcome.solution);
    g_assert_cmpuint (outcome.solution->moves->len, ==, exact.solution->moves->len);
    g_assert_true (outcome.solution->shortest);
  }
}

static void
test_known_lengths (void)
{
  g_auto (GStrv) rows = test_public_lines ("cube/known-optimal.tsv");

  for (int i = 0; rows != NULL && rows[i] != NULL; i++) {
    CubeStickers cube = test_cube_to_stickers (test_cube_new (rows[i]));
    guint known = g_ascii_strtoull (rows[i] + CUBE_N_STICKERS, NULL, 10);
    g_auto (CubeOutcome) outcome = { 0 };

    if (known > 12 && !g_test_slow ())
      continue;
    outcome = solve (&cube, (CubeSolveOptions){ 0 });
    assert_two_phases (outcome.solution);
    g_assert_cmpuint (outcome.solution->moves->len, >=, known);
    if (known <= 9 || outcome.solution->shortest)
      g_assert_cmpuint (outcome.solution->moves->len, ==, known);
  }
}

static void
test_symmetric_and_oriented_cubes (void)
{
  static const char *const scrambles[] = { SUPERFLIP, "M2 E2 S2",
                                           "U R2 D' F2 U2 L2 D B2 U' R2 D2 F2 U L2 D' B2 U" };

  for (gsize i = 0; i < G_N_ELEMENTS (scrambles); i++) {
    CubeStickers cube = test_cube_scrambled (scrambles[i]);
    g_auto (CubeOutcome) outcome = solve (&cube, (CubeSolveOptions){ 0 });

    assert_two_phases (outcome.solution);
    g_assert_cmpuint (outcome.solution->moves->len, <=, i == 0 ? 22 : 17);
  }
}

static void
test_max_moves (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = 0; i < 60; i++) {
    CubeStickers cube = test_cube_random (random);
    g_auto (CubeOutcome) outcome =
      solve (&cube, (CubeSolveOptions){ .max_moves = 20, .moves_only = TRUE });

    test_cube_assert_solves (outcome.solution);
    g_assert_cmpuint (outcome.solution->moves->len, <=, 20);
  }
}

static void
test_too_far_says_what_is_proved (void)
{
  CubeStickers superflip = test_cube_scrambled (SUPERFLIP);
  CubeStickers sune = test_cube_scrambled ("R U R' U R U2 R'");
  g_auto (CubeOutcome) near = solve (&sune, (CubeSolveOptions){ .max_moves = 6 });
  g_auto (CubeOutcome) proved = solve (&superflip, (CubeSolveOptions){ .max_moves = 10 });
  g_auto (CubeOutcome) late =
    solve (&superflip, (CubeSolveOptions){ .max_moves = 19, .time_limit = 0.02 });

  g_assert_cmpint (near.result, ==, CUBE_RESULT_TOO_FAR);
  g_assert_cmpuint (near.at_least, ==, 7);
  g_assert_cmpint (proved.result, ==, CUBE_RESULT_TOO_FAR);
  g_assert_cmpuint (proved.at_least, ==, 11);
  g_assert_cmpint (late.result, ==, CUBE_RESULT_TOO_FAR);
  g_assert_null (late.solution);
  g_assert_cmpuint (late.at_least, >, 8);
  g_assert_cmpuint (late.at_least, <, 20);
}

static void
expect_shorter (const CubeSolution *solution, gpointer data)
{
  guint *length = data;

  assert_two_phases (solution);
  g_assert_cmpuint (solution->moves->len, <, *length);
  *length = solution->moves->len;
}

static void
test_answers_improve (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = 0; i < 6; i++) {
    CubeStickers cube = i == 0 ? test_cube_near (random, 5) : test_cube_random (random);
    guint length = G_MAXUINT;
    CubeSolveOptions options = { .time_limit = i == 1 ? 1e-9 : 0.02,
                                 .on_better = expect_shorter,
                                 .data = &length };
    g_auto (CubeOutcome) outcome = solve (&cube, options);

    g_assert_cmpuint (outcome.solution->moves->len, ==, length);
  }
}

static void
test_cancelling (void)
{
  CubeStickers cube = test_cube_scrambled (SUPERFLIP);
  int patience = 20;
  SolverWatch watch = test_watch_with_patience (&patience);
  g_auto (CubeOutcome) outcome =
    solve (&cube, (CubeSolveOptions){ .time_limit = 1e300, .watch = &watch });

  g_assert_cmpint (outcome.result, ==, CUBE_RESULT_CANCELLED);
  g_assert_null (outcome.solution);
}

static void
test_scramble_reaches_the_drawn_state (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int i = 0; i < 3; i++) {
    CubePieces state = cube_pieces_random (random);
    g_autoptr (GArray) moves = cube_scramble_to (&state, NULL);
    g_autofree char *text = cube_moves_to_string ((const CubeMove *) moves->data, moves->len);
    CubeStickers expected = cube_pieces_to_stickers (&state, NULL);
    CubeStickers reached = test_cube_scrambled (text);

    g_assert_true (cube_stickers_equal (&reached, &expected));
  }
}

/* Without symmetry and without the table's help, count the states at each distance. */
static void
test_phase_one_distances (void)
{
  static const guint known[] = { 1, 4, 50, 592, 7156, 87236, 1043817 };
  const CubePhaseOneTable *table = &cube_two_phase_tables (NULL)->one;
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 goal = (CUBE_N_SLICES - 1) * CUBE_N_FLIPS;
  int deepest = g_test_slow () ? 6 : 5;
  guint head = 0;

  g_array_append_val (queue, goal);
  g_hash_table_add (seen, GUINT_TO_POINTER (goal));
  for (int depth = 0; depth <= deepest; depth++) {
    g_assert_cmpuint (queue->len - head, ==, known[depth]);
    for (guint end = queue->len; head < end; head++) {
      guint32 state = g_array_index (queue, guint32, head);
      int twist = state / CUBE_CLASS_ENTRIES;
      int slice = state % CUBE_CLASS_ENTRIES / CUBE_N_FLIPS;
      int flip = state % CUBE_N_FLIPS;

      g_assert_cmpint (cube_phase_one_distance (table, twist, flip, slice), ==, depth);
      for (int move = 0; move < CUBE_N_FACE_MOVES && depth < deepest; move++) {
        guint32 next = (guint32) table->twist[twist][move] * CUBE_CLASS_ENTRIES +
                       table->slice[slice][move] * CUBE_N_FLIPS + table->flip[flip][move];

        if (g_hash_table_add (seen, GUINT_TO_POINTER (next)))
          g_array_append_val (queue, next);
      }
    }
  }
}

static void
test_table_sizes (void)
{
  const CubeTwoPhaseTables *tables = cube_two_phase_tables (NULL);
  guint64 class_size[CUBE_N_TWIST_CLASSES] = { 0 };
  guint64 near = 0;

  g_assert_cmpuint ((guint64) CUBE_N_TWISTS * CUBE_CLASS_ENTRIES, ==, 2217093120);
  g_assert_cmpuint ((guint64) CUBE_N_CORNER_ORDERS * CUBE_N_EDGE_ORDERS * CUBE_N_ORDERS / 2, ==,
                    19508428800);

  for (int twist = 0; twist < CUBE_N_TWISTS; twist++)
    class_size[tables->one.twist_class[twist] / CUBE_N_UPRIGHT_SYMMETRIES]++;
  for (gsize i = 0; i < G_N_ELEMENTS (tables->one.codes); i++) {
    guint64 word = tables->one.codes[i];

    near += class_size[i * CUBE_CODES_PER_WORD / CUBE_CLASS_ENTRIES] *
            __builtin_popcountll ((word | word >> 1) & G_GUINT64_CONSTANT (0x5555555555555555));
  }
  /* The published counts for distances 0 to 6, 7 and 8. */
  g_assert_cmpuint (near, ==, 1138856 + 12070278 + 124946368);
}

/* A cache written by an older build must not be taken for this one's. If this fails, raise the
 * table's version, and then the number here. */
static void
test_version_matches_the_bytes (void)
{
  if (G_BYTE_ORDER != G_LITTLE_ENDIAN) {
    g_test_skip ("The checksum is that of a little-endian machine");
    return;
  }
  g_assert_cmphex (table_cache_checksum (cube_two_phase_tables (NULL), sizeof (CubeTwoPhaseTables)),
                   ==, 0x76b7fb3b5cd2fa9d);
}

int
main (int argc, char **argv)
{
  /* No cache here: this is the test that builds the tables afresh. */
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/two-phase/table-sizes", test_table_sizes);
  g_test_add_func ("/cube/two-phase/phase-one-distances", test_phase_one_distances);
  g_test_add_func ("/cube/two-phase/random", test_random_states);
  g_test_add_func ("/cube/two-phase/repeats", test_default_answer_repeats);
  g_test_add_func ("/cube/two-phase/shortest", test_near_cubes_get_the_shortest);
  g_test_add_func ("/cube/two-phase/known-lengths", test_known_lengths);
  g_test_add_func ("/cube/two-phase/special", test_symmetric_and_oriented_cubes);
  g_test_add_func ("/cube/two-phase/max-moves", test_max_moves);
  g_test_add_func ("/cube/two-phase/too-far", test_too_far_says_what_is_proved);
  g_test_add_func ("/cube/two-phase/improves", test_answers_improve);
  g_test_add_func ("/cube/two-phase/cancel", test_cancelling);
  g_test_add_func ("/cube/two-phase/scramble", test_scramble_reaches_the_drawn_state);
  g_test_add_func ("/cube/two-phase/version", test_version_matches_the_bytes);
  return g_test_run ();
}
