/* The finders, by family, and the order in which the table of techniques has them tried. */
#pragma once

#include "solver/sudoku/logic/hunt.h"

/* One pass of a finder. A technique whose forms differ much in rating has several. */
typedef struct {
  int rating;
  SudokuFinder find;
  int variant;
  SudokuTechnique technique;
} SudokuPass;

/* Every pass, easiest first, ended by one without a finder. */
const SudokuPass *sudoku_passes (void);

/* singles.c */
enum {
  SUDOKU_IN_BOXES,
  SUDOKU_IN_LINES
};
void sudoku_find_full_houses (SudokuHunt *hunt, int unused);
void sudoku_find_hidden_singles (SudokuHunt *hunt, int where);
void sudoku_find_naked_singles (SudokuHunt *hunt, int unused);

/* intersections.c */
void sudoku_find_locked_digits (SudokuHunt *hunt, int where);
void sudoku_find_direct_locked_digits (SudokuHunt *hunt, int where);

/* subsets.c */
void sudoku_find_naked_subsets (SudokuHunt *hunt, int size);
void sudoku_find_hidden_subsets (SudokuHunt *hunt, int size);
void sudoku_find_direct_subsets (SudokuHunt *hunt, int size);
void sudoku_find_full_boxes (SudokuHunt *hunt, int unused);

/* fish.c */
void sudoku_find_fish (SudokuHunt *hunt, int size);
void sudoku_find_finned_fish (SudokuHunt *hunt, int size);

/* short-chains.c */
void sudoku_find_skyscrapers (SudokuHunt *hunt, int unused);
void sudoku_find_kites (SudokuHunt *hunt, int unused);
void sudoku_find_empty_rectangles (SudokuHunt *hunt, int unused);

/* wings.c */
void sudoku_find_wings (SudokuHunt *hunt, int pivot_size);
void sudoku_find_w_wings (SudokuHunt *hunt, int unused);

/* uniqueness.c */
void sudoku_find_unique_rectangles (SudokuHunt *hunt, int unused);
void sudoku_find_unique_loops (SudokuHunt *hunt, int unused);
void sudoku_find_bugs (SudokuHunt *hunt, int unused);

/* chains.c: which links a chain may use */
enum {
  SUDOKU_STRONG_IN_HOUSES = 1 << 0,
  SUDOKU_STRONG_IN_CELLS = 1 << 1,
  SUDOKU_WITH_GROUPS = 1 << 2,
  SUDOKU_ANY_LINK = SUDOKU_STRONG_IN_HOUSES | SUDOKU_STRONG_IN_CELLS,
};
void sudoku_find_chains (SudokuHunt *hunt, int links);

/* almost-locked.c */
enum {
  SUDOKU_CELL_AND_SET,
  SUDOKU_TWO_SETS
};
void sudoku_find_als_xz (SudokuHunt *hunt, int shape);

/* forcing.c: the variant is a SudokuTrialRules */
void sudoku_find_contradictions (SudokuHunt *hunt, int rules);

/* guess.c */
void sudoku_find_tried_guess (SudokuHunt *hunt, int unused);
/* The candidate to guess in a position that is neither full nor broken. */
SudokuCandidate sudoku_choose_guess (const SudokuPosition *position);
/* If a cell has no candidate, or a digit no place in a house, says which in the step. */
gboolean sudoku_find_dead_end (const SudokuPosition *position, SudokuStep *step);
