/* Alternating chains. A node says "this digit is in one of these cells". Two nodes are strongly
 * linked if one of them must be true, and weakly linked if both cannot be. In a chain whose links
 * go strong, weak, ..., strong, a false first node makes the last one true. So one end is true, and
 * whatever both ends exclude is false. */
#pragma once

#include "solver/sudoku/logic/collector.h"

typedef struct {
  SudokuCells cells;
  int digit;
} SudokuNode;

static inline SudokuNode
sudoku_node (int cell, int digit)
{
  return (SudokuNode){ sudoku_cells_only (cell), digit };
}

/* Adds to the step's reach whatever each of the two nodes excludes. */
void sudoku_step_rule_out_either (SudokuStep *step, SudokuNode a, SudokuNode b);

/* Appends to the step's links, which must have room: supposes the first node true or false, and
 * follows the nodes from there. */
void sudoku_step_follow (SudokuStep *step, const SudokuCandidateMap *map, gboolean first_holds,
                         const SudokuNode *nodes, int n_nodes);

/* Sudoku Explainer's addition to a chain's rating, in tenths, for its number of nodes. */
int sudoku_length_rating (int n_nodes);
