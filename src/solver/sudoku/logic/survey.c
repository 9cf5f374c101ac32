#include "solver/sudoku/logic/survey.h"

void
sudoku_survey_init (SudokuSurvey *survey, const SudokuPosition *position)
{
  *survey = (SudokuSurvey){ .position = position, .geometry = sudoku_geometry () };
  for (int house = 0; house < SUDOKU_HOUSES; house++)
    survey->missing[house] = SUDOKU_ALL_DIGITS;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int row = sudoku_house_of (cell, SUDOKU_HOUSE_ROW);
    int column = sudoku_house_of (cell, SUDOKU_HOUSE_COLUMN);
    int box = sudoku_house_of (cell, SUDOKU_HOUSE_BOX);
    SudokuDigits placed = sudoku_digit_bit (position->digits.cells[cell]);
    SudokuDigits left = position->candidates[cell];

    if (placed != 0) {
      survey->missing[row] &= ~placed;
      survey->missing[column] &= ~placed;
      survey->missing[box] &= ~placed;
      continue;
    }
    sudoku_cells_add (&survey->empty, cell);
    if (sudoku_digits_count (left) == 2)
      sudoku_cells_add (&survey->bivalue, cell);
    for (int digit; sudoku_digits_next (&left, &digit);) {
      sudoku_cells_add (&survey->cells_of[digit], cell);
      survey->places[row][digit] |= sudoku_place_of (cell, SUDOKU_HOUSE_ROW);
      survey->places[column][digit] |= sudoku_place_of (cell, SUDOKU_HOUSE_COLUMN);
      survey->places[box][digit] |= sudoku_place_of (cell, SUDOKU_HOUSE_BOX);
    }
  }
}

SudokuCells
sudoku_places_cells (int house, SudokuPlaces places)
{
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (; places != 0; places &= places - 1)
    sudoku_cells_add (&cells, sudoku_house_cells[house][__builtin_ctz (places)]);
  return cells;
}

SudokuDigits
sudoku_survey_digits (const SudokuSurvey *survey, SudokuCells cells)
{
  SudokuDigits digits = 0;

  for (int cell; sudoku_cells_next (&cells, &cell);)
    digits |= survey->position->candidates[cell];
  return digits;
}

gboolean
sudoku_next_subset (guint16 all, int size, guint16 *subset)
{
  /* Subtracting `all` carries through the bits outside it, which counts upwards within it. */
  do
    *subset = (*subset - all) & all;
  while (*subset != 0 && sudoku_digits_count (*subset) != size);
  return *subset != 0;
}
