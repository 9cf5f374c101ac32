/* The layer that turns is outlined on the plastic between the stickers. The arrow lies in line with
 * the row that the sentence says to push, and stands off the cube, so that it covers no sticker. */
#include "paint/cube/solid-arrow.h"

#include <math.h>

#define LINE_WIDTH 0.095
/* The arrow, in small cubes. */
#define ARROW_GAP 0.14
#define ARROW_LENGTH 1.1
#define SHAFT_REACH 0.14
#define HEAD_LENGTH 0.5
#define HEAD_REACH 0.4
#define SECOND_HEAD_SETBACK 0.34
/* A side seen more edge-on than this is too thin to be outlined. */
#define LEAST_FACING 0.17

/* Four sides lie round the move's axis, numbered in the direction of the move. */
typedef struct {
  const CubeProjection *projection;
  CubeAxis axis;
  double quarter; /* the angle from one side to the next */
  double turned;  /* the angle through which they have moved */
} Belt;

static CubePoint
normal_of (const Belt *belt, int side)
{
  CubePoint start = { { 0 } };

  start.at[((int) belt->axis + 1) % CUBE_N_AXES] = 1;
  return cube_point_turn (start, belt->axis, belt->turned + side * belt->quarter);
}

static double
facing_of (const Belt *belt, int side)
{
  const CubePoint normal = normal_of (belt, side);

  return cube_projection_facing (
    belt->projection, cube_point_step ((CubePoint){ { 0 } }, normal, CUBE_HALF_WIDTH), normal);
}

/* The point in the plane of that side which lies so far along the move and along the axis. */
static PaintPoint
point_on (const Belt *belt, int side, double along, double across)
{
  CubePoint point = { { 0 } };

  point.at[belt->axis] = across;
  point = cube_point_step (point, normal_of (belt, side), CUBE_HALF_WIDTH);
  point = cube_point_step (point, normal_of (belt, side + 1), along);
  return cube_projection_apply (belt->projection, point);
}

static void
line_to (cairo_t *cr, const Belt *belt, int side, double along, double across)
{
  const PaintPoint at = point_on (belt, side, along, across);

  cairo_line_to (cr, at.x, at.y);
}

static int
plainest_side (const Belt *belt)
{
  int best = 0;

  for (int side = 1; side < 4; side++)
    if (facing_of (belt, side) > facing_of (belt, best))
      best = side;
  return best;
}

/* The front, or the top of a layer that has no front; another if the eye cannot see that one. */
static int
pushed_side (const Belt *belt)
{
  const CubeAxis named = belt->axis == CUBE_AXIS_Z ? CUBE_AXIS_Y : CUBE_AXIS_Z;

  for (int side = 0; side < 4; side++)
    if (normal_of (belt, side).at[named] > 0.5 && facing_of (belt, side) > LEAST_FACING)
      return side;
  return plainest_side (belt);
}

static void
outline (cairo_t *cr, const Belt *belt, int first, int last, double low, double high, double width)
{
  for (int side = last; side >= first; side--)
    line_to (cr, belt, side, CUBE_HALF_WIDTH, low);
  line_to (cr, belt, first, -CUBE_HALF_WIDTH, low);
  line_to (cr, belt, first, -CUBE_HALF_WIDTH, high);
  for (int side = first; side <= last; side++)
    line_to (cr, belt, side, CUBE_HALF_WIDTH, high);
  cairo_close_path (cr);
  cairo_set_line_width (cr, MAX (belt->projection->scale * width, 1.5));
  cairo_stroke (cr);
}

/* Along the x axis, from 0 to ARROW_LENGTH. A half turn has two heads. */
static void
trace_arrow (cairo_t *cr, gboolean is_double)
{
  const double neck = ARROW_LENGTH - HEAD_LENGTH, first_neck = neck - SECOND_HEAD_SETBACK;
  const PaintPoint single[] = { { 0, SHAFT_REACH }, { neck, SHAFT_REACH }, { neck, HEAD_REACH } };
  const PaintPoint twofold[] = { { 0, SHAFT_REACH },
                                 { first_neck, SHAFT_REACH },
                                 { first_neck, HEAD_REACH },
                                 { neck, SHAFT_REACH },
                                 { neck, HEAD_REACH } };
  const PaintPoint *half = is_double ? twofold : single;
  const int n = is_double ? G_N_ELEMENTS (twofold) : G_N_ELEMENTS (single);

  for (int i = 0; i < n; i++)
    cairo_line_to (cr, half[i].x, half[i].y);
  cairo_line_to (cr, ARROW_LENGTH, 0);
  for (int i = n - 1; i >= 0; i--)
    cairo_line_to (cr, half[i].x, -half[i].y);
  cairo_close_path (cr);
}

/* It leaves the row or leads into it, at whichever end the cube's outline is. */
static void
paint_arrow (cairo_t *cr, const Belt *belt, int side, double across, gboolean is_double)
{
  const PaintPoint start = point_on (belt, side, -CUBE_HALF_WIDTH, across);
  const PaintPoint end = point_on (belt, side, CUBE_HALF_WIDTH, across);
  const gboolean leaves = facing_of (belt, side + 1) < facing_of (belt, side - 1);

  cairo_save (cr);
  cairo_translate (cr, leaves ? end.x : start.x, leaves ? end.y : start.y);
  cairo_rotate (cr, atan2 (end.y - start.y, end.x - start.x));
  cairo_scale (cr, belt->projection->scale, belt->projection->scale);
  cairo_translate (cr, leaves ? ARROW_GAP : -ARROW_GAP - ARROW_LENGTH, 0);
  trace_arrow (cr, is_double);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.07, 0.08, 0.1);
  cairo_set_line_width (cr, LINE_WIDTH / 3);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
cube_solid_arrow_paint (cairo_t *cr, const CubeProjection *projection, CubeMove move, double turned)
{
  const double angle = cube_scene_move_angle (move);
  const Belt at_rest = { projection, move.axis, copysign (G_PI_2, angle), 0 };
  const Belt belt = { projection, move.axis, at_rest.quarter, turned * angle };
  const double low = g_bit_nth_lsf (move.layers, -1) - 1.5,
               high = g_bit_nth_msf (move.layers, -1) - 0.5;
  const int plainest = plainest_side (&belt), pushed = pushed_side (&at_rest);

  cairo_new_path (cr);
  /* Bright on the black plastic, and the colour of no usual sticker. */
  paint_set_colour (cr, (PaintColour) PAINT_RGB (0xff4fd8));
  outline (cr, &belt, plainest - (facing_of (&belt, plainest - 1) > LEAST_FACING),
           plainest + (facing_of (&belt, plainest + 1) > LEAST_FACING), low, high, LINE_WIDTH / 2);
  if (facing_of (&belt, pushed) > LEAST_FACING)
    outline (cr, &belt, pushed, pushed, low, high, LINE_WIDTH);
  paint_arrow (cr, &at_rest, pushed, (low + high) / 2, move.turns == 2);
}
