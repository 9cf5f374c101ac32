/* What is known of a set of givens. The verdict is there at once. The rating of a good puzzle and
 * the diagnosis of a bad one follow from a thread, each announced by "learned". */
#pragma once

#include <glib-object.h>

#include "solver/sudoku/diagnosis.h"
#include "solver/sudoku/logic/explain.h"

G_BEGIN_DECLS

/* No puzzle with fewer givens has just one solution. */
#define SUDOKU_FEWEST_GIVENS 17

#define TRI_TYPE_SUDOKU_CHECK (tri_sudoku_check_get_type ())
G_DECLARE_FINAL_TYPE (TriSudokuCheck, tri_sudoku_check, TRI, SUDOKU_CHECK, GObject)

/* Starts on an empty grid. */
TriSudokuCheck *tri_sudoku_check_new (void);
void tri_sudoku_check_set_givens (TriSudokuCheck *self, const SudokuGrid *givens);

SudokuVerdict tri_sudoku_check_get_verdict (TriSudokuCheck *self);
/* Each of these is NULL unless it applies and is known. */
const SudokuGrid *tri_sudoku_check_get_solution (TriSudokuCheck *self);
/* Two of many solutions. */
const SudokuGrid *tri_sudoku_check_get_rivals (TriSudokuCheck *self);
const SudokuRating *tri_sudoku_check_get_rating (TriSudokuCheck *self);
const SudokuDiagnosis *tri_sudoku_check_get_diagnosis (TriSudokuCheck *self);

G_END_DECLS
