#include "solver/sudoku/logic/cells.h"

const SudokuGeometry *
sudoku_geometry (void)
{
  static SudokuGeometry geometry;
  static gsize built;

  if (g_once_init_enter (&built)) {
    for (int house = 0; house < SUDOKU_HOUSES; house++)
      for (int i = 0; i < SUDOKU_SIZE; i++) {
        sudoku_cells_add (&geometry.house[house], sudoku_house_cells[house][i]);
        geometry.houses_of[sudoku_house_cells[house][i]] |= sudoku_house_bit (house);
      }
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
      for (int i = 0; i < SUDOKU_PEERS; i++)
        sudoku_cells_add (&geometry.peers[cell], sudoku_peers[cell][i]);
    g_once_init_leave (&built, 1);
  }
  return &geometry;
}

SudokuCells
sudoku_cells_of_houses (SudokuHouses houses)
{
  const SudokuGeometry *geometry = sudoku_geometry ();
  SudokuCells cells = SUDOKU_NO_CELLS;

  for (int house; sudoku_houses_next (&houses, &house);)
    cells = sudoku_cells_or (cells, geometry->house[house]);
  return cells;
}

SudokuCells
sudoku_cells_seeing_all (SudokuCells cells)
{
  const SudokuGeometry *geometry = sudoku_geometry ();
  SudokuCells seeing = { G_MAXUINT64, ((guint64) 1 << (SUDOKU_CELLS - 64)) - 1 };

  for (int cell; sudoku_cells_next (&cells, &cell);)
    seeing = sudoku_cells_and (seeing, geometry->peers[cell]);
  return seeing;
}

SudokuHouses
sudoku_cells_shared_houses (SudokuCells cells)
{
  const SudokuGeometry *geometry = sudoku_geometry ();
  SudokuHouses houses = SUDOKU_ALL_HOUSES;

  for (int cell; sudoku_cells_next (&cells, &cell);)
    houses &= geometry->houses_of[cell];
  return houses;
}
