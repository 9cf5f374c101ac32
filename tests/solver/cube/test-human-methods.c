/* `layers` and `cfop`, judged on the second cube model. `-m slow` takes 10,000 cubes and every last
 * layer instead of a sample. */
#include <string.h>

#include "solver/cube/human/cross-table.h"
#include "solver/cube/human/formula.h"
#include "solver/cube/method.h"
#include "solver/cube/pieces.h"
#include "support/cube/model.h"

enum {
  N_LAST_LAYERS = 62208,
};

/* The stickers that match their centres after a stage: on top, on each side, on the bottom. */
static const char *const goals[CUBE_N_STAGES][3] = {
  [CUBE_STAGE_CROSS] = { "....x....", "....x..x.", ".x.xxx.x." },
  [CUBE_STAGE_FIRST_CORNERS] = { "....x....", "....x.xxx", "xxxxxxxxx" },
  [CUBE_STAGE_MIDDLE_EDGES] = { "....x....", "...xxxxxx", "xxxxxxxxx" },
  [CUBE_STAGE_TOP_CROSS] = { ".x.xxx.x.", "...xxxxxx", "xxxxxxxxx" },
  [CUBE_STAGE_TOP_FACE] = { "xxxxxxxxx", "...xxxxxx", "xxxxxxxxx" },
  [CUBE_STAGE_TOP_CORNERS] = { "xxxxxxxxx", "x.xxxxxxx", "xxxxxxxxx" },
  [CUBE_STAGE_TOP_EDGES] = { "xxxxxxxxx", "xxxxxxxxx", "xxxxxxxxx" },
  [CUBE_STAGE_F2L] = { "....x....", "...xxxxxx", "xxxxxxxxx" },
  [CUBE_STAGE_OLL] = { "xxxxxxxxx", "...xxxxxx", "xxxxxxxxx" },
  [CUBE_STAGE_PLL] = { "xxxxxxxxx", "xxxxxxxxx", "xxxxxxxxx" },
};

static gboolean
goal_holds (TestCube cube, CubeStage stage)
{
  static const int row_of_face[] = { 0, 1, 1, 2, 1, 1 };

  for (int i = 0; i < CUBE_N_STICKERS; i++)
    if (goals[stage][row_of_face[i / 9]][i % 9] == 'x' &&
        cube.letters[i] != cube.letters[i / 9 * 9 + 4])
      return FALSE;
  return TRUE;
}

static char *
step_moves (const CubeSolution *solution, const CubeStep *step)
{
  return cube_moves_to_string (cube_solution_moves (solution) + step->first_move, step->n_moves);
}

/* Walks the stages in order: each reaches its goal, has no steps if that held already, and shows
 * its formulas whole. Returns the cube at the end. */
static TestCube
assert_stages (const CubeSolution *solution)
{
  const CubeMethod *method = cube_method_get (solution->method);
  TestCube cube = test_cube_from_stickers (&solution->start);
  guint next = 0;

  for (guint i = 0; i < method->n_stages; i++) {
    CubeStage stage = method->stages[i];

    for (; next < solution->steps->len; next++) {
      const CubeStep *step = cube_solution_step (solution, next);

      if (step->stage != stage)
        break;

      g_autofree char *moves = step_moves (solution, step);
      g_assert_true (step->reason.kind == CUBE_REASON_HOLD || !goal_holds (cube, stage));
      g_assert_cmpint (step->reason.kind, !=, CUBE_REASON_NONE);
      if (step->reason.formula != NULL)
        g_assert_cmpstr (moves, ==, step->reason.formula->moves);
      cube = test_cube_after (cube, moves);
    }
    g_assert_true (goal_holds (cube, stage));
  }
  g_assert_cmpuint (next, ==, solution->steps->len);
  return cube;
}

static CubeSolution *
solve (CubeMethodId method, const CubeStickers *cube, CubeColour cross_colour)
{
  CubeOutcome outcome =
    cube_solve (method, cube, &(CubeSolveOptions){ .cross_colour = cross_colour });

  g_assert_cmpint (outcome.result, ==, CUBE_RESULT_SOLVED);
  return outcome.solution;
}

