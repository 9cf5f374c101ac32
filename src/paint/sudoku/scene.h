/* Everything that a picture of a Sudoku shows. It is a plain value: copy it by assignment. */
#pragma once

#include "solver/sudoku/logic/marks.h"

typedef struct {
  SudokuGrid givens;
  SudokuGrid digits; /* the givens and everything written since */
  SudokuDigits notes[SUDOKU_CELLS];
  SudokuMarks marks; /* a step's proof */

  SudokuDigits corners[SUDOKU_CELLS];  /* a player's corner notes */
  gboolean centres_notes;              /* the other notes stand in a line in the centre */
  SudokuGrid colours[SUDOKU_SIZE + 1]; /* a fill from 1, of the cells and of each digit's notes */
  SudokuCells lit, selected;

  SudokuCells wrong;     /* clashes, mistakes, givens that contradict each other */
  SudokuCells suspects;  /* to be compared with the original */
  SudokuCells tentative; /* digits that stand on a guess */
  SudokuCells erased;    /* the one note there is a guess just taken back, and is drawn large */
  SudokuGrid rivals[2];  /* where two solutions differ, the digit of each; else 0 */

  gboolean coordinates;  /* row and column numbers along the edge */
  int cursor;            /* -1 for none */
  gboolean cursor_notes; /* typing makes notes */
  gboolean tint_peers;   /* the cursor's row, column and box */
  int like_digit;        /* stands out wherever it is written; 0 for none */
  gboolean veiled;       /* the game is paused, and the cells are hidden */
  double celebration;    /* how far a wave has crossed the grid, from 0 to 1 */
} SudokuScene;

/* The digits alone. */
void sudoku_scene_init (SudokuScene *scene, const SudokuGrid *givens, const SudokuGrid *digits);
/* Makes notes of the position's candidates. By eye, only in cells that have lost one to an earlier
 * step, which looking at the digits would not tell. */
void sudoku_scene_show_candidates (SudokuScene *scene, const SudokuPosition *position,
                                   gboolean by_eye);
/* A step on the position before it, with the candidates that it needs; see sudoku_step_mark() for
 * `frame`. */
void sudoku_scene_init_step (SudokuScene *scene, const SudokuPosition *position,
                             const SudokuStep *step, int frame, gboolean by_eye);
/* Adds the candidates that the scene's marks need to its notes, each cell's from `position`. */
void sudoku_scene_reveal_needed (SudokuScene *scene, const SudokuPosition *position);
