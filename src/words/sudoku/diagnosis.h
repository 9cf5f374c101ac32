/* Sentences about a mistyped puzzle. The caller frees each. */
#pragma once

#include "solver/sudoku/diagnosis.h"

/* What is wrong, with reference to the marked cells, and what to try. */
char *sudoku_words_diagnosis (const SudokuDiagnosis *diagnosis);
/* A button's label, such as "Change 5 to 6 in row 3, column 4". */
char *sudoku_words_repair (const SudokuRepair *repair);
