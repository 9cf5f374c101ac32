/* Has the puzzles of a worksheet made or rated off the main thread, then sends it on its way. */
#pragma once

#include "solver/sudoku/logic/technique.h"
#include "view/tri-page.h"

typedef struct {
  char *title;
  GArray *grids; /* of SudokuGrid; NULL for new puzzles */
  SudokuLevel easiest, hardest;
  gboolean practises; /* new puzzles need `technique`, whatever their level */
  SudokuTechnique technique;
  guint count;
  guint32 seed;
  guint per_page;
  gboolean with_answers;
  gboolean print; /* else a PDF */
} SudokuWorksheetOrder;

/* Takes the order's title and grids. */
void sudoku_start_worksheet (TriPage *page, const SudokuWorksheetOrder *order);
