/* The key-digit trial and forcing chains: tries every candidate (trial.h has the idea), and writes
 * out, link by link, just the part of a trial that its contradiction rests on. */

#include "solver/sudoku/logic/alternation.h"
#include "solver/sudoku/logic/finders.h"
#include "solver/sudoku/logic/trial.h"

typedef struct {
  const SudokuTrial *trial;
  GArray *links;
  /* One more than the index of each link already written. */
  guint16 of_removal[SUDOKU_CELLS][SUDOKU_SIZE + 1];
  guint16 of_deduction[SUDOKU_MAX_DEDUCTIONS];
} Proof;

static guint16 write_removal (Proof *proof, SudokuCandidate removed);

static guint16
append (Proof *proof, const SudokuLink *link)
{
  g_array_append_vals (proof->links, link, 1);
  return proof->links->len;
}

static void
write_premises (Proof *proof, const SudokuDeduction *deduction, SudokuLink *link)
{
  SudokuCandidate premises[SUDOKU_MAX_PREMISES];

  link->n_premises = sudoku_trial_premises (proof->trial, deduction, premises);
  for (int i = 0; i < link->n_premises; i++)
    link->premises[i] = write_removal (proof, premises[i]);
}

static guint16
write_deduction (Proof *proof, const SudokuDeduction *deduction)
{
  SudokuLink link = {
    .kind = deduction->kind,
    .cells = deduction->cells,
    .digit = sudoku_digits_first (deduction->digits),
    .holds = deduction != &proof->trial->contradiction,
    .house = deduction->house,
  };

  write_premises (proof, deduction, &link);
  return append (proof, &link);
}

/* Writes why the candidate went, after all that this rests on, and returns the link's index. */
static guint16
write_removal (Proof *proof, SudokuCandidate removed)
{
  if (proof->of_removal[removed.cell][removed.digit] != 0)
    return proof->of_removal[removed.cell][removed.digit] - 1;

  int index = proof->trial->removed_by[removed.cell][removed.digit];
  const SudokuDeduction *cause = &proof->trial->made[index];
  SudokuLink link = { .cells = sudoku_cells_only (removed.cell), .digit = removed.digit };

  if (cause->kind == SUDOKU_LINK_NAKED_PAIR || cause->kind == SUDOKU_LINK_HIDDEN_PAIR) {
    link.kind = cause->kind;
    link.house = cause->house;
    link.pair_cells = cause->cells;
    link.pair_digits = cause->digits;
    write_premises (proof, cause, &link);
  } else {
    gboolean same_cell = sudoku_cells_equal (cause->cells, link.cells);
    SudokuHouses shared = sudoku_cells_shared_houses (sudoku_cells_or (cause->cells, link.cells));

    if (proof->of_deduction[index] == 0)
      proof->of_deduction[index] = write_deduction (proof, cause);
    link.kind = same_cell ? SUDOKU_LINK_CELL_TAKEN : SUDOKU_LINK_DIGIT_TAKEN;
    link.house = same_cell ? -1 : sudoku_houses_first (shared);
    link.premises[link.n_premises++] = proof->of_deduction[index] - 1;
  }
  proof->of_removal[removed.cell][removed.digit] = append (proof, &link);
  return proof->links->len - 1;
}

/* Each deduction stands for two of Sudoku Explainer's nodes, one false and one true. */
static int
proof_length (int size)
{
  return 2 * size + 2;
}

static int
proof_rating (const SudokuCollector *collector, int size)
{
  return collector->rating + sudoku_length_rating (proof_length (size));
}

static void
offer_contradiction (SudokuCollector *collector, const SudokuTrial *trial, SudokuCandidate supposed)
{
  g_autoptr (GArray) links = g_array_new (FALSE, FALSE, sizeof (SudokuLink));
  Proof proof = { trial, links };
  SudokuStep step = sudoku_collector_draft (collector);

  write_deduction (&proof, &trial->contradiction);
  step.rating = proof_rating (collector, trial->contradiction.size);
  step.reach[supposed.cell] = sudoku_digit_bit (supposed.digit);
  step.n_links = (int) links->len;
  step.links = &g_array_index (links, SudokuLink, 0);
  sudoku_collector_offer (collector, &step, proof_length (trial->contradiction.size));
}

void
sudoku_find_contradictions (SudokuCollector *collector, int rules)
{
  g_autofree SudokuTrial *trial = g_new (SudokuTrial, 1);
  /* What a harmless trial placed is harmless too, since it leads to no more. */
  SudokuDigits harmless[SUDOKU_CELLS] = { 0 };
  int max_size = SUDOKU_MAX_DEDUCTIONS;

  trial->map = &collector->map;
  trial->rules = rules;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    SudokuDigits left = collector->map.position->candidates[cell];

    for (int digit; sudoku_digits_next (&left, &digit);) {
      while (max_size > 0 && !sudoku_collector_wants (collector, proof_rating (collector, max_size),
                                                      proof_length (max_size)))
        max_size--;
      if (max_size == 0)
        return;
      if (sudoku_digits_has (harmless[cell], digit))
        continue;

      SudokuTrialEnd end = sudoku_trial_run (trial, (SudokuCandidate){ cell, digit }, max_size);
      if (end == SUDOKU_TRIAL_CONTRADICTION)
        offer_contradiction (collector, trial, (SudokuCandidate){ cell, digit });
      for (int each = 0; end == SUDOKU_TRIAL_HARMLESS && each < SUDOKU_CELLS; each++)
        harmless[each] |= trial->placed[each];
    }
  }
}
