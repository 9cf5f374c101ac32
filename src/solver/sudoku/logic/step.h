/* One step of reasoning: what it concludes, and its proof. marks.h turns it into a picture.
 *
 * Every proof starts from things that must happen: each digit of `digits` goes somewhere in each
 * house of `bases`, and each cell of `cells` and `second_cells` takes one of its candidates. No way
 * of doing all that agrees with an eliminated candidate. A chain spells this out in `links`. */
#pragma once

#include "solver/sudoku/logic/cells.h"
#include "solver/sudoku/logic/technique.h"
#include "solver/sudoku/position.h"

typedef struct {
  int cell;
  int digit; /* 0 for no candidate */
} SudokuCandidate;

/* Which of a technique's arguments a step makes, where it has several. */
typedef enum {
  SUDOKU_FORM_PLAIN,
  SUDOKU_FORM_FULL_BOX,        /* direct subset: a box's last cells lie in one line */
  SUDOKU_FORM_ONE_CORNER,      /* unique rectangle, type 1 */
  SUDOKU_FORM_EXTRA_DIGIT,     /* types 2 and 5, and a BUG with several extra candidates */
  SUDOKU_FORM_EXTRA_SUBSET,    /* type 3 */
  SUDOKU_FORM_LOCKED_SIDE,     /* type 4 */
  SUDOKU_FORM_LOCKED_DIAGONAL, /* type 6 */
  SUDOKU_FORM_HIDDEN_CORNER,   /* hidden rectangle */
  SUDOKU_FORM_LOOP,            /* a chain whose ends exclude each other */
  SUDOKU_FORM_DOUBLY_LINKED,   /* almost locked sets that share two restricted digits */
  SUDOKU_FORM_GUESS,           /* search: places a digit on trial */
  SUDOKU_FORM_DEAD_END,        /* search: takes the last guess back, and eliminates it */
  SUDOKU_FORM_TRIED,           /* search, outside a trace: a guess and its outcome in one */
} SudokuForm;

typedef enum {
  SUDOKU_LINK_SUPPOSED,
  SUDOKU_LINK_CELL_TAKEN,    /* false: the cell holds another digit */
  SUDOKU_LINK_DIGIT_TAKEN,   /* false: `house` has the digit elsewhere */
  SUDOKU_LINK_LAST_IN_CELL,  /* true: the cell has no other candidate left */
  SUDOKU_LINK_LAST_IN_HOUSE, /* true: `house` has no other place left for the digit */
  SUDOKU_LINK_NAKED_PAIR,    /* false: `pair_cells` of `house` have only `pair_digits` left */
  SUDOKU_LINK_HIDDEN_PAIR,   /* false: `pair_digits` have only `pair_cells` left in `house` */
  SUDOKU_LINK_EMPTY_CELL,    /* contradiction: the cell has no candidate left */
  SUDOKU_LINK_EMPTY_HOUSE,   /* contradiction: `house` has no place left for the digit */
} SudokuLinkKind;

enum {
  SUDOKU_MAX_PREMISES = 14
};

/* One inference: "`digit` is in one of `cells`" is true or false, given some earlier links. */
typedef struct {
  SudokuLinkKind kind;
  int digit;
  SudokuCells cells; /* one, or two or three that share a box and a line */
  gboolean holds;
  int house;
  SudokuCells pair_cells;
  SudokuDigits pair_digits;
  int n_premises;
  guint16 premises[SUDOKU_MAX_PREMISES];
} SudokuLink;

typedef struct {
  SudokuTechnique technique;
  SudokuForm form;
  int rating;

  SudokuCandidate placement;
  SudokuDigits eliminations[SUDOKU_CELLS];
  SudokuDigits reach[SUDOKU_CELLS]; /* all that the proof rules out, still a candidate or not */

  SudokuDigits digits;
  SudokuHouses bases;
  SudokuHouses covers; /* where the pattern uses its digits up */
  SudokuCells cells;
  SudokuCells second_cells; /* a wing's pivot, the second of two sets */
  SudokuCells spots;        /* places singled out: fins, the cells of a hidden subset */
  SudokuDigits key_digits;  /* digits singled out: those that join two sets, or that are extra */
  int house;                /* where a digit is placed or finds no place; else -1 */
  int n_links;
  SudokuLink *links; /* owned */

  int depth;       /* how many guesses it stands on, its own included */
  gboolean doomed; /* it rests on a guess that proves wrong, so its results need not be true */
} SudokuStep;

SudokuStep *sudoku_step_copy (const SudokuStep *step);
void sudoku_step_free (SudokuStep *step);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuStep, sudoku_step_free)

/* Makes its eliminations and its placement. Only a trace can apply a dead end. */
void sudoku_step_apply (const SudokuStep *step, SudokuPosition *position);
int sudoku_step_count_eliminations (const SudokuStep *step);
/* How many links can be walked one at a time: 0 unless the step is a chain. */
int sudoku_step_count_frames (const SudokuStep *step);
/* Whether the link at this index rests on anything but the link before it. */
gboolean sudoku_step_branches_at (const SudokuStep *step, int index);
/* The candidate that a search step tries, or takes back. */
SudokuCandidate sudoku_step_guess (const SudokuStep *step);
/* Where to look for the step: some houses, or if none are returned, some cells. */
SudokuHouses sudoku_step_region (const SudokuStep *step, SudokuCells *cells);
