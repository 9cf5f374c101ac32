#include "solver/sudoku/logic/hunt.h"

#include "solver/sudoku/logic/finders.h"
#include "solver/sudoku/solve.h"

/* A step in a hunt for all of them. Two finds are the same if technique and results are. */
typedef struct {
  SudokuStep *step;
  int length;
  guint order;
} Find;

static guint
find_hash (gconstpointer data)
{
  const SudokuStep *step = ((const Find *) data)->step;
  guint hash = (step->technique * SUDOKU_CELLS + step->placement.cell) * 10 + step->placement.digit;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    hash = hash * 31 + step->eliminations[cell];
  return hash;
}

static gboolean
find_equal (gconstpointer first, gconstpointer second)
{
  const SudokuStep *a = ((const Find *) first)->step;
  const SudokuStep *b = ((const Find *) second)->step;

  return a->technique == b->technique && a->placement.cell == b->placement.cell &&
         a->placement.digit == b->placement.digit &&
         memcmp (a->eliminations, b->eliminations, sizeof a->eliminations) == 0;
}

static int
find_compare (gconstpointer first, gconstpointer second)
{
  const Find *a = first;
  const Find *b = second;

  if (a->step->rating != b->step->rating)
    return a->step->rating - b->step->rating;
  if (a->length != b->length)
    return a->length - b->length;
  return (a->order > b->order) - (a->order < b->order);
}

static void
find_free (gpointer data)
{
  sudoku_step_free (((Find *) data)->step);
  g_free (data);
}

SudokuStep
sudoku_hunt_draft (const SudokuHunt *hunt)
{
  return (SudokuStep){ .technique = hunt->technique, .rating = hunt->rating, .house = -1 };
}

void
sudoku_step_rule_out (SudokuStep *step, SudokuCells cells, SudokuDigits digits)
{
  for (int cell; sudoku_cells_next (&cells, &cell);)
    step->reach[cell] |= digits;
}

gboolean
sudoku_hunt_wants (const SudokuHunt *hunt, int rating, int length)
{
  if (hunt->best == NULL)
    return rating <= hunt->max_rating;
  return rating < hunt->best->rating ||
         (rating == hunt->best->rating && length < hunt->best_length);
}

static void
keep_among_all (SudokuHunt *hunt, SudokuStep *draft, int length)
{
  Find find = { draft, length, hunt->n_offered++ };
  const Find *known = g_hash_table_lookup (hunt->all, &find);

  if (known == NULL || find_compare (&find, known) < 0) {
    find.step = sudoku_step_copy (draft);
    g_hash_table_add (hunt->all, g_memdup2 (&find, sizeof find));
  }
}

static gboolean
beats_best (const SudokuHunt *hunt, const SudokuStep *draft, int length)
{
  if (sudoku_hunt_wants (hunt, draft->rating, length))
    return TRUE;
  return hunt->best != NULL && draft->rating == hunt->best->rating && length == hunt->best_length &&
         draft->technique == hunt->best->technique &&
         sudoku_step_count_eliminations (draft) > sudoku_step_count_eliminations (hunt->best);
}

void
sudoku_hunt_offer (SudokuHunt *hunt, SudokuStep *draft, int length)
{
  SudokuDigits any = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    draft->eliminations[cell] = draft->reach[cell] & hunt->survey.position->candidates[cell];
    any |= draft->eliminations[cell];
  }
  if (any == 0 && draft->placement.digit == 0)
    return;

  if (hunt->all != NULL) {
    keep_among_all (hunt, draft, length);
  } else if (beats_best (hunt, draft, length)) {
    sudoku_step_free (hunt->best);
    hunt->best = sudoku_step_copy (draft);
    hunt->best_length = length;
  }
}

static void
run_passes (SudokuHunt *hunt, SudokuTechniques techniques, const SolverWatch *watch)
{
  for (const SudokuPass *pass = sudoku_passes (); pass->find != NULL; pass++) {
    if (!sudoku_hunt_wants (hunt, pass->rating, 0) || solver_watch_is_cancelled (watch))
      return;
    if (!sudoku_techniques_has (techniques, pass->technique))
      continue;
    if (pass->technique == SUDOKU_SEARCH && (hunt->best != NULL || hunt->n_offered > 0))
      continue;
    hunt->technique = pass->technique;
    hunt->rating = pass->rating;
    pass->find (hunt, pass->variant);
  }
}

SudokuStep *
sudoku_hunt_best (const SudokuPosition *position, SudokuTechniques techniques, int max_rating,
                  const SolverWatch *watch)
{
  SudokuHunt hunt = { .max_rating = max_rating };

  sudoku_survey_init (&hunt.survey, position);
  run_passes (&hunt, techniques, watch);
  return hunt.best;
}

GPtrArray *
sudoku_hunt_all (const SudokuPosition *position, SudokuTechniques techniques,
                 const SolverWatch *watch)
{
  g_autoptr (GHashTable) all = g_hash_table_new_full (find_hash, find_equal, find_free, NULL);
  SudokuHunt hunt = { .max_rating = G_MAXINT, .all = all };
  GPtrArray *steps = g_ptr_array_new_with_free_func ((GDestroyNotify) sudoku_step_free);

  sudoku_survey_init (&hunt.survey, position);
  run_passes (&hunt, techniques, watch);

  g_autoptr (GList) finds = g_list_sort (g_hash_table_get_keys (all), find_compare);
  for (GList *each = finds; each != NULL; each = each->next)
    g_ptr_array_add (steps, g_steal_pointer (&((Find *) each->data)->step));
  return steps;
}

SudokuTechniques
sudoku_techniques_usable (SudokuTechniques techniques, const SudokuGrid *givens)
{
  SudokuTechniques assuming =
    sudoku_technique_bit (SUDOKU_UNIQUE_RECTANGLE) | sudoku_technique_bit (SUDOKU_BUG);

  if ((techniques & assuming) != 0 && !sudoku_solve_unique (givens, NULL))
    return techniques & ~assuming;
  return techniques;
}

SudokuPosition
sudoku_position_tidied (const SudokuPosition *position)
{
  SudokuPosition tidy = *position;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    tidy.candidates[cell] &=
      tidy.digits.cells[cell] == 0 ? sudoku_grid_allowed (&tidy.digits, cell) : 0;
  return tidy;
}
