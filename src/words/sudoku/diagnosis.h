/* Sentences about a mistyped puzzle. The caller frees each. */
#pragma once

#include "solver/sudoku/diagnosis.h"

/* What is wrong, with reference to the marked cells, and what to try. */
char *sudoku_words_diagnosis (const SudokuDiagnosis *diagnosis);
/* A heading that gives no digit away: "Row 6 looks shifted", "Check row 3, column 4". */
char *sudoku_words_suspicion (const SudokuRepair *repair);
/* The change: "Change 5 to 6 in row 3, column 4." */
char *sudoku_words_repair (const SudokuRepair *repair);
/* NULL if nothing was odd. */
char *sudoku_words_oddities (const SudokuOddities *oddities);
