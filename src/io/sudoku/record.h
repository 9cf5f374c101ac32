/* One puzzle as a file holds it. */
#pragma once

#include "solver/sudoku/position.h"

typedef struct {
  SudokuGrid givens;
  SudokuGrid digits;                /* the givens and the player's entries, right or wrong */
  SudokuDigits notes[SUDOKU_CELLS]; /* as written; none in a filled cell */
} SudokuRecord;

void sudoku_record_init (SudokuRecord *record, const SudokuGrid *givens);
gboolean sudoku_record_has_notes (const SudokuRecord *record);
/* A cell's candidates are what its peers allow of its notes, or all of that if it has no notes. */
void sudoku_record_to_position (const SudokuRecord *record, SudokuPosition *position);

#define SUDOKU_READ_ERROR (sudoku_read_error_quark ())
GQuark sudoku_read_error_quark (void);

/* Each message is a translated sentence that names the cause and the place. */
typedef enum {
  SUDOKU_READ_ERROR_FORMAT,
  SUDOKU_READ_ERROR_DUPLICATE_GIVEN,
  SUDOKU_READ_ERROR_TOO_MANY,
} SudokuReadError;
