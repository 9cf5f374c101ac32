#include "paint/sudoku/notes.h"

#include <math.h>

#include "paint/sudoku/proof.h"

/* In cells. */
#define CENTRE_PITCH 0.18
#define CENTRE_LINE 0.24
#define MOST_IN_LINE 5

static PaintPoint
place_note (const SudokuScene *scene, const SudokuLayout *layout, int cell, int digit)
{
  if (!scene->centres_notes)
    return sudoku_layout_note (layout, cell, digit);

  PaintPoint at = sudoku_layout_centre (layout, cell);
  int count = sudoku_digits_count (scene->notes[cell]);
  int index = sudoku_digits_count (scene->notes[cell] & (sudoku_digit_bit (digit) - 1));

  if (count > MOST_IN_LINE) {
    int upper = (count + 1) / 2;

    at.y += (index < upper ? -0.5 : 0.5) * CENTRE_LINE * layout->cell;
    count = index < upper ? upper : count - upper;
    index -= index < upper ? 0 : upper;
  }
  at.x += (index - (count - 1) / 2.0) * CENTRE_PITCH * layout->cell;
  return at;
}

static void
paint_on_disc (SudokuCanvas *canvas, int digit, PaintPoint at, PaintColour disc, PaintColour ink)
{
  double cell = canvas->layout.cell;
  double half = (canvas->scene->centres_notes ? CENTRE_PITCH / 2 : 0.145) * cell;

  paint_set_colour (canvas->cr, disc);
  paint_rounded_rect (canvas->cr,
                      (PaintRect){ at.x - half, at.y - 0.145 * cell, 2 * half, 0.29 * cell }, half);
  cairo_fill (canvas->cr);
  sudoku_canvas_digit (canvas, digit, SUDOKU_TYPE_MARKED_NOTE, at, ink);
}

static void
paint_corner_notes (SudokuCanvas *canvas, int cell)
{
  /* The corners, then the middles of the sides. */
  static const PaintPoint places[SUDOKU_SIZE] = { { -1, -1 },   { 1, -1 },   { -1, 1 },
                                                  { 1, 1 },     { 0, -1 },   { 0, 1 },
                                                  { -0.5, -1 }, { 0.5, -1 }, { -0.5, 1 } };
  PaintPoint centre = sudoku_layout_centre (&canvas->layout, cell);
  SudokuDigits left = canvas->scene->corners[cell];
  double reach = 0.34 * canvas->layout.cell;

  for (int digit, n = 0; sudoku_digits_next (&left, &digit); n++)
    sudoku_canvas_digit (
      canvas, digit, SUDOKU_TYPE_MARKED_NOTE,
      (PaintPoint){ centre.x + places[n].x * reach, centre.y + places[n].y * reach },
      canvas->palette->entry);
}

void
sudoku_paint_notes (SudokuCanvas *canvas, int cell)
{
  const SudokuScene *scene = canvas->scene;
  const Palette *palette = canvas->palette;

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    SudokuMark mark = scene->marks.candidates[cell][digit - 1];
    PaintPoint at = place_note (scene, &canvas->layout, cell, digit);
    int colour = scene->colours[digit].cells[cell];

    /* Within a guess, a placement is only supposed. */
    if (mark == SUDOKU_MARK_PLACED && sudoku_cells_has (scene->tentative, cell))
      mark = SUDOKU_MARK_ON;
    if (mark != SUDOKU_MARK_NONE)
      sudoku_paint_marked_note (canvas, digit, mark, at);
    else if (!sudoku_digits_has (scene->notes[cell], digit))
      continue;
    else if (colour != 0)
      paint_on_disc (canvas, digit, at, palette->fills[colour - 1], palette->on_fill);
    else if (digit == scene->like_digit)
      paint_on_disc (canvas, digit, at, sudoku_canvas_tint (canvas, palette->accent, 0.25),
                     palette->ink);
    else
      sudoku_canvas_digit (canvas, digit, SUDOKU_TYPE_NOTE, at,
                           scene->colours[0].cells[cell] != 0 ? palette->ink : palette->muted);
  }
  paint_corner_notes (canvas, cell);
}

int
sudoku_scene_note_at (const SudokuScene *scene, const SudokuLayout *layout, PaintPoint point)
{
  int cell = sudoku_layout_cell_at (layout, point);
  SudokuDigits left = scene->notes[cell];

  if (!scene->centres_notes)
    return sudoku_layout_note_at (layout, point);
  for (int digit; sudoku_digits_next (&left, &digit);) {
    PaintPoint at = place_note (scene, layout, cell, digit);

    if (fabs (point.x - at.x) <= CENTRE_PITCH / 2 * layout->cell &&
        fabs (point.y - at.y) <= CENTRE_LINE / 2 * layout->cell)
      return digit;
  }
  return 0;
}
