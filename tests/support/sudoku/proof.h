/* A checker of proofs. It reads the records of a step, and calls none of the solver's code. Each
 * function returns NULL, or what is wrong as a constant string. */
#pragma once

#include "solver/sudoku/logic/explain.h"

/* Replays the proof from the position alone. Uniqueness proofs take it on trust that the puzzle has
 * one solution, and a guess has nothing to prove. */
const char *test_check_proof (const SudokuStep *step, const SudokuPosition *position);
/* Whether the step's results agree with the solution, given as 81 digits. */
const char *test_check_results (const SudokuStep *step, const char *solution);
/* Every proof, every position and every guess of a trace. */
const char *test_check_trace (const SudokuTrace *trace, const char *solution);
