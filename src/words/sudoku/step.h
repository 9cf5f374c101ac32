/* Steps as sentences, in plain text. `position` is the one before the step. The caller frees every
 * result. */
#pragma once

#include "solver/sudoku/logic/explain.h"

/* Frame 0 is the whole step; frames 1 to sudoku_step_count_frames() are a chain's links. */
char *sudoku_words_step (const SudokuStep *step, const SudokuPosition *position, int frame);
/* For a reader with no picture: it names every cell, and gives a chain link by link. */
char *sudoku_words_step_in_full (const SudokuStep *step, const SudokuPosition *position);
/* A link as a line of a list: its number, the lines that it rests on if it starts a branch, and its
 * sentence. */
char *sudoku_words_link (const SudokuStep *step, const SudokuPosition *position, int frame);
/* For a picture on paper: the technique's name, the sentence, and a short chain's links. */
char *sudoku_words_step_caption (const SudokuStep *step, const SudokuPosition *position);
/* The same without the name. */
char *sudoku_words_step_with_links (const SudokuStep *step, const SudokuPosition *position);
/* What the step does, in plain words: "Place the 5", "Rule out 2 and 7". */
char *sudoku_words_step_purpose (const SudokuStep *step);
/* For a list of steps: the technique's name, or that of its form: "Guess", "Dead end". */
char *sudoku_words_step_title (const SudokuStep *step);
/* For the same list, a few words: "5 in r3c4", "no 7 in r1c2 or r1c3", "no 7 in 6 cells". */
char *sudoku_words_step_result (const SudokuStep *step);
/* The heading of a fold of `length` steps: "12 singles". */
char *sudoku_words_fold (SudokuFold fold, guint length);
