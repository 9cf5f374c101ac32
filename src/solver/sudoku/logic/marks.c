#include "solver/sudoku/logic/marks.h"

#include "solver/sudoku/logic/candidate-map.h"

enum {
  MAX_POINTED_AT = 2
};

typedef struct {
  SudokuMarks *marks;
  const SudokuStep *step;
  SudokuCandidateMap map;
} Picture;

static void
set_houses (SudokuMarks *marks, SudokuHouses houses, SudokuHouseRole role)
{
  for (int house; sudoku_houses_next (&houses, &house);)
    marks->houses[house] = role;
}

static void
set_cells (SudokuMarks *marks, SudokuCells cells, SudokuCellRole role)
{
  for (int cell; sudoku_cells_next (&cells, &cell);)
    marks->cells[cell] = role;
}

static void
ring (Picture *picture, SudokuCells cells, SudokuDigits digits, SudokuMark mark)
{
  for (int cell, digit; sudoku_cells_next (&cells, &cell);) {
    SudokuDigits left = picture->map.position->candidates[cell] & digits;

    picture->marks->needed[cell] |= left;
    while (sudoku_digits_next (&left, &digit))
      picture->marks->candidates[cell][digit - 1] = mark;
  }
}

static void
need_notes (Picture *picture, SudokuCells cells)
{
  for (int cell; sudoku_cells_next (&cells, &cell);)
    picture->marks->needed[cell] = picture->map.position->candidates[cell];
}

static int
distance (int a, int b)
{
  return ABS (sudoku_row_of (a) - sudoku_row_of (b)) +
         ABS (sudoku_column_of (a) - sudoku_column_of (b));
}

static void
add_hatch (SudokuMarks *marks, int from, int house, SudokuCells blocked)
{
  int to = from;

  set_cells (marks, blocked, SUDOKU_CELL_BLOCKED);
  for (int cell; sudoku_cells_next (&blocked, &cell);)
    if (distance (from, cell) > distance (from, to))
      to = cell;
  if (marks->n_hatches < SUDOKU_MAX_HATCHES)
    marks->hatches[marks->n_hatches++] = (SudokuHatch){ from, to, house };
}

static int
cell_holding (const SudokuPosition *position, int house, int digit)
{
  for (int i = 0; i < SUDOKU_SIZE; i++)
    if (position->digits.cells[sudoku_house_cells[house][i]] == digit)
      return sudoku_house_cells[house][i];
  return -1;
}

/* Shows why the digit cannot go in `cells`, with few lines: each time the one that crosses most.
 * Where no placed digit is the reason, the cell's notes are. */
static void
cross_hatch (Picture *picture, SudokuCells cells, int digit)
{
  const SudokuCandidateMap *map = &picture->map;
  SudokuCells left =
    sudoku_cells_minus (sudoku_cells_and (cells, map->empty), map->cells_of[digit]);

  for (;;) {
    SudokuCells most = SUDOKU_NO_CELLS;
    int best = -1;

    for (int house = 0; house < SUDOKU_HOUSES; house++) {
      SudokuCells crossed = sudoku_cells_and (left, map->geometry->house[house]);

      if (!sudoku_digits_has (map->missing[house], digit) &&
          sudoku_cells_count (crossed) > sudoku_cells_count (most)) {
        most = crossed;
        best = house;
      }
    }
    if (best < 0)
      break;

    int source = cell_holding (map->position, best, digit);
    picture->marks->cells[source] = SUDOKU_CELL_SOURCE;
    add_hatch (picture->marks, source, best, most);
    left = sudoku_cells_minus (left, most);
  }
  need_notes (picture, left);
}

/* Shows why a cell can have none of `digits`: a peer that holds each, or else the cell's notes. */
static void
mark_sources (Picture *picture, int cell, SudokuDigits digits)
{
  for (int digit; sudoku_digits_next (&digits, &digit);) {
    int source = -1;

    for (int kind = SUDOKU_HOUSE_BOX; kind >= 0 && source < 0; kind--)
      source = cell_holding (picture->map.position, sudoku_house_of (cell, kind), digit);
    if (source >= 0)
      picture->marks->cells[source] = SUDOKU_CELL_SOURCE;
    else
      need_notes (picture, sudoku_cells_only (cell));
  }
}

