#include "solver/cube/entry/check.h"
#include "solver/cube/entry/hand-fix.h"
#include "solver/cube/entry/holding.h"
#include "solver/cube/entry/suggest.h"
#include "support/cube/scrambled.h"
#include "support/data.h"

#define CENTRES_ONLY "....U........R........F........D........L........B...."

enum {
  U6 = 5,
  U8 = 7,
  U9 = 8,
  R1 = 9,
  R2 = 10,
  F2 = 19,
  F3 = 20,
};

/* The file lists every check that a state fails; the code is that of the first. */
static const char *
expected_code (const char *description)
{
  static const char *const codes[][2] = {
    { "centres", "centres" },
    { "counts", "colour-count" },
    { "impossible", "impossible-piece" },
    { "mirrored", "impossible-piece" },
    { "duplicate", "duplicate-piece" },
    { "flip", "flipped-edge" },
    { "twist", "twisted-corner" },
    { "parity", "swapped-pieces" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    if (strstr (strstr (description, "fails="), codes[i][0]) != NULL)
      return codes[i][1];
  g_assert_not_reached ();
}

static void
test_invalid_states (void)
{
  g_auto (GStrv) lines = test_data_lines ("cube/invalid-states.tsv");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_assert_cmpuint (g_strv_length (lines), >, 50);
  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, "\t", 2);
    CubeStickers stickers = test_stickers (fields[0]);

    for (int disguise = 0; disguise < 5; disguise++) {
      const CubeCheck check = cube_check (&stickers);

      g_assert_cmpstr (cube_fault_code (check.fault), ==, expected_code (fields[1]));
      g_assert_cmpuint (check.marked, !=, 0);
      g_assert_false (cube_is_solvable (&stickers));
      stickers = test_disguised (random, stickers);
    }
  }
}

static void
test_real_cubes_pass_while_painted (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = 0; i < 100; i++) {
    CubeStickers stickers = test_disguised (random, test_scrambled (random));

    g_assert_cmpint (cube_check (&stickers).fault, ==, CUBE_FAULT_NONE);
    g_assert_true (cube_is_solvable (&stickers));
    for (int erased = 0; erased < 80; erased++) {
      stickers.colour[g_rand_int_range (random, 0, CUBE_N_STICKERS)] = CUBE_COLOUR_UNPAINTED;
      g_assert_cmpint (cube_check (&stickers).fault, ==, CUBE_FAULT_UNPAINTED);
    }
  }
}

static void
test_mistakes_show_at_once (void)
{
  CubeStickers stickers = test_stickers (CENTRES_ONLY);
  const CubeStickerSet edge = CUBE_STICKER_BIT (U8) | CUBE_STICKER_BIT (F2);

  stickers.colour[U8] = CUBE_COLOUR_WHITE;
  stickers.colour[F2] = CUBE_COLOUR_YELLOW;
  g_assert_cmpint (cube_check (&stickers).fault, ==, CUBE_FAULT_IMPOSSIBLE_PIECE);
  g_assert_cmpuint (cube_check (&stickers).marked, ==, edge);

  /* White need not be opposite yellow until the centres say so. */
  stickers.colour[cube_face_centre (CUBE_FACE_D)] = CUBE_COLOUR_UNPAINTED;
  g_assert_cmpint (cube_check (&stickers).fault, ==, CUBE_FAULT_IMPOSSIBLE_PIECE);
  stickers.colour[cube_face_centre (CUBE_FACE_B)] = CUBE_COLOUR_UNPAINTED;
  g_assert_cmpint (cube_check (&stickers).fault, ==, CUBE_FAULT_UNPAINTED);

  stickers.colour[F2] = stickers.colour[U6] = CUBE_COLOUR_GREEN;
  stickers.colour[R2] = CUBE_COLOUR_WHITE;
  g_assert_cmpint (cube_check (&stickers).fault, ==, CUBE_FAULT_DUPLICATE_PIECE);
  g_assert_cmpuint (cube_check (&stickers).marked, ==,
                    edge | CUBE_STICKER_BIT (U6) | CUBE_STICKER_BIT (R2));
}

static void
twist_corner (CubeStickers *stickers)
{
  test_exchange_stickers (stickers, U9, R1);
  test_exchange_stickers (stickers, U9, F3);
}

static void
test_hand_fix (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  CubeHandFix fix;

  for (int faults = 1; faults < 12; faults++) {
    CubeStickers stickers = test_scrambled (random);

    g_assert_false (cube_hand_fix (&stickers, &fix));
    if (faults & 1)
      test_exchange_stickers (&stickers, U8, F2);
    if (faults & 2) {
      test_exchange_stickers (&stickers, U8, U6);
      test_exchange_stickers (&stickers, F2, R2);
    }
    for (int i = 0; i < faults / 4; i++)
      twist_corner (&stickers);

    g_assert_true (cube_hand_fix (&stickers, &fix));
    g_assert_cmpint (fix.flip >= 0, ==, (faults & 1) != 0);
    g_assert_cmpint (fix.swap[0] >= 0, ==, (faults & 2) != 0);
    g_assert_cmpint (fix.twist >= 0, ==, faults >= 4);
    g_assert_true (cube_is_solvable (&fix.result));
  }
}

