#include "model/sudoku/places.h"

static guint
count_links (const SudokuTrace *trace, gboolean by_link, guint step)
{
  if (!by_link || step == 0 || step > sudoku_trace_length (trace))
    return 0;
  return (guint) sudoku_step_count_frames (sudoku_trace_step (trace, step - 1));
}

guint64
sudoku_place_to_position (const SudokuTrace *trace, gboolean by_link, SudokuPlace place)
{
  guint last = MIN (place.step, sudoku_trace_length (trace) + 1);
  guint links = count_links (trace, by_link, last);
  guint64 position = 0;

  for (guint step = 1; step <= last; step++)
    position += count_links (trace, by_link, step) + 1;
  return place.link != 0 && place.link <= links ? position - links + place.link - 1 : position;
}

SudokuPlace
sudoku_place_at_position (const SudokuTrace *trace, gboolean by_link, guint64 position)
{
  for (guint step = 0; step <= sudoku_trace_length (trace); step++) {
    guint links = count_links (trace, by_link, step);

    if (position <= links)
      return (SudokuPlace){ step, position < links ? (guint) position + 1 : 0 };
    position -= links + 1;
  }
  return (SudokuPlace){ SUDOKU_PLACE_END, 0 };
}

gboolean
sudoku_place_of_cell (const SudokuTrace *trace, int cell, SudokuPlace *place)
{
  for (guint n = 0; n < sudoku_trace_length (trace); n++) {
    const SudokuStep *step = sudoku_trace_step (trace, n);

    if (step->placement.digit != 0 && step->placement.cell == cell && !step->doomed) {
      *place = (SudokuPlace){ n + 1, 0 };
      return TRUE;
    }
  }
  return FALSE;
}
