/* Help from where a player stands. The position's candidates are those that the player has not
 * ruled out. */
#pragma once

#include "solver/sudoku/logic/step.h"
#include "solver/watch.h"

typedef enum {
  SUDOKU_HINT_STEP,
  SUDOKU_HINT_WRONG_ENTRY, /* `mistake` is the entry */
  SUDOKU_HINT_WRONG_NOTES, /* `mistake` is the right digit, which the cell's notes lack */
  SUDOKU_HINT_SOLVED,
  SUDOKU_HINT_STUCK,      /* none of the chosen techniques applies */
  SUDOKU_HINT_NOT_UNIQUE, /* the givens have no solution, or several */
} SudokuHintKind;

typedef struct {
  SudokuHintKind kind;
  SudokuStep *step;        /* owned; NULL unless the kind is SUDOKU_HINT_STEP */
  SudokuCandidate mistake; /* the first one */
  SudokuCells mistakes;    /* every cell with a mistake of that kind */
  guint route_length;      /* steps to the next digit, this one included; 0 if that is not known */
} SudokuHint;

/* A mistake if there is one, else the easiest step. NULL only if the watch cancelled. */
SudokuHint *sudoku_hint (const SudokuPosition *position, SudokuTechniques techniques,
                         const SolverWatch *watch);
/* The same, but the step is the first that the nearest digit needs. */
SudokuHint *sudoku_hint_towards_digit (const SudokuPosition *position, SudokuTechniques techniques,
                                       const SolverWatch *watch);
void sudoku_hint_free (SudokuHint *hint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuHint, sudoku_hint_free)

/* Every SudokuStep open in the position, easiest first; of a technique's steps with one result,
 * the simplest. Any position is accepted: uniqueness techniques run only if its givens are unique,
 * and search only if nothing else applies. The array owns the steps. NULL only if cancelled. */
GPtrArray *sudoku_open_steps (const SudokuPosition *position, SudokuTechniques techniques,
                              const SolverWatch *watch);
