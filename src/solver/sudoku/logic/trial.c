#include "solver/sudoku/logic/trial.h"

int
sudoku_trial_premises (const SudokuTrial *trial, const SudokuDeduction *deduction,
                       SudokuCandidate premises[SUDOKU_MAX_PREMISES])
{
  SudokuDigits digits = deduction->digits;
  SudokuCells cells = deduction->cells;
  int count = 0;
  int cell;
  int digit;

  switch (deduction->kind) {
  case SUDOKU_LINK_LAST_IN_CELL:
  case SUDOKU_LINK_EMPTY_CELL:
  case SUDOKU_LINK_NAKED_PAIR:
    while (sudoku_cells_next (&cells, &cell))
      for (SudokuDigits others = trial->map->position->candidates[cell] & ~digits;
           sudoku_digits_next (&others, &digit);)
        premises[count++] = (SudokuCandidate){ cell, digit };
    break;
  case SUDOKU_LINK_LAST_IN_HOUSE:
  case SUDOKU_LINK_EMPTY_HOUSE:
  case SUDOKU_LINK_HIDDEN_PAIR:
    while (sudoku_digits_next (&digits, &digit))
      for (SudokuCells others =
             sudoku_cells_minus (sudoku_map_cells (trial->map, deduction->house, digit), cells);
           sudoku_cells_next (&others, &cell);)
        premises[count++] = (SudokuCandidate){ cell, digit };
    break;
  default:
    break;
  }
  return count;
}

/* Works out what a deduction rests on, and queues it. */
static void
notice (SudokuTrial *trial, SudokuLinkKind kind, int house, SudokuCells cells, SudokuDigits digits)
{
  SudokuDeduction deduction = { kind, house, cells, digits };
  SudokuCandidate premises[SUDOKU_MAX_PREMISES];
  int count = sudoku_trial_premises (trial, &deduction, premises);

  for (guint word = 0; word < G_N_ELEMENTS (deduction.support.bits); word++) {
    for (int i = 0; i < count; i++)
      deduction.support.bits[word] |=
        trial->made[trial->removed_by[premises[i].cell][premises[i].digit]].support.bits[word];
    if (deduction.support.bits[word] != 0)
      deduction.size += __builtin_popcountll (deduction.support.bits[word]);
  }

  if (kind == SUDOKU_LINK_EMPTY_CELL || kind == SUDOKU_LINK_EMPTY_HOUSE) {
    if (deduction.size < trial->contradiction.size)
      trial->contradiction = deduction;
  } else if (count > 0 && trial->n_pending < SUDOKU_MAX_PENDING) {
    trial->pending[trial->n_pending++] = deduction;
  }
}

static void
notice_in_cell (SudokuTrial *trial, int cell)
{
  SudokuDigits left = trial->candidates[cell];

  if (left == 0)
    notice (trial, SUDOKU_LINK_EMPTY_CELL, -1, sudoku_cells_only (cell), 0);
  else if (trial->placed[cell] == 0 &&
           (trial->rules != SUDOKU_TRIAL_STATIC || sudoku_cells_has (trial->map->bivalue, cell)))
    notice (trial, SUDOKU_LINK_LAST_IN_CELL, -1, sudoku_cells_only (cell), left);
}

static void
notice_in_house (SudokuTrial *trial, int house, int digit)
{
  SudokuPlaces left = trial->places[house][digit];
  SudokuDigits bit = sudoku_digit_bit (digit);

  if (left == 0) {
    notice (trial, SUDOKU_LINK_EMPTY_HOUSE, house, SUDOKU_NO_CELLS, bit);
    return;
  }

  int cell = sudoku_house_cells[house][__builtin_ctz (left)];
  if (trial->placed[cell] == 0 && (trial->rules != SUDOKU_TRIAL_STATIC ||
                                   sudoku_places_count (trial->map->places[house][digit]) == 2))
    notice (trial, SUDOKU_LINK_LAST_IN_HOUSE, house, sudoku_cells_only (cell), bit);
}

