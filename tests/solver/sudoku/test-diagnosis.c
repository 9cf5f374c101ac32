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

static SudokuGrid
marked_givens (const SudokuGrid *givens, const SudokuDiagnosis *diagnosis)
{
  SudokuGrid core = *givens;

  for (int cell = 0; cell < 81; cell++)
    core.cells[cell] *= diagnosis->marked[cell];
  return core;
}

/* Every repair works, and the one that undoes the mistake is among them. */
static void
check_repairs (const SudokuGrid *typed, const SudokuGrid *meant, const SudokuDiagnosis *diagnosis)
{
  int restoring = 0;

  for (int i = 0; i < diagnosis->n_repairs; i++) {
    SudokuRepair repair = diagnosis->repairs[i];
    SudokuGrid repaired = *typed;

    g_assert_cmpint (typed->cells[repair.cell], ==, repair.from);
    repaired.cells[repair.cell] = repair.to;
    g_assert_cmpuint (count (&repaired), ==, 1);
    restoring += sudoku_grid_equal (&repaired, meant);
  }
  g_assert_cmpint (restoring, ==, 1);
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
test_wrong_digit (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  int proved_smallest = 0;

  for (int seed = 0; seed < (g_test_slow () ? 300 : 20); seed++) {
    SudokuDiagnosis diagnosis;
    SudokuGrid meant;

    sudoku_generate (seed % 3, seed, NULL, &meant);

    SudokuGrid typed = mistype (&meant, random);

    g_assert_true (sudoku_diagnose (&typed, NULL, &diagnosis));
    g_assert_cmpint (diagnosis.verdict, ==, SUDOKU_VERDICT_NO_SOLUTION);
    check_repairs (&typed, &meant, &diagnosis);

    SudokuGrid core = marked_givens (&typed, &diagnosis);

    g_assert_cmpint (sudoku_grid_count_filled (&core), ==, diagnosis.n_marked);
    g_assert_cmpuint (count (&core), ==, 0);
    g_assert_false (has_contradiction (&core, (SudokuGrid){ { 0 } }, 0, diagnosis.n_marked - 1));
    if (diagnosis.n_marked <= 6 && (g_test_slow () || proved_smallest == 0)) {
      g_assert_false (has_contradiction (&typed, (SudokuGrid){ { 0 } }, 0, diagnosis.n_marked - 1));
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
    g_assert_cmpint (diagnosis.missing_cell, ==, cell);
    g_assert_cmpint (diagnosis.repairs[0].cell, ==, cell);
    check_repairs (&typed, &meant, &diagnosis);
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
  check_repairs (&typed, &meant, &diagnosis);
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
  g_test_add_func ("/sudoku/diagnosis/wrong-digit", test_wrong_digit);
  g_test_add_func ("/sudoku/diagnosis/given-left-out", test_given_left_out);
  g_test_add_func ("/sudoku/diagnosis/clash", test_clash);
  g_test_add_func ("/sudoku/diagnosis/cancel", test_cancel);
  return g_test_run ();
}
