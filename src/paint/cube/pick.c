#include "paint/cube/pick.h"

#include <math.h>

#include "paint/cube/solid.h"

/* The drag that makes a quarter turn, in small cubes. */
#define QUARTER_TURN_DRAG 2.2

int
cube_pick_sticker (const CubeProjection *projection, PaintPoint point)
{
  for (int sticker = 0; sticker < CUBE_N_STICKERS; sticker++) {
    CubeQuad quad = cube_solid_sticker_quad (projection, sticker);

    if (cube_projection_shows_face (projection, cube_sticker_face (sticker)) &&
        cube_quad_contains (&quad, point))
      return sticker;
  }
  return -1;
}

double
cube_pick_share (const CubeProjection *projection, int sticker, CubeMove move, PaintPoint drag)
{
  CubePoint normal = cube_point_from_vector (cube_sticker_normal (sticker));
  CubePoint start =
    cube_point_step (cube_point_from_vector (cube_sticker_position (sticker)), normal, 0.5);
  CubePoint heading = cube_point_turn (normal, move.axis, cube_scene_move_angle (move));
  PaintPoint from = cube_projection_apply (projection, start);
  PaintPoint to = cube_projection_apply (projection, cube_point_step (start, heading, 0.1));
  double length = hypot (to.x - from.x, to.y - from.y);

  if (length == 0)
    return 0;
  return (drag.x * (to.x - from.x) + drag.y * (to.y - from.y)) /
         (length * projection->scale * QUARTER_TURN_DRAG);
}

CubeMove
cube_pick_move (const CubeProjection *projection, int sticker, PaintPoint drag)
{
  CubeVector position = cube_sticker_position (sticker);
  CubeMove best = { CUBE_AXIS_X, CUBE_LAYER_HIGH, 1 };
  double best_share = -1;

  for (CubeAxis axis = 0; axis < (CubeAxis) CUBE_N_AXES; axis++) {
    CubeMove move = { axis, (CubeLayers) (1 << (position.at[axis] + 1)), 1 };
    double share;

    if (axis == cube_face_axis (cube_sticker_face (sticker)))
      continue;
    share = cube_pick_share (projection, sticker, move, drag);
    if (fabs (share) > best_share) {
      best_share = fabs (share);
      best = share >= 0 ? move : cube_move_inverse (move);
    }
  }
  return best;
}
