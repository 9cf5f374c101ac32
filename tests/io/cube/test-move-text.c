#include "io/cube/move-text.h"

static void
test_notation (void)
{
  static const char *const cases[][2] = {
    { "", "" },
    { "R U2 F'", "R U2 F'" },
    { "R’ U‘ F′ D` L´ B＇", "R' U' F' D' L' B'" },
    { "F'2 F2' F3 F1 F3' Fi R²", "F2 F2 F' F F F' R2" },
    { "RUR'U'F2Rw'x", "R U R' U' F2 Rw' x" },
    { "ＲＵ２，Ｆ、D;L.B", "R U2 F D L B" },
    { "r u2 Fw' M E' S2 x y' Z2", "Rw Uw2 Fw' M E' S2 x y' z2" },
    { "(R U)3", "R U R U R U" },
    { "(R U)x2 (F)*2 (D) × 2 2(L) (B) 2", "R U R U F F D D L L B B" },
    { "(R) x2 (U) x3 (F) 2(D)", "R x2 U U U F D D" },
    { "R2(U)", "R2 U" },
    { "((R)2 U)2", "R R U R R U" },
    { "(R U2 F')' (D L)2' (B)0", "F U2 R' L' D' L' D'" },
    { "[R, U] [F: [R, U]]", "R U R' U' F R U R' U' F'" },
    { "[R, U, F] [D L]2", "R U F D L D L" },
    { "R // inspect (Q)\nU # and\nF", "R U F" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GArray) moves = cube_moves_read (cases[i][0], &error);

    g_assert_no_error (error);

    g_autofree char *names = cube_moves_to_string ((CubeMove *) moves->data, moves->len);
    g_assert_cmpstr (names, ==, cases[i][1]);
  }
}

static void
assert_refused (const char *text, const char *message)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) moves = cube_moves_read (text, &error);

  g_assert_null (moves);
  g_assert_error (error, CUBE_TEXT_ERROR, CUBE_TEXT_ERROR_FORMAT);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_errors (void)
{
  assert_refused ("R U Q2 F", "Line 1, character 5: “Q2” is not a move.");
  assert_refused ("R’UQ'F", "Line 1, character 4: “Q'” is not a move.");
  assert_refused ("R\n\nU hello", "Line 3, character 3: “hello” is not a move.");
  assert_refused ("R22", "Line 1, character 1: “R22” is not a move.");
  assert_refused ("U R''", "Line 1, character 3: “R''” is not a move.");
  assert_refused ("U 3Rw", "Line 1, character 3: “3Rw” is not a move.");
  assert_refused ("Mw", "Line 1, character 1: “Mw” is not a move.");
  assert_refused ("[R: U, F]", "Line 1, character 6: “,” is not a move.");
  assert_refused ("R (U F]", "Line 1, character 3: This bracket is never closed.");
  assert_refused ("R U)", "Line 1, character 4: This bracket was never opened.");
  assert_refused ("\033[31mR", "Line 1, character 1: “?” is not a move.");
  assert_refused ("R \xff", "Line 1: This is not text.");
}

static void
test_limits (void)
{
  g_autoptr (GArray) most = cube_moves_read ("(R U)50000", NULL);
  g_autofree char *deep = g_strnfill (100000, '(');

  g_assert_cmpuint (most->len, ==, CUBE_TEXT_MAX_MOVES);
  assert_refused ("F (R U)50000",
                  "Line 1, character 3: This comes to more than 100000 moves, which is the limit.");
  assert_refused ("(R)99999999999999999999",
                  "Line 1, character 1: This comes to more than 100000 moves, which is the limit.");
  assert_refused (deep, "Line 1, character 33: Brackets can be nested at most 32 deep.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cube/move-text/notation", test_notation);
  g_test_add_func ("/cube/move-text/errors", test_errors);
  g_test_add_func ("/cube/move-text/limits", test_limits);
  return g_test_run ();
}
