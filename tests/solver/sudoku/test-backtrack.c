#include "solver/sudoku/runs.h"
#include "solver/sudoku/solve.h"
#include "support/sudoku/grids.h"
#include "support/sudoku/puzzles.h"

static const char *const puzzles[] = { TEST_EASY,      TEST_HARD,  TEST_CHAINS,  TEST_MISTYPED,
                                       TEST_AMBIGUOUS, TEST_BLANK, TEST_SOLUTION };

static void
expect (SudokuBacktrack *search, SudokuBacktrackEvent event, const SudokuGrid *grid)
{
  sudoku_backtrack_step (search);
  g_assert_cmpint (search->event, ==, event);
  g_assert_true (sudoku_grid_equal (&search->grid, grid));
}

static int
choose (const SudokuGrid *grid, SudokuStrategy strategy)
{
  int best = -1;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (grid->cells[cell] == 0 &&
        (best < 0 || (strategy != SUDOKU_FIRST_EMPTY &&
                      sudoku_digits_count (sudoku_grid_allowed (grid, cell)) <
                        sudoku_digits_count (sudoku_grid_allowed (grid, best)))))
      best = cell;
  return best;
}

/* The listing as a true recursion, which the search must follow line for line. */
static gboolean
solve (SudokuGrid *grid, SudokuBacktrack *search, guint32 *positions)
{
  int cell = choose (grid, search->strategy);

  expect (search, cell < 0 ? SUDOKU_BACKTRACK_SOLVED : SUDOKU_BACKTRACK_CHOOSE, grid);
  if (cell < 0)
    return TRUE;
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    if (!sudoku_digits_has (sudoku_grid_allowed (grid, cell), digit)) {
      expect (search, SUDOKU_BACKTRACK_CLASH, grid);

      SudokuClash clash = sudoku_backtrack_clash (search);

      g_assert_cmpint (grid->cells[clash.cells[1]], ==, digit);
      g_assert_true (test_house_contains (clash.house, cell) &&
                     test_house_contains (clash.house, clash.cells[1]));
      continue;
    }

    guint32 before = (*positions)++;

    grid->cells[cell] = (guint8) digit;
    expect (search, SUDOKU_BACKTRACK_WRITE, grid);
    if (solve (grid, search, positions))
      return TRUE;
    grid->cells[cell] = 0;
    expect (search, SUDOKU_BACKTRACK_BACK_UP, grid);
    g_assert_cmpuint (sudoku_backtrack_choice (search)->wasted[digit - 1], ==, *positions - before);
  }
  expect (search, SUDOKU_BACKTRACK_DEAD_END, grid);
  return FALSE;
}

static void
test_follows_the_recursion (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (puzzles); i++) {
    for (SudokuStrategy strategy = SUDOKU_FIRST_EMPTY; strategy < SUDOKU_SINGLES_FIRST;
         strategy++) {
      SudokuGrid grid = test_grid_parse (puzzles[i]);
      SudokuBacktrack search;
      guint32 positions = 0;

      sudoku_backtrack_init (&search, &grid, strategy);
      if (!solve (&grid, &search, &positions))
        expect (&search, SUDOKU_BACKTRACK_NO_SOLUTION, &grid);
      g_assert_cmpuint (search.positions, ==, positions);
    }
  }
}

static void
test_agrees_with_the_solver (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (14);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (puzzles); i++) {
    SudokuGrid plain = test_grid_parse (puzzles[i / 2]);
    SudokuGrid givens = test_grid_shuffle (&plain, random);
    g_autoptr (SudokuRuns) runs = sudoku_runs_new (&givens, SUDOKU_RUN_LIMIT, NULL);
    SudokuSolutions solutions;

    sudoku_solve (&givens, 1, NULL, &solutions);
    for (int strategy = 0; strategy < SUDOKU_N_STRATEGIES; strategy++) {
      const SudokuRun *run = &runs->of[strategy];

      g_assert_true (sudoku_backtrack_is_over (&run->end));
      g_assert_true (solutions.count > 0 ? test_grid_solves (&run->end.grid, &givens)
                                         : sudoku_grid_equal (&run->end.grid, &givens));
      g_assert_cmpuint (run->depths != NULL ? run->depths->len : 0, ==,
                        run->end.positions <= SUDOKU_RUN_LARGEST_TREE ? run->end.positions : 0);
    }
  }
}

static void
test_singles_need_no_guess (void)
{
  SudokuGrid givens = test_grid_parse (TEST_EASY);
  g_autoptr (SudokuRuns) runs = sudoku_runs_new (&givens, SUDOKU_RUN_LIMIT, NULL);
  const SudokuBacktrack *end = &runs->of[SUDOKU_SINGLES_FIRST].end;

  g_assert_cmpint (end->positions, ==, SUDOKU_CELLS - sudoku_grid_count_filled (&givens));
  g_assert_cmpuint (end->step, ==, end->positions + 1);
}

static void
test_replay (void)
{
  SudokuGrid givens = test_grid_parse (TEST_HARD);
  g_autoptr (SudokuRuns) runs = sudoku_runs_new (&givens, SUDOKU_RUN_LIMIT, NULL);
  const SudokuRun *run = &runs->of[SUDOKU_FIRST_EMPTY];
  SudokuBacktrack walked, replayed;

  g_assert_cmpuint (run->checkpoints->len, >, 2);
  sudoku_backtrack_init (&walked, &givens, SUDOKU_FIRST_EMPTY);
  for (; !sudoku_backtrack_is_over (&walked); sudoku_backtrack_step (&walked)) {
    /* On each checkpoint, on either side of it, and in between. */
    if ((walked.step + 1) % 16384 > 2)
      continue;
    sudoku_run_replay (run, walked.step, &replayed);
    g_assert_cmpint (replayed.event, ==, walked.event);
    g_assert_cmpuint (replayed.positions, ==, walked.positions);
    g_assert_true (sudoku_grid_equal (&replayed.grid, &walked.grid));
  }
  sudoku_run_replay (run, G_MAXUINT64, &replayed);
  g_assert_cmpuint (replayed.step, ==, walked.step);
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

static void
test_stops (void)
{
  SudokuGrid givens = test_grid_parse (TEST_EASY);
  guint32 n_empty = SUDOKU_CELLS - sudoku_grid_count_filled (&givens);
  g_autoptr (SudokuRuns) runs = sudoku_runs_new (&givens, n_empty, NULL);

  g_assert_cmpuint (runs->of[SUDOKU_FIRST_EMPTY].end.positions, ==, n_empty);
  g_assert_false (sudoku_backtrack_is_over (&runs->of[SUDOKU_FIRST_EMPTY].end));
  g_assert_cmpint (runs->of[SUDOKU_SINGLES_FIRST].end.event, ==, SUDOKU_BACKTRACK_SOLVED);
  g_assert_null (sudoku_runs_new (&givens, n_empty, &(SolverWatch){ always }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/backtrack/follows-the-recursion", test_follows_the_recursion);
  g_test_add_func ("/backtrack/agrees-with-the-solver", test_agrees_with_the_solver);
  g_test_add_func ("/backtrack/singles-need-no-guess", test_singles_need_no_guess);
  g_test_add_func ("/backtrack/replay", test_replay);
  g_test_add_func ("/backtrack/stops", test_stops);
  return g_test_run ();
}
