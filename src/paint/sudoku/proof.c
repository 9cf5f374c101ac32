#include "paint/sudoku/proof.h"

#include <math.h>

#include "paint/sudoku/arrows.h"

/* In cells. */
#define SOURCE_RADIUS 0.39
#define DIGIT_RADIUS 0.3

static void
circle (const SudokuCanvas *canvas, PaintPoint centre, double radius)
{
  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, centre.x, centre.y, radius * canvas->layout.cell, 0, 2 * G_PI);
}

static void
fill_and_outline (const SudokuCanvas *canvas, PaintColour fill, PaintColour outline, double share)
{
  paint_set_colour (canvas->cr, fill);
  cairo_fill_preserve (canvas->cr);
  paint_set_colour (canvas->cr, outline);
  cairo_set_line_width (canvas->cr, MAX (share * canvas->layout.cell, canvas->pixel));
  cairo_stroke (canvas->cr);
}

static PaintPoint
towards (PaintPoint from, PaintPoint to, double distance)
{
  return paint_between (from, to, distance / MAX (hypot (to.x - from.x, to.y - from.y), 1e-6));
}

int
sudoku_proof_large_digit (const SudokuScene *scene, int cell)
{
  int placed = 0;

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    SudokuMark mark = scene->marks.candidates[cell][digit - 1];

    if (mark == SUDOKU_MARK_PLACED)
      placed = digit;
    else if (mark != SUDOKU_MARK_NONE)
      return 0;
  }
  for (int i = 0; placed != 0 && i < scene->marks.n_arrows; i++) {
    if (scene->marks.arrows[i].from.cell == cell || scene->marks.arrows[i].to.cell == cell)
      return 0;
  }
  return placed;
}

/* Green is for what is certain, and not for what stands on a guess. */
static PaintColour
placed_colour (const SudokuCanvas *canvas, int cell)
{
  return sudoku_cells_has (canvas->scene->tentative, cell) ? canvas->palette->accent
                                                           : canvas->palette->placed;
}

static gboolean
is_placed_in (const SudokuMarks *marks, int cell)
{
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    if (marks->candidates[cell][i] == SUDOKU_MARK_PLACED)
      return TRUE;
  }
  return FALSE;
}

static void
tint_houses (const SudokuCanvas *canvas, SudokuHouseRole role, PaintColour colour, double share)
{
  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    PaintRect rect = sudoku_layout_house (&canvas->layout, house);

    if (canvas->scene->marks.houses[house] == role)
      cairo_rectangle (canvas->cr, rect.x, rect.y, rect.width, rect.height);
  }
  paint_set_colour (canvas->cr, sudoku_canvas_tint (canvas, colour, share));
  cairo_fill (canvas->cr);
}

void
sudoku_paint_proof_tints (const SudokuCanvas *canvas)
{
  const Palette *palette = canvas->palette;
  const SudokuMarks *marks = &canvas->scene->marks;

  tint_houses (canvas, SUDOKU_HOUSE_COVER, palette->accent, 0.11);
  tint_houses (canvas, SUDOKU_HOUSE_BASE, palette->reason, 0.15);
  tint_houses (canvas, SUDOKU_HOUSE_BROKEN, palette->removed, 0.13);

  for (int cell = 0; cell < SUDOKU_CELLS; cell++) {
    PaintRect rect = sudoku_layout_cell (&canvas->layout, cell);

    if (is_placed_in (marks, cell))
      sudoku_canvas_fill (canvas, rect,
                          sudoku_canvas_tint (canvas, placed_colour (canvas, cell), 0.17));
    else if (marks->cells[cell] == SUDOKU_CELL_PATTERN)
      sudoku_canvas_fill (canvas, rect, sudoku_canvas_tint (canvas, palette->reason, 0.24));
    else if (marks->cells[cell] == SUDOKU_CELL_SECOND)
      sudoku_canvas_fill (canvas, rect, sudoku_canvas_tint (canvas, palette->accent, 0.2));
    else if (marks->cells[cell] == SUDOKU_CELL_BROKEN)
      sudoku_canvas_fill (canvas, rect, sudoku_canvas_tint (canvas, palette->removed, 0.2));
  }
}

