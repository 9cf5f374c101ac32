/* Fill a grid at random. Then empty its cells in random order, each with the one opposite, and put
 * back any pair without which there would be a second solution. Rate what is left, and start again
 * unless it is what was asked for.
 *
 * The solver is only ever asked how many solutions there are, so the puzzle depends on the seed
 * alone, and not on the order in which the solver searches. */
#include "solver/sudoku/generate.h"

#include "solver/sudoku/logic/collector.h"
#include "solver/sudoku/logic/explain.h"
#include "solver/sudoku/solve.h"

#define N_PAIRS ((SUDOKU_CELLS + 1) / 2)
#define PAIRS_TO_VARY 4
#define VARIATIONS 300
#define USUAL_TRIES 8000.0 /* for the rarest techniques */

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

static int
opposite (int cell)
{
  return SUDOKU_CELLS - 1 - cell;
}

static SudokuGrid
dig (GRand *random, const SudokuGrid *start, SudokuCells kept, int fewest_givens)
{
  SudokuGrid puzzle = *start;
  int order[N_PAIRS];

  shuffle_numbers (random, order, N_PAIRS);
  for (int i = 0; i < N_PAIRS && sudoku_grid_count_filled (&puzzle) - 2 >= fewest_givens; i++) {
    SudokuGrid emptier = puzzle;

    emptier.cells[order[i]] = emptier.cells[opposite (order[i])] = 0;
    if (puzzle.cells[order[i]] != 0 && !sudoku_cells_has (kept, order[i]) &&
        !sudoku_cells_has (kept, opposite (order[i])) && sudoku_solve_unique (&emptier, NULL))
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
    *puzzle = dig (random, &solution, SUDOKU_NO_CELLS, fewest_givens[level]);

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

SudokuTechniques
sudoku_practice_techniques (SudokuTechnique technique)
{
  SudokuTechniques left_out = sudoku_technique_bit (SUDOKU_SEARCH);

  if (technique == SUDOKU_DIRECT_CLAIMING)
    left_out |= sudoku_technique_bit (SUDOKU_DIRECT_POINTING);
  return SUDOKU_ALL_TECHNIQUES & ~left_out;
}

/* Always taking the easiest step, goes on until that is one of the technique. */
static gboolean
walk_to_moment (SudokuPosition *position, SudokuTechnique technique, SudokuTechniques allowed,
                const SolverWatch *watch)
{
  /* Chains are slow to find, and what comes after one is no fair practice for a pattern. */
  int max_rating = sudoku_level_max_rating (
    MAX (sudoku_level_of_rating (sudoku_technique_rating (technique)), SUDOKU_LEVEL_HARD));

  while (!sudoku_position_is_full (position)) {
    g_autoptr (SudokuStep) step = sudoku_find_best_step (position, allowed, max_rating, watch);

    if (step == NULL || step->technique == technique)
      return step != NULL;
    sudoku_step_apply (step, position);
  }
  return FALSE;
}

/* An explanation leaves out steps that lead nowhere, so the easiest step may still not be needed.
 */
static gboolean
is_needed (const SudokuGrid *puzzle, SudokuTechnique technique, SudokuTechniques allowed,
           const SolverWatch *watch)
{
  SudokuPosition start;

  sudoku_position_init (&start, puzzle);

  g_autoptr (SudokuTrace) trace = sudoku_explain (&start, allowed, watch);

  return trace != NULL && sudoku_trace_end (trace) == SUDOKU_TRACE_SOLVED &&
         sudoku_techniques_has (sudoku_trace_rating (trace).needed, technique);
}

/* A hidden quad is the easiest step only in a wholly empty house, which chance almost never gives.
 * So empty the middle box, and keep the givens in one row and one column through it that push four
 * digits into its other four cells. */
static SudokuGrid
dig_for (SudokuTechnique technique, GRand *random, const SudokuGrid *solution)
{
  SudokuGrid start = *solution;
  SudokuCells kept = SUDOKU_NO_CELLS;

  if (technique == SUDOKU_HIDDEN_QUAD) {
    const guint8 *box = sudoku_house_cells[SUDOKU_FIRST_BOX + 4];
    int row = sudoku_row_of (box[g_rand_int_range (random, 0, SUDOKU_SIZE)]);
    int column = sudoku_column_of (box[g_rand_int_range (random, 0, SUDOKU_SIZE)]);
    SudokuDigits quad = 0;

    for (int i = 0; i < SUDOKU_SIZE; i++) {
      if (sudoku_row_of (box[i]) != row && sudoku_column_of (box[i]) != column)
        quad |= sudoku_digit_bit (solution->cells[box[i]]);
      start.cells[box[i]] = 0;
    }
    for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
      if ((sudoku_row_of (cell) == row || sudoku_column_of (cell) == column) &&
          sudoku_digits_has (quad, start.cells[cell]))
        sudoku_cells_add (&kept, cell);
    }
  }
  return dig (random, &start, kept, 0);
}

/* A puzzle much like the given one: a few pairs are put back, and others may then go. */
static SudokuGrid
vary (GRand *random, const SudokuGrid *puzzle, const SudokuGrid *solution)
{
  SudokuGrid fuller = *puzzle;

  for (int i = 0; i < PAIRS_TO_VARY; i++) {
    int cell = g_rand_int_range (random, 0, SUDOKU_CELLS);

    fuller.cells[cell] = solution->cells[cell];
    fuller.cells[opposite (cell)] = solution->cells[opposite (cell)];
  }
  return dig (random, &fuller, SUDOKU_NO_CELLS, 0);
}

gboolean
sudoku_generate_practice (SudokuTechnique technique, guint64 seed, const SolverWatch *watch,
                          SudokuPosition *moment)
{
  g_return_val_if_fail (sudoku_can_practise (technique), FALSE);

  g_autoptr (GRand) random = random_new (seed);
  SudokuTechniques allowed = sudoku_practice_techniques (technique);
  SudokuGrid solution;
  SudokuGrid near_miss;
  int variations_left = 0;

  for (guint tries = 1; !solver_watch_is_cancelled (watch); tries++) {
    if (variations_left == 0)
      solution = fill_at_random (random);

    SudokuGrid puzzle = variations_left > 0 ? vary (random, &near_miss, &solution)
                                            : dig_for (technique, random, &solution);

    sudoku_position_init (moment, &puzzle);
    if (walk_to_moment (moment, technique, allowed, watch)) {
      if (is_needed (&puzzle, technique, allowed, watch))
        return TRUE;
      near_miss = puzzle;
      if (variations_left == 0)
        variations_left = VARIATIONS + 1;
    }
    variations_left = MAX (variations_left - 1, 0);
    solver_watch_report (watch, tries / (tries + USUAL_TRIES));
  }
  return FALSE;
}
