/* Arguments from there being one solution. Four cells, none a given, in two rows, two columns and
 * two boxes cannot end up holding only two digits: swapping the two would give a second solution.
 * The same goes for a longer loop of cells that has two in each house that it touches. Nor can
 * every cell be left two candidates with every digit twice in each house (a bivalue universal
 * grave), since solutions of such a grid come in pairs. Whatever forces one of these is false. */

#include "solver/sudoku/logic/finders.h"

#define LONGEST_LOOP 12

/* Or a longer loop, which leaves `corners` unset. */
typedef struct {
  int corners[4]; /* in reading order, so i and 3 - i are opposite */
  SudokuCells cells;
  SudokuDigits pair;
  SudokuCells roof; /* the corners that might be something else */
  SudokuDigits extras;
} Rectangle;

/* A corner that is filled counts as having its digit as its one candidate. */
static SudokuDigits
options (const SudokuPosition *position, int cell)
{
  return position->candidates[cell] | sudoku_digit_bit (position->digits.cells[cell]);
}

static SudokuStep
draft (const SudokuCollector *collector, const Rectangle *rectangle, SudokuForm form,
       int extra_rating)
{
  SudokuStep step = sudoku_collector_draft (collector);
  int length = sudoku_cells_count (rectangle->cells);

  step.form = form;
  step.rating += extra_rating + (length >= 10 ? 4 : length == 8);
  step.spots = rectangle->cells;
  step.cells = sudoku_cells_minus (rectangle->cells, rectangle->roof);
  step.key_digits = rectangle->pair;
  /* With corners already filled there are no notes to give the pattern away. */
  if (!sudoku_cells_within (rectangle->cells, collector->map.empty))
    step.rating = MAX (step.rating, collector->rating + 3);
  return step;
}

/* Type 1: only one corner can break the pattern, so it must. */
static void
try_one_corner (SudokuCollector *collector, const Rectangle *rectangle)
{
  SudokuStep step = draft (collector, rectangle, SUDOKU_FORM_ONE_CORNER, 0);

  sudoku_step_rule_out (&step, rectangle->roof, rectangle->pair);
  sudoku_collector_offer (collector, &step, 4);
}

/* Types 2 and 5: the only way out is one extra digit, so some corner has it. */
static void
try_extra_digit (SudokuCollector *collector, const Rectangle *rectangle)
{
  gboolean side = sudoku_cells_shared_houses (rectangle->roof) != 0;
  SudokuStep step = draft (collector, rectangle, SUDOKU_FORM_EXTRA_DIGIT, side ? 0 : 3);

  step.cells = rectangle->cells;
  sudoku_step_rule_out (&step, sudoku_cells_seeing_all (rectangle->roof), rectangle->extras);
  sudoku_collector_offer (collector, &step, 5);
}

/* Type 3: one of two corners takes an extra digit, so they act as one cell in a naked subset. */
static void
try_extra_subsets (SudokuCollector *collector, const Rectangle *rectangle, int house)
{
  const SudokuCandidateMap *map = &collector->map;
  SudokuCells rest = sudoku_cells_minus (map->geometry->house[house], rectangle->roof);
  SudokuPlaces usable = 0;

  for (int i = 0; i < SUDOKU_SIZE; i++)
    if (sudoku_cells_has (sudoku_cells_and (rest, map->empty), sudoku_house_cells[house][i]))
      usable |= 1U << i;

  for (int size = 1; size <= 4; size++)
    for (SudokuPlaces places = 0; sudoku_next_subset (usable, size, &places);) {
      SudokuCells partners = sudoku_places_cells (house, places);
      SudokuDigits digits = rectangle->extras | sudoku_map_digits (map, partners);
      if (sudoku_digits_count (digits) != size + 1)
        continue;

      SudokuStep step = draft (collector, rectangle, SUDOKU_FORM_EXTRA_SUBSET, size);
      SudokuHouses covers =
        sudoku_cells_shared_houses (sudoku_cells_or (partners, rectangle->roof));
      step.cells = rectangle->cells;
      step.second_cells = partners;
      step.covers = covers;
      step.digits = digits;
      sudoku_step_rule_out (
        &step, sudoku_cells_seeing_all (sudoku_cells_or (partners, rectangle->roof)), digits);
      sudoku_collector_offer (collector, &step, 6 + size);
    }
}

