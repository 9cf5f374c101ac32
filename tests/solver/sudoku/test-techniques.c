/* Every step of every technique has a proof that the independent checker accepts. */

#include "solver/sudoku/logic/example.h"
#include "solver/sudoku/logic/hint.h"
#include "support/sudoku/grids.h"
#include "support/sudoku/proof.h"
#include "support/sudoku/samples.h"

#define PATTERNS_AND_SEARCH                                                                        \
  ((sudoku_technique_bit (SUDOKU_X_CHAIN) - 1) | sudoku_technique_bit (SUDOKU_SEARCH))

static void
test_table (void)
{
  static const struct {
    const char *id;
    int rating;
  } known[] = {
    { "full-house", 10 },    { "hidden-single", 12 },    { "direct-pointing", 17 },
    { "direct-subset", 20 }, { "direct-claiming", 19 },  { "naked-single", 23 },
    { "pointing", 26 },      { "claiming", 28 },         { "naked-pair", 30 },
    { "x-wing", 32 },        { "hidden-pair", 34 },      { "naked-triple", 36 },
    { "swordfish", 38 },     { "hidden-triple", 40 },    { "xy-wing", 42 },
    { "xyz-wing", 44 },      { "unique-rectangle", 45 }, { "naked-quad", 50 },
    { "jellyfish", 52 },     { "hidden-quad", 54 },      { "bug", 56 },
    { "x-chain", 65 },       { "key-digit", 75 },        { "forcing-chain", 80 },
  };
  SudokuTechnique found;

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    g_assert_true (sudoku_technique_from_id (sudoku_technique_id (technique), &found));
    g_assert_cmpint (found, ==, technique);
  }
  for (guint i = 0; i < G_N_ELEMENTS (known); i++) {
    g_assert_true (sudoku_technique_from_id (known[i].id, &found));
    g_assert_cmpint (sudoku_technique_rating (found), ==, known[i].rating);
  }
  g_assert_false (sudoku_technique_from_id ("X-Wing", &found));
}

static void
test_levels (void)
{
  static const int lowest[SUDOKU_N_LEVELS] = { 10, 16, 26, 40, 60 };
  SudokuLevel found;

  for (SudokuLevel level = 0; level < SUDOKU_N_LEVELS; level++) {
    g_assert_cmpint (sudoku_level_of_rating (lowest[level]), ==, level);
    g_assert_cmpint (sudoku_level_of_rating (sudoku_level_max_rating (level)), ==, level);
    if (level > 0)
      g_assert_cmpint (sudoku_level_max_rating (level - 1), ==, lowest[level] - 1);
    g_assert_true (sudoku_level_from_id (sudoku_level_id (level), &found));
    g_assert_cmpint (found, ==, level);
  }
  g_assert_false (sudoku_level_from_id ("", &found));
}

static void
test_examples (void)
{
  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    SudokuPosition position;
    g_autoptr (SudokuStep) step = sudoku_technique_example (technique, &position);
    TestSample sample = test_sample_from_givens (&position.givens);

    g_assert_nonnull (step);
    g_assert_cmpint (step->technique, ==, technique);
    g_assert_cmpstr (test_check_proof (step, &position), ==, NULL);
    g_assert_cmpstr (test_check_results (step, sample.solution), ==, NULL);
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      if (position.digits.cells[cell] != 0)
        g_assert_cmpint (position.digits.cells[cell], ==, sample.solution[cell] - '0');
  }
}

typedef struct {
  SudokuTechniques techniques;
  guint forms, link_kinds;
} Seen;

static void
check_open_steps (const SudokuPosition *position, SudokuTechniques techniques, const char *solution,
                  Seen *seen)
{
  g_autoptr (GPtrArray) steps = sudoku_open_steps (position, techniques, NULL);
  g_autoptr (SudokuHint) hint = sudoku_hint (position, techniques, NULL);
  int rating = hint->step->rating;

  g_assert_cmpuint (steps->len, >, 0);
  g_assert_cmpint (((const SudokuStep *) steps->pdata[0])->rating, ==, rating);
  for (guint i = 0; i < steps->len; i++) {
    const SudokuStep *step = steps->pdata[i];

    g_assert_cmpstr (test_check_proof (step, position), ==, NULL);
    g_assert_cmpstr (test_check_results (step, solution), ==, NULL);
    g_assert_cmpint (step->rating, >=, MAX (rating, sudoku_technique_rating (step->technique)));
    rating = step->rating;
    seen->techniques |= sudoku_technique_bit (step->technique);
    seen->forms |= 1U << step->form;
    for (int j = 0; j < step->n_links; j++)
      seen->link_kinds |= 1U << step->links[j].kind;
  }
}