static void
paint_house_frames (const SudokuCanvas *canvas)
{
  for (int house = 0; house < SUDOKU_HOUSES; house++) {
    SudokuHouseRole role = canvas->scene->marks.houses[house];
    PaintRect rect = sudoku_layout_house (&canvas->layout, house);

    if (role == SUDOKU_HOUSE_BASE)
      sudoku_canvas_frame (canvas, rect, canvas->palette->reason, FALSE);
    else if (role == SUDOKU_HOUSE_BROKEN)
      sudoku_canvas_frame (canvas, rect, canvas->palette->removed, TRUE);
  }
}

/* A line through a digit or a note would seem to strike it out. */
static void
clip_round_writing (const SudokuCanvas *canvas, int house)
{
  PaintRect rect = sudoku_layout_house (&canvas->layout, house);

  cairo_rectangle (canvas->cr, rect.x, rect.y, rect.width, rect.height);
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    int cell = sudoku_house_cells[house][i];

    if (canvas->scene->digits.cells[cell] != 0) {
      circle (canvas, sudoku_layout_centre (&canvas->layout, cell), DIGIT_RADIUS);
      continue;
    }
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
      if (sudoku_digits_has (canvas->scene->notes[cell], digit))
        circle (canvas, sudoku_layout_note (&canvas->layout, cell, digit),
                0.8 * SUDOKU_NOTE_RADIUS);
    }
  }
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (canvas->cr);
}

static void
paint_hatch (const SudokuCanvas *canvas, const SudokuHatch *hatch)
{
  double cell = canvas->layout.cell;
  PaintColour colour = paint_colour_with_alpha (canvas->palette->reason, 0.55);
  PaintPoint from = sudoku_layout_centre (&canvas->layout, hatch->from);
  PaintPoint to = sudoku_layout_centre (&canvas->layout, hatch->to);

  if (hatch->from == hatch->to)
    return;
  /* A digit rules out its box all round, which a line would not say. */
  if (sudoku_house_kind (hatch->house) == SUDOKU_HOUSE_BOX) {
    PaintRect box = sudoku_layout_house (&canvas->layout, hatch->house);

    sudoku_canvas_frame (canvas, paint_rect_inset (box, 0.06 * cell), colour, TRUE);
    return;
  }
  cairo_save (canvas->cr);
  clip_round_writing (canvas, hatch->house);
  sudoku_canvas_line (canvas, towards (from, to, SOURCE_RADIUS * cell), to, 0.04, colour);
  cairo_restore (canvas->cr);
}

static void
paint_cross (const SudokuCanvas *canvas, PaintPoint at, PaintColour colour)
{
  double arm = 0.13 * canvas->layout.cell;

  sudoku_canvas_line (canvas, (PaintPoint){ at.x - arm, at.y - arm },
                      (PaintPoint){ at.x + arm, at.y + arm }, 0.045, colour);
  sudoku_canvas_line (canvas, (PaintPoint){ at.x - arm, at.y + arm },
                      (PaintPoint){ at.x + arm, at.y - arm }, 0.045, colour);
}

static void
paint_cell_role (const SudokuCanvas *canvas, int cell)
{
  const Palette *palette = canvas->palette;
  const SudokuScene *scene = canvas->scene;
  PaintRect rect = sudoku_layout_cell (&canvas->layout, cell);
  PaintPoint centre = sudoku_layout_centre (&canvas->layout, cell);
  gboolean blank = scene->notes[cell] == 0 && scene->digits.cells[cell] == 0;

  if (is_placed_in (&scene->marks, cell)) {
    sudoku_canvas_frame (canvas, rect, placed_colour (canvas, cell),
                         sudoku_cells_has (scene->tentative, cell));
    return;
  }
  switch (scene->marks.cells[cell]) {
  case SUDOKU_CELL_PATTERN:
    sudoku_canvas_frame (canvas, rect, palette->reason, FALSE);
    break;
  case SUDOKU_CELL_SECOND:
    sudoku_canvas_frame (canvas, rect, palette->accent, TRUE);
    break;
  case SUDOKU_CELL_SOURCE:
    circle (canvas, centre, SOURCE_RADIUS);
    fill_and_outline (canvas, sudoku_canvas_tint (canvas, palette->reason, 0.2), palette->reason,
                      0.035);
    break;
  case SUDOKU_CELL_BLOCKED:
    if (blank)
      paint_cross (canvas, centre, palette->reason);
    break;
  case SUDOKU_CELL_BROKEN:
    sudoku_canvas_frame (canvas, rect, palette->removed, TRUE);
    if (blank)
      paint_cross (canvas, centre, palette->removed);
    break;
  case SUDOKU_CELL_PLAIN:
    break;
  }
}

