/* Puzzles to be solved on paper, numbered, with their levels and optional pages of answers. */
#pragma once

#include "export/book.h"
#include "solver/sudoku/grid.h"
#include "solver/sudoku/logic/technique.h"

typedef struct {
  SudokuGrid givens;
  SudokuLevel level;
  gboolean unrated;  /* no level is printed */
  const char *topic; /* static, and printed in place of the level; may be NULL */
} SudokuWorksheetPuzzle;

/* 1, 2, 4 or 6. */
gboolean sudoku_worksheet_fits (guint per_page);
guint64 sudoku_worksheet_count_pages (guint64 n_puzzles, guint per_page, gboolean with_answers);

/* Copies the puzzles, of which there is at least one. A title that is NULL or empty is the usual
 * one. */
ExportBook *sudoku_worksheet_new (const char *title, const SudokuWorksheetPuzzle *puzzles,
                                  guint n_puzzles, guint per_page, gboolean with_answers);