static void
test_open_steps (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  Seen seen = { 0 };

  for (SudokuTechnique technique = 0; technique < SUDOKU_N_TECHNIQUES; technique++) {
    SudokuPosition position;

    sudoku_step_free (sudoku_technique_example (technique, &position));
    TestSample sample = test_sample_from_givens (&position.givens);
    check_open_steps (&position, SUDOKU_ALL_TECHNIQUES, sample.solution, &seen);
  }
  for (int i = 0; i < (g_test_slow () ? 1000 : 30); i++) {
    TestSample sample = test_sample_random (random);
    g_autoptr (SudokuTrace) trace = sudoku_explain (&sample.start, SUDOKU_ALL_TECHNIQUES, NULL);
    /* Rare patterns take many positions to turn up, and chains are slow to check. */
    SudokuTechniques techniques = i % 10 == 0 ? SUDOKU_ALL_TECHNIQUES : PATTERNS_AND_SEARCH;

    for (guint n = 0; n < sudoku_trace_length (trace); n += 9)
      check_open_steps (sudoku_trace_position (trace, n), techniques, sample.solution, &seen);
  }

  g_assert_cmphex (seen.techniques | sudoku_technique_bit (SUDOKU_SEARCH), ==,
                   SUDOKU_ALL_TECHNIQUES);
  g_assert_cmphex (seen.forms % (1U << SUDOKU_FORM_GUESS), ==, (1U << SUDOKU_FORM_GUESS) - 1);
  g_assert_cmphex (seen.link_kinds, ==, (2U << SUDOKU_LINK_EMPTY_HOUSE) - 1);
}

/* With a given missing there are several solutions, and a step must hold in all of them. */
static void
test_uniqueness_needs_a_unique_puzzle (void)
{
  static const SudokuTechnique assuming[] = { SUDOKU_UNIQUE_RECTANGLE, SUDOKU_BUG };

  for (guint i = 0; i < G_N_ELEMENTS (assuming); i++) {
    SudokuPosition position;
    int cell = 0;

    sudoku_step_free (sudoku_technique_example (assuming[i], &position));
    while (position.givens.cells[cell] == 0)
      cell++;
    position.givens.cells[cell] = 0;

    g_autoptr (GPtrArray) steps =
      sudoku_open_steps (&position, sudoku_technique_bit (assuming[i]), NULL);
    g_assert_cmpuint (steps->len, ==, 0);
  }
}

static void
test_unique_loop (void)
{
  SudokuGrid givens = test_grid_parse (
    "3...16.9..52..7....8......7..8.5..315.......617..9.5..2......7....3..18..3.17...4");
  TestSample sample = test_sample_from_givens (&givens);
  g_autoptr (SudokuTrace) trace = sudoku_explain (&sample.start, SUDOKU_ALL_TECHNIQUES, NULL);
  int loops = 0;

  for (guint n = 0; n < sudoku_trace_length (trace); n++) {
    const SudokuStep *step = sudoku_trace_step (trace, n);

    loops += step->technique == SUDOKU_UNIQUE_RECTANGLE && sudoku_cells_count (step->spots) == 6;
  }
  g_assert_cmpint (loops, ==, 1);
  g_assert_cmpstr (test_check_trace (trace, sample.solution), ==, NULL);
}

/* Candidates struck at random leave cells with none and digits with no place. */
static void
test_broken_positions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = 0; i < (g_test_slow () ? 500 : 10); i++) {
    SudokuPosition position = test_sample_random (random).start;

    for (int n = g_rand_int_range (random, 50, 500); n > 0; n--) {
      int cell = g_rand_int_range (random, 0, SUDOKU_CELLS);

      sudoku_position_eliminate (&position, cell, g_rand_int_range (random, 1, SUDOKU_SIZE + 1));
    }

    g_autoptr (GPtrArray) steps = sudoku_open_steps (&position, SUDOKU_ALL_TECHNIQUES, NULL);
    for (guint n = 0; n < steps->len; n++)
      g_assert_cmpstr (test_check_proof (steps->pdata[n], &position), ==, NULL);
  }
}

static void
test_empty_grid (void)
{
  SudokuPosition position;

  sudoku_position_init (&position, &(SudokuGrid){ 0 });

  g_autoptr (GPtrArray) steps = sudoku_open_steps (&position, SUDOKU_ALL_TECHNIQUES, NULL);
  g_assert_cmpuint (steps->len, ==, 0);
}

/* The checker must be able to fail: it refuses a false result, and a proof with a part missing. */
static void
test_checker_refuses (void)
{
  for (SudokuTechnique technique = 0; technique < SUDOKU_SEARCH; technique++) {
    SudokuPosition position;
    g_autoptr (SudokuStep) step = sudoku_technique_example (technique, &position);
    TestSample sample = test_sample_from_givens (&position.givens);

    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
      SudokuStep forged = *step;

      forged.eliminations[cell] |= sudoku_digit_bit (sample.solution[cell] - '0');
      g_assert_nonnull (test_check_proof (&forged, &position));
    }

    SudokuPosition open = position;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      open.candidates[cell] = SUDOKU_ALL_DIGITS;
    g_assert_nonnull (test_check_proof (step, &open));

    for (int i = 1; i < step->n_links; i++) {
      g_autoptr (SudokuStep) gapped = sudoku_step_copy (step);

      if (gapped->links[i].n_premises-- > 0)
        g_assert_nonnull (test_check_proof (gapped, &position));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/techniques/table", test_table);
  g_test_add_func ("/sudoku/techniques/levels", test_levels);
  g_test_add_func ("/sudoku/techniques/examples", test_examples);
  g_test_add_func ("/sudoku/techniques/uniqueness", test_uniqueness_needs_a_unique_puzzle);
  g_test_add_func ("/sudoku/techniques/unique-loop", test_unique_loop);
  g_test_add_func ("/sudoku/techniques/empty-grid", test_empty_grid);
  g_test_add_func ("/sudoku/techniques/checker-refuses", test_checker_refuses);
  g_test_add_func ("/sudoku/techniques/broken-positions", test_broken_positions);
  g_test_add_func ("/sudoku/techniques/open-steps", test_open_steps);
  return g_test_run ();
}
