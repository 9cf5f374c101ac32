#include "paint/sudoku/legend.h"

#include "paint/sudoku/arrows.h"
#include "paint/sudoku/proof.h"

#define SAMPLE_DIGIT 7
#define SAMPLE_ASPECT 2.2

/* A note is a third of a cell high, and here it fills the picture. */
static SudokuCanvas
sample_canvas (cairo_t *cr, double height, const Palette *palette)
{
  return (SudokuCanvas){ .cr = cr, .palette = palette, .layout.cell = 3 * height };
}

static void
paint_cell (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer role)
{
  g_auto (SudokuCanvas) canvas = { .cr = cr, .palette = palette, .layout.cell = 2 * height };
  gboolean is_second = *(const SudokuCellRole *) role == SUDOKU_CELL_SECOND;
  PaintColour colour = is_second ? palette->accent : palette->reason;
  PaintRect rect = paint_rect_fit ((PaintRect){ 0, 0, width, height }, 1);

  sudoku_canvas_fill (&canvas, rect, sudoku_canvas_tint (&canvas, colour, 0.22));
  sudoku_canvas_frame (&canvas, rect, colour, is_second);
}

static void
paint_mark (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer mark)
{
  g_auto (SudokuCanvas) canvas = sample_canvas (cr, height, palette);

  sudoku_paint_marked_note (&canvas, SAMPLE_DIGIT, *(const SudokuMark *) mark,
                            (PaintPoint){ width / 2, height / 2 });
}

static void
paint_arrow (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer strong)
{
  g_auto (SudokuCanvas) canvas = sample_canvas (cr, height, palette);

  sudoku_paint_arrow (&canvas, (PaintPoint){ -0.4 * height, 0.5 * height },
                      (PaintPoint){ width + 0.4 * height, 0.5 * height }, 0,
                      *(const gboolean *) strong, palette->accent);
}

static void
paint_guess (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer data)
{
  g_auto (SudokuCanvas) canvas = { .cr = cr, .palette = palette, .layout.cell = 1.3 * height };

  sudoku_paint_tentative_digit (&canvas, SAMPLE_DIGIT, SUDOKU_TYPE_GIVEN,
                                (PaintPoint){ width / 2, 0.45 * height });
}

Figure *
sudoku_figure_new_cell_sample (SudokuCellRole role)
{
  return figure_new (paint_cell, g_memdup2 (&role, sizeof role), g_free, SAMPLE_ASPECT, NULL);
}

Figure *
sudoku_figure_new_mark_sample (SudokuMark mark)
{
  return figure_new (paint_mark, g_memdup2 (&mark, sizeof mark), g_free, SAMPLE_ASPECT, NULL);
}

Figure *
sudoku_figure_new_arrow_sample (gboolean strong)
{
  return figure_new (paint_arrow, g_memdup2 (&strong, sizeof strong), g_free, SAMPLE_ASPECT, NULL);
}

Figure *
sudoku_figure_new_guess_sample (void)
{
  return figure_new (paint_guess, NULL, g_free, SAMPLE_ASPECT, NULL);
}
