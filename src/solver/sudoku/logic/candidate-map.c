#include "solver/sudoku/logic/candidate-map.h"

void
sudoku_map_init (SudokuCandidateMap *map, const SudokuPosition *position)
{
  *map = (SudokuCandidateMap){ .position = position, .geometry = sudoku_geometry () };
  for (int house = 0; house < SUDOKU_HOUSES; house++)
    map->missing[house] = SUDOKU_ALL_DIGITS;

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    int row = sudoku_house_of (cell, SUDOKU_HOUSE_ROW);
    int column = sudoku_house_of (cell, SUDOKU_HOUSE_COLUMN);
    int box = sudoku_house_of (cell, SUDOKU_HOUSE_BOX);
    SudokuDigits placed = sudoku_digit_bit (position->digits.cells[cell]);
    SudokuDigits left = position->candidates[cell];

    if (placed != 0) {
      map->missing[row] &= ~placed;
      map->missing[column] &= ~placed;
      map->missing[box] &= ~placed;
      continue;
    }
    sudoku_cells_add (&map->empty, cell);
    if (sudoku_digits_count (left) == 2)
      sudoku_cells_add (&map->bivalue, cell);
    for (int digit; sudoku_digits_next (&left, &digit);) {
      sudoku_cells_add (&map->cells_of[digit], cell);
      map->places[row][digit] |= sudoku_place_of (cell, SUDOKU_HOUSE_ROW);
      map->places[column][digit] |= sudoku_place_of (cell, SUDOKU_HOUSE_COLUMN);
      map->places[box][digit] |= sudoku_place_of (cell, SUDOKU_HOUSE_BOX);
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
sudoku_map_digits (const SudokuCandidateMap *map, SudokuCells cells)
{
  SudokuDigits digits = 0;

  for (int cell; sudoku_cells_next (&cells, &cell);)
    digits |= map->position->candidates[cell];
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
