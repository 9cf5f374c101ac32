#include "support/sudoku/proof-rules.h"

static gboolean
premises_deny (const SudokuStep *step, const SudokuLink *link, int cell, int digit)
{
  for (int i = 0; i < link->n_premises; i++) {
    const SudokuLink *premise = &step->links[link->premises[i]];

    if (!premise->holds && premise->digit == digit && rule_in_set (premise->cells, cell))
      return TRUE;
  }
  return FALSE;
}

/* Whether, after the premises, each of `cells` is empty and has no candidate outside `digits`. */
static gboolean
cells_confined (const SudokuStep *step, const SudokuLink *link, const SudokuPosition *position,
                SudokuCells cells, guint digits)
{
  for (int cell = 0; cell < 81; cell++)
    for (int digit = 1; digit <= 9 && rule_in_set (cells, cell); digit++)
      if (position->digits.cells[cell] != 0 ||
          (rule_in_mask (position->candidates[cell] & ~digits, digit) &&
           !premises_deny (step, link, cell, digit)))
        return FALSE;
  return TRUE;
}

/* Whether the link's house lacks each of `digits`, and has no place for it outside `cells`. */
static gboolean
digits_confined (const SudokuStep *step, const SudokuLink *link, const SudokuPosition *position,
                 SudokuCells cells, guint digits)
{
  for (int digit = 1; digit <= 9; digit++) {
    if (!rule_in_mask (digits, digit))
      continue;
    if (!rule_house_lacks (position, link->house, digit))
      return FALSE;
    for (int cell = 0; cell < 81; cell++)
      if (rule_in_house (link->house, cell) && rule_in_mask (position->candidates[cell], digit) &&
          !rule_in_set (cells, cell) && !premises_deny (step, link, cell, digit))
        return FALSE;
  }
  return TRUE;
}

static gboolean
excludes_link (int cell, int digit, const SudokuLink *link)
{
  for (int other = 0; other < 81; other++)
    if (rule_in_set (link->cells, other) && !rule_clash (cell, digit, other, link->digit))
      return FALSE;
  return TRUE;
}

static gboolean
links_exclude (const SudokuLink *a, const SudokuLink *b)
{
  for (int cell = 0; cell < 81; cell++)
    if (rule_in_set (a->cells, cell) && !excludes_link (cell, a->digit, b))
      return FALSE;
  return TRUE;
}

static gboolean
all_in_house (SudokuCells cells, int house)
{
  for (int cell = 0; cell < 81; cell++)
    if (rule_in_set (cells, cell) && !rule_in_house (house, cell))
      return FALSE;
  return TRUE;
}

static gboolean
pair_follows (const SudokuStep *step, const SudokuLink *link, const SudokuPosition *position)
{
  gboolean inside =
    ((link->cells.low & link->pair_cells.low) | (link->cells.high & link->pair_cells.high)) != 0;

  if (link->holds || rule_set_size (link->cells) != 1 || rule_set_size (link->pair_cells) != 2 ||
      __builtin_popcount (link->pair_digits) != 2 || !all_in_house (link->cells, link->house) ||
      !all_in_house (link->pair_cells, link->house))
    return FALSE;
  if (link->kind == SUDOKU_LINK_NAKED_PAIR)
    return !inside && rule_in_mask (link->pair_digits, link->digit) &&
           cells_confined (step, link, position, link->pair_cells, link->pair_digits);
  return inside && !rule_in_mask (link->pair_digits, link->digit) &&
         digits_confined (step, link, position, link->pair_cells, link->pair_digits);
}

