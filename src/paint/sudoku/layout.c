#include "paint/sudoku/layout.h"

#include <math.h>

/* In cells. */
#define FRAME_ROOM 0.05
#define COORDINATE_ROOM 0.42
#define NOTE_PITCH 0.295

static double
round_down (double length, double pixel)
{
  return pixel > 0 ? floor (length / pixel) * pixel : length;
}

SudokuLayout
sudoku_layout_fit (double width, double height, gboolean coordinates, double pixel)
{
  double before = coordinates ? COORDINATE_ROOM : FRAME_ROOM;
  double span = before + SUDOKU_SIZE + FRAME_ROOM;
  double cell = MAX (round_down (MIN (width, height) / span, pixel), 1);

  return (SudokuLayout){
    .x = round_down ((width - span * cell) / 2 + before * cell, pixel),
    .y = round_down ((height - span * cell) / 2 + before * cell, pixel),
    .cell = cell,
  };
}

PaintRect
sudoku_layout_cell (const SudokuLayout *layout, int cell)
{
  return (PaintRect){ layout->x + sudoku_column_of (cell) * layout->cell,
                      layout->y + sudoku_row_of (cell) * layout->cell, layout->cell, layout->cell };
}

PaintRect
sudoku_layout_house (const SudokuLayout *layout, int house)
{
  PaintRect first = sudoku_layout_cell (layout, sudoku_house_cells[house][0]);
  PaintRect last = sudoku_layout_cell (layout, sudoku_house_cells[house][SUDOKU_SIZE - 1]);

  return (PaintRect){ first.x, first.y, last.x + last.width - first.x,
                      last.y + last.height - first.y };
}

PaintPoint
sudoku_layout_centre (const SudokuLayout *layout, int cell)
{
  return paint_rect_centre (sudoku_layout_cell (layout, cell));
}

PaintPoint
sudoku_layout_note (const SudokuLayout *layout, int cell, int digit)
{
  PaintPoint centre = sudoku_layout_centre (layout, cell);
  int across = (digit - 1) % 3 - 1;
  int down = (digit - 1) / 3 - 1;

  return (PaintPoint){ centre.x + across * NOTE_PITCH * layout->cell,
                       centre.y + down * NOTE_PITCH * layout->cell };
}

int
sudoku_layout_cell_at (const SudokuLayout *layout, PaintPoint point)
{
  double column = floor ((point.x - layout->x) / layout->cell);
  double row = floor ((point.y - layout->y) / layout->cell);

  if (row < 0 || row >= SUDOKU_SIZE || column < 0 || column >= SUDOKU_SIZE)
    return -1;
  return sudoku_cell_at ((int) row, (int) column);
}

int
sudoku_layout_note_at (const SudokuLayout *layout, PaintPoint point)
{
  int across = (int) (3 * (point.x - layout->x) / layout->cell) % 3;
  int down = (int) (3 * (point.y - layout->y) / layout->cell) % 3;

  return 3 * down + across + 1;
}
