/* Undo every slip of every kind, and keep the grids that have one solution. A grid's weight is the
 * chance of typing it as it was typed, summed over the slips that would do that, times the chance
 * that anyone printed it. */
#include "solver/sudoku/repair.h"

#include <string.h>

#include "solver/sudoku/solve.h"

#define LAST_CELL (SUDOKU_CELLS - 1)
#define LAST_ROW_START (SUDOKU_CELLS - SUDOKU_SIZE)

#define N_SYMMETRIES 5
/* The weights are too rough to set a repair aside at shorter odds than these. */
#define SHORTLIST_ODDS 20

/* Estimates, for one particular slip: how often its kind is made, over the ways of making it. */
enum {
  WEIGHT_MOVE = 300,
  WEIGHT_EXCHANGE = 300,
  WEIGHT_WRONG = 150,
  WEIGHT_MISSING = 120,
  WEIGHT_ROW_SHIFT = 100,
  WEIGHT_REST_SHIFT = 60,
  WEIGHT_SWAP = 60,
  WEIGHT_EXTRA = 10,
  SYMMETRY_FACTOR = 1000, /* most printed puzzles are symmetric, and few grids are by chance */
};

typedef struct {
  SudokuRepair repair;
  int weight;
} Finding;

typedef struct {
  const SudokuGrid *typed;
  const SolverWatch *watch;
  GArray *findings;
} Search;

static int
image_of (int symmetry, int cell)
{
  int row = sudoku_row_of (cell);
  int column = sudoku_column_of (cell);
  const int images[N_SYMMETRIES] = {
    sudoku_cell_at (8 - row, 8 - column), sudoku_cell_at (row, 8 - column),
    sudoku_cell_at (8 - row, column),     sudoku_cell_at (column, row),
    sudoku_cell_at (8 - column, 8 - row),
  };

  return images[symmetry];
}

/* Among the first `n_symmetries`. Nothing is known of `unknown_row`, which is -1 for none. */
static gboolean
is_symmetric (const SudokuGrid *givens, int n_symmetries, int unknown_row)
{
  for (int symmetry = 0; symmetry < n_symmetries; symmetry++) {
    int cell = 0;

    while (cell < SUDOKU_CELLS &&
           (givens->cells[cell] == 0 || givens->cells[image_of (symmetry, cell)] != 0 ||
            sudoku_row_of (image_of (symmetry, cell)) == unknown_row))
      cell++;
    if (cell == SUDOKU_CELLS)
      return TRUE;
  }
  return FALSE;
}

static guint64
count_solutions (const SudokuGrid *givens, const SolverWatch *watch)
{
  SudokuSolutions solutions;

  return !sudoku_grid_find_clash (givens, NULL) && sudoku_solve (givens, 2, watch, &solutions)
           ? solutions.count
           : 0;
}

/* Of slips that give the same grid, the first to be tried names it. */
static void
consider (Search *search, SudokuSlip slip, int cell, int other, const SudokuGrid *meant, int weight)
{
  if (sudoku_grid_equal (meant, search->typed) || solver_watch_is_cancelled (search->watch) ||
      count_solutions (meant, search->watch) != 1)
    return;

  Finding found = { { slip, cell, other, *search->typed, *meant },
                    weight * (is_symmetric (meant, N_SYMMETRIES, -1) ? SYMMETRY_FACTOR : 1) };

  for (guint i = 0; i < search->findings->len; i++) {
    Finding *old = &g_array_index (search->findings, Finding, i);

    if (sudoku_grid_equal (&old->repair.meant, meant)) {
      old->weight += found.weight;
      return;
    }
  }
  g_array_append_val (search->findings, found);
}

static int
compare_findings (gconstpointer a, gconstpointer b)
{
  return ((const Finding *) b)->weight - ((const Finding *) a)->weight;
}

static void
try_digits (Search *search, int cell)
{
  SudokuGrid meant = *search->typed;
  int from = meant.cells[cell];

  for (int to = 0; to <= SUDOKU_SIZE; to++) {
    /* The next key in the row, or on a keypad. */
    gboolean is_near = ABS (from - to) == 1 || ABS (from - to) == 3;

    meant.cells[cell] = (guint8) to;
    if (from == 0)
      consider (search, SUDOKU_SLIP_MISSING_DIGIT, cell, cell, &meant, WEIGHT_MISSING);
    else if (to == 0)
      consider (search, SUDOKU_SLIP_EXTRA_DIGIT, cell, cell, &meant, WEIGHT_EXTRA);
    else
      consider (search, SUDOKU_SLIP_WRONG_DIGIT, cell, cell, &meant,
                is_near ? WEIGHT_WRONG * 5 / 4 : WEIGHT_WRONG);
  }
}

