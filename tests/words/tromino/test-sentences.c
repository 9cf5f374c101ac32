#include "words/tromino/attempt.h"
#include "words/tromino/names.h"
#include "words/tromino/program.h"
#include "words/tromino/step.h"

static const TrominoBoard chessboard = { 8, 8, { 5, 2 } };

/* Frees the text. */
static void
expect (char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
  g_free (text);
}

static void
test_steps (void)
{
  g_autoptr (TrominoTrace) calls =
    tromino_trace_new (chessboard, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  g_autoptr (TrominoTrace) levels =
    tromino_trace_new (chessboard, TROMINO_BY_LEVEL, TROMINO_GRAIN_TILE);

  expect (tromino_words_step (calls, 0), "This 8×8 board*row 6, column 3*63 cells?");
  expect (tromino_words_step (calls, 1), "Divide the 8×8*4×4*real hole*bottom left*tile 1 *four.");
  expect (tromino_words_step (calls, 2), "Divide this 4×4*stand-in hole*bottom right*tile 2 *");
  expect (tromino_words_step (calls, 5), "*stand-in hole at its top right*three cells.");
  expect (tromino_words_step (calls, 6), "*finishes the 4×4 sub-board*");
  expect (tromino_words_step (calls, 14), "*real hole at its bottom left*");
  expect (tromino_words_step (calls, 21),
          "The board is covered, with 21 tiles. *wherever its hole is.");
  expect (tromino_words_step (levels, 4), "*tile 4 *each.");
  expect (tromino_words_step (levels, 5), "*Every 2×2 sub-board now has one hole.");

  expect (tromino_words_cell (calls, 1, (TrominoCell){ 3, 3 }), "row 4, column 4, tile 1");
  expect (tromino_words_cell (calls, 1, (TrominoCell){ 0, 0 }), "row 1, column 1, empty");
  expect (tromino_words_cell (calls, 1, chessboard.hole), "row 6, column 3, the hole");
}

static void
test_lines_agree_with_the_code (void)
{
  static const char *const phases[][2] = {
    { "Divide this 4×4 *", "divide *" },
    { "Find the hole. In the bottom right quadrant*tile 1 *", "find *" },
    { "Place tile 2 *", "place *" },
    { "Recurse. Each 2×2 *", "cover (each *" },
  };
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new (chessboard, TROMINO_BY_CALL, TROMINO_GRAIN_LINE);

  for (gsize i = 0; i < G_N_ELEMENTS (phases); i++) {
    TrominoMoment moment = tromino_trace_moment (trace, 5 + i);
    CodeListing code = tromino_words_code (trace, &moment);

    expect (tromino_words_step (trace, 5 + i), phases[i][0]);
    for (int line = 0; line < code.count; line++)
      g_assert_cmpint (code.lines[line].lit, ==,
                       g_pattern_match_simple (phases[i][1], code.lines[line].text));
    expect (tromino_words_stack (trace, &moment),
            "*\nDepth 0: 8×8 at (1, 1), hole (6, 3)\nDepth 1: 4×4 at (1, 1), hole (4, 4)");
  }
}

static void
test_counts (void)
{
  g_autoptr (TrominoTrace) small =
    tromino_trace_new (chessboard, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  g_autoptr (TrominoTrace) large =
    tromino_trace_new ((TrominoBoard){ 1 << 30, 1 << 30 }, TROMINO_BY_LEVEL, TROMINO_GRAIN_TILE);
  TrominoMoment moment = tromino_trace_moment (small, 3);

  expect (tromino_words_calls (small, &moment), "Calls 7 of 85");
  moment = tromino_trace_moment (large, 7);
  expect (tromino_words_tiles (large, &moment), "Tiles 7 of (4³⁰?−?1)/3");
  expect (tromino_words_level_progress (large, &moment, 2), "2 of 16");
  expect (tromino_words_level_progress (large, &moment, 29), "0 of 4²⁹");
}

static void
test_rectangles (void)
{
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new ((TrominoBoard){ 2, 8, { 0, 7 } }, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);

  expect (tromino_words_step (trace, 1), "Cut off this 2×3 strip*2×5 board*");
  expect (tromino_words_step (trace, 5), "*covered, with 5 tiles. Strips *");
  expect (tromino_words_obstacle ((TrominoBoard){ 6, 6 }), "*6×6*35 cells*multiple of 3.");
  expect (tromino_words_obstacle ((TrominoBoard){ 1, 2 }), "*1 cell besides*");
  expect (tromino_words_obstacle ((TrominoBoard){ 1, 4 }), "*one cell wide*");
  expect (tromino_words_obstacle ((TrominoBoard){ 5, 2, { 2, 0 } }), "*5×2*neither side*");
  expect (tromino_words_obstacle ((TrominoBoard){ 5, 5, { 0, 1 } }), "*nine cells*");
  expect (tromino_words_obstacle ((TrominoBoard){ 5, 8, { 2, 1 } }), "*cuts off a corner*");
  g_assert_null (tromino_words_obstacle (chessboard));
  expect (tromino_words_square (30), "2³⁰×2³⁰");
}

static void
test_attempts (void)
{
  TrominoAttempt attempt = { .board = chessboard };
  TrominoReview review = tromino_attempt_review (&attempt, NULL);

  expect (tromino_words_verdict (&attempt, &review), "*It takes 21 tiles.");
  expect (tromino_words_hint (&review), "*8×8*open to the bottom left*row 4, column 5*");

  tromino_attempt_place (&attempt, (TrominoTile){ { 0, 0 }, TROMINO_TOP_LEFT });
  review = tromino_attempt_review (&attempt, NULL);
  expect (tromino_words_verdict (&attempt, &review), "*no tile fits on the marked cell.");
  expect (tromino_words_hint (&review), "Take away the tile at row 2, column 2. Without it*");
  expect (tromino_words_attempt_cell (&attempt, (TrominoCell){ 0, 1 }),
          "row 1, column 2, tile 1, open to the top left");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/words/steps", test_steps);
  g_test_add_func ("/tromino/words/lines-agree-with-the-code", test_lines_agree_with_the_code);
  g_test_add_func ("/tromino/words/counts", test_counts);
  g_test_add_func ("/tromino/words/rectangles", test_rectangles);
  g_test_add_func ("/tromino/words/attempts", test_attempts);
  return g_test_run ();
}
