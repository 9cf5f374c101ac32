/* The picture of a step says what the step says. */

#include "solver/sudoku/logic/example.h"
#include "solver/sudoku/logic/explain.h"
#include "solver/sudoku/logic/marks.h"
#include "support/sudoku/grids.h"

static void
check_results (const SudokuStep *step, const SudokuPosition *position, const SudokuMarks *marks,
               gboolean shown)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
      SudokuMark mark = marks->candidates[cell][digit - 1];
      gboolean placed = step->placement.cell == cell && step->placement.digit == digit;
      gboolean removed =
        sudoku_digits_has (step->eliminations[cell] & position->candidates[cell], digit);

      g_assert_cmpint (mark == SUDOKU_MARK_PLACED, ==, shown && placed);
      g_assert_cmpint (mark == SUDOKU_MARK_REMOVED, ==, shown && removed);
      if (mark != SUDOKU_MARK_NONE)
        g_assert_true (sudoku_digits_has (position->candidates[cell], digit));
      if (mark != SUDOKU_MARK_NONE && mark != SUDOKU_MARK_PLACED)
        g_assert_true (sudoku_digits_has (marks->needed[cell], digit));
    }
}

/* Each other empty cell of the house is crossed by a line from the digit, or shows its notes. */
static void
check_hatching (const SudokuStep *step, const SudokuPosition *position, const SudokuMarks *marks)
{
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    int cell = sudoku_house_cells[step->house][i];
    gboolean crossed = FALSE;

    if (position->digits.cells[cell] != 0 || cell == step->placement.cell)
      continue;
    for (int j = 0; j < marks->n_hatches; j++) {
      const SudokuHatch *hatch = &marks->hatches[j];

      g_assert_cmpint (position->digits.cells[hatch->from], ==, step->placement.digit);
      g_assert_true (test_house_contains (hatch->house, hatch->from));
      crossed |= test_house_contains (hatch->house, cell);
    }
    g_assert_cmpint (crossed, ==, marks->cells[cell] == SUDOKU_CELL_BLOCKED);
    g_assert_cmpint (crossed, ==, marks->needed[cell] == 0);
  }
}

static void
check_step (const SudokuStep *step, const SudokuPosition *position)
{
  g_autofree SudokuMarks *marks = g_new (SudokuMarks, 1);
  int n_frames = sudoku_step_count_frames (step);
  int n_arrows = 0;

  for (int frame = 1; frame <= n_frames; frame++) {
    sudoku_step_mark (step, position, frame, marks);
    check_results (step, position, marks, frame == n_frames);
    g_assert_cmpint (marks->n_arrows, >=, n_arrows);
    n_arrows = marks->n_arrows;
  }

  sudoku_step_mark (step, position, 0, marks);
  check_results (step, position, marks, TRUE);
  if (n_frames > 0)
    g_assert_cmpint (marks->n_arrows, ==, n_arrows);
  if (step->technique == SUDOKU_HIDDEN_SINGLE)
    check_hatching (step, position, marks);
  for (int i = 0; i < marks->n_arrows; i++) {
    const SudokuArrow *arrow = &marks->arrows[i];

    g_assert_cmpint (marks->candidates[arrow->from.cell][arrow->from.digit - 1], !=,
                     SUDOKU_MARK_NONE);
    g_assert_cmpint (marks->candidates[arrow->to.cell][arrow->to.digit - 1], !=, SUDOKU_MARK_NONE);
  }

  int n_marked = 0;
  sudoku_step_mark_region (step, marks);
  check_results (step, position, marks, FALSE);
  for (int house = 0; house < SUDOKU_HOUSES; house++)
    n_marked += marks->houses[house] != SUDOKU_HOUSE_PLAIN;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    n_marked += marks->cells[cell] != SUDOKU_CELL_PLAIN;
  g_assert_cmpint (n_marked, >, 0);
}

static void
test_examples_and_their_puzzles (void)
{
  SudokuTechniques guessing =
    sudoku_technique_bit (SUDOKU_HIDDEN_SINGLE) | sudoku_technique_bit (SUDOKU_SEARCH);

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    SudokuPosition position;
    g_autoptr (SudokuStep) step = sudoku_technique_example (technique, &position);
    g_autoptr (SudokuTrace) trace =
      sudoku_explain (&position, technique % 4 == 3 ? guessing : SUDOKU_ALL_TECHNIQUES, NULL);

    check_step (step, &position);
    for (guint n = 0; n < sudoku_trace_length (trace); n++)
      check_step (sudoku_trace_step (trace, n), sudoku_trace_position (trace, n));
  }
}

static void
test_links_alternate (void)
{
  g_autofree SudokuMarks *marks = g_new (SudokuMarks, 1);
  SudokuPosition position;
  g_autoptr (SudokuStep) step = sudoku_technique_example (SUDOKU_AIC, &position);

  sudoku_step_mark (step, &position, 4, marks);
  g_assert_cmpint (marks->n_arrows, ==, 3);
  for (int i = 0; i < marks->n_arrows; i++) {
    g_assert_cmpint (marks->arrows[i].strong, ==, i % 2 == 0);
    g_assert_cmpint (marks->arrows[i].current, ==, i == 2);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/marks/examples", test_examples_and_their_puzzles);
  g_test_add_func ("/sudoku/marks/links-alternate", test_links_alternate);
  return g_test_run ();
}
