/* Take the easiest step until the grid is full. With no step left, guess, and go on by logic; at a
 * dead end, go back to before the last guess and eliminate it. Outside a wrong guess, every
 * position has the puzzle's one solution. */

#include "solver/sudoku/logic/explain.h"

#include "solver/sudoku/logic/finders.h"
#include "solver/sudoku/logic/prune.h"
#include "solver/sudoku/solve.h"

struct SudokuTrace {
  SudokuTraceEnd end;
  GPtrArray *steps;
  GArray *positions; /* one more than there are steps */
  /* While the trace is being made: the index of each guess that stands. */
  guint guesses[SUDOKU_CELLS];
  int depth;
};

#define WITHOUT_SEARCH (SUDOKU_ALL_TECHNIQUES & ~sudoku_technique_bit (SUDOKU_SEARCH))

static SudokuTrace *
trace_new (const SudokuPosition *start)
{
  SudokuTrace *trace = g_atomic_rc_box_new0 (SudokuTrace);

  trace->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) sudoku_step_free);
  trace->positions = g_array_new (FALSE, FALSE, sizeof (SudokuPosition));
  g_array_append_vals (trace->positions, start, 1);
  return trace;
}

static void
trace_clear (gpointer data)
{
  SudokuTrace *trace = data;

  g_ptr_array_unref (trace->steps);
  g_array_unref (trace->positions);
}

static const SudokuPosition *
last_position (const SudokuTrace *trace)
{
  return sudoku_trace_position (trace, trace->steps->len);
}

/* Takes the step, and eliminates all in its reach that is a candidate at this point of the trace.
 */
static void
trace_append (SudokuTrace *trace, SudokuStep *step)
{
  SudokuPosition position = *last_position (trace);

  if (step->form == SUDOKU_FORM_GUESS)
    trace->guesses[trace->depth++] = trace->steps->len;
  step->depth = trace->depth;
  if (step->form == SUDOKU_FORM_DEAD_END) {
    guint guess = trace->guesses[--trace->depth];

    position = *sudoku_trace_position (trace, guess);
    for (guint n = guess; n < trace->steps->len; n++)
      ((SudokuStep *) trace->steps->pdata[n])->doomed = TRUE;
  }

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    step->eliminations[cell] = step->reach[cell] & position.candidates[cell];
  sudoku_step_apply (step, &position);
  g_ptr_array_add (trace->steps, step);
  g_array_append_val (trace->positions, position);
}

static SudokuStep *
next_step (const SudokuTrace *trace, SudokuTechniques techniques, const SolverWatch *watch)
{
  const SudokuPosition *position = last_position (trace);
  SudokuStep search = {
    .technique = SUDOKU_SEARCH,
    .rating = sudoku_technique_rating (SUDOKU_SEARCH),
    .house = -1,
  };

  if (trace->depth > 0 && sudoku_find_dead_end (position, &search)) {
    SudokuCandidate guess = sudoku_trace_step (trace, trace->guesses[trace->depth - 1])->placement;

    search.form = SUDOKU_FORM_DEAD_END;
    search.reach[guess.cell] = sudoku_digit_bit (guess.digit);
    return sudoku_step_copy (&search);
  }

  SudokuStep *step = sudoku_find_best_step (position, techniques & WITHOUT_SEARCH, G_MAXINT, watch);
  if (step != NULL || !sudoku_techniques_has (techniques, SUDOKU_SEARCH))
    return step;
  search.form = SUDOKU_FORM_GUESS;
  search.placement = sudoku_choose_guess (position);
  return sudoku_step_copy (&search);
}

/* The same trace without the steps that nothing uses. */
static SudokuTrace *
shorten (SudokuTrace *whole)
{
  guint length = whole->steps->len;
  g_autofree gboolean *kept = g_new0 (gboolean, length + 1);
  SudokuTrace *trace = trace_new (sudoku_trace_position (whole, 0));

  sudoku_prune ((const SudokuStep *const *) whole->steps->pdata, sudoku_trace_position (whole, 0),
                length, whole->end == SUDOKU_TRACE_SOLVED, kept);
  for (guint n = 0; n < length; n++)
    if (kept[n])
      trace_append (trace, g_steal_pointer (&whole->steps->pdata[n]));
  trace->end = whole->end;
  return trace;
}

