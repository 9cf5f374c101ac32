/* A Sudoku model, worked as a person would work it. */
#pragma once

#include "model/sudoku/tri-sudoku-model.h"
#include "support/loop.h"
#include "support/sudoku/puzzles.h"

/* With `text` pasted into it. */
TriSudokuModel *test_sudoku_new (const char *text, SudokuMode mode);
gboolean test_sudoku_paste (TriSudokuModel *model, const char *text, GError **error);
void test_sudoku_edit (TriSudokuModel *model, SudokuState (*edit) (const SudokuState *state));
void test_sudoku_type (TriSudokuModel *model, int digit, gboolean as_note);
void test_sudoku_take (TriSudokuModel *model, guint list_index);
void test_sudoku_back_before_mistake (TriSudokuModel *model);
/* Rows and columns count from 1. */
void test_sudoku_type_at (TriSudokuModel *model, int row, int column, int digit, gboolean as_note);
/* Waits for the model's own worker. */
void test_sudoku_settle (TriSudokuModel *model);
void test_sudoku_assert_shows (TriSudokuModel *model, const char *line);
/* `pattern` has * and ? for wildcards. */
void test_sudoku_assert_says (TriSudokuModel *model, const char *pattern);
