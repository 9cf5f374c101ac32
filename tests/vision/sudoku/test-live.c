#include "support/sudoku/puzzles.h"
#include "vision/sudoku/live.h"

/* Adds a frame that reads as the line, with one cell changed. */
static void
see (SteadyRun *run, const char *line, int cell, int digit, gboolean doubtful)
{
  static const SightingKind kind = { NULL, sudoku_live_agree, g_free };
  SudokuScan *scan = g_new0 (SudokuScan, 1);
  const Sighting sighting = { &kind,
                              photo_new (1, 1),
                              steady_run_seconds (run) + 0.25 * (run->length > 0),
                              scan,
                              { { { 0, 0 }, { 9, 0 }, { 9, 9 }, { 0, 9 } } },
                              1 };

  sudoku_grid_from_line (&scan->givens, line);
  scan->givens.cells[cell] = digit;
  scan->digits = scan->givens;
  scan->doubtful[cell] = doubtful;
  steady_run_add (run, g_memdup2 (&sighting, sizeof sighting));
}

static void
test_frames_vote (void)
{
  g_auto (SteadyRun) run = { .length = 0 };
  char line[SUDOKU_CELLS + 1];
  SudokuScan scan;

  see (&run, TEST_EASY, 0, 0, FALSE); /* under glare */
  see (&run, TEST_EASY, 1, 8, TRUE);
  see (&run, TEST_EASY, 2, 1, FALSE);
  g_assert_null (sudoku_live_merge (&run, &scan));
  see (&run, TEST_EASY, 3, 5, TRUE);
  g_assert_nonnull (sudoku_live_merge (&run, &scan));

  sudoku_grid_to_line (&scan.givens, line);
  g_assert_cmpstr (line, ==, TEST_EASY);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    g_assert_cmpint (scan.doubtful[cell], ==, cell == 2);
}

static void
test_a_bad_reading_is_given_time (void)
{
  g_auto (SteadyRun) run = { .length = 0 };
  SudokuScan scan;

  for (int frame = 0; frame <= 12; frame++) {
    see (&run, TEST_AMBIGUOUS, 0, 0, TRUE);
    g_assert_cmpint (sudoku_live_merge (&run, &scan) != NULL, ==, frame == 12);
  }
  g_assert_true (scan.doubtful[0]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/live/frames-vote", test_frames_vote);
  g_test_add_func ("/live/a-bad-reading-is-given-time", test_a_bad_reading_is_given_time);
  return g_test_run ();
}
