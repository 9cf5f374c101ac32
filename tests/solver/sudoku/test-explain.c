#include "solver/sudoku/logic/example.h"
#include "solver/sudoku/logic/explain.h"
#include "solver/sudoku/logic/hint.h"
#include "support/sudoku/proof.h"
#include "support/sudoku/samples.h"

#define SINGLES                                                                                    \
  (sudoku_technique_bit (SUDOKU_FULL_HOUSE) | sudoku_technique_bit (SUDOKU_HIDDEN_SINGLE) |        \
   sudoku_technique_bit (SUDOKU_NAKED_SINGLE))

/* The puzzle that a technique's example comes from, which needs more than singles. */
static TestSample
sample_needing (SudokuTechnique technique)
{
  SudokuPosition position;

  sudoku_step_free (sudoku_technique_example (technique, &position));
  return test_sample_from_givens (&position.givens);
}

static void
check_folds (const SudokuTrace *trace)
{
  guint in_dead_ends = 0;
  guint doomed = 0;

  for (guint n = 0, covered = 0, length; n < sudoku_trace_length (trace); n++) {
    SudokuFold fold = sudoku_trace_fold (trace, n, &length);
    const SudokuStep *last = sudoku_trace_step (trace, n + length - 1);

    doomed += sudoku_trace_step (trace, n)->doomed;
    g_assert_cmpint (length > 1, ==, fold != SUDOKU_FOLD_NONE);
    for (guint i = 0; fold == SUDOKU_FOLD_SINGLES && i < length; i++)
      g_assert_true (sudoku_technique_is_single (sudoku_trace_step (trace, n + i)->technique));
    if (fold == SUDOKU_FOLD_DEAD_END && n >= covered) {
      g_assert_cmpint (last->form, ==, SUDOKU_FORM_DEAD_END);
      g_assert_false (last->doomed);
      in_dead_ends += length - 1;
      covered = n + length;
    }
  }
  g_assert_cmpuint (doomed, ==, in_dead_ends);
}

static void
test_random_puzzles (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < (g_test_slow () ? 5000 : 100); i++) {
    TestSample sample = test_sample_random (random);
    g_autoptr (SudokuTrace) trace = sudoku_explain (&sample.start, SUDOKU_ALL_TECHNIQUES, NULL);
    SudokuRating rating = sudoku_trace_rating (trace);

    g_assert_cmpint (sudoku_trace_end (trace), ==, SUDOKU_TRACE_SOLVED);
    g_assert_cmpstr (test_check_trace (trace, sample.solution), ==, NULL);
    check_folds (trace);
    g_assert_true (sudoku_techniques_has (rating.needed, rating.hardest));
    g_assert_cmpint (sudoku_rate_up_to (&sample.start.givens, rating.rating, NULL), ==,
                     rating.rating);
    g_assert_cmpint (sudoku_rate_up_to (&sample.start.givens, rating.rating - 1, NULL), ==, -1);
  }
}

/* Any choice of techniques gives a sound trace, which search always finishes. */
static void
test_chosen_techniques (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int n_stuck = 0;

  for (int i = 0; i < (g_test_slow () ? 2000 : 60); i++) {
    TestSample sample = test_sample_random (random);
    SudokuTechniques chosen = 0;

    for (int n = i % 12; n > 0; n--)
      chosen |= sudoku_technique_bit (g_rand_int_range (random, 0, SUDOKU_N_TECHNIQUES));
    if (i % 2 == 0)
      chosen |= sudoku_technique_bit (SUDOKU_SEARCH);

    g_autoptr (SudokuTrace) trace = sudoku_explain (&sample.start, chosen, NULL);
    g_assert_cmpstr (test_check_trace (trace, sample.solution), ==, NULL);
    g_assert_cmphex (sudoku_trace_rating (trace).needed & ~chosen, ==, 0);
    check_folds (trace);
    if (sudoku_trace_end (trace) != SUDOKU_TRACE_SOLVED) {
      g_autoptr (GPtrArray) open = sudoku_open_steps (
        sudoku_trace_position (trace, sudoku_trace_length (trace)), chosen, NULL);

      g_assert_cmpint (sudoku_trace_end (trace), ==, SUDOKU_TRACE_STUCK);
      g_assert_false (sudoku_techniques_has (chosen, SUDOKU_SEARCH));
      g_assert_cmpuint (open->len, ==, 0);
      n_stuck++;
    }
  }
  g_assert_cmpint (n_stuck, >, 0);
}

