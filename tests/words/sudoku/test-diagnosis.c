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
  check (0, 1, "No solution fits these givens.");
  check (7, 0, "More than one solution: two of them differ in the * marked cells. A given*");
}

static void
check_slip (const char *line, const char *suspicion, const char *repair)
{
  SudokuGrid typed = test_grid_parse (line);
  SudokuDiagnosis diagnosis;

  sudoku_diagnose (&typed, NULL, &diagnosis);
  g_assert_cmpint (diagnosis.n_repairs, >, 0);

  g_autofree char *heading = sudoku_words_suspicion (&diagnosis.repairs[0]);
  g_autofree char *sentence = sudoku_words_repair (&diagnosis.repairs[0]);

  g_assert_cmpstr (heading, ==, suspicion);
  g_assert_cmpstr (sentence, ==, repair);
}

static void
test_repairs (void)
{
  check_slip ("827..1..4.....4..3...98...141....3....3.9.1....8...62.3...19...1..8.....7..2..915",
              "Row 6 looks shifted", "Row 6 looks shifted: make it “..8....62”.");
  check_slip ("827..1..4.....4..341....3.....98...1..3.9.1....8....623...19...1..8.....7..2..915",
              "Rows 3 and 4 look exchanged", "Exchange rows 3 and 4.");
  check_slip ("827..1..4.....4..3...98...141....3..41....3....3.9.1....8....623...19...1..8.....",
              "Row 4 was typed twice", "Delete row 5, and then type the last row.");
  check_slip ("827..1..4...98...141....3....3.9.1....8....623...19...1..8.....7..2..915.........",
              "A row seems left out near row 2", "Make room for row 2, and then type it.");
  check_slip ("827..1..4.....4..3...98...141....3.....3.9.1....8....623...19...1..8.....7..2..91",
              "From row 5 on, all looks shifted", "Move everything from row 5 on one cell back.");
  check_slip ("827..1..3.....4..3...98...141....3....3.9.1....8....623...19...1..8.....7..2..915",
              "Check row 1, column 9", "Change 3 to 4 in row 1, column 9.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/words/diagnosis/verdicts", test_verdicts);
  g_test_add_func ("/sudoku/words/diagnosis/repairs", test_repairs);
  return g_test_run ();
}
