/* A step's proof as marks on the grid, so that a painter need not know any technique. */
#pragma once

#include "solver/sudoku/logic/step.h"

typedef enum {
  SUDOKU_HOUSE_PLAIN,
  SUDOKU_HOUSE_BASE,   /* the reason: a digit must go somewhere in it */
  SUDOKU_HOUSE_COVER,  /* the effect: the pattern uses the digit up in it */
  SUDOKU_HOUSE_BROKEN, /* a contradiction: a digit has no place left in it */
} SudokuHouseRole;

typedef enum {
  SUDOKU_CELL_PLAIN,
  SUDOKU_CELL_PATTERN,
  SUDOKU_CELL_SECOND,  /* to be told from the pattern: a pivot, a fin, the second set */
  SUDOKU_CELL_SOURCE,  /* a filled cell whose digit does the work */
  SUDOKU_CELL_BLOCKED, /* an empty cell where the digit in question cannot go */
  SUDOKU_CELL_BROKEN,  /* a contradiction: no candidate is left, or the guess in it was wrong */
} SudokuCellRole;

typedef enum {
  SUDOKU_MARK_NONE,
  SUDOKU_MARK_PATTERN,
  SUDOKU_MARK_SECOND,  /* a fin, an extra candidate, the digit that joins two sets */
  SUDOKU_MARK_ON,      /* true under the chain's supposition */
  SUDOKU_MARK_OFF,     /* false under it */
  SUDOKU_MARK_REMOVED, /* the step eliminates it */
  SUDOKU_MARK_PLACED,  /* the step places it */
} SudokuMark;

/* A cross-hatching line: the digit at `from` rules out `house`, which matters as far as `to`. */
typedef struct {
  int from, to;
  int house;
} SudokuHatch;

/* Strong: "if not that, then this". Weak: "if that, then not this". */
typedef struct {
  SudokuCandidate from, to;
  gboolean strong;
  gboolean current; /* it belongs to the link being walked */
  gboolean aside;   /* it is on another branch than that link */
} SudokuArrow;

enum {
  SUDOKU_MAX_HATCHES = 32,
  SUDOKU_MAX_ARROWS = 512
};

typedef struct {
  SudokuHouseRole houses[SUDOKU_HOUSES];
  SudokuCellRole cells[SUDOKU_CELLS];
  SudokuMark candidates[SUDOKU_CELLS][SUDOKU_SIZE]; /* by digit - 1 */
  /* The candidates that someone working by eye must see to follow. None for most singles. */
  SudokuDigits needed[SUDOKU_CELLS];
  SudokuCandidate start; /* what a chain or a guess supposes */
  gboolean fades_rest;   /* what the proof does not touch steps back */
  int n_hatches;
  SudokuHatch hatches[SUDOKU_MAX_HATCHES];
  int n_arrows;
  SudokuArrow arrows[SUDOKU_MAX_ARROWS];
} SudokuMarks;

/* `position` is the one before the step. Frame 0 is the whole proof with its results; frames 1 to
 * sudoku_step_count_frames() show a chain as far as that link. */
void sudoku_step_mark (const SudokuStep *step, const SudokuPosition *position, int frame,
                       SudokuMarks *marks);
/* Only where to look, for the first stages of a hint: houses or cells, and no result. */
void sudoku_step_mark_region (const SudokuStep *step, SudokuMarks *marks);
