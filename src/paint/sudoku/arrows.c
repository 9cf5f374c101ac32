#include "paint/sudoku/arrows.h"

#include <math.h>

/* In cells. */
#define HEAD_LENGTH 0.16
#define NEIGHBOURING 0.45
#define NOTE_PITCH 0.3

/* More than this are a web, and step back so that the digits stay legible. */
#define MANY_ARROWS 24

static PaintPoint
along (PaintPoint from, double angle, double distance)
{
  return (PaintPoint){ from.x + distance * cos (angle), from.y + distance * sin (angle) };
}

static double
distance_between (PaintPoint a, PaintPoint b)
{
  return hypot (b.x - a.x, b.y - a.y);
}

/* How much stands in the way of an arrow that leaves a note in a direction. */
static int
count_obstacles (const SudokuCanvas *canvas, SudokuCandidate end, double angle)
{
  const SudokuScene *scene = canvas->scene;
  double cell = canvas->layout.cell;
  PaintPoint start = sudoku_layout_note (&canvas->layout, end.cell, end.digit);
  PaintPoint passing = along (start, angle, NOTE_PITCH * cell);
  int obstacles =
    sudoku_layout_cell_at (&canvas->layout, along (start, angle, 0.6 * cell)) < 0 ? 4 : 0;

  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    PaintPoint note = sudoku_layout_note (&canvas->layout, end.cell, digit);

    if (digit == end.digit || distance_between (note, passing) > 0.2 * cell)
      continue;
    if (scene->marks.candidates[end.cell][digit - 1] != SUDOKU_MARK_NONE)
      obstacles += 8;
    else if (sudoku_digits_has (scene->notes[end.cell], digit))
      obstacles += 1;
  }
  return obstacles;
}

/* The gentlest bend that keeps the arrow's ends clear of other notes. Between neighbouring notes
 * only a loop leaves room for an arrow at all. */
static double
choose_bend (const SudokuCanvas *canvas, const SudokuArrow *arrow, PaintPoint from, PaintPoint to)
{
  static const double bends[] = { 0.3, -0.3, 0.8, -0.8, 1.5, -1.5 };
  gboolean neighbours = distance_between (from, to) < NEIGHBOURING * canvas->layout.cell;
  double straight = atan2 (to.y - from.y, to.x - from.x);
  double best = 0;
  int least = G_MAXINT;

  for (int i = neighbours ? 4 : 0; i < (neighbours ? 6 : 4); i++) {
    int obstacles = count_obstacles (canvas, arrow->from, straight - bends[i]) +
                    count_obstacles (canvas, arrow->to, straight + G_PI + bends[i]);

    if (obstacles < least) {
      least = obstacles;
      best = bends[i];
    }
  }
  return best;
}

void
sudoku_paint_arrow (const SudokuCanvas *canvas, PaintPoint from, PaintPoint to, double bend,
                    gboolean strong, PaintColour colour)
{
  cairo_t *cr = canvas->cr;
  double cell = canvas->layout.cell;
  double length = distance_between (from, to);
  double straight = atan2 (to.y - from.y, to.x - from.x);
  double out = straight - bend, back = straight + G_PI + bend;
  double rim = (SUDOKU_NOTE_RADIUS + 0.015) * cell;
  double head = (length < 0.9 * cell ? 0.7 : 1) * HEAD_LENGTH * cell;
  double pull = fabs (bend) > 1 ? 0.42 * cell : CLAMP (length / 3, rim + head, 0.9 * cell);
  const double dashes[] = { 0.09 * cell, 0.07 * cell };
  PaintPoint start = along (from, out, rim), end = along (to, back, rim + 0.8 * head);
  PaintPoint first = along (from, out, pull), second = along (to, back, pull);

  cairo_save (cr);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, MAX ((strong ? 0.038 : 0.03) * cell, canvas->pixel));
  if (!strong)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_move_to (cr, start.x, start.y);
  cairo_curve_to (cr, first.x, first.y, second.x, second.y, end.x, end.y);
  cairo_stroke (cr);
  paint_arrowhead (cr, along (to, back, rim), back + G_PI, head);
  cairo_restore (cr);
}

void
sudoku_paint_arrows (const SudokuCanvas *canvas)
{
  const SudokuMarks *marks = &canvas->scene->marks;
  gboolean walking = FALSE;

  for (int i = 0; i < marks->n_arrows; i++)
    walking |= marks->arrows[i].current;

  double others = walking ? 0.45 : marks->n_arrows > MANY_ARROWS ? 0.5 : 0.9;

  for (int i = 0; i < marks->n_arrows; i++) {
    const SudokuArrow *arrow = &marks->arrows[i];
    PaintPoint from = sudoku_layout_note (&canvas->layout, arrow->from.cell, arrow->from.digit);
    PaintPoint to = sudoku_layout_note (&canvas->layout, arrow->to.cell, arrow->to.digit);

    if (distance_between (from, to) > 0)
      sudoku_paint_arrow (canvas, from, to, choose_bend (canvas, arrow, from, to), arrow->strong,
                          paint_colour_with_alpha (canvas->palette->accent, arrow->current ? 1
                                                                            : arrow->aside
                                                                              ? 0.12
                                                                              : others));
  }
}
