/* Names of techniques and levels, and how each technique works. Constant strings are translated
 * and not to be freed; the caller frees the others. */
#pragma once

#include "solver/sudoku/logic/explain.h"

const char *sudoku_words_technique (SudokuTechnique technique);
/* A short paragraph, to stand beside sudoku_technique_example(). */
const char *sudoku_words_how_it_works (SudokuTechnique technique);
const char *sudoku_words_level (SudokuLevel level);
/* "2.6", in every locale. */
char *sudoku_words_rating (int rating);
/* "Hard · 3.2". */
char *sudoku_words_level_and_rating (int rating);
/* The names of a set's techniques as a list, easiest first. */
char *sudoku_words_techniques (SudokuTechniques techniques);
