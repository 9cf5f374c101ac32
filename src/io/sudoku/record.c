#include "io/sudoku/record.h"

G_DEFINE_QUARK (sudoku_read_error, sudoku_read_error)

void
sudoku_record_init (SudokuRecord *record, const SudokuGrid *givens)
{
  *record = (SudokuRecord){ .givens = *givens, .digits = *givens };
}

gboolean
sudoku_record_has_notes (const SudokuRecord *record)
{
  SudokuDigits any = 0;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    any |= record->notes[cell];
  return any != 0;
}

void
sudoku_record_to_position (const SudokuRecord *record, SudokuPosition *position)
{
  sudoku_position_init (position, &record->digits);
  position->givens = record->givens;
  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    if (record->notes[cell] != 0)
      position->candidates[cell] &= record->notes[cell];
  }
}
