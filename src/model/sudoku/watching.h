/* Backtracking, watched in place of Explain's reasoning. */
#pragma once

#include "io/key-reader.h"
#include "words/sudoku/backtrack.h"

typedef struct {
  gboolean is_on;
  SudokuStrategy strategy;
  SudokuFigure figure;
  guint64 step; /* past the end stands for the end */
} SudokuWatching;

/* As actions and documents name them. Each list ends in NULL. */
extern const char *const sudoku_strategy_ids[];
extern const char *const sudoku_figure_ids[];

/* There are no keys while it is off. */
void sudoku_watching_write (const SudokuWatching *watching, GKeyFile *document, const char *group);
SudokuWatching sudoku_watching_read (KeyReader *keys);
