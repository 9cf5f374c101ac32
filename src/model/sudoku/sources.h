/* Where puzzles come from, besides typing. Each arrival is one step of undo. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"

TriClaim sudoku_source_claim (GBytes *text);
/* Opens the first puzzle, and shelves them all if there are several. A long text is read by a job,
 * whose failure is a notice. */
gboolean sudoku_source_read (TriSudokuModel *model, GBytes *text, GError **error);
void sudoku_source_take_from_shelf (TriSudokuModel *model, guint index, SudokuMode mode);

/* Both start a job. */
void sudoku_source_generate (TriSudokuModel *model, SudokuLevel level, guint32 seed);
void sudoku_source_practise (TriSudokuModel *model, SudokuTechnique technique, guint32 seed);
/* Whether the technique is one that people use without notes, and so is practised without. */
gboolean sudoku_is_seen_by_eye (SudokuTechnique technique);
