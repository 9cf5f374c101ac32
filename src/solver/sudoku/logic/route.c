/* Take the easiest steps until a digit can be placed. Of the digits that are then open, aim at the
 * one that needs the fewest of those steps. */
#include "solver/sudoku/logic/route.h"

#include "solver/sudoku/logic/collector.h"
#include "solver/sudoku/logic/prune.h"

/* Those that place a digit by eye come first in the enum. */
#define PLACING (sudoku_technique_bit (SUDOKU_DIRECT_SUBSET + 1) - 1)

/* A step no harder than `max_rating` after which a digit can be placed at once, or NULL. */
static SudokuStep *
find_shortcut (const SudokuPosition *start, SudokuTechniques techniques, int max_rating,
               const SolverWatch *watch)
{
  SudokuTechniques easy = 0;

  /* Listing every chain would take too long for a hint. */
  for (SudokuTechnique technique = 0; technique < SUDOKU_X_CHAIN; technique++)
    if (sudoku_technique_rating (technique) <= max_rating)
      easy |= sudoku_technique_bit (technique);

  g_autoptr (GPtrArray) open = sudoku_find_all_steps (start, techniques & easy, watch);

  for (guint i = 0; i < open->len; i++) {
    const SudokuStep *step = open->pdata[i];
    SudokuPosition after = *start;

    sudoku_step_apply (step, &after);

    g_autoptr (SudokuStep) placing =
      sudoku_find_best_step (&after, techniques & PLACING, G_MAXINT, watch);

    if (placing != NULL && step->rating <= max_rating)
      return sudoku_step_copy (step);
  }
  return NULL;
}

/* `steps` ends in a placement, for which each of `goals` is tried instead. */
static SudokuStep *
take_shortest (GPtrArray *steps, const SudokuPosition *positions, GPtrArray *goals, guint *length)
{
  g_autofree const SudokuStep **route = g_memdup2 (steps->pdata, steps->len * sizeof (gpointer));
  g_autofree gboolean *kept = g_new0 (gboolean, steps->len);
  const SudokuStep *first = NULL;

  for (guint i = 0; i <= goals->len; i++) {
    const SudokuStep *earliest = NULL;
    guint n_kept = 0;

    if (i > 0)
      route[steps->len - 1] = goals->pdata[i - 1];
    sudoku_prune_for_placements (route, positions, steps->len, kept);
    for (guint n = steps->len; n-- > 0;) {
      n_kept += kept[n];
      earliest = kept[n] ? route[n] : earliest;
    }
    if (first == NULL || n_kept < *length) {
      first = earliest;
      *length = n_kept;
    }
  }

  SudokuStep *step = sudoku_step_copy (first);

  /* The steps left out had taken some of its candidates. */
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    step->eliminations[cell] = step->reach[cell] & positions[0].candidates[cell];
  return step;
}

SudokuStep *
sudoku_find_route (const SudokuPosition *start, SudokuTechniques techniques,
                   const SolverWatch *watch, guint *length)
{
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) sudoku_step_free);
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (SudokuPosition));
  SudokuPosition position = *start;
  int hardest = 0;

  *length = 0;
  for (;;) {
    SudokuStep *step = sudoku_find_best_step (&position, techniques, G_MAXINT, watch);

    if (step == NULL)
      return steps->len > 0 ? g_ptr_array_steal_index (steps, 0) : NULL;
    g_ptr_array_add (steps, step);
    g_array_append_val (positions, position);
    hardest = MAX (hardest, step->rating);
    if (step->placement.digit != 0)
      break;
    sudoku_step_apply (step, &position);
  }

  g_autoptr (GPtrArray) goals = sudoku_find_all_steps (&position, techniques & PLACING, watch);
  g_autoptr (SudokuStep) first =
    take_shortest (steps, (const SudokuPosition *) positions->data, goals, length);
  SudokuStep *shortcut = *length > 2 ? find_shortcut (start, techniques, hardest, watch) : NULL;

  if (shortcut == NULL)
    return g_steal_pointer (&first);
  *length = 2;
  return shortcut;
}
