/* Time spent playing. It only reads the clock, so it never wakes the process. */
#pragma once

#include <glib.h>

typedef struct {
  gint64 banked;        /* microseconds */
  gint64 running_since; /* 0 while stopped */
} SudokuStopwatch;

void sudoku_stopwatch_reset (SudokuStopwatch *stopwatch, guint seconds);
void sudoku_stopwatch_set_running (SudokuStopwatch *stopwatch, gboolean running);
gint64 sudoku_stopwatch_get_microseconds (const SudokuStopwatch *stopwatch);
guint sudoku_stopwatch_get_seconds (const SudokuStopwatch *stopwatch);
/* "4:07" or "1:04:07". The caller frees it. */
char *sudoku_stopwatch_to_text (const SudokuStopwatch *stopwatch);
