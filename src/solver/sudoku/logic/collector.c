#include "solver/sudoku/logic/collector.h"

#include "solver/sudoku/logic/finders.h"
#include "solver/sudoku/solve.h"

/* A step in a search for all of them. Two finds are the same if technique and results are. */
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
sudoku_collector_draft (const SudokuCollector *collector)
{
  return (
    SudokuStep){ .technique = collector->technique, .rating = collector->rating, .house = -1 };
}

void
sudoku_step_rule_out (SudokuStep *step, SudokuCells cells, SudokuDigits digits)
{
  for (int cell; sudoku_cells_next (&cells, &cell);)
    step->reach[cell] |= digits;
}

gboolean
sudoku_collector_wants (const SudokuCollector *collector, int rating, int length)
{
  if (collector->best == NULL)
    return rating <= collector->max_rating;
  return rating < collector->best->rating ||
         (rating == collector->best->rating && length < collector->best_length);
}

static void
keep_among_all (SudokuCollector *collector, SudokuStep *draft, int length)
{
  Find find = { draft, length, collector->n_offered++ };
  const Find *known = g_hash_table_lookup (collector->all, &find);

  if (known == NULL || find_compare (&find, known) < 0) {
    find.step = sudoku_step_copy (draft);
    g_hash_table_add (collector->all, g_memdup2 (&find, sizeof find));
  }
}

static gboolean
beats_best (const SudokuCollector *collector, const SudokuStep *draft, int length)
{
  if (sudoku_collector_wants (collector, draft->rating, length))
    return TRUE;
  return collector->best != NULL && draft->rating == collector->best->rating &&
         length == collector->best_length && draft->technique == collector->best->technique &&
         sudoku_step_count_eliminations (draft) > sudoku_step_count_eliminations (collector->best);
}

void
sudoku_collector_offer (SudokuCollector *collector, SudokuStep *draft, int length)
{
  SudokuDigits any = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    draft->eliminations[cell] = draft->reach[cell] & collector->map.position->candidates[cell];
    any |= draft->eliminations[cell];
  }
  if (any == 0 && draft->placement.digit == 0)
    return;

  if (collector->all != NULL) {
    keep_among_all (collector, draft, length);
  } else if (beats_best (collector, draft, length)) {
    sudoku_step_free (collector->best);
    collector->best = sudoku_step_copy (draft);
    collector->best_length = length;
  }
}

static void
run_passes (SudokuCollector *collector, SudokuTechniques techniques, const SolverWatch *watch)
{
  for (const SudokuPass *pass = sudoku_passes (); pass->find != NULL; pass++) {
    if (!sudoku_collector_wants (collector, pass->rating, 0) || solver_watch_is_cancelled (watch))
      return;
    if (!sudoku_techniques_has (techniques, pass->technique))
      continue;
    if (pass->technique == SUDOKU_SEARCH && (collector->best != NULL || collector->n_offered > 0))
      continue;
    collector->technique = pass->technique;
    collector->rating = pass->rating;
    pass->find (collector, pass->variant);
  }
}

SudokuStep *
sudoku_find_best_step (const SudokuPosition *position, SudokuTechniques techniques, int max_rating,
                       const SolverWatch *watch)
{
  SudokuCollector collector = { .max_rating = max_rating };

  sudoku_map_init (&collector.map, position);
  run_passes (&collector, techniques, watch);
  return collector.best;
}

GPtrArray *
sudoku_find_all_steps (const SudokuPosition *position, SudokuTechniques techniques,
                       const SolverWatch *watch)
{
  g_autoptr (GHashTable) all = g_hash_table_new_full (find_hash, find_equal, find_free, NULL);
  SudokuCollector collector = { .max_rating = G_MAXINT, .all = all };
  GPtrArray *steps = g_ptr_array_new_with_free_func ((GDestroyNotify) sudoku_step_free);

  sudoku_map_init (&collector.map, position);
  run_passes (&collector, techniques, watch);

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
