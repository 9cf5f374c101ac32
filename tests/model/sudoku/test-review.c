#include "model/sudoku/review.h"
#include "support/sudoku/puzzles.h"

/* In TEST_EASY, cells 3, 5 and 6 are empty, and 0 and 4 hold the givens 6 and 4. */
static SudokuScan
easy_scan (void)
{
  SudokuScan scan = { .straight = NULL };

  sudoku_grid_from_line (&scan.givens, TEST_EASY);
  scan.digits = scan.givens;
  return scan;
}

static void
expect_words (const SudokuReview *review, const char *pattern)
{
  g_autofree char *words = sudoku_review_describe (review);

  if (!g_pattern_match_simple (pattern, words))
    g_assert_cmpstr (words, ==, pattern);
}

static void
test_one_key_for_each_doubt (void)
{
  SudokuScan scan = easy_scan ();

  scan.givens.cells[4] = scan.digits.cells[4] = 9;
  scan.givens.cells[5] = scan.digits.cells[5] = 1;
  scan.givens.cells[6] = scan.digits.cells[6] = 2;
  scan.doubtful[4] = scan.doubtful[5] = scan.doubtful[6] = scan.doubtful[80] = TRUE;

  SudokuReview review = sudoku_review_begin (&scan);
  expect_words (&review, "4 cells are doubtful*");
  g_assert_true (sudoku_cells_has (sudoku_review_find_clashes (&review), 4));
  sudoku_review_type (&review, 4);
  sudoku_review_type (&review, 0);
  sudoku_review_switch (&review);
  g_assert_cmpint (review.cursor, ==, 80);
  sudoku_review_confirm (&review);

  scan = easy_scan ();
  scan.digits.cells[6] = 2;
  g_assert_true (sudoku_grid_equal (&review.record.givens, &scan.givens));
  g_assert_true (sudoku_grid_equal (&review.record.digits, &scan.digits));
  expect_words (&review, "*one solution. Your own digits*ones.");

  scan.lacks_marks = TRUE;
  review = sudoku_review_begin (&scan);
  expect_words (&review, "*ones.\nPencil marks that could not be read are left out.");
}

static void
test_a_missed_digit (void)
{
  SudokuScan scan = easy_scan ();
  SudokuReview review = sudoku_review_begin (&scan);

  review.cursor = 3;
  sudoku_review_type (&review, 5);
  g_assert_cmpint (review.record.givens.cells[3], ==, 5);
  g_assert_cmpint (review.cursor, ==, 3);
  expect_words (&review, "*no solution*");

  /* In a game under way it is the player's, and a wrong one is not pointed out. */
  sudoku_review_switch (&review);
  review.cursor = 5;
  sudoku_review_type (&review, 6);
  g_assert_cmpint (review.record.givens.cells[5], ==, 0);
  g_assert_cmpint (review.record.digits.cells[5], ==, 6);
  g_assert_false (sudoku_cells_any (sudoku_review_find_clashes (&review)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/one-key-for-each-doubt", test_one_key_for_each_doubt);
  g_test_add_func ("/review/a-missed-digit", test_a_missed_digit);
  return g_test_run ();
}