static void
test_the_piece_that_looks_wrong_is_named (void)
{
  CubeStickers stickers = test_stickers (TEST_CUBE_SOLVED);
  CubeHandFix fix;

  /* White goes from the top to the right, which is clockwise; then the corner moves to the back. */
  twist_corner (&stickers);
  g_assert_cmpint (stickers.colour[R1], ==, CUBE_COLOUR_WHITE);
  stickers = test_cube_to_stickers (test_cube_after (test_cube_from_stickers (&stickers), "x2"));
  g_assert_true (cube_hand_fix (&stickers, &fix));
  g_assert_cmpint (fix.twist, ==, CUBE_CORNER_DRB);
  g_assert_false (fix.clockwise);
  g_assert_true (cube_stickers_are_solved (&fix.result));
}

static void
test_suggestions (void)
{
  CubeStickers stickers = test_stickers (CENTRES_ONLY), filled;

  g_assert_cmpuint (cube_suggest (&stickers, &filled), ==, 0);
  stickers.colour[U9] = CUBE_COLOUR_WHITE;
  stickers.colour[R1] = CUBE_COLOUR_GREEN;
  g_assert_cmpuint (cube_suggest (&stickers, &filled), ==, CUBE_STICKER_BIT (F3));
  g_assert_cmpint (filled.colour[F3], ==, CUBE_COLOUR_ORANGE);
  stickers.colour[R1] = CUBE_COLOUR_YELLOW;
  g_assert_cmpuint (cube_suggest (&stickers, &filled), ==, 0);

  /* Five sides of a solved cube leave nothing open, the sixth centre included. */
  stickers = test_stickers ("UUUUUUUUURRRRRRRRRFFFFFFFFF.........LLLLLLLLLBBBBBBBBB");
  g_assert_cmpuint (cube_suggest (&stickers, &filled), ==, (CubeStickerSet) 0x1ff << 27);
  g_assert_true (cube_stickers_are_solved (&filled));

  /* The last corner is known, but not its twist. */
  filled.colour[U9] = filled.colour[R1] = filled.colour[F3] = CUBE_COLOUR_UNPAINTED;
  g_assert_cmpuint (cube_suggest (&filled, &stickers), ==, 0);
}

static void
test_suggestions_never_hide_a_fault (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  int n_suggested = 0;

  for (int i = 0; i < 120; i++) {
    CubeStickers truth = test_disguised (random, test_scrambled (random)), filled;

    if (i % 3 == 0)
      twist_corner (&truth);
    test_exchange_stickers (&truth, U8, i % 3 == 1 ? F2 : U6);
    if (i % 3 != 1)
      test_exchange_stickers (&truth, F2, R2);

    CubeStickers partial = truth;
    for (int erased = 0; erased <= i / 4; erased++)
      partial.colour[g_rand_int_range (random, 0, CUBE_N_STICKERS)] = CUBE_COLOUR_UNPAINTED;

    const CubeStickerSet forced = cube_suggest (&partial, &filled);
    for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++)
      g_assert_cmpint (filled.colour[sticker], ==,
                       (forced & CUBE_STICKER_BIT (sticker) ? truth : partial).colour[sticker]);
    n_suggested += __builtin_popcountll (forced);
  }
  g_assert_cmpint (n_suggested, >, 300);
}

static void
test_holding (void)
{
  const char *const holds[] = { "x", "z", "z' y", "x2 y'", "y2" };

  for (gsize i = 0; i < G_N_ELEMENTS (holds); i++) {
    const TestCube upright = test_cube_from_moves ("R U F");
    CubeStickers stickers = test_cube_to_stickers (test_cube_after (upright, holds[i]));
    CubeStickerSet marks = 0;

    for (int face = 0; face < CUBE_N_FACES; face++)
      if (stickers.colour[cube_face_centre (face)] == CUBE_COLOUR_WHITE)
        marks = CUBE_STICKER_BIT (cube_face_centre (face));
    cube_hold_white_up (&stickers, &marks);

    const TestCube held = test_cube_from_stickers (&stickers);
    g_assert_cmpstr (held.letters, ==, upright.letters);
    g_assert_cmpuint (marks, ==, CUBE_STICKER_BIT (cube_face_centre (CUBE_FACE_U)));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/invalid-states", test_invalid_states);
  g_test_add_func ("/check/real-cubes-pass-while-painted", test_real_cubes_pass_while_painted);
  g_test_add_func ("/check/mistakes-show-at-once", test_mistakes_show_at_once);
  g_test_add_func ("/hand-fix/every-fault", test_hand_fix);
  g_test_add_func ("/hand-fix/piece-that-looks-wrong", test_the_piece_that_looks_wrong_is_named);
  g_test_add_func ("/suggest/known", test_suggestions);
  g_test_add_func ("/suggest/never-hide-a-fault", test_suggestions_never_hide_a_fault);
  g_test_add_func ("/holding/white-up", test_holding);
  return g_test_run ();
}
