#include "paint/cube/solid-arrow.h"

#include <math.h>

#include "paint/cube/arrow.h"

#define ORBIT_RADIUS 2.35
/* A side seen more edge-on than this is too thin to carry an arrow. */
#define LEAST_FACING 0.17

/* The direction square to the axis, `angle` clockwise from the next axis. */
static CubePoint
spoke (CubeAxis axis, double angle)
{
  CubePoint start = { { 0 } };

  start.at[((int) axis + 1) % CUBE_N_AXES] = 1;
  return cube_point_turn (start, axis, angle);
}

static double
facing_at (const CubeProjection *projection, CubeAxis axis, double angle)
{
  CubePoint normal = spoke (axis, angle);

  return cube_projection_facing (
    projection, cube_point_step ((CubePoint){ { 0 } }, normal, CUBE_HALF_WIDTH), normal);
}

/* The angle of the edge between the two sides that show, or of the middle of the only one. */
static double
best_angle (const CubeProjection *projection, CubeAxis axis, gboolean *over_edge)
{
  double best = 0;

  for (int side = 1; side < 4; side++)
    if (facing_at (projection, axis, side * G_PI_2) > facing_at (projection, axis, best))
      best = side * G_PI_2;
  *over_edge = TRUE;
  for (int way = -1; way <= 1; way += 2)
    if (facing_at (projection, axis, best + way * G_PI_2) > LEAST_FACING)
      return best + way * G_PI_4;
  *over_edge = FALSE;
  return best;
}

/* The distance from the axis to a square with rounded corners, just outside the cube. */
static double
hugging_radius (double angle)
{
  const double squareness = 12;

  return (CUBE_HALF_WIDTH + 0.04) /
         pow (pow (cos (angle), squareness) + pow (sin (angle), squareness), 1 / squareness);
}

static void
paint_one (cairo_t *cr, const CubeProjection *projection, CubeMove move, int layer)
{
  gboolean floats = cube_move_kind (move) == CUBE_MOVE_ROTATION, over_edge;
  double middle = best_angle (projection, move.axis, &over_edge);
  double sweep = copysign (over_edge || floats ? 2.3 : 1.35, cube_scene_move_angle (move));
  CubePoint hub = { { 0 } };
  PaintPoint points[CUBE_ARROW_POINTS];

  hub.at[move.axis] = layer;
  for (int i = 0; i < CUBE_ARROW_POINTS; i++) {
    double angle = middle + sweep * (i / (CUBE_ARROW_POINTS - 1.0) - 0.5);
    double radius = floats ? ORBIT_RADIUS : hugging_radius (angle);

    points[i] =
      cube_projection_apply (projection, cube_point_step (hub, spoke (move.axis, angle), radius));
  }
  cube_paint_arrow (cr, points, CUBE_ARROW_POINTS, projection->scale * (floats ? 0.13 : 0.1),
                    move.turns == 2);
}

void
cube_solid_arrow_paint (cairo_t *cr, const CubeProjection *projection, CubeMove move)
{
  CubeLayers layers = move.layers == CUBE_LAYER_ALL ? CUBE_LAYER_MIDDLE : move.layers;

  for (int layer = -1; layer <= 1; layer++)
    if ((layers & (1 << (layer + 1))) != 0)
      paint_one (cr, projection, move, layer);
}
