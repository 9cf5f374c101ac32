/* Search. When logic runs out, guess where there are fewest choices and where every one of them
 * settles much, so that a wrong guess meets its dead end soon. */

#include "solver/sudoku/logic/finders.h"
#include "solver/sudoku/logic/trial.h"
#include "solver/sudoku/solve.h"

typedef struct {
  SudokuTrial *trial;
  int n_choices;
  gint64 score;
  SudokuCandidate guess;
} Choice;

/* How many candidates go if this one is true, by singles alone. */
static int
count_settled (SudokuTrial *trial, SudokuCandidate candidate)
{
  int count = 0;

  if (sudoku_trial_run (trial, candidate, SUDOKU_MAX_DEDUCTIONS) == SUDOKU_TRIAL_CONTRADICTION)
    return SUDOKU_CELLS * SUDOKU_SIZE;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    count +=
      sudoku_digits_count (trial->map->position->candidates[cell] & ~trial->candidates[cell]);
  return count;
}

/* Weighs a set of candidates of which exactly one is true. */
static void
weigh (Choice *best, SudokuCells cells, SudokuDigits digits)
{
  Choice choice = { best->trial, sudoku_cells_count (cells) * sudoku_digits_count (digits), 1 };
  int most = -1;

  if (choice.n_choices == 0 || choice.n_choices > best->n_choices || best->n_choices == 1)
    return;
  for (int cell, digit; sudoku_cells_next (&cells, &cell);)
    for (SudokuDigits left = digits; sudoku_digits_next (&left, &digit);) {
      int settled = count_settled (best->trial, (SudokuCandidate){ cell, digit });

      choice.score = MIN (choice.score * (settled + 1), G_MAXINT32);
      if (settled > most) {
        most = settled;
        choice.guess = (SudokuCandidate){ cell, digit };
      }
    }
  if (choice.n_choices < best->n_choices || choice.score > best->score)
    *best = choice;
}

SudokuCandidate
sudoku_choose_guess (const SudokuPosition *position)
{
  g_autofree SudokuTrial *trial = g_new (SudokuTrial, 1);
  Choice best = { trial, G_MAXINT };
  SudokuCandidateMap map;

  sudoku_map_init (&map, position);
  trial->map = &map;
  trial->rules = SUDOKU_TRIAL_DYNAMIC;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    weigh (&best, sudoku_cells_only (cell), position->candidates[cell]);
  for (int house = 0; house < SUDOKU_HOUSES; house++)
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
      weigh (&best, sudoku_map_cells (&map, house, digit), sudoku_digit_bit (digit));
  return best.guess;
}

gboolean
sudoku_find_dead_end (const SudokuPosition *position, SudokuStep *step)
{
  SudokuCandidateMap map;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (position->digits.cells[cell] == 0 && position->candidates[cell] == 0) {
      step->cells = sudoku_cells_only (cell);
      return TRUE;
    }

  sudoku_map_init (&map, position);
  for (int house = 0; house < SUDOKU_HOUSES; house++)
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++)
      if (sudoku_digits_has (map.missing[house], digit) && map.places[house][digit] == 0) {
        step->house = house;
        step->bases = sudoku_house_bit (house);
        step->digits = sudoku_digit_bit (digit);
        return TRUE;
      }
  return FALSE;
}

static gboolean
can_be_finished (const SudokuPosition *position)
{
  SudokuSolutions solutions;

  return sudoku_solve_position (position, 1, NULL, &solutions) && solutions.count > 0;
}

/* One guess, searched to its end both ways. It says nothing unless exactly one way works. */
void
sudoku_find_tried_guess (SudokuCollector *collector, int unused)
{
  SudokuCandidate guess = sudoku_choose_guess (collector->map.position);
  SudokuPosition with = *collector->map.position;
  SudokuPosition without = with;
  SudokuStep step = sudoku_collector_draft (collector);

  if (guess.digit == 0)
    return;
  sudoku_position_place (&with, guess.cell, guess.digit);
  sudoku_position_eliminate (&without, guess.cell, guess.digit);

  gboolean right = can_be_finished (&with);
  if (right == can_be_finished (&without))
    return;
  step.form = SUDOKU_FORM_TRIED;
  if (right)
    step.placement = guess;
  else
    step.reach[guess.cell] = sudoku_digit_bit (guess.digit);
  sudoku_collector_offer (collector, &step, 1);
}
