/* A second look at a text that reader.h refuses, for a person who can compare and correct it. */
#pragma once

#include "io/sudoku/record.h"
#include "solver/sudoku/repair.h"

/* Whether the text is one puzzle but for givens that clash, or for a few stray characters or cells
 * too many or too few. A stray's cell is left empty; a row is cut, or filled up, at its end. */
gboolean sudoku_read_mistyped (GBytes *text, SudokuRecord *record, SudokuOddities *oddities);
