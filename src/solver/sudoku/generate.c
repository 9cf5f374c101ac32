/* Fill a grid at random. Then empty its cells in random order, each with the one opposite, and put
 * back any pair without which there would be a second solution. Rate what is left, and start again
 * unless it is what was asked for.
 *
 * The solver is only ever asked how many solutions there are, so the puzzle depends on the seed
 * alone, and not on the order in which the solver searches. */
#include "solver/sudoku/generate.h"

#include "solver/sudoku/logic/explain.h"
#include "solver/sudoku/solve.h"

#define N_PAIRS ((SUDOKU_CELLS + 1) / 2)

static GRand *
random_new (guint64 seed)
{
  return g_rand_new_with_seed_array ((guint32[]){ (guint32) seed, (guint32) (seed >> 32) }, 2);
}

static void
shuffle_numbers (GRand *random, int *numbers, int count)
{
  for (int i = 0; i < count; i++) {
    int other = g_rand_int_range (random, 0, i + 1);

    numbers[i] = other == i ? i : numbers[other];
    numbers[other] = i;
  }
}

static SudokuGrid
fill_at_random (GRand *random)
{
  SudokuGrid grid = { { 0 } };
  SudokuGrid witness = grid; /* one way to finish the grid so far */

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuDigits allowed = sudoku_grid_allowed (&grid, cell);
    int order[SUDOKU_SIZE];

    shuffle_numbers (random, order, SUDOKU_SIZE);
    for (int i = 0; i < SUDOKU_SIZE; i++) {
      SudokuSolutions solutions;

      grid.cells[cell] = order[i] + 1;
      if (grid.cells[cell] == witness.cells[cell])
        break;
      if (sudoku_digits_has (allowed, grid.cells[cell]) &&
          sudoku_solve (&grid, 1, NULL, &solutions) && solutions.count > 0) {
        witness = solutions.first[0];
        break;
      }
    }
  }
  return grid;
}

static SudokuGrid
dig (GRand *random, const SudokuGrid *solution, int fewest_givens)
{
  SudokuGrid puzzle = *solution;
  int order[N_PAIRS];

  shuffle_numbers (random, order, N_PAIRS);
  for (int i = 0; i < N_PAIRS && sudoku_grid_count_filled (&puzzle) - 2 >= fewest_givens; i++) {
    SudokuGrid emptier = puzzle;

    emptier.cells[order[i]] = emptier.cells[SUDOKU_CELLS - 1 - order[i]] = 0;
    if (sudoku_solve_unique (&emptier, NULL))
      puzzle = emptier;
  }
  return puzzle;
}

static gboolean
is_of_level (const SudokuGrid *puzzle, SudokuLevel level, const SolverWatch *watch)
{
  /* It is enough that nothing easier will do, which saves looking for chains. */
  if (level == SUDOKU_LEVEL_EXTREME)
    return sudoku_rate_up_to (puzzle, sudoku_level_max_rating (SUDOKU_LEVEL_EXPERT), watch) < 0;

  int rating = sudoku_rate_up_to (puzzle, sudoku_level_max_rating (level), watch);

  return rating >= 0 && sudoku_level_of_rating (rating) == level;
}

gboolean
sudoku_generate (SudokuLevel level, guint64 seed, const SolverWatch *watch, SudokuGrid *puzzle)
{
  /* A beginner finds a sparse grid hard, however simple each step is. */
  static const int fewest_givens[SUDOKU_N_LEVELS] = {
    [SUDOKU_LEVEL_EASY] = 34, [SUDOKU_LEVEL_MEDIUM] = 28
  };
  g_autoptr (GRand) random = random_new (seed);
  SudokuGrid solution = fill_at_random (random);

  for (;;) {
    *puzzle = dig (random, &solution, fewest_givens[level]);

    gboolean found = is_of_level (puzzle, level, watch);

    if (solver_watch_is_cancelled (watch))
      return FALSE;
    if (found)
      return TRUE;
  }
}

gboolean
sudoku_can_practise (SudokuTechnique technique)
{
  return technique != SUDOKU_SEARCH;
}

static gboolean
find_moment (const SudokuGrid *puzzle, SudokuTechnique technique, const SolverWatch *watch,
             SudokuPosition *moment)
{
  sudoku_position_init (moment, puzzle);

  g_autoptr (SudokuTrace) trace = sudoku_explain (moment, SUDOKU_ALL_TECHNIQUES, watch);

  for (guint n = 0; trace != NULL && n < sudoku_trace_length (trace); n++) {
    if (sudoku_trace_step (trace, n)->technique == technique) {
      *moment = *sudoku_trace_position (trace, n);
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
sudoku_generate_practice (SudokuTechnique technique, guint64 seed, const SolverWatch *watch,
                          SudokuPosition *moment)
{
  g_autoptr (GRand) random = random_new (seed);
  SudokuGrid solution = fill_at_random (random);

  g_return_val_if_fail (sudoku_can_practise (technique), FALSE);

  for (guint tries = 1; !solver_watch_is_cancelled (watch); tries++) {
    SudokuGrid puzzle = dig (random, &solution, 0);

    if (find_moment (&puzzle, technique, watch, moment))
      return TRUE;
    solver_watch_report (watch, tries / (tries + 2000.0));
  }
  return FALSE;
}