static gboolean
link_follows (const SudokuStep *step, const SudokuLink *link, const SudokuPosition *position)
{
  const SudokuLink *premise = &step->links[link->premises[0]];
  guint digit = (1U << link->digit) >> 1;
  gboolean one_cell = rule_set_size (link->cells) == 1;

  switch (link->kind) {
  case SUDOKU_LINK_SUPPOSED:
    return link->n_premises == 0;
  case SUDOKU_LINK_CELL_TAKEN:
    return !link->holds && link->n_premises == 1 && premise->holds &&
           premise->digit != link->digit && links_exclude (premise, link);
  case SUDOKU_LINK_DIGIT_TAKEN:
    return !link->holds && link->n_premises == 1 && premise->holds &&
           all_in_house (link->cells, link->house) && all_in_house (premise->cells, link->house) &&
           premise->digit == link->digit && links_exclude (premise, link);
  case SUDOKU_LINK_LAST_IN_CELL:
    return link->holds && one_cell && cells_confined (step, link, position, link->cells, digit);
  case SUDOKU_LINK_EMPTY_CELL:
    return one_cell && cells_confined (step, link, position, link->cells, 0);
  case SUDOKU_LINK_LAST_IN_HOUSE:
    return link->holds && digit != 0 && digits_confined (step, link, position, link->cells, digit);
  case SUDOKU_LINK_EMPTY_HOUSE:
    return digit != 0 && digits_confined (step, link, position, (SudokuCells){ 0, 0 }, digit);
  default:
    return pair_follows (step, link, position);
  }
}

const char *
test_check_links (const SudokuStep *step, const SudokuPosition *position)
{
  for (int i = 0; i < step->n_links; i++) {
    const SudokuLink *link = &step->links[i];

    for (int j = 0; j < link->n_premises; j++)
      if (link->premises[j] >= i)
        return "a link rests on one that comes later";
    if (!link_follows (step, link, position))
      return "a link does not follow from its premises";
  }
  return NULL;
}

/* A chain that starts from a false node shows that either that node is true, or all its links are
 * as stated. If it is a loop, the first case turns every link round. */
static gboolean
both_cases_exclude (const SudokuStep *step, int cell, int digit)
{
  const SudokuLink *last = &step->links[step->n_links - 1];
  gboolean loop = last->holds && links_exclude (last, &step->links[0]);
  gboolean if_true = excludes_link (cell, digit, &step->links[0]);
  gboolean if_false = FALSE;

  for (int i = 1; i < step->n_links; i++)
    loop &= step->links[i].n_premises == 1 && step->links[i].premises[0] == i - 1;
  for (int i = 1; i < step->n_links; i++)
    if (excludes_link (cell, digit, &step->links[i])) {
      if_false |= step->links[i].holds;
      if_true |= loop && !step->links[i].holds;
    }
  return if_true && if_false;
}

static gboolean
is_candidate (const SudokuLink *link, int cell, int digit)
{
  return rule_set_size (link->cells) == 1 && rule_in_set (link->cells, cell) &&
         link->digit == digit;
}

const char *
test_check_chain_results (const SudokuStep *step)
{
  const SudokuLink *first = &step->links[0];
  const SudokuLink *last = &step->links[step->n_links - 1];
  SudokuCandidate placed = step->placement;
  gboolean broken = last->kind == SUDOKU_LINK_EMPTY_CELL || last->kind == SUDOKU_LINK_EMPTY_HOUSE;

  for (int i = 0; i < step->n_links; i++)
    if ((step->links[i].kind == SUDOKU_LINK_SUPPOSED) != (i == 0))
      return "a chain must suppose one thing, first";
  if (placed.digit != 0 && !(!first->holds && last->holds && !broken &&
                             is_candidate (first, placed.cell, placed.digit) &&
                             is_candidate (last, placed.cell, placed.digit)))
    return "the chain does not lead to its placement";

  for (int cell = 0; cell < 81; cell++)
    for (int digit = 1; digit <= 9; digit++)
      if (rule_in_mask (step->eliminations[cell], digit) &&
          !(first->holds ? broken && is_candidate (first, cell, digit)
                         : both_cases_exclude (step, cell, digit)))
        return "the chain does not lead to an elimination";
  return NULL;
}
