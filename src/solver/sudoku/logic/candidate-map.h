/* A position, indexed the ways that techniques look at it. */
#pragma once

#include "solver/sudoku/logic/cells.h"
#include "solver/sudoku/position.h"

/* Some cells of one house: bit i stands for its cell i, in reading order. */
typedef guint16 SudokuPlaces;

typedef struct {
  const SudokuPosition *position;
  const SudokuGeometry *geometry;
  SudokuCells empty;
  SudokuCells bivalue;                   /* the cells with exactly two candidates */
  SudokuCells cells_of[SUDOKU_SIZE + 1]; /* where each digit is a candidate */
  SudokuPlaces places[SUDOKU_HOUSES][SUDOKU_SIZE + 1];
  SudokuDigits missing[SUDOKU_HOUSES]; /* the digits that a house still lacks */
} SudokuCandidateMap;

/* The map borrows the position. */
void sudoku_map_init (SudokuCandidateMap *map, const SudokuPosition *position);

static inline SudokuCells
sudoku_map_cells (const SudokuCandidateMap *map, int house, int digit)
{
  return sudoku_cells_and (map->cells_of[digit], map->geometry->house[house]);
}

static inline int
sudoku_places_count (SudokuPlaces places)
{
  return sudoku_digits_count (places);
}

static inline gboolean
sudoku_is_one_bit (guint bits)
{
  return bits != 0 && (bits & (bits - 1)) == 0;
}

/* A cell's bit among the places of its row, column or box. */
static inline SudokuPlaces
sudoku_place_of (int cell, SudokuHouseKind kind)
{
  if (kind == SUDOKU_HOUSE_BOX)
    return 1U << (sudoku_row_of (cell) % 3 * 3 + cell % 3);
  return 1U << (kind == SUDOKU_HOUSE_ROW ? sudoku_column_of (cell) : sudoku_row_of (cell));
}

SudokuCells sudoku_places_cells (int house, SudokuPlaces places);
/* Every candidate of any of the cells. */
SudokuDigits sudoku_map_digits (const SudokuCandidateMap *map, SudokuCells cells);

/* Steps through the subsets of `all` that have `size` members. Start with *subset = 0. */
gboolean sudoku_next_subset (guint16 all, int size, guint16 *subset);
