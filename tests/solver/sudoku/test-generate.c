#include "solver/sudoku/generate.h"
#include "solver/sudoku/logic/explain.h"
#include "solver/sudoku/logic/hint.h"
#include "solver/sudoku/search.h"

static void
check_unique_and_symmetric (const SudokuGrid *puzzle)
{
  SudokuPosition position;
  SudokuSolutions solutions;

  sudoku_position_init (&position, puzzle);
  sudoku_search (&position, 2, NULL, &solutions);
  g_assert_cmpuint (solutions.count, ==, 1);
  for (int cell = 0; cell < 81; cell++)
    g_assert_cmpint (puzzle->cells[cell] == 0, ==, puzzle->cells[80 - cell] == 0);
}

static void
test_levels (void)
{
  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++) {
    SudokuGrid previous = { { 0 } };

    for (int seed = 0; seed < (g_test_slow () ? 200 : 12); seed++) {
      SudokuGrid puzzle;
      SudokuGrid again;
      SudokuRating rating;

      g_assert_true (sudoku_generate (level, seed, NULL, &puzzle));
      g_assert_true (sudoku_generate (level, seed, NULL, &again));
      g_assert_true (sudoku_grid_equal (&puzzle, &again));
      g_assert_false (sudoku_grid_equal (&puzzle, &previous));
      check_unique_and_symmetric (&puzzle);
      g_assert_true (sudoku_rate (&puzzle, NULL, &rating));
      g_assert_cmpint (rating.level, ==, level);
      previous = puzzle;
    }
  }
}

static gboolean
is_rare (SudokuTechnique technique)
{
  return technique == SUDOKU_NAKED_QUAD || technique == SUDOKU_HIDDEN_QUAD ||
         technique == SUDOKU_JELLYFISH || technique == SUDOKU_KEY_DIGIT ||
         technique == SUDOKU_FORCING_CHAIN;
}

static void
test_practice (void)
{
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    SudokuPosition moment;

    if (!sudoku_can_practise (technique) || (is_rare (technique) && !g_test_slow ()))
      continue;
    g_assert_true (sudoku_generate_practice (technique, 1, NULL, &moment));
    check_unique_and_symmetric (&moment.givens);

    g_autoptr (SudokuHint) hint =
      sudoku_hint (&moment, sudoku_practice_techniques (technique), NULL);

    g_assert_cmpint (hint->kind, ==, SUDOKU_HINT_STEP);
    g_assert_cmpint (hint->step->technique, ==, technique);
  }
}

static gboolean
has_reported (gpointer data)
{
  return *(double *) data > 0;
}

static void
keep_progress (gpointer data, double fraction_done)
{
  *(double *) data = fraction_done;
}

static void
test_progress_and_cancel (void)
{
  double progress = 0;
  SolverWatch watch = { has_reported, keep_progress, &progress };
  SudokuPosition moment;

  g_assert_false (sudoku_generate_practice (SUDOKU_HIDDEN_QUAD, 1, &watch, &moment));
  g_assert_true (progress > 0 && progress < 1);
  g_assert_false (sudoku_generate (SUDOKU_LEVEL_EXTREME, 1, &watch, &moment.givens));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/generate/levels", test_levels);
  g_test_add_func ("/sudoku/generate/practice", test_practice);
  g_test_add_func ("/sudoku/generate/progress-and-cancel", test_progress_and_cancel);
  return g_test_run ();
}
