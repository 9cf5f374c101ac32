#include "paint/sudoku/arrows.h"

#include <math.h>

/* In cells. */
#define HEAD_LENGTH 0.16
#define NEIGHBOURING 0.45
#define NOTE_PITCH 0.3
#define RIM (SUDOKU_NOTE_RADIUS + 0.015)

/* More than this are a web, and step back so that the digits stay legible. */
#define MANY_ARROWS 24

/* Where something is drawn already, in squares of about an arrowhead's size. */
#define SQUARES_PER_CELL 6
#define SQUARES (SUDOKU_SIZE * SQUARES_PER_CELL)
typedef struct {
  guint8 cost[SQUARES][SQUARES];
} Crowding;

typedef struct {
  PaintPoint start, first, second, end;
  double back, head;
} Curve;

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

static Curve
make_curve (double cell, PaintPoint from, PaintPoint to, double bend)
{
  double length = distance_between (from, to);
  double straight = atan2 (to.y - from.y, to.x - from.x);
  double out = straight - bend, back = straight + G_PI + bend;
  double head = (length < 0.9 * cell ? 0.7 : 1) * HEAD_LENGTH * cell;
  double pull = fabs (bend) > 1 ? 0.42 * cell : CLAMP (length / 3, RIM * cell + head, 0.9 * cell);

  return (Curve){ along (from, out, RIM * cell),
                  along (from, out, pull),
                  along (to, back, pull),
                  along (to, back, RIM * cell + 0.8 * head),
                  back,
                  head };
}

static PaintPoint
point_on (const Curve *curve, double t)
{
  double u = 1 - t, a = u * u * u, b = 3 * u * u * t, c = 3 * u * t * t, d = t * t * t;

  return (
    PaintPoint){ a * curve->start.x + b * curve->first.x + c * curve->second.x + d * curve->end.x,
                 a * curve->start.y + b * curve->first.y + c * curve->second.y + d * curve->end.y };
}

/* NULL off the grid. */
static guint8 *
square_at (Crowding *crowding, const SudokuLayout *layout, PaintPoint point)
{
  int across = (int) floor ((point.x - layout->x) / layout->cell * SQUARES_PER_CELL);
  int down = (int) floor ((point.y - layout->y) / layout->cell * SQUARES_PER_CELL);

  return MIN (across, down) >= 0 && MAX (across, down) < SQUARES ? &crowding->cost[down][across]
                                                                 : NULL;
}

/* Returns the cost of the squares that the curve passes, and with `takes` makes them cost. */
static int
walk (Crowding *crowding, const SudokuLayout *layout, Curve curve, gboolean takes)
{
  int n_points =
    2 + (int) (distance_between (curve.start, curve.end) / layout->cell * SQUARES_PER_CELL * 1.5);
  int cost = 0;

  for (int i = 1; i < n_points; i++) {
    guint8 *square = square_at (crowding, layout, point_on (&curve, (double) i / n_points));

    cost += square != NULL ? *square : 1;
    if (takes && square != NULL)
      *square = MAX (*square, 2);
  }
  return cost;
}

static void
crowd_marked_notes (Crowding *crowding, const SudokuCanvas *canvas)
{
  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
      if (canvas->scene->marks.candidates[cell][digit - 1] == SUDOKU_MARK_NONE)
        continue;
      /* A note's ninth of the cell is two squares each way. */
      for (int i = 0; i < 4; i++)
        crowding->cost[sudoku_row_of (cell) * SQUARES_PER_CELL + (digit - 1) / 3 * 2 + i / 2]
                      [sudoku_column_of (cell) * SQUARES_PER_CELL + (digit - 1) % 3 * 2 + i % 2] =
          3;
    }
}

/* The gentlest bend that keeps the arrow clear of notes and of earlier arrows. Between neighbouring
 * notes only a loop leaves room for an arrow at all. */
static double
choose_bend (const SudokuCanvas *canvas, Crowding *crowding, const SudokuArrow *arrow,
             PaintPoint from, PaintPoint to)
{
  static const double bends[] = { 0.3, -0.3, 0.55, -0.55, 0.85, -0.85, 1.5, -1.5 };
  gboolean neighbours = distance_between (from, to) < NEIGHBOURING * canvas->layout.cell;
  double straight = atan2 (to.y - from.y, to.x - from.x);
  double best = 0;
  int least = G_MAXINT;

  for (int i = neighbours ? 6 : 0; i < (neighbours ? 8 : 6); i++) {
    int obstacles =
      count_obstacles (canvas, arrow->from, straight - bends[i]) +
      count_obstacles (canvas, arrow->to, straight + G_PI + bends[i]) +
      walk (crowding, &canvas->layout, make_curve (canvas->layout.cell, from, to, bends[i]), FALSE);

    if (obstacles < least) {
      least = obstacles;
      best = bends[i];
    }
  }
  walk (crowding, &canvas->layout, make_curve (canvas->layout.cell, from, to, best), TRUE);
  return best;
}

void
sudoku_paint_arrow (const SudokuCanvas *canvas, PaintPoint from, PaintPoint to, double bend,
                    gboolean strong, PaintColour colour)
{
  cairo_t *cr = canvas->cr;
  double cell = canvas->layout.cell;
  const double dashes[] = { 0.09 * cell, 0.07 * cell };
  Curve curve = make_curve (cell, from, to, bend);

  cairo_save (cr);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, MAX ((strong ? 0.038 : 0.03) * cell, canvas->pixel));
  if (!strong)
    cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_move_to (cr, curve.start.x, curve.start.y);
  cairo_curve_to (cr, curve.first.x, curve.first.y, curve.second.x, curve.second.y, curve.end.x,
                  curve.end.y);
  cairo_stroke (cr);
  paint_arrowhead (cr, along (to, curve.back, RIM * cell), curve.back + G_PI, curve.head);
  cairo_restore (cr);
}

void
sudoku_paint_arrows (const SudokuCanvas *canvas)
{
  const SudokuMarks *marks = &canvas->scene->marks;
  gboolean walking = FALSE;
  Crowding crowding = { { { 0 } } };

  crowd_marked_notes (&crowding, canvas);
  for (int i = 0; i < marks->n_arrows; i++)
    walking |= marks->arrows[i].current;

  double others = walking ? 0.45 : marks->n_arrows > MANY_ARROWS ? 0.5 : 0.9;

  for (int i = 0; i < marks->n_arrows; i++) {
    const SudokuArrow *arrow = &marks->arrows[i];
    PaintPoint from = sudoku_layout_note (&canvas->layout, arrow->from.cell, arrow->from.digit);
    PaintPoint to = sudoku_layout_note (&canvas->layout, arrow->to.cell, arrow->to.digit);

    if (distance_between (from, to) > 0)
      sudoku_paint_arrow (
        canvas, from, to, choose_bend (canvas, &crowding, arrow, from, to), arrow->strong,
        paint_colour_with_alpha (canvas->palette->accent, arrow->current ? 1
                                                          : arrow->aside ? 0.12
                                                                         : others));
  }
}
