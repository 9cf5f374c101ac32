#include "solver/sudoku/fast/engines.h"
#include "solver/sudoku/search.h"
#include "support/data.h"
#include "support/sudoku/grids.h"

/* Counts with both builds of the fast search, which must agree on the solutions too. */
static SudokuSolutions
solve_both_ways (const SudokuPosition *position, guint64 limit)
{
  SudokuBitboard board;
  SudokuSolutions portable;
  SudokuSolutions chosen;

  sudoku_bitboard_from_position (&board, position);
  g_assert_true (sudoku_engine_portable () (&board, limit, NULL, &portable));
  g_assert_true (sudoku_solve_position (position, limit, NULL, &chosen));
  g_assert_cmpuint (portable.count, ==, chosen.count);
  for (guint64 i = 0; i < MIN (chosen.count, 2); i++) {
    g_assert_true (test_grid_solves (&chosen.first[i], &position->digits));
    g_assert_true (sudoku_grid_equal (&chosen.first[i], &portable.first[i]));
  }
  g_assert_true (chosen.count < 2 || !sudoku_grid_equal (&chosen.first[0], &chosen.first[1]));
  return chosen;
}

static guint64
count (const SudokuGrid *givens, guint64 limit)
{
  SudokuPosition position;

  sudoku_position_init (&position, givens);
  return solve_both_ways (&position, limit).count;
}

static void
test_geometry (void)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int listed[SUDOKU_CELLS] = { 0 };

    for (int i = 0; i < SUDOKU_PEERS; i++)
      listed[sudoku_peers[cell][i]]++;
    for (int other = 0; other < SUDOKU_CELLS; other++)
      g_assert_cmpint (listed[other], ==, sudoku_are_peers (cell, other));
  }
  for (int i = 0; i < SUDOKU_HOUSES * SUDOKU_SIZE; i++)
    g_assert_true (test_house_contains (i / 9, sudoku_house_cells[i / 9][i % 9]));
  for (guint digits = 0; digits <= SUDOKU_ALL_DIGITS; digits++)
    g_assert_cmpint (sudoku_digits_count (digits), ==, __builtin_popcount (digits));
}

static void
test_every_clash_has_no_solution (void)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    for (int i = 0; i < SUDOKU_PEERS; i++) {
      SudokuGrid grid = { { 0 } };
      gboolean clashing[SUDOKU_CELLS];

      grid.cells[cell] = grid.cells[sudoku_peers[cell][i]] = 1 + (cell + i) % 9;
      g_assert_cmpuint (count (&grid, 2), ==, 0);
      g_assert_true (sudoku_grid_find_clash (&grid, NULL));
      g_assert_cmpint (sudoku_grid_mark_clashes (&grid, clashing), ==, 2);
      g_assert_true (clashing[cell]);
    }
  }
}

static void
test_limit (void)
{
  SudokuGrid empty = { { 0 } };
  SudokuGrid full = test_grid_parse (TEST_SUDOKU_SOLVED);

  g_assert_cmpuint (count (&empty, 0), ==, 0);
  g_assert_cmpuint (count (&empty, 1), ==, 1);
  g_assert_cmpuint (count (&empty, 5000), ==, 5000);
  g_assert_cmpuint (count (&full, 10), ==, 1);
}

/* Positions with none, one and many solutions, with wrong digits and missing candidates. */
static void
test_agrees_with_plain_search (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  SudokuGrid full = test_grid_parse (TEST_SUDOKU_SOLVED);
  int seen[3] = { 0 };

  for (int round = 0; round < (g_test_slow () ? 30000 : 600); round++) {
    SudokuGrid givens = test_grid_shuffle (&full, random);
    SudokuPosition position;
    SudokuSolutions plain;

    for (int i = g_rand_int_range (random, 40, 130); i > 0; i--)
      givens.cells[g_rand_int_range (random, 0, 81)] = 0;
    if (round % 3 == 0)
      givens.cells[g_rand_int_range (random, 0, 81)] = g_rand_int_range (random, 1, 10);
    sudoku_position_init (&position, &givens);
    for (int i = round % 4 * 6; i > 0; i--)
      sudoku_position_eliminate (&position, g_rand_int_range (random, 0, 81), 1 + i % 9);

    g_assert_true (sudoku_search (&position, 60, NULL, &plain));
    g_assert_cmpuint (solve_both_ways (&position, 60).count, ==, plain.count);
    g_assert_true (plain.count == 0 || test_grid_solves (&plain.first[0], &givens));
    seen[MIN (plain.count, 2)]++;
  }
  g_assert_cmpint (MIN (seen[0], MIN (seen[1], seen[2])), >, 20);
}

