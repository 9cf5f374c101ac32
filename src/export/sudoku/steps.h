/* Explanations on paper: nine steps to a page, each under its technique's name. A chain takes a row
 * of its own, with its links beside it. */
#pragma once

#include "export/book.h"
#include "solver/sudoku/logic/explain.h"

/* It has no page yet. */
ExportBook *export_sudoku_steps_new (gboolean by_eye);
/* Adds the steps from `first` to `last`, which count from 1, except those within a wrong guess. */
void export_sudoku_steps_add (ExportBook *book, SudokuTrace *trace, guint first, guint last);