/* Takes a candidate away on account of the latest deduction. */
static void
remove_candidate (SudokuTrial *trial, int cell, int digit)
{
  SudokuDigits left = trial->candidates[cell] &= ~sudoku_digit_bit (digit);

  trial->removed_by[cell][digit] = (guint8) (trial->n_made - 1);
  if ((left & (left - 1)) == 0 && trial->rules != SUDOKU_TRIAL_ONE_DIGIT)
    notice_in_cell (trial, cell);

  for (SudokuHouseKind kind = SUDOKU_HOUSE_ROW; kind <= SUDOKU_HOUSE_BOX; kind++) {
    int house = sudoku_house_of (cell, kind);
    SudokuPlaces places = trial->places[house][digit] &= ~sudoku_place_of (cell, kind);

    if ((places & (places - 1)) == 0)
      notice_in_house (trial, house, digit);
  }
}

static void
remove_candidates (SudokuTrial *trial, SudokuCells cells, SudokuDigits digits)
{
  for (int cell, digit; sudoku_cells_next (&cells, &cell);)
    for (SudokuDigits left = trial->candidates[cell] & digits; sudoku_digits_next (&left, &digit);)
      remove_candidate (trial, cell, digit);
}

static void
place (SudokuTrial *trial, int cell, SudokuDigits digit)
{
  const SudokuCandidateMap *map = trial->map;

  trial->placed[cell] = digit;
  if (trial->rules != SUDOKU_TRIAL_ONE_DIGIT)
    remove_candidates (trial, sudoku_cells_only (cell), ~digit);
  remove_candidates (
    trial,
    sudoku_cells_and (map->geometry->peers[cell], map->cells_of[sudoku_digits_first (digit)]),
    digit);
}

/* The candidates that a locked digit or a pair excludes. */
static SudokuCells
pattern_victims (const SudokuTrial *trial, const SudokuDeduction *pattern, SudokuDigits *digits)
{
  *digits = pattern->kind == SUDOKU_LINK_HIDDEN_PAIR ? ~pattern->digits : pattern->digits;
  if (pattern->kind == SUDOKU_LINK_HIDDEN_PAIR)
    return pattern->cells;
  if (pattern->kind == SUDOKU_LINK_NAKED_PAIR)
    return sudoku_cells_minus (trial->map->geometry->house[pattern->house], pattern->cells);
  return sudoku_cells_seeing_all (pattern->cells);
}

static gboolean
is_single (const SudokuDeduction *deduction)
{
  return !sudoku_cells_any (sudoku_cells_rest (deduction->cells));
}

/* Whether making the deduction would change anything. */
static gboolean
is_news (const SudokuTrial *trial, const SudokuDeduction *deduction)
{
  int cell = sudoku_cells_first (deduction->cells);
  SudokuDigits digits;

  if (is_single (deduction))
    return trial->placed[cell] == 0 && (trial->candidates[cell] & deduction->digits) != 0;
  for (SudokuCells victims = pattern_victims (trial, deduction, &digits);
       sudoku_cells_next (&victims, &cell);)
    if ((trial->candidates[cell] & digits) != 0)
      return TRUE;
  return FALSE;
}

static void
make (SudokuTrial *trial, SudokuDeduction deduction)
{
  int index = trial->n_made++;

  deduction.support.bits[index / 64] |= (guint64) 1 << index % 64;
  trial->made[index] = deduction;
  if (is_single (&deduction)) {
    place (trial, sudoku_cells_first (deduction.cells), deduction.digits);
  } else {
    SudokuDigits digits;
    SudokuCells victims = pattern_victims (trial, &deduction, &digits);

    remove_candidates (trial, victims, digits);
  }
}

static void
notice_pattern (SudokuTrial *trial, SudokuLinkKind kind, int house, SudokuPlaces places,
                SudokuDigits digits)
{
  SudokuDeduction pattern = { kind, house, sudoku_places_cells (house, places), digits };

  if (is_news (trial, &pattern))
    notice (trial, kind, house, pattern.cells, digits);
}