static void
test_random_cubes (gconstpointer data)
{
  static const char *const holds[] = { "", "x", "x'", "z", "z'", "x2 y" };
  CubeMethodId method = GPOINTER_TO_INT (data);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint n_cubes = g_test_slow () ? 10000 : 150;
  guint total = 0;
  guint longest = 0;

  for (guint i = 0; i < n_cubes; i++) {
    CubePieces pieces = cube_pieces_random (random);
    CubeStickers centres = test_cube_to_stickers (test_cube_from_moves (holds[i % 6]));
    CubeStickers cube = cube_pieces_to_stickers (&pieces, &centres);
    g_autoptr (CubeSolution) solution = solve (method, &cube, CUBE_COLOUR_WHITE);
    TestCube end = assert_stages (solution);

    g_assert_cmpint (end.letters[3 * 9 + 4], ==, 'U');
    total += cube_solution_length (solution);
    longest = MAX (longest, cube_solution_length (solution));
  }
  g_test_message ("mean %.2f, longest %u", (double) total / n_cubes, longest);
  g_assert_cmpuint (total, <=, n_cubes * (method == CUBE_METHOD_LAYERS ? 125 : 62));
}

static void
permute_top (guint8 *pieces, guint index)
{
  for (guint left = 4; left > 1; index /= left--) {
    guint8 taken = pieces[index % left];

    pieces[index % left] = pieces[left - 1];
    pieces[left - 1] = taken;
  }
}

static void
orient_top (guint8 *turns, guint index, guint base)
{
  for (int i = 0; i < 3; i++, index /= base) {
    turns[i] = index % base;
    turns[3] = (turns[3] + base - turns[i]) % base;
  }
}

/* FALSE for the half of the indices whose corners and edges differ in parity. */
static gboolean
last_layer (guint index, CubeStickers *cube)
{
  CubePieces pieces = cube_pieces_solved ();

  permute_top (pieces.corner, index % 24);
  permute_top (pieces.edge, index / 24 % 24);
  orient_top (pieces.twist, index / 576 % 27, 3);
  orient_top (pieces.flip, index / 576 / 27, 2);
  *cube = cube_pieces_to_stickers (&pieces, NULL);
  return cube_permutation_parity (pieces.corner, CUBE_N_CORNERS) ==
         cube_permutation_parity (pieces.edge, CUBE_N_EDGES);
}

static guint
count_formulas (const CubeSolution *solution, CubeStage stage)
{
  guint count = 0;

  for (guint i = 0; i < solution->steps->len; i++) {
    const CubeStep *step = cube_solution_step (solution, i);

    count += step->stage == stage && step->reason.formula != NULL;
  }
  return count;
}

static void
test_last_layers (gconstpointer data)
{
  CubeMethodId method = GPOINTER_TO_INT (data);
  guint stride = g_test_slow () ? 1 : 61;
  guint n_solved = 0;

  for (guint index = 0; index < 2 * N_LAST_LAYERS; index += stride) {
    CubeStickers cube;

    if (!last_layer (index, &cube))
      continue;

    g_autoptr (CubeSolution) solution = solve (method, &cube, CUBE_COLOUR_UNPAINTED);
    assert_stages (solution);
    /* The sentences promise these bounds. */
    g_assert_cmpuint (count_formulas (solution, CUBE_STAGE_TOP_CROSS), <=, 3);
    g_assert_cmpuint (count_formulas (solution, CUBE_STAGE_TOP_FACE), <=, 3);
    g_assert_cmpuint (count_formulas (solution, CUBE_STAGE_TOP_CORNERS), <=, 2);
    g_assert_cmpuint (count_formulas (solution, CUBE_STAGE_TOP_EDGES), <=, 3);
    n_solved++;
  }
  if (g_test_slow ())
    g_assert_cmpuint (n_solved, ==, N_LAST_LAYERS);
}

static void
assert_answer (CubeMethodId method, const char *scramble, CubeColour cross_colour,
               const char *expected)
{
  CubeStickers cube = test_cube_to_stickers (test_cube_from_moves (scramble));
  g_autoptr (CubeSolution) solution = solve (method, &cube, cross_colour);
  g_autofree char *moves = cube_solution_to_string (solution);

  g_assert_cmpstr (moves, ==, expected);
}

