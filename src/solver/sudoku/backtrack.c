/* solve ():
 *   if no cell is empty: return true
 *   choose an empty cell
 *   for each digit from 1 to 9:
 *     if it clashes: skip it
 *     write it
 *     if solve (): return true
 *     erase it
 *   return false
 *
 * A step runs one of these lines. The calls are on `path` and not on C's stack, which is what lets
 * a search be put down and taken up again.
 *
 * Invariant: no two digits of the grid clash, and at each choice on the path every smaller digit
 * has been shown to fail. */
#include "solver/sudoku/backtrack.h"

#define NO_CELL (-1)

static SudokuDigits
candidates_of (const SudokuBacktrack *search, int cell)
{
  return SUDOKU_ALL_DIGITS & ~(search->held[sudoku_house_of (cell, SUDOKU_HOUSE_ROW)] |
                               search->held[sudoku_house_of (cell, SUDOKU_HOUSE_COLUMN)] |
                               search->held[sudoku_house_of (cell, SUDOKU_HOUSE_BOX)]);
}

/* 0 erases. */
static void
set_cell (SudokuBacktrack *search, int cell, int digit)
{
  SudokuDigits changed = sudoku_digit_bit (search->grid.cells[cell]) | sudoku_digit_bit (digit);

  for (SudokuHouseKind kind = SUDOKU_HOUSE_ROW; kind <= SUDOKU_HOUSE_BOX; kind++)
    search->held[sudoku_house_of (cell, kind)] ^= changed;
  search->grid.cells[cell] = (guint8) digit;
}

static int
first_empty_cell (const SudokuBacktrack *search)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (search->grid.cells[cell] == 0)
      return cell;
  return NO_CELL;
}

static int
cell_with_fewest_candidates (const SudokuBacktrack *search)
{
  int best = NO_CELL, fewest = SUDOKU_SIZE + 1;

  for (int cell = 0; cell < SUDOKU_CELLS && fewest > 0; cell++) {
    if (search->grid.cells[cell] == 0 &&
        sudoku_digits_count (candidates_of (search, cell)) < fewest) {
      best = cell;
      fewest = sudoku_digits_count (candidates_of (search, cell));
    }
  }
  return best;
}

/* A digit with one place left in a house. */
static gboolean
find_hidden_single (const SudokuBacktrack *search, SudokuChoice *single)
{
  SudokuDigits open[SUDOKU_CELLS];

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    open[cell] = search->grid.cells[cell] == 0 ? candidates_of (search, cell) : 0;
  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    const guint8 *cells = sudoku_house_cells[house];
    SudokuDigits once = 0, twice = 0;

    for (int i = 0; i < SUDOKU_SIZE; i++) {
      twice |= once & open[cells[i]];
      once |= open[cells[i]];
    }
    for (int i = 0; once != twice && i < SUDOKU_SIZE; i++) {
      SudokuDigits only_here = open[cells[i]] & ~twice;

      if (only_here != 0) {
        single->cell = cells[i];
        single->candidates = sudoku_digit_bit (sudoku_digits_first (only_here));
        return TRUE;
      }
    }
  }
  return FALSE;
}

static void
write_digit (SudokuBacktrack *search, SudokuChoice *choice)
{
  choice->positions_before = search->positions++;
  set_cell (search, choice->cell, choice->digit);
}

/* The start of a call. */
static SudokuBacktrackEvent
choose_cell (SudokuBacktrack *search)
{
  int cell = search->strategy == SUDOKU_FIRST_EMPTY ? first_empty_cell (search)
                                                    : cell_with_fewest_candidates (search);

  if (cell == NO_CELL)
    return SUDOKU_BACKTRACK_SOLVED;

  SudokuChoice *choice = &search->path[search->depth++];

  *choice = (SudokuChoice){ .cell = (guint8) cell, .candidates = candidates_of (search, cell) };
  choice->is_single =
    search->strategy == SUDOKU_SINGLES_FIRST && choice->candidates != 0 &&
    (sudoku_digits_count (choice->candidates) == 1 || find_hidden_single (search, choice));
  if (!choice->is_single)
    return SUDOKU_BACKTRACK_CHOOSE;
  choice->digit = (guint8) sudoku_digits_first (choice->candidates);
  write_digit (search, choice);
  return SUDOKU_BACKTRACK_SINGLE;
}

/* One turn of the loop. */
static SudokuBacktrackEvent
try_next_digit (SudokuBacktrack *search)
{
  SudokuChoice *choice = &search->path[search->depth - 1];

  if (choice->digit == SUDOKU_SIZE)
    return SUDOKU_BACKTRACK_DEAD_END;
  if (!sudoku_digits_has (choice->candidates, ++choice->digit))
    return SUDOKU_BACKTRACK_CLASH;
  write_digit (search, choice);
  return SUDOKU_BACKTRACK_WRITE;
}

/* A call has returned false. The singles that it wrote go with the guess that they stood on. */
static SudokuBacktrackEvent
back_up (SudokuBacktrack *search)
{
  while (--search->depth > 0) {
    SudokuChoice *choice = &search->path[search->depth - 1];

    set_cell (search, choice->cell, 0);
    if (!choice->is_single) {
      choice->wasted[choice->digit - 1] = search->positions - choice->positions_before;
      return SUDOKU_BACKTRACK_BACK_UP;
    }
  }
  return SUDOKU_BACKTRACK_NO_SOLUTION;
}

void
sudoku_backtrack_init (SudokuBacktrack *search, const SudokuGrid *givens, SudokuStrategy strategy)
{
  *search = (SudokuBacktrack){ .strategy = strategy };
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    set_cell (search, cell, givens->cells[cell]);
}

void
sudoku_backtrack_step (SudokuBacktrack *search)
{
  switch (search->event) {
  case SUDOKU_BACKTRACK_START:
  case SUDOKU_BACKTRACK_SINGLE:
  case SUDOKU_BACKTRACK_WRITE:
    search->event = choose_cell (search);
    break;
  case SUDOKU_BACKTRACK_CHOOSE:
  case SUDOKU_BACKTRACK_CLASH:
  case SUDOKU_BACKTRACK_BACK_UP:
    search->event = try_next_digit (search);
    break;
  case SUDOKU_BACKTRACK_DEAD_END:
    search->event = back_up (search);
    break;
  case SUDOKU_BACKTRACK_SOLVED:
  case SUDOKU_BACKTRACK_NO_SOLUTION:
    return;
  }
  search->step++;
}

gboolean
sudoku_backtrack_is_over (const SudokuBacktrack *search)
{
  return search->event == SUDOKU_BACKTRACK_SOLVED || search->event == SUDOKU_BACKTRACK_NO_SOLUTION;
}

const SudokuChoice *
sudoku_backtrack_choice (const SudokuBacktrack *search)
{
  return search->depth > 0 ? &search->path[search->depth - 1] : NULL;
}

SudokuClash
sudoku_backtrack_clash (const SudokuBacktrack *search)
{
  const SudokuChoice *choice = &search->path[search->depth - 1];
  SudokuGrid tried = search->grid;
  SudokuClash clash = { 0 };

  tried.cells[choice->cell] = choice->digit;
  sudoku_grid_find_clash (&tried, &clash);
  clash.cells[1] += clash.cells[0] - choice->cell;
  clash.cells[0] = choice->cell;
  return clash;
}
