/* The textbook's backtracking, stopped between any two of its steps so that it can be watched.
 * It is a plain value: a copy goes on from the same step. */
#pragma once

#include "solver/sudoku/grid.h"

/* Which cell the search fills next. */
typedef enum {
  SUDOKU_FIRST_EMPTY,
  SUDOKU_FEWEST_CANDIDATES,
  SUDOKU_SINGLES_FIRST, /* naked and hidden; with none left, the fewest candidates */
} SudokuStrategy;

enum {
  SUDOKU_N_STRATEGIES = SUDOKU_SINGLES_FIRST + 1
};

/* What the last step did, to the deepest choice. */
typedef enum {
  SUDOKU_BACKTRACK_START,
  SUDOKU_BACKTRACK_SINGLE,   /* wrote a digit that needs no guess */
  SUDOKU_BACKTRACK_CHOOSE,   /* chose the cell */
  SUDOKU_BACKTRACK_CLASH,    /* tried a digit that a peer holds */
  SUDOKU_BACKTRACK_WRITE,    /* tried one that fits */
  SUDOKU_BACKTRACK_DEAD_END, /* had no digit left to try */
  SUDOKU_BACKTRACK_BACK_UP,  /* erased the digit, which led only to dead ends */
  SUDOKU_BACKTRACK_SOLVED,
  SUDOKU_BACKTRACK_NO_SOLUTION,
} SudokuBacktrackEvent;

typedef struct {
  guint8 cell;
  guint8 digit; /* the last that was tried; 0 before the first */
  guint8 is_single;
  SudokuDigits candidates;     /* when the cell was chosen */
  guint32 positions_before;    /* when the digit was written */
  guint32 wasted[SUDOKU_SIZE]; /* the positions spent on each digit that failed, by digit - 1 */
} SudokuChoice;

typedef struct {
  SudokuStrategy strategy;
  SudokuBacktrackEvent event;
  guint64 step;
  guint32 positions; /* one for each digit ever written */
  SudokuGrid grid;
  SudokuDigits held[SUDOKU_HOUSES];
  int depth;
  SudokuChoice path[SUDOKU_CELLS]; /* the stack of the recursion */
} SudokuBacktrack;

/* The givens must not clash. */
void sudoku_backtrack_init (SudokuBacktrack *search, const SudokuGrid *givens,
                            SudokuStrategy strategy);
/* Does nothing once the search is over. */
void sudoku_backtrack_step (SudokuBacktrack *search);
gboolean sudoku_backtrack_is_over (const SudokuBacktrack *search);

/* NULL while the path is empty. */
const SudokuChoice *sudoku_backtrack_choice (const SudokuBacktrack *search);
/* After a clash: the house in which it is, and the peer that holds the digit, second. */
SudokuClash sudoku_backtrack_clash (const SudokuBacktrack *search);