/* Whether two or three places of a house lie in one other house too. */
static gboolean
is_locked (int house, SudokuPlaces places)
{
  if ((places & (places - 1)) == 0)
    return FALSE;
  for (int i = 0; i < 3; i++)
    if ((places & ~(07U << 3 * i)) == 0 ||
        (sudoku_house_kind (house) == SUDOKU_HOUSE_BOX && (places & ~(0111U << i)) == 0))
      return TRUE;
  return FALSE;
}

static void
notice_patterns (SudokuTrial *trial, int house)
{
  const SudokuPlaces *places = trial->places[house];
  const guint8 *cells = sudoku_house_cells[house];

  for (int a = 1; a <= SUDOKU_SIZE; a++) {
    if (places[a] != trial->map->places[house][a] && is_locked (house, places[a]))
      notice_pattern (trial, SUDOKU_LINK_LAST_IN_HOUSE, house, places[a], sudoku_digit_bit (a));
    for (int b = sudoku_places_count (places[a]) == 2 ? a + 1 : G_MAXINT; b <= SUDOKU_SIZE; b++)
      if (places[b] == places[a])
        notice_pattern (trial, SUDOKU_LINK_HIDDEN_PAIR, house, places[a],
                        sudoku_digit_bit (a) | sudoku_digit_bit (b));
  }
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    SudokuDigits pair = trial->candidates[cells[i]];

    for (int j = sudoku_digits_count (pair) == 2 ? i + 1 : G_MAXINT; j < SUDOKU_SIZE; j++)
      if (trial->candidates[cells[j]] == pair)
        notice_pattern (trial, SUDOKU_LINK_NAKED_PAIR, house, 1U << i | 1U << j, pair);
  }
}

static SudokuDeduction
take_simplest (SudokuTrial *trial)
{
  int best = 0;

  for (int i = 1; i < trial->n_pending; i++)
    if (trial->pending[i].size < trial->pending[best].size)
      best = i;

  SudokuDeduction deduction = trial->pending[best];
  trial->pending[best] = trial->pending[--trial->n_pending];
  return deduction;
}

SudokuTrialEnd
sudoku_trial_run (SudokuTrial *trial, SudokuCandidate supposed, int max_size)
{
  gboolean exhausted = TRUE;

  memcpy (trial->candidates, trial->map->position->candidates, sizeof trial->candidates);
  memcpy (trial->places, trial->map->places, sizeof trial->places);
  memset (trial->placed, 0, sizeof trial->placed);
  trial->n_made = trial->n_pending = 0;
  trial->contradiction.size = G_MAXINT;
  make (trial, (SudokuDeduction){ SUDOKU_LINK_SUPPOSED, -1, sudoku_cells_only (supposed.cell),
                                  sudoku_digit_bit (supposed.digit) });

  while (exhausted) {
    if (trial->n_pending == 0 && trial->rules == SUDOKU_TRIAL_PATTERNS)
      for (int house = 0; house < SUDOKU_HOUSES; house++)
        notice_patterns (trial, house);
    if (trial->n_pending == 0)
      break;

    /* A proof that uses the next deduction has at least one more than that rests on. */
    SudokuDeduction next = take_simplest (trial);
    if (!is_news (trial, &next))
      continue;
    if (next.size + 1 >= trial->contradiction.size || next.size + 1 > max_size ||
        trial->n_made == SUDOKU_MAX_DEDUCTIONS)
      exhausted = FALSE;
    else
      make (trial, next);
  }

  if (trial->contradiction.size <= max_size)
    return SUDOKU_TRIAL_CONTRADICTION;
  return exhausted && trial->contradiction.size == G_MAXINT ? SUDOKU_TRIAL_HARMLESS
                                                            : SUDOKU_TRIAL_TOO_LONG;
}