void
sudoku_paint_proof_lines (const SudokuCanvas *canvas)
{
  const SudokuMarks *marks = &canvas->scene->marks;

  paint_house_frames (canvas);
  for (int i = 0; i < marks->n_hatches; i++)
    paint_hatch (canvas, &marks->hatches[i]);
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    paint_cell_role (canvas, cell);
  sudoku_paint_arrows (canvas);

  if (marks->start.digit != 0 && sudoku_proof_large_digit (canvas->scene, marks->start.cell) == 0) {
    circle (canvas, sudoku_layout_note (&canvas->layout, marks->start.cell, marks->start.digit),
            SUDOKU_NOTE_RADIUS + 0.05);
    fill_and_outline (canvas, canvas->palette->surface, canvas->palette->accent, 0.025);
  }
}

void
sudoku_paint_marked_note (SudokuCanvas *canvas, int digit, SudokuMark mark, PaintPoint at)
{
  const Palette *palette = canvas->palette;
  double radius = SUDOKU_NOTE_RADIUS * canvas->layout.cell;
  const double dashes[] = { radius * G_PI / 8 };
  PaintColour ink = palette->ink;

  cairo_save (canvas->cr);
  if (mark == SUDOKU_MARK_SECOND)
    paint_rounded_rect (
      canvas->cr,
      paint_rect_inset ((PaintRect){ at.x - radius, at.y - radius, 2 * radius, 2 * radius },
                        0.06 * radius),
      0.25 * radius);
  else
    circle (canvas, at, SUDOKU_NOTE_RADIUS);

  if (mark == SUDOKU_MARK_ON || mark == SUDOKU_MARK_PLACED) {
    PaintColour colour = mark == SUDOKU_MARK_ON ? palette->accent : palette->placed;

    fill_and_outline (canvas, colour, colour, 0.01);
    ink = palette->surface;
  } else if (mark == SUDOKU_MARK_REMOVED) {
    PaintPoint from = { at.x - 0.95 * radius, at.y - 0.95 * radius };
    PaintPoint to = { at.x + 0.95 * radius, at.y + 0.95 * radius };

    /* The stroke passes behind the ring, so that nothing crosses the digit. */
    cairo_new_path (canvas->cr);
    sudoku_canvas_line (canvas, from, to, 0.04, palette->removed);
    circle (canvas, at, SUDOKU_NOTE_RADIUS);
    fill_and_outline (canvas, sudoku_canvas_tint (canvas, palette->removed, 0.2), palette->removed,
                      0.028);
  } else {
    if (mark == SUDOKU_MARK_OFF)
      cairo_set_dash (canvas->cr, dashes, G_N_ELEMENTS (dashes), 0);
    fill_and_outline (canvas, palette->surface,
                      mark == SUDOKU_MARK_SECOND ? palette->accent : palette->reason, 0.028);
  }
  cairo_restore (canvas->cr);

  sudoku_canvas_digit (canvas, digit, SUDOKU_TYPE_MARKED_NOTE, at, ink);
}

void
sudoku_paint_tentative_digit (SudokuCanvas *canvas, int digit, SudokuType type, PaintPoint centre)
{
  double half = 0.17 * canvas->layout.cell;
  double y = centre.y + 0.33 * canvas->layout.cell;

  sudoku_canvas_line (canvas, (PaintPoint){ centre.x - half, y },
                      (PaintPoint){ centre.x + half, y }, 0.03, canvas->palette->accent);
  sudoku_canvas_digit (canvas, digit, type, centre, canvas->palette->accent);
}