static void
test_known_answers (void)
{
  assert_answer (CUBE_METHOD_LAYERS, "", CUBE_COLOUR_WHITE, "");
  assert_answer (CUBE_METHOD_CFOP, "x", CUBE_COLOUR_WHITE, "");
  assert_answer (CUBE_METHOD_LAYERS, "D", CUBE_COLOUR_WHITE, "z2 U'");
  assert_answer (CUBE_METHOD_LAYERS, "U", CUBE_COLOUR_WHITE, "z2 D'");
  assert_answer (CUBE_METHOD_LAYERS, "U", CUBE_COLOUR_UNPAINTED, "U'");
  assert_answer (CUBE_METHOD_LAYERS, "z2 R U2 R' U' R U' R'", CUBE_COLOUR_WHITE,
                 "R U R' U R U2 R'");
  assert_answer (CUBE_METHOD_LAYERS, "z2 U R U' R'", CUBE_COLOUR_WHITE, "R U R' U'");
  assert_answer (CUBE_METHOD_CFOP, "z2 R U' R'", CUBE_COLOUR_WHITE, "R U R'");
}

/* The mark starts on the piece and, carried through the step that places it, ends on its slot. */
static void
test_marks (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  guint n_checked = 0;

  for (int i = 0; i < 20; i++) {
    CubePieces pieces = cube_pieces_random (random);
    CubeStickers cube = cube_pieces_to_stickers (&pieces, NULL);
    g_autoptr (CubeSolution) solution =
      solve (i % 2 ? CUBE_METHOD_LAYERS : CUBE_METHOD_CFOP, &cube, CUBE_COLOUR_WHITE);

    for (guint s = 0; s < solution->steps->len; s++) {
      const CubeStep *step = cube_solution_step (solution, s);
      CubeReasonKind kind = step->reason.kind;
      CubeStickerSet piece = step->piece;

      g_assert_cmphex (piece & ~step->matters, ==, 0);
      if (kind != CUBE_REASON_CROSS_MATCH && kind != CUBE_REASON_CROSS_LOWER &&
          kind != CUBE_REASON_CROSS_TIP_IN && kind != CUBE_REASON_CORNER_INSERT &&
          kind != CUBE_REASON_EDGE_INSERT && kind != CUBE_REASON_WHOLE_CROSS &&
          kind != CUBE_REASON_PAIR_INSERT)
        continue;
      if (step->reason.round < step->reason.rounds)
        continue;
      for (guint m = 0; m < step->n_moves; m++)
        piece =
          cube_move_apply_to_set (cube_solution_moves (solution)[step->first_move + m], piece);
      g_assert_cmphex (piece, !=, 0);
      g_assert_cmphex (piece, ==, step->destination);
      n_checked++;
    }
  }
  g_assert_cmpuint (n_checked, >, 100);
}

static void
test_cross_distances (void)
{
  static const guint counts[] = { 1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102, 0 };

  for (guint distance = 0; distance < G_N_ELEMENTS (counts); distance++)
    g_assert_cmpuint (cube_cross_count (distance), ==, counts[distance]);
}

int
main (int argc, char **argv)
{
  gconstpointer layers = GINT_TO_POINTER (CUBE_METHOD_LAYERS);
  gconstpointer cfop = GINT_TO_POINTER (CUBE_METHOD_CFOP);

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/human/known-answers", test_known_answers);
  g_test_add_func ("/cube/human/marks", test_marks);
  g_test_add_data_func ("/cube/layers/random-cubes", layers, test_random_cubes);
  g_test_add_data_func ("/cube/layers/last-layers", layers, test_last_layers);
  g_test_add_func ("/cube/cfop/cross-distances", test_cross_distances);
  g_test_add_data_func ("/cube/cfop/random-cubes", cfop, test_random_cubes);
  g_test_add_data_func ("/cube/cfop/last-layers", cfop, test_last_layers);
  return g_test_run ();
}
