#pragma once

#include "view/sudoku/tri-sudoku-page.h"

/* Gives the page its "sudoku" actions. */
void sudoku_install_actions (TriSudokuPage *page);
