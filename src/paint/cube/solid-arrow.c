/* The layer that turns is itself the arrow's shaft. Its outline runs on the plastic between the
 * stickers, and the head stands off the cube, so that no sticker is covered. */
#include "paint/cube/solid-arrow.h"

#include <math.h>

#define LINE_WIDTH 0.085
#define HEAD_LENGTH 0.58
#define MOST_SHRINKING 0.3
#define HEAD_REACH 0.72
/* A side seen more edge-on than this is too thin to carry the head. */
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

/* A head that points away from the eye is stretched, so that every head looks equally long. */
static void
paint_head (cairo_t *cr, const Belt *belt, PaintColour colour, int side, double middle, double from,
            double to)
{
  const PaintPoint base = point_on (belt, side, CUBE_HALF_WIDTH, middle);
  const PaintPoint ahead = point_on (belt, side, CUBE_HALF_WIDTH + 1, middle);
  const double shrinking = hypot (ahead.x - base.x, ahead.y - base.y) / belt->projection->scale;
  const double length = HEAD_LENGTH / fmax (MOST_SHRINKING, shrinking);

  line_to (cr, belt, side, CUBE_HALF_WIDTH + from * length, middle - HEAD_REACH);
  line_to (cr, belt, side, CUBE_HALF_WIDTH + to * length, middle);
  line_to (cr, belt, side, CUBE_HALF_WIDTH + from * length, middle + HEAD_REACH);
  cairo_close_path (cr);
  paint_set_colour (cr, colour);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.07, 0.08, 0.1);
  cairo_set_line_width (cr, belt->projection->scale * LINE_WIDTH / 3);
  cairo_stroke (cr);
}

void
cube_solid_arrow_paint (cairo_t *cr, const CubeProjection *projection, CubeMove move, double turned)
{
  /* Bright on the black plastic, and the colour of no usual sticker. */
  const PaintColour colour = PAINT_RGB (0xff4fd8);
  const double angle = cube_scene_move_angle (move);
  const Belt belt = { projection, move.axis, copysign (G_PI_2, angle), turned * angle };
  const double low = g_bit_nth_lsf (move.layers, -1) - 1.5,
               high = g_bit_nth_msf (move.layers, -1) - 0.5;
  int first = 0, last;

  for (int side = 1; side < 4; side++)
    if (facing_of (&belt, side) > facing_of (&belt, first))
      first = side;
  last = first + (facing_of (&belt, first + 1) > LEAST_FACING);
  first -= facing_of (&belt, first - 1) > LEAST_FACING;

  cairo_new_path (cr);
  for (int side = last; side >= first; side--)
    line_to (cr, &belt, side, CUBE_HALF_WIDTH, low);
  line_to (cr, &belt, first, -CUBE_HALF_WIDTH, low);
  line_to (cr, &belt, first, -CUBE_HALF_WIDTH, high);
  for (int side = first; side <= last; side++)
    line_to (cr, &belt, side, CUBE_HALF_WIDTH, high);
  cairo_close_path (cr);
  paint_set_colour (cr, colour);
  cairo_set_line_width (cr, MAX (projection->scale * LINE_WIDTH, 2));
  cairo_stroke (cr);

  if (move.turns == 2)
    paint_head (cr, &belt, colour, last, (low + high) / 2, 0.5, 1.1);
  paint_head (cr, &belt, colour, last, (low + high) / 2, 0.03, move.turns == 2 ? 0.65 : 1);
}
