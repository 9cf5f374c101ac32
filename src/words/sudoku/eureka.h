/* Chains in the Eureka notation of Sudoku forums, which is the same in every language. */
#pragma once

#include "solver/sudoku/logic/step.h"

/* "(5)r1c2=(5)r1c7-(5)r3c9=(5)r8c9 => r8c2<>5". A chain that branches comes as runs separated by
 * ";", each starting from its premises joined by "&". The caller frees the result. */
char *sudoku_words_eureka (const SudokuStep *step);
