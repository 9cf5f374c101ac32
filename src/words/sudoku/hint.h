/* A hint in stages, each giving away a little more. */
#pragma once

#include "solver/sudoku/logic/hint.h"

typedef enum {
  SUDOKU_HINT_WHERE,     /* goes with sudoku_step_mark_region() */
  SUDOKU_HINT_TECHNIQUE, /* the same */
  SUDOKU_HINT_PROOF,     /* goes with sudoku_step_mark() */
} SudokuHintStage;

/* For a hint of any kind. Of a mistake, the first stage says only that there is one, and the later
 * ones say where. The caller frees the result. */
char *sudoku_words_hint (const SudokuHint *hint, const SudokuPosition *position,
                         SudokuHintStage stage);
