#include "vision/sudoku/live.h"

#include "solver/sudoku/solve.h"

enum {
  MOST_DIFFERENT = 16, /* cells, between two frames of one puzzle */
};

static const double PATIENCE = 3; /* seconds, for the focus to settle on what reads badly */

gboolean
sudoku_live_agree (gconstpointer scan, gconstpointer other)
{
  int different = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    different += ((const SudokuScan *) scan)->digits.cells[cell] !=
                 ((const SudokuScan *) other)->digits.cells[cell];
  return different <= MOST_DIFFERENT;
}

static gboolean
say_the_same (const SudokuScan *scan, const SudokuScan *other, int cell)
{
  return scan->digits.cells[cell] == other->digits.cells[cell] &&
         scan->givens.cells[cell] == other->givens.cells[cell];
}

/* A frame that is sure has two votes. Glare hides a digit more easily than it makes one, so a cell
 * stays doubtful if any frame is sure of a digit that lost. */
static void
vote (const Sighting *const *sharp, int n, int cell, SudokuScan *scan)
{
  const SudokuScan *winner = sharp[0]->reading;
  gboolean contested = FALSE;
  int most = 0;

  for (int i = 0; i < n; i++) {
    int votes = 0;

    for (int k = 0; k < n; k++) {
      const SudokuScan *voter = sharp[k]->reading;

      if (say_the_same (sharp[i]->reading, voter, cell))
        votes += voter->doubtful[cell] ? 1 : 2;
    }
    if (votes > most) {
      most = votes;
      winner = sharp[i]->reading;
    }
  }
  for (int i = 0; i < n; i++) {
    const SudokuScan *voter = sharp[i]->reading;

    contested |= !voter->doubtful[cell] && voter->digits.cells[cell] != 0 &&
                 voter->digits.cells[cell] != winner->digits.cells[cell];
  }
  scan->digits.cells[cell] = winner->digits.cells[cell];
  scan->givens.cells[cell] = winner->givens.cells[cell];
  scan->marks[cell] = winner->marks[cell];
  scan->doubtful[cell] = contested || 2 * most < 3 * n;
}

const Sighting *
sudoku_live_merge (const SteadyRun *run, SudokuScan *scan)
{
  const Sighting *sharp[STEADY_MOST_KEPT];

  if (steady_run_progress (run) < 1)
    return NULL;

  const int n = steady_run_list_sharp (run, sharp);
  *scan = *(const SudokuScan *) sharp[0]->reading;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    vote (sharp, n, cell, scan);
  return steady_run_seconds (run) >= PATIENCE || sudoku_solve_unique (&scan->givens, NULL)
           ? sharp[0]
           : NULL;
}
