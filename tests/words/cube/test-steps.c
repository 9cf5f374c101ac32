#include <string.h>

#include "paint/cube/look.h"
#include "solver/cube/human/formula.h"
#include "solver/cube/human/recognition.h"
#include "solver/cube/method.h"
#include "solver/cube/pieces.h"
#include "support/cube/model.h"
#include "words/cube/comparison.h"
#include "words/cube/methods.h"
#include "words/cube/moves.h"
#include "words/cube/steps.h"

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static CubeMove
move_named (const char *name)
{
  CubeMove move;

  g_assert_true (cube_move_from_name (name, &move));
  return move;
}

static void
test_own_colours (void)
{
  static const guint32 pastel[] = { 0x202020, 0xff9cc0, 0x58c858, 0xfafafa, 0x9040c0, 0x8cd4f4 };
  static const guint32 alike[] = { 0xd01020, 0xd01020, 0xd01020, 0xd01020, 0xd01020, 0xd01020 };
  CubeStickers cube = cube_stickers_solved ();
  CubeColourNames names = cube_colour_names_from_rgb (pastel);
  guint32 usual[CUBE_N_COLOURS];

  g_assert_cmpint (names.white, ==, CUBE_COLOUR_YELLOW);
  assert_text (cube_piece_name (&names, &cube, cube_place_between ("UFR"), CUBE_COLOUR_RED),
               "the pink, black and green corner");
  assert_text (cube_piece_name (&names, &cube, cube_place_between ("BL"), CUBE_COLOUR_WHITE),
               "the light blue and purple edge");

  names = cube_colour_names_from_rgb (alike);
  g_assert_cmpint (names.white, ==, CUBE_COLOUR_UNPAINTED);
  for (int a = 0; a < CUBE_N_COLOURS; a++)
    for (int b = 0; b < a; b++)
      g_assert_cmpstr (names.name[a], !=, names.name[b]);

  for (int i = 0; i < CUBE_N_COLOURS; i++) {
    PaintColour fill = cube_look_default ()->colours[i];

    usual[i] = (guint32) (fill.red * 255) << 16 | (guint32) (fill.green * 255) << 8 |
               (guint32) (fill.blue * 255);
  }
  names = cube_colour_names_from_rgb (usual);
  for (int i = 0; i < CUBE_N_COLOURS; i++)
    g_assert_cmpstr (names.name[i], ==, cube_colour_name (NULL, i));
}

static void
test_moves (void)
{
  static const char *const cases[][2] = {
    { "R", "Right layer: push its front up." },
    { "L", "Left layer: push its front down." },
    { "U", "Top layer: push its front to the left." },
    { "D'", "Bottom layer: push its front to the left." },
    { "F", "Front layer: push its top to the right." },
    { "B", "Back layer: push its top to the left." },
    { "Fw2", "Two front layers together: a half turn, either way." },
    { "M", "Middle layer, between left and right: push its front down." },
    { "y", "Turn the whole cube until the red centre faces you, keeping white on top." },
    { "x",
      "Turn the whole cube so that the yellow centre faces you and the green centre is on top." },
  };
  CubeStickers cube = cube_stickers_solved ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_text (cube_move_words (NULL, &cube, move_named (cases[i][0])), cases[i][1]);
  assert_text (cube_move_meaning (move_named ("L'")), "Left side, a quarter anticlockwise");
  assert_text (cube_hold_words (NULL, &cube),
               "Hold the cube with the green centre towards you and the white centre on top.");
  g_assert_cmpstr (cube_place_name (cube_place_between ("DBL")), ==, "bottom back left");
}

static void
assert_first_step (CubeMethodId method, const char *scramble, const char *expected)
{
  CubeStickers cube = test_cube_to_stickers (test_cube_from_moves (scramble));
  g_auto (CubeOutcome) outcome = cube_solve (method, &cube, NULL);

  assert_text (cube_step_words (NULL, outcome.solution, 0), expected);
}

static void
test_known_steps (void)
{
  assert_first_step (
    CUBE_METHOD_LAYERS, "z2 F2",
    "The white and green edge has its green sticker on the green side. Turn that side to bring it down into the white cross.");
  assert_first_step (
    CUBE_METHOD_LAYERS, "z2 U R U' R'",
    "The white, green and orange corner is above its slot, with white facing right. The right-hand formula puts it in and keeps the cross.");
  assert_first_step (
    CUBE_METHOD_LAYERS, "z2 F U F' U' L' U' L U",
    "The green and red edge has red on top, and the red centre is on the left. The left-edge formula takes it down to that side.");
  assert_first_step (
    CUBE_METHOD_CFOP, "z2 F U R U' R' F'",
    "The yellow stickers show OLL 45 (T shape), one of 57 cases. Its formula makes the whole top yellow.");
  assert_text (cube_formula_name (cube_formula_from_id ("pll-Ua")), "Ua permutation");
  assert_text (cube_effort_words (4312, 0.00123), "4,312 positions searched in 1.2 ms");
}

/* What a sentence says of the top after its step: 'x' is the top colour, '-' another, '.' either.
 */
