/* Almost locked sets: n cells of a house with n + 1 candidates between them, so that they lack
 * exactly one of those digits. Take two, and a digit x whose places in one all see its places in
 * the other. One set lacks x, and so has all its other digits: a digit z of both is in one of them.
 * With two such digits x, each set lacks one, and so both sets have all their other digits. */

#include "solver/sudoku/logic/finders.h"

enum {
  MAX_WING_CELLS = 5
};

typedef struct {
  SudokuCells cells;
  int size;
  SudokuDigits digits;
  SudokuCells holders[SUDOKU_SIZE + 1]; /* the set's cells that have each digit */
  SudokuCells seen[SUDOKU_SIZE + 1];    /* the candidates of that digit that see them all */
} Set;

static void
add_set (const SudokuCandidateMap *map, GArray *sets, SudokuCells cells, SudokuDigits digits)
{
  Set set = { .cells = cells, .size = sudoku_cells_count (cells), .digits = digits };

  for (int digit; sudoku_digits_next (&digits, &digit);) {
    set.holders[digit] = sudoku_cells_and (cells, map->cells_of[digit]);
    set.seen[digit] =
      sudoku_cells_and (sudoku_cells_seeing_all (set.holders[digit]), map->cells_of[digit]);
  }
  g_array_append_val (sets, set);
}

/* Adds the sets that extend `cells` by some of `rest`. */
static void
collect_sets (const SudokuCandidateMap *map, GArray *sets, int house, SudokuCells cells,
              SudokuDigits digits, SudokuCells rest, int max_size)
{
  int size = sudoku_cells_count (cells) + 1;

  for (int cell; sudoku_cells_next (&rest, &cell);) {
    SudokuCells more = sudoku_cells_or (cells, sudoku_cells_only (cell));
    SudokuDigits all = digits | map->position->candidates[cell];
    int count = sudoku_digits_count (all);

    /* A set that lies in two houses is listed for the first. */
    if (count == size + 1 && sudoku_houses_first (sudoku_cells_shared_houses (more)) == house)
      add_set (map, sets, more, all);
    if (size < max_size && count <= max_size + 1)
      collect_sets (map, sets, house, more, all, rest, max_size);
  }
}

/* A cell and a small set are the WXYZ-Wing and its larger kin, and are rated as those. */
static int
extra_rating (const Set *a, const Set *b, int shape)
{
  static const int wings[MAX_WING_CELLS + 1] = { [4] = 7, [5] = 11 };

  if (shape == SUDOKU_CELL_AND_SET)
    return wings[MAX (a->size, b->size)];
  return (a->size + b->size - 4) / 2;
}

static void
offer_sets (SudokuCollector *collector, const Set *a, const Set *b, SudokuDigits restricted,
            int rating)
{
  SudokuStep step = sudoku_collector_draft (collector);
  gboolean twice = !sudoku_is_one_bit (restricted);

  step.rating = rating;
  step.form = twice ? SUDOKU_FORM_DOUBLY_LINKED : SUDOKU_FORM_PLAIN;
  step.cells = a->size >= b->size ? a->cells : b->cells;
  step.second_cells = a->size >= b->size ? b->cells : a->cells;
  step.key_digits = restricted;
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    SudokuDigits bit = sudoku_digit_bit (digit);
    SudokuCells both = sudoku_cells_or (a->holders[digit], b->holders[digit]);

    if (twice && (restricted & bit) == 0) {
      if ((a->digits & bit) != 0)
        sudoku_step_rule_out (&step, sudoku_cells_seeing_all (a->holders[digit]), bit);
      if ((b->digits & bit) != 0)
        sudoku_step_rule_out (&step, sudoku_cells_seeing_all (b->holders[digit]), bit);
    } else if ((a->digits & b->digits & bit) != 0 && restricted != bit) {
      sudoku_step_rule_out (&step, sudoku_cells_seeing_all (both), bit);
    }
  }
  sudoku_collector_offer (collector, &step, a->size + b->size);
}

static void
try_sets (SudokuCollector *collector, const Set *a, const Set *b, int shape)
{
  SudokuDigits shared = a->digits & b->digits;
  SudokuDigits restricted = 0;
  SudokuDigits with_victims = 0;

  if ((shared & (shared - 1)) == 0 || sudoku_cells_meet (a->cells, b->cells))
    return;
  for (int digit; sudoku_digits_next (&shared, &digit);) {
    if (sudoku_cells_within (b->holders[digit], a->seen[digit]))
      restricted |= sudoku_digit_bit (digit);
    if (sudoku_cells_meet (a->seen[digit], b->seen[digit]))
      with_victims |= sudoku_digit_bit (digit);
  }
  if (restricted == 0 || (sudoku_is_one_bit (restricted) && (with_victims & ~restricted) == 0))
    return;

  /* Two sets in one house are a naked subset, or a contradiction. */
  int rating = collector->rating + extra_rating (a, b, shape);
  if (sudoku_digits_count (restricted) <= 2 &&
      sudoku_collector_wants (collector, rating, a->size + b->size) &&
      sudoku_cells_shared_houses (sudoku_cells_or (a->cells, b->cells)) == 0)
    offer_sets (collector, a, b, restricted, rating);
}

void
sudoku_find_als_xz (SudokuCollector *collector, int shape)
{
  const SudokuCandidateMap *map = &collector->map;
  g_autoptr (GArray) sets = g_array_sized_new (FALSE, FALSE, sizeof (Set), 256);

  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    SudokuCells empty = sudoku_cells_and (map->empty, map->geometry->house[house]);
    int max_size = sudoku_cells_count (empty) - 1;

    collect_sets (map, sets, house, SUDOKU_NO_CELLS, 0, empty,
                  shape == SUDOKU_CELL_AND_SET ? MIN (max_size, MAX_WING_CELLS) : max_size);
  }

  for (guint i = 0; i < sets->len; i++) {
    const Set *a = &g_array_index (sets, Set, i);

    if (shape == SUDOKU_CELL_AND_SET && a->size > 1)
      continue;
    for (guint j = shape == SUDOKU_CELL_AND_SET ? 0 : i + 1; j < sets->len; j++) {
      const Set *b = &g_array_index (sets, Set, j);
      gboolean wing = MIN (a->size, b->size) == 1 && MAX (a->size, b->size) <= MAX_WING_CELLS;

      if (wing == (shape == SUDOKU_CELL_AND_SET))
        try_sets (collector, a, b, shape);
    }
  }
}
