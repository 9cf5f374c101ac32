/* The slips that people make in typing a puzzle, and the changes that undo them. */
#pragma once

#include "solver/sudoku/logic/cells.h"
#include "solver/watch.h"

#define SUDOKU_MAX_REPAIRS 6

typedef enum {
  SUDOKU_SLIP_NONE,
  SUDOKU_SLIP_WRONG_DIGIT,
  SUDOKU_SLIP_MISSING_DIGIT,
  SUDOKU_SLIP_EXTRA_DIGIT,
  SUDOKU_SLIP_MOVED_DIGIT,    /* from `cell` to `other` */
  SUDOKU_SLIP_SWAPPED_DIGITS, /* in `cell` and `other` */
  SUDOKU_SLIP_SHIFTED_ROW,    /* see sudoku_grid_slide(): from `cell` to `other` */
  SUDOKU_SLIP_SHIFTED_REST,   /* the same, where one of the two is the last cell */
  SUDOKU_SLIP_EXCHANGED_ROWS, /* those of `cell` and `other` */
  /* After these two, the row of `other` has yet to be typed. */
  SUDOKU_SLIP_DOUBLED_ROW,
  SUDOKU_SLIP_MISSING_ROW,
} SudokuSlip;

typedef struct {
  SudokuSlip slip;
  int cell, other;
  SudokuGrid typed, meant;
} SudokuRepair;

/* What was odd in the way that a grid was written down. All zero for nothing. */
typedef struct {
  SudokuCells strays;              /* neither a digit nor a blank stood there */
  guint8 row_lengths[SUDOKU_SIZE]; /* of the rows that did not have nine cells */
  int length;                      /* of the whole, if it did not have 81 */
} SudokuOddities;

/* The repairs that are about as likely as the likeliest, so that only the original can decide. */
typedef struct {
  int count; /* may be more than SUDOKU_MAX_REPAIRS */
  SudokuCells suspects;
} SudokuShortlist;

/* Takes out `width` cells at `from`, and slides the others over to leave as many blank at `to`. */
SudokuGrid sudoku_grid_slide (const SudokuGrid *grid, int from, int to, int width);

/* Stores the likeliest changes that leave exactly one solution, and returns their number; -1 if the
 * watch cancelled. `shortlist` may be NULL. */
int sudoku_find_repairs (const SudokuGrid *typed, const SolverWatch *watch,
                         SudokuRepair repairs[SUDOKU_MAX_REPAIRS], SudokuShortlist *shortlist);
/* A row that was typed twice or left out; else SUDOKU_SLIP_NONE. With `is_last_resort`, less
 * evidence will do. */
SudokuRepair sudoku_find_row_slip (const SudokuGrid *typed, gboolean is_last_resort);
/* The cells to compare with the original. */
SudokuCells sudoku_repair_suspects (const SudokuRepair *repair);
/* The strays, and the rows of a wrong length. */
SudokuCells sudoku_oddities_suspects (const SudokuOddities *oddities);