static void
test_dead_ends (void)
{
  int n_dead_ends = 0;

  for (SudokuTechnique technique = SUDOKU_X_CHAIN; technique < SUDOKU_N_TECHNIQUES; technique++) {
    TestSample sample = sample_needing (technique);
    g_autoptr (SudokuTrace) trace =
      sudoku_explain (&sample.start, SINGLES | sudoku_technique_bit (SUDOKU_SEARCH), NULL);

    g_assert_cmpstr (test_check_trace (trace, sample.solution), ==, NULL);
    g_assert_cmpint (sudoku_trace_rating (trace).hardest, ==, SUDOKU_SEARCH);
    check_folds (trace);
    for (guint n = 0; n < sudoku_trace_length (trace); n++)
      n_dead_ends += sudoku_trace_step (trace, n)->form == SUDOKU_FORM_DEAD_END;
  }
  g_assert_cmpint (n_dead_ends, >, 0);
}

static void
test_unused_steps_are_dropped (void)
{
  TestSample sample = sample_needing (SUDOKU_SEARCH);
  g_autoptr (SudokuTrace) trace = sudoku_explain (&sample.start, SUDOKU_ALL_TECHNIQUES, NULL);
  SudokuPosition position = sample.start;
  guint n_hints = 0;

  for (; !sudoku_position_is_full (&position); n_hints++) {
    g_autoptr (SudokuHint) hint = sudoku_hint (&position, SUDOKU_ALL_TECHNIQUES, NULL);

    sudoku_step_apply (hint->step, &position);
  }
  g_assert_cmpuint (sudoku_trace_length (trace), <, n_hints);
}

static void
test_not_unique (void)
{
  SudokuGrid grids[] = { { { 0 } }, { { 5, 5 } } };
  SudokuRating rating;

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++) {
    SudokuPosition position;

    sudoku_position_init (&position, &grids[i]);

    g_autoptr (SudokuTrace) trace = sudoku_explain (&position, SUDOKU_ALL_TECHNIQUES, NULL);
    g_autoptr (SudokuHint) hint = sudoku_hint (&position, SUDOKU_ALL_TECHNIQUES, NULL);
    g_assert_cmpint (sudoku_trace_end (trace), ==, SUDOKU_TRACE_NOT_UNIQUE);
    g_assert_cmpuint (sudoku_trace_length (trace), ==, 0);
    g_assert_cmpint (hint->kind, ==, SUDOKU_HINT_NOT_UNIQUE);
    g_assert_false (sudoku_rate (&grids[i], NULL, &rating));
  }
}

static void
test_full_grid (void)
{
  TestSample puzzle = sample_needing (SUDOKU_X_WING);
  TestSample full = test_sample_from_line (puzzle.solution);
  g_autoptr (SudokuTrace) trace = sudoku_explain (&full.start, SUDOKU_ALL_TECHNIQUES, NULL);
  g_autoptr (SudokuHint) hint = sudoku_hint (&full.start, SUDOKU_ALL_TECHNIQUES, NULL);

  g_assert_cmpint (sudoku_trace_end (trace), ==, SUDOKU_TRACE_SOLVED);
  g_assert_cmpuint (sudoku_trace_length (trace), ==, 0);
  g_assert_cmpint (sudoku_trace_rating (trace).rating, ==, 0);
  g_assert_cmpint (hint->kind, ==, SUDOKU_HINT_SOLVED);
}

static gboolean
count_down (gpointer data)
{
  int *left = data;

  return --*left < 0;
}

static void
test_cancel (void)
{
  TestSample sample = sample_needing (SUDOKU_FORCING_CHAIN);
  int left = 50;
  SolverWatch watch = { count_down, NULL, &left };

  g_assert_null (sudoku_explain (&sample.start, SUDOKU_ALL_TECHNIQUES, &watch));
  g_assert_null (sudoku_hint (&sample.start, SUDOKU_ALL_TECHNIQUES, &watch));
  g_assert_null (sudoku_open_steps (&sample.start, SUDOKU_ALL_TECHNIQUES, &watch));
  g_assert_cmpint (sudoku_rate_up_to (&sample.start.givens, G_MAXINT, &watch), ==, -1);
}

