#include "solver/sudoku/solve.h"
#include "support/sudoku/grids.h"
#include "vision/sudoku/rule.h"

enum {
  GIVEN_5 = 7, /* cells of TEST_SUDOKU_ONE */
  EMPTY_8 = 0,
};

typedef struct {
  SudokuScan scan;
  DigitGuess guess[SUDOKU_CELLS];
  float entered[SUDOKU_CELLS];
} Reading;

static void
set_cell (Reading *reading, int cell, int digit, float entered)
{
  reading->scan.digits.cells[cell] = digit;
  reading->scan.givens.cells[cell] = entered < 0 ? digit : 0;
  reading->entered[cell] = entered;
  reading->guess[cell] = (DigitGuess){ .written = entered };
  reading->guess[cell].chance[digit] = 1;
}

/* The puzzle read clearly, but for one cell that may also hold `rival`. */
static SudokuScan
reviewed (int cell, int digit, float entered, int rival, float odds)
{
  const SudokuGrid puzzle = test_grid_parse (TEST_SUDOKU_ONE);
  Reading reading = { .entered = { 0 } };

  for (int i = 0; i < SUDOKU_CELLS; i++)
    set_cell (&reading, i, puzzle.cells[i], -9);
  set_cell (&reading, cell, digit, entered);
  reading.guess[cell].chance[rival] = odds;
  reading.scan.doubtful[cell] = odds >= 0.5F;
  rule_review (&reading.scan, reading.guess, reading.entered);
  return reading.scan;
}

static void
test_close_given_is_mended (void)
{
  const SudokuScan scan = reviewed (GIVEN_5, 3, -9, 5, 0.2F);

  g_assert_cmpint (scan.givens.cells[GIVEN_5], ==, 5);
  g_assert_cmpint (scan.digits.cells[GIVEN_5], ==, 5);
  g_assert_true (scan.doubtful[GIVEN_5]);
}

static void
test_clear_given_is_only_doubted (void)
{
  const SudokuScan scan = reviewed (GIVEN_5, 3, -9, 5, 0.0001F);

  g_assert_cmpint (scan.givens.cells[GIVEN_5], ==, 3);
  g_assert_true (scan.doubtful[GIVEN_5]);
}

static void
test_blurred_given_that_fits_is_sure (void)
{
  const SudokuScan scan = reviewed (GIVEN_5, 5, -9, 3, 0.5F);

  g_assert_false (scan.doubtful[GIVEN_5]);
}

/* Either digit would make a puzzle with one solution. */
static void
test_blurred_given_with_a_rival_is_doubted (void)
{
  SudokuGrid puzzle = test_grid_parse (TEST_SUDOKU_ONE);
  int n_rivals = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const int given = puzzle.cells[cell];

    for (int rival = 1; rival <= SUDOKU_SIZE && given != 0; rival++) {
      puzzle.cells[cell] = rival;
      if (rival != given && sudoku_solve_unique (&puzzle, NULL)) {
        g_assert_true (reviewed (cell, rival, -9, given, 0.5F).doubtful[cell]);
        n_rivals++;
      }
    }
    puzzle.cells[cell] = given;
  }
  g_assert_cmpint (n_rivals, >, 0);
}

static void
test_entry_is_never_mended (void)
{
  const SudokuScan scan = reviewed (EMPTY_8, 3, 9, 8, 0.4F);

  g_assert_cmpint (scan.digits.cells[EMPTY_8], ==, 3);
  g_assert_true (scan.doubtful[EMPTY_8]);
}

static void
test_entry_taken_for_a_given_keeps_its_digit (void)
{
  const SudokuScan scan = reviewed (EMPTY_8, 7, -2, 8, 0.4F);

  g_assert_cmpint (scan.givens.cells[EMPTY_8], ==, 0);
  g_assert_cmpint (scan.digits.cells[EMPTY_8], ==, 7);
  g_assert_true (scan.doubtful[EMPTY_8]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/rule/close-given", test_close_given_is_mended);
  g_test_add_func ("/sudoku/rule/clear-given", test_clear_given_is_only_doubted);
  g_test_add_func ("/sudoku/rule/blurred-given", test_blurred_given_that_fits_is_sure);
  g_test_add_func ("/sudoku/rule/rival-puzzle", test_blurred_given_with_a_rival_is_doubted);
  g_test_add_func ("/sudoku/rule/entry", test_entry_is_never_mended);
  g_test_add_func ("/sudoku/rule/entry-as-given", test_entry_taken_for_a_given_keeps_its_digit);
  return g_test_run ();
}
