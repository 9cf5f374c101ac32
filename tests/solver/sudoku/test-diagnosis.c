#include "solver/sudoku/contradiction.h"
#include "solver/sudoku/diagnosis.h"
#include "solver/sudoku/generate.h"
#include "support/sudoku/grids.h"

static guint64
count (const SudokuGrid *grid)
{
  SudokuSolutions solutions;

  sudoku_solve (grid, 2, NULL, &solutions);
  return solutions.count;
}

static void
test_every_kind_of_slip (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (SudokuSlip slip = SUDOKU_SLIP_WRONG_DIGIT; slip <= SUDOKU_SLIP_SHIFTED_REST; slip++) {
    int found = 0;

    for (int seed = 0; seed < 10; seed++) {
      SudokuDiagnosis diagnosis;
      SudokuGrid meant;

      sudoku_generate (seed % 2, seed, NULL, &meant);

      SudokuGrid typed = test_grid_mistype (&meant, slip, random);

      g_assert_true (sudoku_diagnose (&typed, NULL, &diagnosis));
      for (int i = 0; i < diagnosis.n_repairs; i++) {
        g_assert_cmpuint (count (&diagnosis.repairs[i].meant), ==, 1);
        found += sudoku_grid_equal (&diagnosis.repairs[i].meant, &meant);
      }
    }
    g_assert_cmpint (found, >=, 8);
  }
}

static SudokuGrid
mistype (const SudokuGrid *meant, GRand *random)
{
  for (;;) {
    SudokuGrid typed = *meant;
    int cell = g_rand_int_range (random, 0, 81);

    typed.cells[cell] = g_rand_int_range (random, 1, 10);
    if (meant->cells[cell] != 0 && !sudoku_grid_find_clash (&typed, NULL) && count (&typed) == 0)
      return typed;
  }
}

/* By brute force: whether any `size` of the givens from `from` on, with `chosen`, have no solution.
 */
static gboolean
has_contradiction (const SudokuGrid *givens, SudokuGrid chosen, int from, int size)
{
  if (size == 0)
    return count (&chosen) == 0;
  for (int cell = from; cell < 81; cell++) {
    chosen.cells[cell] = givens->cells[cell];
    if (givens->cells[cell] != 0 && has_contradiction (givens, chosen, cell + 1, size - 1))
      return TRUE;
    chosen.cells[cell] = 0;
  }
  return FALSE;
}

static void
test_smallest_contradiction (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  int proved_smallest = 0;

  for (int seed = 0; seed < (g_test_slow () ? 300 : 20); seed++) {
    SudokuGrid meant, core;

    sudoku_generate (seed % 3, seed, NULL, &meant);

    SudokuGrid typed = mistype (&meant, random);

    g_assert_true (sudoku_find_contradiction (&typed, NULL, &core));

    int size = sudoku_grid_count_filled (&core);

    g_assert_cmpuint (count (&core), ==, 0);
    g_assert_false (has_contradiction (&core, (SudokuGrid){ { 0 } }, 0, size - 1));
    if (size <= 6 && (g_test_slow () || proved_smallest == 0)) {
      g_assert_false (has_contradiction (&typed, (SudokuGrid){ { 0 } }, 0, size - 1));
      proved_smallest++;
    }
  }
  g_assert_cmpint (proved_smallest, >, 0);
}

static void
test_given_left_out (void)
{
  int tried = 0;

  for (int seed = 0; seed < 10; seed++) {
    SudokuDiagnosis diagnosis;
    SudokuGrid meant;
    int cell = seed * 3;

    sudoku_generate (SUDOKU_LEVEL_HARD, seed, NULL, &meant);
    while (meant.cells[cell] == 0)
      cell++;

    SudokuGrid typed = meant;

    typed.cells[cell] = 0;
    g_assert_true (sudoku_diagnose (&typed, NULL, &diagnosis));
    if (diagnosis.verdict == SUDOKU_VERDICT_UNIQUE)
      continue;
    tried++;
    g_assert_cmpint (diagnosis.verdict, ==, SUDOKU_VERDICT_MANY_SOLUTIONS);
    g_assert_cmpint (diagnosis.repairs[0].cell, ==, cell);
    g_assert_true (test_grid_solves (&diagnosis.solutions[0], &typed));
    g_assert_true (test_grid_solves (&diagnosis.solutions[1], &typed));
    g_assert_cmpint (diagnosis.n_marked, >=, 4);
    for (int i = 0; i < 81; i++)
      g_assert_cmpint (diagnosis.marked[i], ==,
                       diagnosis.solutions[0].cells[i] != diagnosis.solutions[1].cells[i]);
  }
  g_assert_cmpint (tried, >, 3);
}

static void
test_clash (void)
{
  SudokuGrid meant = test_grid_parse (TEST_SUDOKU_ONE);
  SudokuGrid typed = meant;
  SudokuDiagnosis diagnosis;

  typed.cells[0] = 5;
  g_assert_true (sudoku_diagnose (&typed, NULL, &diagnosis));
  g_assert_cmpint (diagnosis.verdict, ==, SUDOKU_VERDICT_CLASH);
  g_assert_true (diagnosis.marked[0] && diagnosis.marked[7] && diagnosis.n_marked == 2);
  g_assert_cmpint (diagnosis.repairs[0].cell, ==, 0);
}

static gboolean
always (gpointer data)
{
  return TRUE;
}

static void
test_cancel (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  SudokuGrid meant = test_grid_parse (TEST_SUDOKU_ONE);
  SudokuGrid typed = mistype (&meant, random);
  SudokuDiagnosis diagnosis;

  g_assert_false (sudoku_diagnose (&typed, &(SolverWatch){ always }, &diagnosis));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/diagnosis/every-kind-of-slip", test_every_kind_of_slip);
  g_test_add_func ("/sudoku/diagnosis/smallest-contradiction", test_smallest_contradiction);
  g_test_add_func ("/sudoku/diagnosis/given-left-out", test_given_left_out);
  g_test_add_func ("/sudoku/diagnosis/clash", test_clash);
  g_test_add_func ("/sudoku/diagnosis/cancel", test_cancel);
  return g_test_run ();
}