static void
try_neighbours (Search *search, int cell, int other)
{
  int rarity = other == cell + 1 ? 1 : 3; /* typing goes along the rows */
  SudokuGrid meant = *search->typed;

  meant.cells[cell] = search->typed->cells[other];
  meant.cells[other] = search->typed->cells[cell];
  if (meant.cells[cell] == 0)
    consider (search, SUDOKU_SLIP_MOVED_DIGIT, cell, other, &meant, WEIGHT_MOVE / rarity);
  else if (meant.cells[other] == 0)
    consider (search, SUDOKU_SLIP_MOVED_DIGIT, other, cell, &meant, WEIGHT_MOVE / rarity);
  else
    consider (search, SUDOKU_SLIP_SWAPPED_DIGITS, cell, other, &meant, WEIGHT_SWAP / rarity);
}

/* One key too many at `from`, and one too few at `to`. Mostly one of them is the `end` of the row
 * or the grid, and then a digit can have been lost or typed twice. */
static void
try_shift (Search *search, SudokuSlip slip, int from, int to, int end)
{
  SudokuGrid meant = sudoku_grid_slide (search->typed, from, to, 1);
  int weight = slip == SUDOKU_SLIP_SHIFTED_ROW ? WEIGHT_ROW_SHIFT : WEIGHT_REST_SHIFT;
  int surplus = search->typed->cells[from];
  gboolean is_doubled = from > 0 && search->typed->cells[from - 1] == surplus;

  if (from != end && to != end) {
    if (surplus == 0)
      consider (search, slip, from, to, &meant, weight / 10);
    return;
  }
  for (int digit = 0; digit <= SUDOKU_SIZE; digit++) {
    meant.cells[to] = (guint8) digit;
    if (surplus == 0 && (digit == 0 || to == end))
      consider (search, slip, from, to, &meant, digit == 0 ? weight : weight * 2 / 3);
    else if (surplus == 0 || surplus == digit || is_doubled)
      consider (search, slip, from, to, &meant, weight / 10);
  }
}

static void
try_exchange (Search *search, int first, int second)
{
  SudokuGrid meant = *search->typed;

  memcpy (&meant.cells[first], &search->typed->cells[second], SUDOKU_SIZE);
  memcpy (&meant.cells[second], &search->typed->cells[first], SUDOKU_SIZE);
  consider (search, SUDOKU_SLIP_EXCHANGED_ROWS, first, second, &meant,
            second - first > SUDOKU_SIZE ? WEIGHT_EXCHANGE / 20 : WEIGHT_EXCHANGE);
}

static SudokuShortlist
make_shortlist (const GArray *sorted)
{
  const Finding *findings = (const Finding *) sorted->data;
  SudokuShortlist list = { 0 };

  for (; list.count < (int) sorted->len &&
         findings[list.count].weight > findings[0].weight / SHORTLIST_ODDS;
       list.count++)
    list.suspects =
      sudoku_cells_or (list.suspects, sudoku_repair_suspects (&findings[list.count].repair));
  return list;
}

SudokuGrid
sudoku_grid_slide (const SudokuGrid *grid, int from, int to, int width)
{
  SudokuGrid slid = *grid;

  if (from < to)
    memcpy (&slid.cells[from], &grid->cells[from + width], to - from);
  else if (from > to)
    memcpy (&slid.cells[to + width], &grid->cells[to], from - to);
  memset (&slid.cells[to], 0, width);
  return slid;
}

