/* The sentences for each family of techniques. The pool owns the results. */
#pragma once

#include "words/sudoku/phrases.h"

/* Singles, and the direct techniques. */
const char *sudoku_say_placement (SudokuPhrases *pool, const SudokuStep *step,
                                  const SudokuPosition *position);
/* Locked digits, subsets, fish, short chains, wings and almost locked sets. */
const char *sudoku_say_pattern (SudokuPhrases *pool, const SudokuStep *step,
                                const SudokuPosition *position);
const char *sudoku_say_uniqueness (SudokuPhrases *pool, const SudokuStep *step,
                                   const SudokuPosition *position);
/* Frame 0 sums the chain up; the others are its links. */
const char *sudoku_say_chain (SudokuPhrases *pool, const SudokuStep *step, int frame);