static void
mark_last_digit (Picture *picture, int cell)
{
  SudokuHouses houses = picture->map.geometry->houses_of[cell];

  set_houses (picture->marks, houses & ~picture->step->bases, SUDOKU_HOUSE_COVER);
  mark_sources (picture, cell, SUDOKU_ALL_DIGITS & ~picture->map.position->candidates[cell]);
}

/* The steps that place a digit and can be seen without notes. */
static void
mark_by_eye (Picture *picture)
{
  const SudokuStep *step = picture->step;
  SudokuCandidate placed = step->placement;

  set_cells (picture->marks, step->spots, SUDOKU_CELL_PATTERN);
  ring (picture, step->spots, step->key_digits != 0 ? step->key_digits : step->digits,
        SUDOKU_MARK_PATTERN);
  if (step->house < 0) {
    mark_last_digit (picture, placed.cell);
    return;
  }

  SudokuCells area = sudoku_cells_minus (sudoku_cells_of_houses (step->bases), step->spots);
  cross_hatch (picture, area, placed.digit);
  if (step->covers != 0) {
    SudokuCells places = sudoku_map_cells (&picture->map, step->house, placed.digit);

    add_hatch (picture->marks, sudoku_cells_first (step->spots), sudoku_houses_first (step->covers),
               sudoku_cells_minus (places, sudoku_cells_only (placed.cell)));
  }

  /* The digits that confine a subset are shown without lines, which would hide the others. */
  SudokuCells others = sudoku_cells_and (area, picture->map.empty);
  for (int cell; sudoku_cells_next (&others, &cell);)
    mark_sources (picture, cell, step->key_digits);
}

static void
mark_pattern (Picture *picture)
{
  const SudokuStep *step = picture->step;
  SudokuCells whole = sudoku_cells_or (step->cells, step->second_cells);

  set_cells (picture->marks, step->cells, SUDOKU_CELL_PATTERN);
  set_cells (picture->marks, step->second_cells, SUDOKU_CELL_SECOND);
  ring (picture, whole, SUDOKU_ALL_DIGITS, SUDOKU_MARK_PATTERN);
  ring (picture, sudoku_cells_of_houses (step->bases), step->digits, SUDOKU_MARK_PATTERN);
  ring (picture, whole, step->key_digits, SUDOKU_MARK_SECOND);

  if (step->technique == SUDOKU_FINNED_FISH) {
    set_cells (picture->marks, step->spots, SUDOKU_CELL_SECOND);
    ring (picture, step->spots, step->digits, SUDOKU_MARK_SECOND);
  } else {
    set_cells (picture->marks, step->spots, SUDOKU_CELL_PATTERN);
  }
}

static void
mark_rectangle (Picture *picture)
{
  const SudokuStep *step = picture->step;

  set_cells (picture->marks, step->spots, SUDOKU_CELL_PATTERN);
  set_cells (picture->marks, step->second_cells, SUDOKU_CELL_SECOND);
  need_notes (picture, step->spots);
  if (step->form == SUDOKU_FORM_EXTRA_DIGIT || step->form == SUDOKU_FORM_EXTRA_SUBSET)
    ring (picture, sudoku_cells_or (step->spots, step->second_cells), SUDOKU_ALL_DIGITS,
          SUDOKU_MARK_SECOND);
  ring (picture, step->spots, step->key_digits, SUDOKU_MARK_PATTERN);
}

static void
mark_grave (Picture *picture)
{
  need_notes (picture, picture->step->cells);
  set_cells (picture->marks, picture->step->spots, SUDOKU_CELL_PATTERN);
  ring (picture, picture->step->spots, picture->step->key_digits, SUDOKU_MARK_SECOND);
}

/* Joins the nearest cells of the two links. */
static void
add_arrow (SudokuMarks *marks, const SudokuLink *from, const SudokuLink *to, gboolean current)
{
  SudokuArrow arrow = { .strong = !from->holds && to->holds, .current = current };
  SudokuCells tails = from->cells;
  int shortest = G_MAXINT;

  for (int tail, head; sudoku_cells_next (&tails, &tail);)
    for (SudokuCells heads = to->cells; sudoku_cells_next (&heads, &head);)
      if (distance (tail, head) < shortest) {
        shortest = distance (tail, head);
        arrow.from = (SudokuCandidate){ tail, from->digit };
        arrow.to = (SudokuCandidate){ head, to->digit };
      }
  if (marks->n_arrows < SUDOKU_MAX_ARROWS)
    marks->arrows[marks->n_arrows++] = arrow;
}