/* Offers the step if each of `bases` can have `digit` only in the rectangle. */
static void
try_locked (SudokuCollector *collector, SudokuStep step, SudokuHouses bases, int digit,
            SudokuCells cells, SudokuDigits excluded)
{
  step.bases = bases;
  step.digits = sudoku_digit_bit (digit);
  for (int house; sudoku_houses_next (&bases, &house);) {
    SudokuCells places = sudoku_map_cells (&collector->map, house, digit);

    if (!sudoku_cells_any (places) || !sudoku_cells_within (places, step.spots))
      return;
  }
  sudoku_step_rule_out (&step, cells, excluded);
  sudoku_collector_offer (collector, &step, 6);
}

static SudokuHouses
line_of (int cell, SudokuHouseKind kind)
{
  return sudoku_house_bit (sudoku_house_of (cell, kind));
}

/* Types 4 and 6, and the hidden rectangle: `digit` is bound to some corners, so that one more
 * placement would complete the pattern. */
static void
try_locked_digit (SudokuCollector *collector, const Rectangle *rectangle, int digit)
{
  const int *corners = rectangle->corners;
  SudokuDigits own = sudoku_digit_bit (digit);
  SudokuDigits other = rectangle->pair & ~own;
  SudokuCells roof = rectangle->roof;
  SudokuHouses side = sudoku_cells_shared_houses (roof);

  for (int house; sudoku_houses_next (&side, &house);)
    try_locked (collector, draft (collector, rectangle, SUDOKU_FORM_LOCKED_SIDE, 0),
                sudoku_house_bit (house), digit, roof, other);
  if (sudoku_cells_count (rectangle->cells) > 4)
    return;

  if (sudoku_cells_count (roof) == 2 && sudoku_cells_shared_houses (roof) == 0)
    for (SudokuHouseKind kind = SUDOKU_HOUSE_ROW; kind <= SUDOKU_HOUSE_COLUMN; kind++)
      try_locked (collector, draft (collector, rectangle, SUDOKU_FORM_LOCKED_DIAGONAL, 3),
                  line_of (corners[0], kind) | line_of (corners[3], kind), digit, roof, own);

  for (int i = 0; i < 4; i++)
    if (sudoku_cells_has (roof, corners[i]) && !sudoku_cells_has (roof, corners[3 - i])) {
      SudokuStep step = draft (collector, rectangle, SUDOKU_FORM_HIDDEN_CORNER, 3);

      step.cells = sudoku_cells_only (corners[3 - i]);
      try_locked (collector, step,
                  line_of (corners[i], SUDOKU_HOUSE_ROW) |
                    line_of (corners[i], SUDOKU_HOUSE_COLUMN),
                  digit, sudoku_cells_only (corners[i]), other);
    }
}

static void
try_pair (SudokuCollector *collector, Rectangle rectangle, int a, int b)
{
  SudokuCells left = rectangle.cells;

  rectangle.pair = sudoku_digit_bit (a) | sudoku_digit_bit (b);
  for (int cell; sudoku_cells_next (&left, &cell);) {
    SudokuDigits extras = options (collector->map.position, cell) & ~rectangle.pair;

    if (extras != 0)
      sudoku_cells_add (&rectangle.roof, cell);
    rectangle.extras |= extras;
  }

  int n_roof = sudoku_cells_count (rectangle.roof);
  if (n_roof == 1)
    try_one_corner (collector, &rectangle);
  if (n_roof < 2 || n_roof == 4)
    return;

  SudokuHouses side = sudoku_cells_shared_houses (rectangle.roof);
  if (sudoku_is_one_bit (rectangle.extras))
    try_extra_digit (collector, &rectangle);
  else
    for (int house; sudoku_houses_next (&side, &house);)
      try_extra_subsets (collector, &rectangle, house);
  try_locked_digit (collector, &rectangle, a);
  try_locked_digit (collector, &rectangle, b);
}

static void
try_rectangle (SudokuCollector *collector, int top, int bottom, int left, int right)
{
  const SudokuPosition *position = collector->map.position;
  Rectangle rectangle = { .corners = { sudoku_cell_at (top, left), sudoku_cell_at (top, right),
                                       sudoku_cell_at (bottom, left),
                                       sudoku_cell_at (bottom, right) } };
  const int *corners = rectangle.corners;

  for (int i = 0; i < 4; i++) {
    if (position->givens.cells[corners[i]] != 0)
      return;
    sudoku_cells_add (&rectangle.cells, corners[i]);
  }

  /* The pattern threatens if one diagonal can be all a, and the other all b. */
  SudokuDigits falling = options (position, corners[0]) & options (position, corners[3]);
  SudokuDigits rising = options (position, corners[1]) & options (position, corners[2]);
  for (SudokuDigits as = falling; as != 0; as &= as - 1)
    for (SudokuDigits bs = rising; bs != 0; bs &= bs - 1) {
      int a = sudoku_digits_first (as);
      int b = sudoku_digits_first (bs);
      gboolean tried = b < a && sudoku_digits_has (falling, b) && sudoku_digits_has (rising, a);

      if (a != b && !tried)
        try_pair (collector, rectangle, a, b);
    }
}