static gboolean
give_up_soon (gpointer data)
{
  int *asked = data;

  return ++*asked > 1000;
}

static void
test_cancel (void)
{
  int asked = 0;
  SudokuGrid empty = { { 0 } };
  SudokuSolutions solutions;

  g_assert_false (
    sudoku_solve (&empty, G_MAXUINT64, &(SolverWatch){ give_up_soon, NULL, &asked }, &solutions));
}

/* Grids so open that guessing at the cells with the fewest candidates need never come upon what is
 * wrong. The watch bounds the work, without a clock. */
static void
test_hidden_contradiction (void)
{
  static const char *const traps[] = {
    /* Three digits have two cells left in a box. */
    "...123.....................1........2........3.........1........2........3.......",
    /* The last four digits cannot be arranged, in any of their orders. */
    "....235141345..2..2...41..3..23....1...1...32.132.........3214.....1532.3214.....",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int round = 0; round < 40; round++) {
    SudokuGrid trap = test_grid_parse (traps[round % 2]);
    SudokuGrid givens = test_grid_shuffle (&trap, random);
    SudokuSolutions solutions;
    int asked = 0;

    g_assert_true (
      sudoku_solve (&givens, 2, &(SolverWatch){ give_up_soon, NULL, &asked }, &solutions));
    g_assert_cmpuint (solutions.count, ==, 0);
    g_assert_cmpuint (count (&givens, 2), ==, 0);
  }
}

/* Each line has a puzzle, a solution or "-", and perhaps the number of solutions. */
static void
check_list (GStrv lines)
{
  guint length = lines == NULL ? 0 : g_strv_length (lines);

  for (guint i = 0; i < length; i += g_test_slow () ? 1 : length / 150 + 1) {
    g_auto (GStrv) fields = g_strsplit (lines[i], " ", 0);
    SudokuGrid givens = test_grid_parse (fields[0]);
    guint64 expected = g_strv_length (fields) == 4 ? g_ascii_strtoull (fields[2], NULL, 10) : 1;
    guint64 limit = g_test_slow () ? G_MAXUINT64 : 1000;

    g_assert_cmpuint (count (&givens, limit), ==, MIN (expected, limit));
    if (expected == 1) {
      SudokuGrid solution;

      g_assert_true (sudoku_solve_unique (&givens, &solution));
      g_assert_cmpmem (solution.cells, 81, test_grid_parse (fields[1]).cells, 81);
    }
  }
  g_strfreev (lines);
}

static void
test_own_list (void)
{
  check_list (test_data_lines ("sudoku/singles.txt"));
}

static void
test_public_list (gconstpointer name)
{
  g_autofree char *path = g_strdup_printf ("sudoku/%s.txt", (const char *) name);

  check_list (test_public_lines (path));
}

int
main (int argc, char **argv)
{
  static const char *const lists[] = { "17clue", "top95", "top1465",  "hardest1106",
                                       "zero",   "multi", "exchange", "hardest11plus" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sudoku/solve/geometry", test_geometry);
  g_test_add_func ("/sudoku/solve/clashes", test_every_clash_has_no_solution);
  g_test_add_func ("/sudoku/solve/limit", test_limit);
  g_test_add_func ("/sudoku/solve/agrees-with-plain-search", test_agrees_with_plain_search);
  g_test_add_func ("/sudoku/solve/cancel", test_cancel);
  g_test_add_func ("/sudoku/solve/hidden-contradiction", test_hidden_contradiction);
  g_test_add_func ("/sudoku/solve/own-list", test_own_list);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autofree char *path = g_strconcat ("/sudoku/solve/public/", lists[i], NULL);

    g_test_add_data_func (path, lists[i], test_public_list);
  }
  return g_test_run ();
}
