/* The names of cells, houses and digits that sentences are built round. A pool owns every string
 * that these functions return, so that calls can be nested as arguments. */
#pragma once

#include "solver/sudoku/logic/step.h"

typedef struct {
  GPtrArray *strings;
  gboolean has_picture; /* so a sentence can point at marks, where it must otherwise name them */
} SudokuPhrases;

SudokuPhrases *sudoku_phrases_new (gboolean has_picture);
void sudoku_phrases_free (SudokuPhrases *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SudokuPhrases, sudoku_phrases_free)

const char *sudoku_say (SudokuPhrases *pool, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Two whole sentences, one after the other. */
const char *sudoku_say_both (SudokuPhrases *pool, const char *first, const char *second);

/* "r3c5", and "row 3, column 5". */
const char *sudoku_say_cell (SudokuPhrases *pool, int cell);
const char *sudoku_say_cell_in_full (SudokuPhrases *pool, int cell);
/* Lists joined by "and", and by "or". */
const char *sudoku_say_cells (SudokuPhrases *pool, SudokuCells cells);
const char *sudoku_say_any_cell (SudokuPhrases *pool, SudokuCells cells);
const char *sudoku_say_digits (SudokuPhrases *pool, SudokuDigits digits);
const char *sudoku_say_any_digit (SudokuPhrases *pool, SudokuDigits digits);
/* "row 3", "the top left box"; "rows 2 and 5", "row 2 and the centre box". */
const char *sudoku_say_house (SudokuPhrases *pool, int house);
const char *sudoku_say_houses (SudokuPhrases *pool, SudokuHouses houses);

/* The cells in which the step eliminates something, and the digits that it eliminates. */
SudokuCells sudoku_struck_cells (const SudokuStep *step, SudokuDigits *digits);
/* The sentence that ends a step: "So 7 can be removed from r1c2." After an argument by cases it
 * starts "Either way". */
const char *sudoku_say_removal (SudokuPhrases *pool, const SudokuStep *step, gboolean by_cases);
/* The same for a step that removes one digit, because one of `pincers` must take it. */
const char *sudoku_say_pincers (SudokuPhrases *pool, const SudokuStep *step, SudokuCells pincers);