static void
mark_link (Picture *picture, const SudokuLink *link, gboolean current)
{
  SudokuMarks *marks = picture->marks;

  if (link->house >= 0 && link->kind != SUDOKU_LINK_DIGIT_TAKEN)
    need_notes (picture, picture->map.geometry->house[link->house]);
  if (link->kind == SUDOKU_LINK_EMPTY_HOUSE) {
    marks->houses[link->house] = SUDOKU_HOUSE_BROKEN;
    return;
  }
  if (link->kind == SUDOKU_LINK_EMPTY_CELL) {
    set_cells (marks, link->cells, SUDOKU_CELL_BROKEN);
    return;
  }

  if (current && link->house >= 0)
    marks->houses[link->house] = link->holds ? SUDOKU_HOUSE_BASE : SUDOKU_HOUSE_COVER;
  if (current) {
    set_cells (marks, link->cells, SUDOKU_CELL_PATTERN);
    set_cells (marks, link->pair_cells, SUDOKU_CELL_SECOND);
  }
  ring (picture, link->cells, sudoku_digit_bit (link->digit),
        link->holds ? SUDOKU_MARK_ON : SUDOKU_MARK_OFF);
  for (int i = 0; i < link->n_premises; i++)
    add_arrow (marks, &picture->step->links[link->premises[i]], link, current);
}

static void
mark_chain (Picture *picture, int frame)
{
  const SudokuStep *step = picture->step;
  const SudokuLink *first = &step->links[0];
  int shown = frame > 0 ? frame : step->n_links;
  g_autofree gboolean *leads_there = g_new0 (gboolean, shown);

  picture->marks->start = (SudokuCandidate){ sudoku_cells_first (first->cells), first->digit };
  picture->marks->fades_rest = TRUE;
  for (int i = shown - 1; i >= 0; i--) {
    leads_there[i] |= frame == 0 || i == shown - 1;
    for (int p = 0; leads_there[i] && p < step->links[i].n_premises; p++)
      leads_there[step->links[i].premises[p]] = TRUE;
  }
  for (int i = 0; i < shown; i++) {
    int arrow = picture->marks->n_arrows;

    mark_link (picture, &step->links[i], i + 1 == frame);
    for (; arrow < picture->marks->n_arrows; arrow++)
      picture->marks->arrows[arrow].aside = !leads_there[i];
  }
  if (step->form == SUDOKU_FORM_LOOP && shown == step->n_links)
    add_arrow (picture->marks, &step->links[shown - 1], first, FALSE);
}

/* A small pattern keeps its own rings, and gains the arrows that go from cell to cell. */
static void
mark_pattern_arrows (Picture *picture)
{
  const SudokuStep *step = picture->step;

  for (int i = 1; i < step->n_links; i++)
    if (step->links[i].house >= 0)
      add_arrow (picture->marks, &step->links[i - 1], &step->links[i], FALSE);
}

/* The house in which the two sets compete for a digit, and what the first removed candidate sees.
 */
static void
mark_almost_locked (Picture *picture)
{
  const SudokuStep *step = picture->step;
  SudokuCells both = sudoku_cells_or (step->cells, step->second_cells);
  SudokuDigits joining = step->key_digits;

  for (int digit; sudoku_digits_next (&joining, &digit);) {
    SudokuCells holders = sudoku_cells_and (both, picture->map.cells_of[digit]);
    SudokuLink from = { .cells = sudoku_cells_and (step->cells, holders), .digit = digit };
    SudokuLink to = { .cells = sudoku_cells_and (step->second_cells, holders), .digit = digit };
    SudokuHouses shared = sudoku_cells_shared_houses (holders);

    add_arrow (picture->marks, &from, &to, FALSE);
    set_houses (picture->marks, shared & -shared, SUDOKU_HOUSE_COVER);
  }

  int victim = 0;
  while (step->eliminations[victim] == 0)
    victim++;

  int digit = sudoku_digits_first (step->eliminations[victim]);
  SudokuCells seen = sudoku_cells_and (sudoku_cells_and (both, picture->map.cells_of[digit]),
                                       picture->map.geometry->peers[victim]);

  for (int cell; sudoku_cells_next (&seen, &cell);)
    add_arrow (picture->marks, &(SudokuLink){ .cells = sudoku_cells_only (cell), .digit = digit },
               &(SudokuLink){ .cells = sudoku_cells_only (victim), .digit = digit }, FALSE);
}