void
sudoku_find_unique_rectangles (SudokuCollector *collector, int unused)
{
  for (int top = 0; top < SUDOKU_SIZE; top++)
    for (int bottom = top + 1; bottom < SUDOKU_SIZE; bottom++)
      for (int left = 0; left < SUDOKU_SIZE; left++)
        for (int right = left + 1; right < SUDOKU_SIZE; right++)
          if ((top / 3 == bottom / 3) != (left / 3 == right / 3))
            try_rectangle (collector, top, bottom, left, right);
}

/* Gives a second cell, out of `open`, to a house that has one, until every house has two or none.
 * `spare` more of the cells may have other candidates than the pair. */
static void
close_loop (SudokuCollector *collector, SudokuDigits pair, SudokuCells loop, SudokuCells open,
            int spare)
{
  const SudokuCells *houses = collector->map.geometry->house;
  int length = sudoku_cells_count (loop);
  int lacking = -1;

  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    int count = sudoku_cells_count (sudoku_cells_and (loop, houses[house]));

    if (count == 2)
      open = sudoku_cells_minus (open, houses[house]);
    else if (count == 1)
      lacking = house;
  }
  if (lacking < 0 && length > 4)
    try_pair (collector, (Rectangle){ .cells = loop }, sudoku_digits_first (pair),
              sudoku_digits_first (pair & (pair - 1)));
  if (lacking < 0 || length == LONGEST_LOOP)
    return;

  SudokuCells choices = sudoku_cells_and (sudoku_cells_minus (open, loop), houses[lacking]);
  for (int cell; sudoku_cells_next (&choices, &cell);) {
    int left = spare - !sudoku_cells_has (collector->map.bivalue, cell);

    if (left >= 0)
      close_loop (collector, pair, sudoku_cells_or (loop, sudoku_cells_only (cell)), open, left);
  }
}

/* Each loop is found once, from the first of its cells with just the two candidates. */
void
sudoku_find_unique_loops (SudokuCollector *collector, int unused)
{
  const SudokuDigits *candidates = collector->map.position->candidates;
  SudokuCells starts = collector->map.bivalue;

  for (int start; sudoku_cells_next (&starts, &start);) {
    SudokuDigits pair = candidates[start];
    SudokuCells open = SUDOKU_NO_CELLS;

    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      if ((candidates[cell] & pair) == pair && (cell > start || candidates[cell] != pair))
        sudoku_cells_add (&open, cell);
    close_loop (collector, pair, sudoku_cells_only (start), open, 2);
  }
}

/* Whether taking `digit` out of `cells` leaves every missing digit two places in every house. */
static gboolean
leaves_grave (const SudokuCandidateMap *map, SudokuCells cells, int digit)
{
  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    SudokuDigits missing = map->missing[house];

    for (int each; sudoku_digits_next (&missing, &each);) {
      SudokuCells places = sudoku_map_cells (map, house, each);

      if (sudoku_cells_count (each == digit ? sudoku_cells_minus (places, cells) : places) != 2)
        return FALSE;
    }
  }
  return TRUE;
}

void
sudoku_find_bugs (SudokuCollector *collector, int unused)
{
  const SudokuCandidateMap *map = &collector->map;
  SudokuCells spots = sudoku_cells_minus (map->empty, map->bivalue);
  SudokuDigits shared = sudoku_cells_any (spots) ? SUDOKU_ALL_DIGITS : 0;
  SudokuCells left = spots;

  for (int cell; sudoku_cells_next (&left, &cell);) {
    if (sudoku_digits_count (map->position->candidates[cell]) != 3)
      return;
    shared &= map->position->candidates[cell];
  }
  for (int digit; sudoku_digits_next (&shared, &digit);) {
    if (!leaves_grave (map, spots, digit))
      continue;

    SudokuStep step = sudoku_collector_draft (collector);
    step.cells = map->empty;
    step.spots = spots;
    step.key_digits = sudoku_digit_bit (digit);
    if (sudoku_cells_count (spots) == 1) {
      step.placement = (SudokuCandidate){ sudoku_cells_first (spots), digit };
      sudoku_step_rule_out (&step, spots, SUDOKU_ALL_DIGITS & ~step.key_digits);
    } else {
      step.form = SUDOKU_FORM_EXTRA_DIGIT;
      step.rating++;
      sudoku_step_rule_out (&step, sudoku_cells_seeing_all (spots), step.key_digits);
    }
    sudoku_collector_offer (collector, &step, sudoku_cells_count (spots));
  }
}
