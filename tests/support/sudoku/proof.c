/* A pattern is checked by brute force: try every way of doing what its proof says must be done, and
 * find that none agrees with the opposite of a result. */

#include "support/sudoku/proof.h"

#include "support/sudoku/proof-rules.h"

enum {
  MAX_DUTIES = 128
};

/* One of these placements must be made. */
typedef struct {
  int count;
  SudokuCandidate options[9];
} Duty;

typedef struct {
  const SudokuStep *step;
  const SudokuPosition *position;
  int n_duties;
  Duty duties[MAX_DUTIES];
  SudokuCandidate made[MAX_DUTIES + 1]; /* the first is what is being refuted */
  SudokuCandidate forbidden;
} Attempt;

static void
add_duty (Attempt *attempt, int house, int only_cell, guint digits)
{
  Duty *duty = &attempt->duties[attempt->n_duties++];

  g_assert_cmpint (attempt->n_duties, <=, MAX_DUTIES);
  duty->count = 0;
  for (int cell = 0; cell < 81; cell++)
    for (int digit = 1; digit <= 9 && (cell == only_cell || rule_in_house (house, cell)); digit++)
      if (rule_in_mask (attempt->position->candidates[cell] & digits, digit))
        duty->options[duty->count++] = (SudokuCandidate){ cell, digit };
}

static void
list_duties (Attempt *attempt)
{
  const SudokuStep *step = attempt->step;

  attempt->n_duties = 0;
  for (int house = 0; house < 27; house++)
    for (int digit = 1; digit <= 9 && (step->bases >> house & 1) != 0; digit++)
      if (rule_in_mask (step->digits, digit) && rule_house_lacks (attempt->position, house, digit))
        add_duty (attempt, house, -1, 1U << (digit - 1));
  for (int cell = 0; cell < 81; cell++)
    if ((rule_in_set (step->cells, cell) || rule_in_set (step->second_cells, cell)) &&
        attempt->position->digits.cells[cell] == 0)
      add_duty (attempt, -1, cell, 0x1ff);
}

/* Whether the rectangle's corners have all come to hold one of its two digits. */
static gboolean
is_deadly (const Attempt *attempt)
{
  for (int cell = 0; cell < 81; cell++) {
    int digit = attempt->position->digits.cells[cell];

    for (int i = 0; i <= attempt->n_duties; i++)
      if (attempt->made[i].cell == cell)
        digit = attempt->made[i].digit;
    if (rule_in_set (attempt->step->spots, cell) &&
        !rule_in_mask (attempt->step->key_digits, digit))
      return FALSE;
  }
  return TRUE;
}

static gboolean
can_do_duties (Attempt *attempt, int done)
{
  if (done == attempt->n_duties)
    return attempt->step->technique != SUDOKU_UNIQUE_RECTANGLE || !is_deadly (attempt);

  for (int i = 0; i < attempt->duties[done].count; i++) {
    SudokuCandidate option = attempt->duties[done].options[i];
    gboolean fits =
      option.cell != attempt->forbidden.cell || option.digit != attempt->forbidden.digit;

    for (int j = 0; j <= done; j++)
      fits &=
        !rule_clash (option.cell, option.digit, attempt->made[j].cell, attempt->made[j].digit);
    attempt->made[done + 1] = option;
    if (fits && can_do_duties (attempt, done + 1))
      return TRUE;
  }
  return FALSE;
}

static const char *
check_pattern (const SudokuStep *step, const SudokuPosition *position)
{
  g_autofree Attempt *attempt = g_new (Attempt, 1);

  attempt->step = step;
  attempt->position = position;
  list_duties (attempt);
  attempt->made[0] = (SudokuCandidate){ -1, 0 };
  attempt->forbidden = step->placement;
  if (step->placement.digit != 0 && can_do_duties (attempt, 0))
    return "the pattern can do without its placement";

  attempt->forbidden = (SudokuCandidate){ -1, 0 };
  for (int cell = 0; cell < 81; cell++)
    for (int digit = 1; digit <= 9; digit++) {
      attempt->made[0] = (SudokuCandidate){ cell, digit };
      if (rule_in_mask (step->eliminations[cell], digit) && can_do_duties (attempt, 0))
        return "the pattern allows a candidate that it eliminates";
    }
  return NULL;
}

/* Swapping two digits in the cells keeps the rule if each house has two of them, or none. */
static gboolean
is_swappable (const SudokuStep *step, const SudokuPosition *position)
{
  for (int house = 0; house < 27; house++) {
    int count = 0;

    for (int cell = 0; cell < 81; cell++)
      if (rule_in_set (step->spots, cell) && rule_in_house (house, cell)) {
        if (position->givens.cells[cell] != 0)
          return FALSE;
        count++;
      }
    if (count != 0 && count != 2)
      return FALSE;
  }
  return rule_set_size (step->spots) > 0 && __builtin_popcount (step->key_digits) == 2;
}

