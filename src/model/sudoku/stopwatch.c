#include "model/sudoku/stopwatch.h"

void
sudoku_stopwatch_reset (SudokuStopwatch *stopwatch, guint seconds)
{
  *stopwatch = (SudokuStopwatch){ .banked = (gint64) seconds * G_USEC_PER_SEC };
}

void
sudoku_stopwatch_set_running (SudokuStopwatch *stopwatch, gboolean running)
{
  stopwatch->banked = sudoku_stopwatch_get_microseconds (stopwatch);
  stopwatch->running_since = running ? g_get_monotonic_time () : 0;
}

gint64
sudoku_stopwatch_get_microseconds (const SudokuStopwatch *stopwatch)
{
  if (stopwatch->running_since == 0)
    return stopwatch->banked;
  return stopwatch->banked + g_get_monotonic_time () - stopwatch->running_since;
}

guint
sudoku_stopwatch_get_seconds (const SudokuStopwatch *stopwatch)
{
  return (guint) MIN (sudoku_stopwatch_get_microseconds (stopwatch) / G_USEC_PER_SEC, G_MAXINT);
}

char *
sudoku_stopwatch_to_text (const SudokuStopwatch *stopwatch)
{
  guint seconds = sudoku_stopwatch_get_seconds (stopwatch);

  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
  return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
}