static void
test_hint_names_mistakes_first (void)
{
  TestSample sample = sample_needing (SUDOKU_AIC);
  SudokuPosition position = sample.start;
  int cells[2];

  for (int found = 0, cell = 0; found < 2; cell++)
    if (sudoku_digits_count (position.candidates[cell]) > 1)
      cells[found++] = cell;

  sudoku_position_eliminate (&position, cells[0], sample.solution[cells[0]] - '0');
  g_autoptr (SudokuHint) notes = sudoku_hint (&position, SUDOKU_ALL_TECHNIQUES, NULL);
  g_assert_cmpint (notes->kind, ==, SUDOKU_HINT_WRONG_NOTES);
  g_assert_cmpint (notes->mistake.cell, ==, cells[0]);
  g_assert_cmpint (notes->mistake.digit, ==, sample.solution[cells[0]] - '0');
  g_assert_null (notes->step);

  int wrong = sudoku_digits_first (position.candidates[cells[1]] &
                                   ~sudoku_digit_bit (sample.solution[cells[1]] - '0'));
  sudoku_position_place (&position, cells[1], wrong);
  g_autoptr (SudokuHint) entry = sudoku_hint (&position, SUDOKU_ALL_TECHNIQUES, NULL);
  g_assert_cmpint (entry->kind, ==, SUDOKU_HINT_WRONG_ENTRY);
  g_assert_cmpint (entry->mistake.digit, ==, wrong);
  g_assert_true (sudoku_cells_equal (entry->mistakes, sudoku_cells_only (cells[1])));
}

/* Notes that a later entry made impossible are no obstacle, and removed ones count. */
static void
test_hint_respects_notes (void)
{
  TestSample sample = sample_needing (SUDOKU_AIC);
  SudokuPosition position = sample.start;
  SudokuTechniques naked = sudoku_technique_bit (SUDOKU_NAKED_SINGLE);
  int last = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (sudoku_digits_count (position.candidates[cell]) > 1)
      last = cell;

  SudokuDigits right = sudoku_digit_bit (sample.solution[last] - '0');
  position.candidates[last] = right | (SUDOKU_ALL_DIGITS & ~position.candidates[last]);
  g_autoptr (GPtrArray) steps = sudoku_open_steps (&position, naked, NULL);
  gboolean placed = FALSE;
  for (guint i = 0; i < steps->len; i++)
    placed |= ((const SudokuStep *) steps->pdata[i])->placement.cell == last;
  g_assert_true (placed);

  g_autoptr (SudokuHint) stuck = sudoku_hint (&position, 0, NULL);
  g_assert_cmpint (stuck->kind, ==, SUDOKU_HINT_STUCK);
}

static void
test_hints_by_search_are_true (void)
{
  TestSample sample = sample_needing (SUDOKU_FORCING_CHAIN);
  SudokuPosition position = sample.start;
  int n_searches = 0;

  while (!sudoku_position_is_full (&position)) {
    g_autoptr (SudokuHint) hint =
      sudoku_hint (&position, SINGLES | sudoku_technique_bit (SUDOKU_SEARCH), NULL);

    g_assert_cmpstr (test_check_results (hint->step, sample.solution), ==, NULL);
    n_searches += hint->step->form == SUDOKU_FORM_TRIED;
    sudoku_step_apply (hint->step, &position);
  }
  g_assert_cmpint (n_searches, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/explain/random-puzzles", test_random_puzzles);
  g_test_add_func ("/sudoku/explain/chosen-techniques", test_chosen_techniques);
  g_test_add_func ("/sudoku/explain/dead-ends", test_dead_ends);
  g_test_add_func ("/sudoku/explain/unused-steps", test_unused_steps_are_dropped);
  g_test_add_func ("/sudoku/explain/not-unique", test_not_unique);
  g_test_add_func ("/sudoku/explain/full-grid", test_full_grid);
  g_test_add_func ("/sudoku/explain/cancel", test_cancel);
  g_test_add_func ("/sudoku/hint/mistakes-first", test_hint_names_mistakes_first);
  g_test_add_func ("/sudoku/hint/notes", test_hint_respects_notes);
  g_test_add_func ("/sudoku/hint/search", test_hints_by_search_are_true);
  return g_test_run ();
}
