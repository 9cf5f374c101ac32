#pragma once

#include "view/sudoku/tri-sudoku-page.h"

/* Gives the page its "sudoku" actions. */
void sudoku_actions_install (TriSudokuPage *page);
void sudoku_actions_update (TriSudokuPage *page);