static const char *
check_grave (const SudokuStep *step, const SudokuPosition *position)
{
  int extra = __builtin_ffs (step->key_digits);
  int times[27][10] = { 0 };

  for (int cell = 0; cell < 81; cell++) {
    guint left = position->candidates[cell];

    if (rule_in_set (step->spots, cell))
      left &= ~(1U << (extra - 1));
    if (position->digits.cells[cell] == 0 && __builtin_popcount (left) != 2)
      return "a cell of the grave has not two candidates";
    for (int house = 0; house < 27; house++)
      for (int digit = 1; digit <= 9; digit++)
        times[house][digit] += rule_in_house (house, cell) && rule_in_mask (left, digit);
  }
  for (int house = 0; house < 27; house++)
    for (int digit = 1; digit <= 9; digit++)
      if (times[house][digit] != 0 && times[house][digit] != 2)
        return "a digit of the grave has not two places";

  for (int spot = 0; spot < 81; spot++) {
    if (!rule_in_set (step->spots, spot))
      continue;
    if (step->placement.digit != 0 &&
        (step->placement.cell != spot || step->placement.digit != extra))
      return "the placement is not the one way out of the grave";
    for (int cell = 0; cell < 81; cell++)
      for (int digit = 1; digit <= 9; digit++)
        if (rule_in_mask (step->eliminations[cell], digit) &&
            !rule_clash (cell, digit, spot, extra))
          return "a way out of the grave allows an eliminated candidate";
  }
  return NULL;
}

static const char *
check_dead_end (const SudokuStep *step, const SudokuPosition *position)
{
  g_autofree Attempt *attempt = g_new (Attempt, 1);

  attempt->step = step;
  attempt->position = position;
  list_duties (attempt);
  return attempt->n_duties == 1 && attempt->duties[0].count == 0 ? NULL : "it is no dead end";
}

const char *
test_check_proof (const SudokuStep *step, const SudokuPosition *position)
{
  SudokuCandidate placed = step->placement;
  gboolean any = placed.digit != 0;

  if (step->form == SUDOKU_FORM_DEAD_END)
    return check_dead_end (step, position);
  if (any && !rule_in_mask (position->candidates[placed.cell], placed.digit))
    return "it places what is no candidate";
  for (int cell = 0; cell < 81; cell++) {
    if ((step->eliminations[cell] & ~position->candidates[cell]) != 0)
      return "it eliminates what is no candidate";
    any |= step->eliminations[cell] != 0;
  }
  if (!any)
    return "it has no result";

  const char *fault = test_check_links (step, position);
  if (fault != NULL || step->technique == SUDOKU_SEARCH)
    return fault;
  if (step->technique == SUDOKU_BUG)
    return check_grave (step, position);
  if (step->technique == SUDOKU_UNIQUE_RECTANGLE && !is_swappable (step, position))
    return "its corners could not be swapped";
  if (step->n_links > 0 && step->bases == 0 && rule_set_size (step->cells) == 0)
    return test_check_chain_results (step);
  return check_pattern (step, position);
}

const char *
test_check_results (const SudokuStep *step, const char *solution)
{
  if (step->placement.digit != 0 && solution[step->placement.cell] - '0' != step->placement.digit)
    return "it places a wrong digit";
  for (int cell = 0; cell < 81; cell++)
    if (rule_in_mask (step->eliminations[cell], solution[cell] - '0'))
      return "it eliminates a digit of the solution";
  return NULL;
}

static void
replay (const SudokuStep *step, SudokuPosition *position)
{
  SudokuCandidate placed = step->placement;

  for (int cell = 0; cell < 81; cell++) {
    position->candidates[cell] &= ~step->eliminations[cell];
    if (placed.digit != 0 && rule_clash (cell, placed.digit, placed.cell, placed.digit))
      position->candidates[cell] &= ~(1U << (placed.digit - 1));
  }
  if (placed.digit != 0) {
    position->digits.cells[placed.cell] = placed.digit;
    position->candidates[placed.cell] = 0;
  }
}

static gboolean
eliminates_only (const SudokuStep *step, SudokuCandidate candidate)
{
  for (int cell = 0; cell < 81; cell++)
    if (step->eliminations[cell] != (cell == candidate.cell ? 1U << (candidate.digit - 1) : 0))
      return FALSE;
  return step->placement.digit == 0;
}

const char *
test_check_trace (const SudokuTrace *trace, const char *solution)
{
  SudokuPosition position = *sudoku_trace_position (trace, 0);
  guint guesses[81];
  int depth = 0;

  for (guint n = 0; n < sudoku_trace_length (trace); n++) {
    const SudokuStep *step = sudoku_trace_step (trace, n);
    const char *fault = test_check_proof (step, &position);

    if (fault == NULL && !step->doomed)
      fault = test_check_results (step, solution);
    if (fault != NULL)
      return fault;

    if (step->form == SUDOKU_FORM_GUESS)
      guesses[depth++] = n;
    if (step->depth != depth || (depth == 0 && (step->doomed || step->technique == SUDOKU_SEARCH)))
      return "a step's depth is wrong";
    if (step->form == SUDOKU_FORM_DEAD_END && depth > 0) {
      position = *sudoku_trace_position (trace, guesses[--depth]);
      if (!eliminates_only (step, sudoku_trace_step (trace, guesses[depth])->placement))
        return "a dead end eliminates something other than its guess";
    }
    replay (step, &position);
    if (memcmp (&position, sudoku_trace_position (trace, n + 1), sizeof position) != 0)
      return "a position does not follow from the step before it";
  }

  for (int cell = 0; cell < 81 && sudoku_trace_end (trace) == SUDOKU_TRACE_SOLVED; cell++)
    if (position.digits.cells[cell] != solution[cell] - '0')
      return "it does not end in the solution";
  return NULL;
}