int
sudoku_find_repairs (const SudokuGrid *typed, const SolverWatch *watch,
                     SudokuRepair repairs[SUDOKU_MAX_REPAIRS], SudokuShortlist *shortlist)
{
  g_autoptr (GArray) findings = g_array_new (FALSE, FALSE, sizeof (Finding));
  Search search = { typed, watch, findings };

  if (shortlist != NULL)
    *shortlist = (SudokuShortlist){ 0 };
  if (sudoku_grid_count_filled (typed) < SUDOKU_FEWEST_GIVENS - 1)
    return 0;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    try_digits (&search, cell);
    if (sudoku_column_of (cell) < SUDOKU_SIZE - 1)
      try_neighbours (&search, cell, cell + 1);
    if (cell < LAST_ROW_START)
      try_neighbours (&search, cell, cell + SUDOKU_SIZE);
  }
  for (int from = 0; from < SUDOKU_CELLS; from++) {
    for (int column = 0; column < SUDOKU_SIZE; column++)
      try_shift (&search, SUDOKU_SLIP_SHIFTED_ROW, from,
                 sudoku_cell_at (sudoku_row_of (from), column),
                 sudoku_cell_at (sudoku_row_of (from), SUDOKU_SIZE - 1));
  }
  for (int cell = 0; cell < LAST_ROW_START; cell++) {
    try_shift (&search, SUDOKU_SLIP_SHIFTED_REST, cell, LAST_CELL, LAST_CELL);
    try_shift (&search, SUDOKU_SLIP_SHIFTED_REST, LAST_CELL, cell, LAST_CELL);
  }
  for (int first = 0; first < SUDOKU_CELLS; first += SUDOKU_SIZE)
    for (int second = first + SUDOKU_SIZE; second < SUDOKU_CELLS; second += SUDOKU_SIZE)
      try_exchange (&search, first, second);

  int n_repairs = (int) MIN (findings->len, SUDOKU_MAX_REPAIRS);

  g_array_sort (findings, compare_findings);
  for (int i = 0; i < n_repairs; i++)
    repairs[i] = g_array_index (findings, Finding, i).repair;
  if (shortlist != NULL)
    *shortlist = make_shortlist (findings);
  return solver_watch_is_cancelled (watch) ? -1 : n_repairs;
}

static int
count_in_row (const SudokuGrid *grid, int start)
{
  int count = 0;

  for (int cell = start; cell < start + SUDOKU_SIZE; cell++)
    count += grid->cells[cell] != 0;
  return count;
}

SudokuRepair
sudoku_find_row_slip (const SudokuGrid *typed, gboolean is_last_resort)
{
  SudokuRepair found = { SUDOKU_SLIP_NONE };

  for (int start = SUDOKU_SIZE; start < SUDOKU_CELLS; start += SUDOKU_SIZE)
    if (count_in_row (typed, start) > 1 &&
        memcmp (&typed->cells[start], &typed->cells[start - SUDOKU_SIZE], SUDOKU_SIZE) == 0)
      return (SudokuRepair){ SUDOKU_SLIP_DOUBLED_ROW, start, LAST_ROW_START, *typed,
                             sudoku_grid_slide (typed, start, LAST_ROW_START, SUDOKU_SIZE) };

  /* Leaving one out ends the typing a row early. Where a gap restores the symmetry, it belongs. */
  if (count_in_row (typed, LAST_ROW_START) > 0 ||
      count_in_row (typed, LAST_ROW_START - SUDOKU_SIZE) == 0)
    return found;
  for (int start = LAST_ROW_START; start >= 0; start -= SUDOKU_SIZE) {
    SudokuRepair gap = { start == LAST_ROW_START ? SUDOKU_SLIP_NONE : SUDOKU_SLIP_MISSING_ROW,
                         start, start, *typed,
                         sudoku_grid_slide (typed, LAST_ROW_START, start, SUDOKU_SIZE) };

    if (count_solutions (&gap.meant, NULL) == 0) {
      continue;
    } else if (is_symmetric (&gap.meant, 1, sudoku_row_of (start))) {
      return gap;
    } else if (is_last_resort) {
      found = gap;
      is_last_resort = FALSE;
    }
  }
  return found;
}

SudokuCells
sudoku_repair_suspects (const SudokuRepair *repair)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  if (repair->slip >= SUDOKU_SLIP_DOUBLED_ROW)
    return sudoku_geometry ()->house[sudoku_row_of (repair->cell)];
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (repair->typed.cells[cell] != repair->meant.cells[cell])
      sudoku_cells_add (&cells, cell);
  /* Of a shift that runs to the end, the row where it starts is all that needs a look. */
  if (repair->slip == SUDOKU_SLIP_SHIFTED_REST)
    return sudoku_cells_and (cells,
                             sudoku_geometry ()->house[sudoku_row_of (sudoku_cells_first (cells))]);
  return cells;
}

SudokuCells
sudoku_oddities_suspects (const SudokuOddities *oddities)
{
  SudokuCells cells = oddities->strays;

  for (int row = 0; row < SUDOKU_SIZE; row++)
    if (oddities->row_lengths[row] != 0)
      cells = sudoku_cells_or (cells, sudoku_geometry ()->house[row]);
  return cells;
}