/* A proof by two cases ends with each case pointing at what it rules out, if that is little. */
static void
mark_last_arrows (Picture *picture)
{
  const SudokuStep *step = picture->step;
  gboolean wing = step->technique == SUDOKU_XY_WING;

  if (step->n_links == 0 || (step->links[0].holds && !wing) || step->form == SUDOKU_FORM_LOOP ||
      step->placement.digit != 0 || sudoku_step_count_eliminations (step) > MAX_POINTED_AT)
    return;

  SudokuLink ends[2] = { step->links[wing ? 2 : 0], step->links[step->n_links - 1] };
  for (int cell = 0, digit; cell < SUDOKU_CELLS; cell++)
    for (SudokuDigits left = step->eliminations[cell]; sudoku_digits_next (&left, &digit);) {
      SudokuLink victim = { .cells = sudoku_cells_only (cell), .digit = digit };

      add_arrow (picture->marks, &ends[0], &victim, FALSE);
      add_arrow (picture->marks, &ends[1], &victim, FALSE);
    }
}

static void
mark_search (Picture *picture)
{
  const SudokuStep *step = picture->step;
  SudokuCandidate guess = sudoku_step_guess (step);

  if (step->form != SUDOKU_FORM_DEAD_END) {
    need_notes (picture, sudoku_cells_only (guess.cell));
    picture->marks->cells[guess.cell] = SUDOKU_CELL_PATTERN;
    picture->marks->start = guess;
    return;
  }

  if (step->house >= 0)
    cross_hatch (picture, sudoku_cells_of_houses (step->bases), sudoku_digits_first (step->digits));
  set_houses (picture->marks, step->bases, SUDOKU_HOUSE_BROKEN);
  set_cells (picture->marks, step->cells, SUDOKU_CELL_BROKEN);
  picture->marks->cells[guess.cell] = SUDOKU_CELL_BROKEN;
}

static void
mark_results (Picture *picture)
{
  const SudokuStep *step = picture->step;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    ring (picture, sudoku_cells_only (cell), step->eliminations[cell], SUDOKU_MARK_REMOVED);
  if (step->placement.digit != 0)
    picture->marks->candidates[step->placement.cell][step->placement.digit - 1] =
      SUDOKU_MARK_PLACED;
}

void
sudoku_step_mark (const SudokuStep *step, const SudokuPosition *position, int frame,
                  SudokuMarks *marks)
{
  Picture picture = { marks, step };
  int n_frames = sudoku_step_count_frames (step);
  gboolean by_eye = step->technique <= SUDOKU_DIRECT_SUBSET;

  memset (marks, 0, sizeof *marks);
  g_return_if_fail (frame >= 0 && frame <= n_frames);

  sudoku_map_init (&picture.map, position);
  set_houses (marks, step->covers, SUDOKU_HOUSE_COVER);
  set_houses (marks, step->bases, SUDOKU_HOUSE_BASE);
  if (by_eye) {
    mark_by_eye (&picture);
  } else if (n_frames > 0) {
    mark_chain (&picture, frame);
  } else if (step->technique == SUDOKU_UNIQUE_RECTANGLE) {
    mark_rectangle (&picture);
  } else if (step->technique == SUDOKU_BUG) {
    mark_grave (&picture);
  } else if (step->technique == SUDOKU_SEARCH) {
    mark_search (&picture);
  } else {
    mark_pattern (&picture);
    if (step->technique == SUDOKU_ALS_XZ)
      mark_almost_locked (&picture);
    else
      mark_pattern_arrows (&picture);
  }
  if (frame == 0 || frame == n_frames) {
    mark_last_arrows (&picture);
    mark_results (&picture);
  }

  /* A cell that showed only some of its candidates would seem to have no others, and one of a base
   * must show that it lacks the pattern's digits. */
  SudokuCells bases = sudoku_cells_of_houses (step->bases);
  for (int cell = 0; !by_eye && cell < SUDOKU_CELLS; cell++)
    if (marks->needed[cell] != 0 || sudoku_cells_has (bases, cell))
      marks->needed[cell] = position->candidates[cell];
}

void
sudoku_step_mark_region (const SudokuStep *step, SudokuMarks *marks)
{
  SudokuCells cells;

  memset (marks, 0, sizeof *marks);
  set_houses (marks, sudoku_step_region (step, &cells), SUDOKU_HOUSE_BASE);
  set_cells (marks, cells, SUDOKU_CELL_PATTERN);
}
