/* The pencil marks of a cell that has no large digit. */
#pragma once

#include "vision/sudoku/cell.h"

/* None unless every mark in the cell is clear and printed: with one left out, the rest would say
 * that the player had ruled it out. */
SudokuDigits marks_read (const DigitNetwork *network, const Photo *straight, int cell,
                         float least_contrast);
/* Whether the cell has ink of a mark's size that is at least so deep, legible or not. */
gboolean marks_are_present (const Photo *straight, int cell, const CellInk *ink, float least_depth);
