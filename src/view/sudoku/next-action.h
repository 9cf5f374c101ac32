/* The one obvious thing to do next. All strings are constant. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"

typedef struct {
  const char *label;
  const char *action;
} SudokuNextAction;

SudokuNextAction sudoku_next_action (TriSudokuModel *model);
/* It stays the same throughout a mode, so that the keys below it never move under the pointer. */
const char *sudoku_prompt (TriSudokuModel *model);