SudokuTrace *
sudoku_explain (const SudokuPosition *start, SudokuTechniques techniques, const SolverWatch *watch)
{
  SudokuPosition position = sudoku_position_tidied (start);
  g_autoptr (SudokuTrace) trace = trace_new (&position);
  SudokuSolutions solutions;

  if (!sudoku_solve_position (&position, 2, watch, &solutions))
    return NULL;
  if (solutions.count != 1) {
    trace->end = SUDOKU_TRACE_NOT_UNIQUE;
    return g_steal_pointer (&trace);
  }

  techniques = sudoku_techniques_usable (techniques, &position.givens);
  while (trace->end == SUDOKU_TRACE_SOLVED && !sudoku_position_is_full (last_position (trace))) {
    g_autoptr (SudokuStep) step = next_step (trace, techniques, watch);

    if (solver_watch_is_cancelled (watch))
      return NULL;
    if (step == NULL)
      trace->end = SUDOKU_TRACE_STUCK;
    else
      trace_append (trace, g_steal_pointer (&step));
  }
  return shorten (trace);
}

SudokuTrace *
sudoku_trace_ref (SudokuTrace *trace)
{
  return g_atomic_rc_box_acquire (trace);
}

void
sudoku_trace_unref (SudokuTrace *trace)
{
  g_atomic_rc_box_release_full (trace, trace_clear);
}

SudokuTraceEnd
sudoku_trace_end (const SudokuTrace *trace)
{
  return trace->end;
}

guint
sudoku_trace_length (const SudokuTrace *trace)
{
  return trace->steps->len;
}

const SudokuStep *
sudoku_trace_step (const SudokuTrace *trace, guint n)
{
  g_return_val_if_fail (n < trace->steps->len, NULL);
  return trace->steps->pdata[n];
}

const SudokuPosition *
sudoku_trace_position (const SudokuTrace *trace, guint n)
{
  g_return_val_if_fail (n < trace->positions->len, NULL);
  return &g_array_index (trace->positions, SudokuPosition, n);
}

static gboolean
is_single_at (const SudokuTrace *trace, guint n)
{
  return n < trace->steps->len &&
         sudoku_technique_is_single (sudoku_trace_step (trace, n)->technique);
}

SudokuFold
sudoku_trace_fold (const SudokuTrace *trace, guint n, guint *length)
{
  const SudokuStep *first = sudoku_trace_step (trace, n);
  guint last = n;

  *length = 1;
  g_return_val_if_fail (first != NULL, SUDOKU_FOLD_NONE);

  if (first->form == SUDOKU_FORM_GUESS && first->doomed) {
    while (sudoku_trace_step (trace, last)->form != SUDOKU_FORM_DEAD_END ||
           sudoku_trace_step (trace, last)->depth != first->depth)
      last++;
    *length = last - n + 1;
    return SUDOKU_FOLD_DEAD_END;
  }
  if (!is_single_at (trace, n) || (n > 0 && is_single_at (trace, n - 1)))
    return SUDOKU_FOLD_NONE;
  while (is_single_at (trace, last + 1))
    last++;
  *length = last - n + 1;
  return last > n ? SUDOKU_FOLD_SINGLES : SUDOKU_FOLD_NONE;
}

SudokuRating
sudoku_trace_rating (const SudokuTrace *trace)
{
  SudokuRating rating = { 0 };

  for (guint n = 0; n < trace->steps->len; n++) {
    const SudokuStep *step = sudoku_trace_step (trace, n);

    rating.needed |= sudoku_technique_bit (step->technique);
    if (step->rating > rating.rating) {
      rating.rating = step->rating;
      rating.hardest = step->technique;
    }
  }
  rating.level = sudoku_level_of_rating (rating.rating);
  return rating;
}

gboolean
sudoku_rate (const SudokuGrid *givens, const SolverWatch *watch, SudokuRating *rating)
{
  SudokuPosition position;

  sudoku_position_init (&position, givens);

  g_autoptr (SudokuTrace) trace = sudoku_explain (&position, SUDOKU_ALL_TECHNIQUES, watch);
  if (trace == NULL || trace->end != SUDOKU_TRACE_SOLVED)
    return FALSE;
  *rating = sudoku_trace_rating (trace);
  return TRUE;
}

int
sudoku_rate_up_to (const SudokuGrid *givens, int max_rating, const SolverWatch *watch)
{
  int search = sudoku_technique_rating (SUDOKU_SEARCH);
  SudokuPosition position;
  int rating = 0;

  sudoku_position_init (&position, givens);
  while (!sudoku_position_is_full (&position)) {
    g_autoptr (SudokuStep) step =
      sudoku_find_best_step (&position, WITHOUT_SEARCH, max_rating, watch);

    if (solver_watch_is_cancelled (watch))
      return -1;
    if (step == NULL)
      return max_rating >= search ? search : -1;
    rating = MAX (rating, step->rating);
    sudoku_step_apply (step, &position);
  }
  return rating;
}
