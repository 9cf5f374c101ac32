#include "solver/tromino/attempt.h"
#include "solver/tromino/call.h"
#include "support/tromino/check.h"

static gboolean
can_be_finished (const TrominoAttempt *attempt)
{
  TrominoBoard board = attempt->board;
  gboolean open[TROMINO_AREA_SIDE * TROMINO_AREA_SIDE];

  for (int i = 0; i < board.rows * board.columns; i++) {
    TrominoCell cell = { i / board.columns, i % board.columns };

    open[i] = tromino_attempt_find (attempt, cell) < 0 && !tromino_cell_equal (cell, board.hole);
  }
  return check_can_be_covered (open, board.rows, board.columns);
}

static TrominoAttempt
random_attempt (GRand *random, int rows, int columns, int tries)
{
  TrominoAttempt attempt = { .board = { rows,
                                        columns,
                                        { g_rand_int_range (random, 0, rows),
                                          g_rand_int_range (random, 0, columns) } } };

  for (int i = 0; i < tries; i++)
    tromino_attempt_place (&attempt, (TrominoTile){ { g_rand_int_range (random, 0, rows),
                                                      g_rand_int_range (random, 0, columns) },
                                                    g_rand_int_range (random, 0, 4) });
  return attempt;
}

static void
test_verdict_is_exact (void)
{
  static const int sizes[][2] = { { 4, 4 }, { 5, 5 }, { 7, 7 }, { 5, 8 }, { 8, 8 }, { 8, 8 } };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  int seen[TROMINO_VERDICT_DEAD_END + 1] = { 0 };

  for (int i = 0; i < (g_test_slow () ? 60000 : 900); i++) {
    const int *size = sizes[i % G_N_ELEMENTS (sizes)];
    TrominoAttempt attempt =
      random_attempt (random, size[0], size[1], g_rand_int_range (random, 0, 10));
    TrominoReview review = tromino_attempt_review (&attempt, NULL);
    gboolean open =
      review.verdict == TROMINO_VERDICT_OPEN || review.verdict == TROMINO_VERDICT_COMPLETE;

    seen[review.verdict]++;
    g_assert_cmpint (open, ==, can_be_finished (&attempt));
    tromino_attempt_follow_hint (&attempt, &review);
    if (review.verdict != TROMINO_VERDICT_NO_TILING && review.verdict != TROMINO_VERDICT_COMPLETE)
      g_assert_cmpint (review.hint, !=, TROMINO_HINT_NONE);
    if (review.hint != TROMINO_HINT_NONE && review.hint != TROMINO_HINT_TAKE_BACK)
      g_assert_true (can_be_finished (&attempt));
  }
  g_assert_cmpint (seen[TROMINO_VERDICT_UNKNOWN], ==, 0);
  for (int verdict = TROMINO_VERDICT_NO_TILING; verdict <= TROMINO_VERDICT_DEAD_END; verdict++)
    g_assert_cmpint (seen[verdict], >, 0);
}

static void
test_hints_teach_the_recursion (void)
{
  TrominoAttempt attempt = { .board = { 8, 8, { 5, 2 } } };

  for (guint64 turn = 1; turn <= 21; turn++) {
    TrominoReview review = tromino_attempt_review (&attempt, NULL);
    TrominoCall call = tromino_call_at_turn (attempt.board, TROMINO_BY_CALL, turn);

    g_assert_cmpint (review.hint, ==, TROMINO_HINT_CENTRE);
    g_assert_true (tromino_tile_equal (review.hint_tile, tromino_call_tile (&call)));
    tromino_attempt_follow_hint (&attempt, &review);
  }
  g_assert_cmpint (tromino_attempt_review (&attempt, NULL).verdict, ==, TROMINO_VERDICT_COMPLETE);
}

static void
test_hints_finish_a_large_board (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = 0; i < (g_test_slow () ? 20 : 2); i++) {
    int side = g_test_slow () && i % 2 ? 32 : 16;
    TrominoAttempt attempt = random_attempt (random, side, side, 12);
    TrominoReview review = tromino_attempt_review (&attempt, NULL);

    for (int hints = 0; review.verdict != TROMINO_VERDICT_COMPLETE; hints++) {
      g_assert_cmpint (hints, <, side * side);
      tromino_attempt_follow_hint (&attempt, &review);
      review = tromino_attempt_review (&attempt, NULL);
    }
    g_assert_cmpint (attempt.tiles.count, ==, (side * side - 1) / 3);
  }
}

static void
test_editing (void)
{
  TrominoAttempt attempt = { .board = { 4, 4, { 0, 0 } } };
  const TrominoTile around_hole = { { 0, 0 }, TROMINO_TOP_LEFT };
  TrominoTile tile;

  g_assert_false (tromino_attempt_place (&attempt, (TrominoTile){ { 0, 0 }, TROMINO_TOP_RIGHT }));
  g_assert_false (tromino_attempt_place (&attempt, (TrominoTile){ { 3, 2 }, TROMINO_BOTTOM_LEFT }));
  g_assert_true (tromino_attempt_place (&attempt, around_hole));
  g_assert_false (tromino_attempt_place (&attempt, around_hole));
  g_assert_false (tromino_attempt_fit (&attempt, (TrominoCell){ 1, 1 }, TROMINO_TOP_LEFT, &tile));

  /* In the top right corner no tile is open to the top right. */
  g_assert_true (tromino_attempt_fit (&attempt, (TrominoCell){ 0, 3 }, TROMINO_TOP_RIGHT, &tile));
  g_assert_true (tromino_tile_equal (tile, (TrominoTile){ { 0, 2 }, TROMINO_BOTTOM_RIGHT }));

  g_assert_true (tromino_attempt_turn (&attempt, (TrominoCell){ 1, 1 }));
  g_assert_cmpint (attempt.tiles.items[0].open, ==, TROMINO_TOP_RIGHT);
  g_assert_cmpint (tromino_attempt_find (&attempt, (TrominoCell){ 1, 1 }), ==, 0);

  tromino_attempt_set_board (&attempt, (TrominoBoard){ 4, 4, { 3, 3 } });
  g_assert_cmpint (attempt.tiles.count, ==, 1);
  tromino_attempt_set_board (&attempt, (TrominoBoard){ 4, 4, { 1, 1 } });
  g_assert_cmpint (attempt.tiles.count, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/attempt/verdict-is-exact", test_verdict_is_exact);
  g_test_add_func ("/tromino/attempt/hints-teach-the-recursion", test_hints_teach_the_recursion);
  g_test_add_func ("/tromino/attempt/hints-finish-a-large-board", test_hints_finish_a_large_board);
  g_test_add_func ("/tromino/attempt/editing", test_editing);
  return g_test_run ();
}
