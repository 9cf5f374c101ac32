/* A puzzle with a player's pencil work on it. It is a plain value: copy it by assignment. */
#pragma once

#include "io/sudoku/record.h"
#include "solver/sudoku/logic/step.h"

#define SUDOKU_N_COLOURS 8

typedef struct {
  SudokuRecord record;
  /* Notes that the player took out. Filling in the notes never brings them back. */
  SudokuDigits struck[SUDOKU_CELLS];
  /* Notes that a digit in the cell or a peer took out. They come back when it is erased. */
  SudokuDigits swept[SUDOKU_CELLS];
  /* The rest are reminders, which no hint reads. */
  SudokuDigits corners[SUDOKU_CELLS];
  SudokuGrid colours[SUDOKU_SIZE + 1]; /* of the cells, then of each digit's notes; 0 for none */
} SudokuGame;

void sudoku_game_init (SudokuGame *game, const SudokuRecord *record);
gboolean sudoku_game_has_pencil_work (const SudokuGame *game);
gboolean sudoku_game_has_notes (const SudokuGame *game); /* of either kind */
gboolean sudoku_game_has_colours (const SudokuGame *game);
SudokuCells sudoku_game_find_notes (const SudokuGame *game, int digit);
gboolean sudoku_game_is_won (const SudokuGame *game);

/* Replaces all that the cell holds; 0 leaves it blank. */
void sudoku_game_set_given (SudokuGame *game, int cell, int digit);
/* 0 erases the entry, or else the notes. A given stays as it is. */
void sudoku_game_write (SudokuGame *game, int cell, int digit);
void sudoku_game_toggle_note (SudokuGame *game, int cell, int digit);
void sudoku_game_fill_notes (SudokuGame *game);
void sudoku_game_clear_notes (SudokuGame *game);
/* A cell that loses a candidate gets notes, so that the loss can be seen. */
void sudoku_game_apply_step (SudokuGame *game, const SudokuStep *step);

/* The cells with a wrong entry, or whose right digit was struck from the notes. */
SudokuCells sudoku_game_find_mistakes (const SudokuGame *game, const SudokuGrid *solution);
/* Erases the entry of each of `cells`; where there is none, gives it back its right note. */
void sudoku_game_mend (SudokuGame *game, SudokuCells cells, const SudokuGrid *solution);
/* Where hints start from. Notes may be partial, so a candidate is gone only if it was struck, or if
 * every empty cell has notes that hold its digit in `solution`, which may be NULL. */
void sudoku_game_get_position (const SudokuGame *game, const SudokuGrid *solution,
                               SudokuPosition *position);
/* What the player has rightly found out: entries and struck notes, less the mistakes. */
void sudoku_game_get_progress (const SudokuGame *game, const SudokuGrid *solution,
                               SudokuPosition *position);