static const struct {
  const char *claim;
  const char *tops[4];
} promises[] = {
  { "turns it into an L", { ".x.x.-.-.", ".x.-.x.-.", ".-.x.-.x.", ".-.-.x.x." } },
  { "so that it points back and left", { ".x.x.-.-." } },
  { "turns it into a line", { ".x.-.-.x.", ".-.x.x.-." } },
  { "so that it runs from left to right", { ".-.x.x.-." } },
  { "turns it into a cross", { ".x.x.x.x." } },
  { " one up", { "x.-...-.-", "-.x...-.-", "-.-...x.-", "-.-...-.x" } },
  { "with that corner at the front left", { "-.-...x.-" } },
  { "the whole top", { "xxxxxxxxx" } },
};

static gboolean
top_fits (TestCube cube, const char *picture)
{
  for (int i = 0; i < 9; i++)
    if (picture[i] != '.' && (picture[i] == 'x') != (cube.letters[i] == cube.letters[4]))
      return FALSE;
  return TRUE;
}

/* Returns a bit for each promise that the words make. */
static guint
assert_promises (const char *words, TestCube after)
{
  guint made = 0;

  for (gsize p = 0; p < G_N_ELEMENTS (promises); p++) {
    gboolean kept = FALSE;

    if (strstr (words, promises[p].claim) == NULL)
      continue;
    for (int i = 0; i < 4 && promises[p].tops[i] != NULL; i++)
      kept |= top_fits (after, promises[p].tops[i]);
    g_assert_true (kept);
    made |= 1U << p;
  }
  if (strstr (words, "solves the cube") != NULL || strstr (words, "cube is solved") != NULL)
    g_assert_true (test_cube_is_solved (after));
  return made;
}

static void
test_sentences_are_true (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint made = 0;

  for (int i = 0; i < 80; i++) {
    CubePieces pieces = cube_pieces_random (random);
    CubeStickers cube = cube_pieces_to_stickers (&pieces, NULL);
    g_auto (CubeOutcome) outcome =
      cube_solve (i % 4 ? CUBE_METHOD_LAYERS : CUBE_METHOD_CFOP, &cube, NULL);

    for (guint s = 0; s < outcome.solution->steps->len; s++) {
      const CubeStep *step = cube_solution_step (outcome.solution, s);
      g_autofree char *words = cube_step_words (NULL, outcome.solution, s);
      g_autofree char *label = cube_step_formula_label (step);

      g_assert_true (g_ascii_isupper (words[0]) && g_str_has_suffix (words, "."));
      g_assert_null (strstr (words, "blank"));
      made |= assert_promises (
        words, test_cube_along (outcome.solution, step->first_move + step->n_moves));
      if (label == NULL)
        continue;

      /* The sentence names the very formula that the step makes. */
      g_autofree char *name = cube_formula_name (step->reason.formula);
      g_autofree char *small_name = g_ascii_strdown (name, -1);
      g_autofree char *small_words = g_ascii_strdown (words, -1);
      g_assert_nonnull (strstr (small_words, small_name));
      g_assert_true (g_str_has_prefix (label, name));
    }
  }
  g_assert_cmphex (made, ==, (1U << G_N_ELEMENTS (promises)) - 1);
}

/* A damaged document can pair any reason with any stage, formula and marks. */
static void
test_any_step_has_words (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  CubeStickers cube = test_cube_to_stickers (test_cube_from_moves ("R U F2 D'"));
  CubeMove move = move_named ("U");

  for (int i = 0; i < 3000; i++) {
    g_autoptr (CubeSolution) solution = cube_solution_new (i % CUBE_N_METHODS, &cube);
    CubeStep step = {
      .stage = g_rand_int_range (random, 0, CUBE_N_STAGES),
      .reason.kind = g_rand_int_range (random, 0, CUBE_N_REASONS),
      .reason.formula = i % 3 ? cube_formula_get (i % 4, 1 + i % 7) : NULL,
      .piece = i % 11 ? (CubeStickerSet) g_rand_int (random) << (i % 23) : 0,
    };

    cube_solution_add_step (solution, step, &move, 1);

    g_autofree char *words = cube_step_words (NULL, solution, 0);
    g_assert_cmpuint (strlen (words), >, 0);
  }
}

static void
test_search_stages (void)
{
  CubeStickers cube = cube_stickers_solved ();
  CubeMove move = move_named ("U2");

  cube_move_apply (move, &cube);

  g_autoptr (CubeSolution) solution = cube_solution_new (CUBE_METHOD_TWO_PHASE, &cube);

  solution->axis = CUBE_AXIS_X;
  cube_solution_add_step (solution, (CubeStep){ .stage = CUBE_STAGE_PHASE_2 }, &move, 1);

  g_autofree char *two_phase = cube_step_words (NULL, solution, 0);
  g_assert_true (g_str_has_prefix (two_phase, "Only the red and orange sides still make quarter"));

  solution->method = CUBE_METHOD_THISTLETHWAITE;

  g_autofree char *thistlethwaite = cube_step_words (NULL, solution, 0);
  g_assert_true (g_str_has_prefix (thistlethwaite, "The green and blue sides now make only half"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/words/own-colours", test_own_colours);
  g_test_add_func ("/cube/words/moves", test_moves);
  g_test_add_func ("/cube/words/known-steps", test_known_steps);
  g_test_add_func ("/cube/words/sentences-are-true", test_sentences_are_true);
  g_test_add_func ("/cube/words/any-step-has-words", test_any_step_has_words);
  g_test_add_func ("/cube/words/search-stages", test_search_stages);
  return g_test_run ();
}
