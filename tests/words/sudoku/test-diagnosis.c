#include "support/sudoku/grids.h"
#include "words/sudoku/diagnosis.h"

static void
check (int cell, int digit, const char *pattern)
{
  SudokuGrid typed = test_grid_parse (TEST_SUDOKU_ONE);
  SudokuDiagnosis diagnosis;

  typed.cells[cell] = digit;
  sudoku_diagnose (&typed, NULL, &diagnosis);

  g_autofree char *sentence = sudoku_words_diagnosis (&diagnosis);

  if (!g_pattern_match_simple (pattern, sentence))
    g_assert_cmpstr (sentence, ==, pattern);
}

static void
test_verdicts (void)
{
  check (0, 8, "This puzzle has exactly one solution.");
  check (0, 5, "Row 1 has the digit 5 twice.");
  check (0, 7, "Column 1 has the digit 7 twice.");
  check (0, 4, "Box 1 has the digit 4 twice.");
  check (0, 1, "No solution: the * marked givens cannot all be right. Check*");
  check (7, 0, "More than one solution: two of them differ in the * marked cells. A given*");
}

static void
test_repairs (void)
{
  g_autofree char *change = sudoku_words_repair (&(SudokuRepair){ 21, 5, 6 });
  g_autofree char *add = sudoku_words_repair (&(SudokuRepair){ 21, 0, 6 });
  g_autofree char *removal = sudoku_words_repair (&(SudokuRepair){ 21, 5, 0 });

  g_assert_cmpstr (change, ==, "Change 5 to 6 in row 3, column 4");
  g_assert_cmpstr (add, ==, "Add 6 in row 3, column 4");
  g_assert_cmpstr (removal, ==, "Remove the 5 in row 3, column 4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/words/diagnosis/verdicts", test_verdicts);
  g_test_add_func ("/sudoku/words/diagnosis/repairs", test_repairs);
  return g_test_run ();
}
