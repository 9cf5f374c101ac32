#include "vision/sudoku/rule.h"

#include <math.h>

#include "solver/sudoku/solve.h"

enum {
  MOST_RIVALS = 8,
  MOST_CHANGES = 3,
  WEAKEST = 3, /* the cells that are doubted in any case */
};

static const float close_odds = 0.01F;
static const float surely_given = -3; /* log odds of being an entry */
static const float beyond_doubt = 0.995F, likely = 0.7F, unlikely = 0.02F;

/* Another reading of a cell. */
typedef struct {
  int cell, digit;
  int given;  /* the digit, or 0 if it is an entry */
  float odds; /* against the reading that was taken */
} Rival;

static int
likelier_first (gconstpointer a, gconstpointer b)
{
  const float difference = ((const Rival *) b)->odds - ((const Rival *) a)->odds;

  return (difference > 0) - (difference < 0);
}

static void
add_rival (GArray *rivals, Rival rival)
{
  g_array_append_val (rivals, rival);
}

/* A given may be an entry, and an entry a given. A cell that is surely not the player's may hold
 * another digit. */
static GArray *
list_rivals (const SudokuScan *scan, const DigitGuess *guess, const float *entered)
{
  GArray *rivals = g_array_new (FALSE, FALSE, sizeof (Rival));

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const int taken = scan->digits.cells[cell], given = scan->givens.cells[cell];
    const float *chance = guess[cell].chance;

    if (taken != 0)
      add_rival (rivals, (Rival){ cell, taken, taken - given, expf (-fabsf (entered[cell])) });
    if (taken == 0 ? guess[cell].written > 1 : entered[cell] > surely_given)
      continue;
    for (int digit = 0; digit <= SUDOKU_SIZE; digit++)
      if (digit != taken)
        add_rival (rivals, (Rival){ cell, digit, digit, MIN (chance[digit] / chance[taken], 1) });
  }
  g_array_sort (rivals, likelier_first);
  return g_array_set_size (rivals, MIN (rivals->len, MOST_RIVALS));
}

/* The likeliest set of close rivals that leaves one solution, a bit for each; 0 if none does. */
static guint
choose_rivals (const SudokuGrid *givens, const GArray *rivals)
{
  guint best = 0;
  float best_odds = 0;

  for (guint set = 1; set < 1U << rivals->len; set++) {
    SudokuGrid grid = *givens;
    float odds = __builtin_popcount (set) <= MOST_CHANGES;

    for (guint i = 0; i < rivals->len; i++)
      if (set >> i & 1) {
        const Rival *rival = &g_array_index (rivals, Rival, i);

        grid.cells[rival->cell] = rival->given;
        odds *= rival->odds >= close_odds ? rival->odds : 0;
      }
    if (odds > best_odds && sudoku_solve_unique (&grid, NULL)) {
      best_odds = odds;
      best = set;
    }
  }
  return best;
}

static void
review_givens (SudokuScan *scan, const DigitGuess *guess, const float *entered)
{
  g_autoptr (GArray) rivals = list_rivals (scan, guess, entered);
  const guint chosen = choose_rivals (&scan->givens, rivals);
  gboolean clashing[SUDOKU_CELLS];

  for (guint i = 0; i < rivals->len; i++) {
    const Rival *rival = &g_array_index (rivals, Rival, i);

    scan->doubtful[rival->cell] |= i < WEAKEST || chosen >> i & 1;
    if (chosen >> i & 1) {
      scan->digits.cells[rival->cell] = rival->digit;
      scan->givens.cells[rival->cell] = rival->given;
      scan->marks[rival->cell] = 0;
    }
  }
  sudoku_grid_mark_clashes (&scan->givens, clashing);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    scan->doubtful[cell] |= clashing[cell];
}

/* Whether another digit that it might be would make a puzzle too. */
static gboolean
has_rival_puzzle (SudokuGrid givens, int cell, const float *chance)
{
  const int taken = givens.cells[cell];

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    givens.cells[cell] = digit;
    if (digit != taken && chance[digit] > close_odds / 10 && sudoku_solve_unique (&givens, NULL))
      return TRUE;
  }
  return FALSE;
}

/* That the givens make a puzzle as they were read bears out blurred ones. Where nobody has played,
 * it also shows smudges for what they are. */
static void
confirm_givens (SudokuScan *scan, const DigitGuess *guess, const float *entered)
{
  const gboolean is_unplayed = sudoku_grid_equal (&scan->givens, &scan->digits);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const float *chance = guess[cell].chance;

    if (scan->digits.cells[cell] == 0)
      scan->doubtful[cell] &= !is_unplayed || chance[0] < likely;
    else if (scan->doubtful[cell] && entered[cell] < surely_given && chance[0] < unlikely)
      scan->doubtful[cell] = has_rival_puzzle (scan->givens, cell, chance);
  }
}

void
rule_review (SudokuScan *scan, const DigitGuess guess[SUDOKU_CELLS],
             const float entered[SUDOKU_CELLS])
{
  SudokuGrid solution;

  if (sudoku_solve_unique (&scan->givens, NULL))
    confirm_givens (scan, guess, entered);
  else
    review_givens (scan, guess, entered);
  if (!sudoku_solve_unique (&scan->givens, &solution))
    return;

  /* A wrong entry is the player's slip or ours, so it must be clearer than most. A right one need
   * not be: a misreading seldom lands on the solution. */
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    const int digit = scan->digits.cells[cell];
    const float *chance = guess[cell].chance;

    if (digit != 0 && digit != solution.cells[cell])
      scan->doubtful[cell] |= guess[cell].written > 0 || chance[digit] < beyond_doubt;
    else if (digit == 0)
      scan->doubtful[cell] |= scan->marks[cell] == 0 && chance[solution.cells[cell]] > 0.03F;
    else if (digit != scan->givens.cells[cell] && entered[cell] > -surely_given)
      scan->doubtful[cell] &= chance[digit] < likely || chance[0] > unlikely;
  }
}
