#include "paint/sudoku/review.h"

#include "paint/photo.h"
#include "paint/sudoku/canvas.h"
#include "paint/sudoku/painter.h"

/* On the cell's corner, where it hides no digit. */
static void
paint_question_mark (const SudokuCanvas *canvas, PaintRect cell)
{
  const double radius = MAX (0.17 * cell.width, 5.5);
  const PaintPoint at = { cell.x + cell.width - 0.6 * radius, cell.y + 0.6 * radius };

  cairo_new_path (canvas->cr);
  cairo_arc (canvas->cr, at.x, at.y, radius, 0, 2 * G_PI);
  paint_set_colour (canvas->cr, canvas->palette->reason);
  cairo_fill (canvas->cr);
  paint_set_colour (canvas->cr, canvas->palette->surface);
  paint_text (canvas->cr, "?", at,
              (PaintTextStyle){ 1.6 * radius, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
}

static void
paint_picture (const SudokuCanvas *canvas, cairo_surface_t *picture)
{
  const SudokuLayout *layout = &canvas->layout;
  const PaintRect grid = { layout->x, layout->y, SUDOKU_SIZE * layout->cell,
                           SUDOKU_SIZE * layout->cell };

  paint_rounded_rect (canvas->cr, grid, 2);
  photo_image_fill (canvas->cr, picture, grid);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (cell == canvas->scene->cursor || sudoku_cells_has (canvas->scene->lit, cell))
      sudoku_canvas_frame (
        canvas, sudoku_layout_cell (layout, cell),
        cell == canvas->scene->cursor ? canvas->palette->accent : canvas->palette->reason, FALSE);
}

void
sudoku_paint_review (cairo_t *cr, double width, double height, const Palette *palette,
                     const SudokuReviewScene *review)
{
  SudokuCanvas canvas = { .cr = cr, .palette = palette, .scene = &review->scene };

  canvas.pixel = paint_pixel_size (cr);
  canvas.layout = sudoku_layout_fit (width, height, FALSE, canvas.pixel);
  if (review->picture != NULL) {
    paint_picture (&canvas, review->picture);
    return;
  }
  sudoku_paint (cr, width, height, palette, &review->scene);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    if (sudoku_cells_has (review->scene.lit, cell))
      paint_question_mark (&canvas, sudoku_layout_cell (&canvas.layout, cell));
}
