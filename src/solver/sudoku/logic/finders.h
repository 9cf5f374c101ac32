/* The finders, by family, and the order in which the table of techniques has them tried. */
#pragma once

#include "solver/sudoku/logic/collector.h"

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
void sudoku_find_full_houses (SudokuCollector *collector, int unused);
void sudoku_find_hidden_singles (SudokuCollector *collector, int where);
void sudoku_find_naked_singles (SudokuCollector *collector, int unused);

/* intersections.c */
void sudoku_find_locked_digits (SudokuCollector *collector, int where);
void sudoku_find_direct_locked_digits (SudokuCollector *collector, int where);

/* subsets.c */
void sudoku_find_naked_subsets (SudokuCollector *collector, int size);
void sudoku_find_hidden_subsets (SudokuCollector *collector, int size);
void sudoku_find_direct_subsets (SudokuCollector *collector, int size);
void sudoku_find_full_boxes (SudokuCollector *collector, int unused);

/* fish.c */
void sudoku_find_fish (SudokuCollector *collector, int size);
void sudoku_find_finned_fish (SudokuCollector *collector, int size);

/* short-chains.c */
void sudoku_find_skyscrapers (SudokuCollector *collector, int unused);
void sudoku_find_kites (SudokuCollector *collector, int unused);
void sudoku_find_empty_rectangles (SudokuCollector *collector, int unused);

/* wings.c */
void sudoku_find_wings (SudokuCollector *collector, int pivot_size);
void sudoku_find_w_wings (SudokuCollector *collector, int unused);

/* uniqueness.c */
void sudoku_find_unique_rectangles (SudokuCollector *collector, int unused);
void sudoku_find_unique_loops (SudokuCollector *collector, int unused);
void sudoku_find_bugs (SudokuCollector *collector, int unused);

/* chains.c: which links a chain may use */
enum {
  SUDOKU_STRONG_IN_HOUSES = 1 << 0,
  SUDOKU_STRONG_IN_CELLS = 1 << 1,
  SUDOKU_WITH_GROUPS = 1 << 2,
  SUDOKU_ANY_LINK = SUDOKU_STRONG_IN_HOUSES | SUDOKU_STRONG_IN_CELLS,
};
void sudoku_find_chains (SudokuCollector *collector, int links);

/* almost-locked.c */
enum {
  SUDOKU_CELL_AND_SET,
  SUDOKU_TWO_SETS
};
void sudoku_find_als_xz (SudokuCollector *collector, int shape);

/* forcing.c: the variant is a SudokuTrialRules */
void sudoku_find_contradictions (SudokuCollector *collector, int rules);

/* guess.c */
void sudoku_find_tried_guess (SudokuCollector *collector, int unused);
/* The candidate to guess in a position that is neither full nor broken. */
SudokuCandidate sudoku_choose_guess (const SudokuPosition *position);
/* If a cell has no candidate, or a digit no place in a house, says which in the step. */
gboolean sudoku_find_dead_end (const SudokuPosition *position, SudokuStep *step);
