/* A Sudoku model, worked as a person would work it. */
#pragma once

#include "model/sudoku/moves.h"
#include "support/loop.h"
#include "support/sudoku/puzzles.h"

/* With `text` pasted into it. */
TriSudokuModel *test_desk_new (const char *text, SudokuMode mode);
gboolean test_desk_paste (TriSudokuModel *model, const char *text, GError **error);
/* Rows and columns count from 1. */
void test_desk_type_at (TriSudokuModel *model, int row, int column, int digit, gboolean as_note);
/* Waits for the model's own worker. */
void test_desk_settle (TriSudokuModel *model);
void test_desk_assert_shows (TriSudokuModel *model, const char *line);
/* `pattern` has * and ? for wildcards. */
void test_desk_assert_says (TriSudokuModel *model, const char *pattern);
