#include "paint/cube/space.h"

#include <math.h>

#define EYE_DISTANCE 15.0
/* A corner is 2.6 from the middle; perspective adds a little. */
#define OUTER_RADIUS 2.66

CubeCamera
cube_camera_default (void)
{
  return (CubeCamera){ .eye = { .yaw = 0.56, .pitch = 0.47 } };
}

CubeAngles
cube_camera_hold_for (CubeFace face)
{
  static const CubeAngles holds[CUBE_N_FACES] = {
    [CUBE_FACE_F] = { 0, 0 },       [CUBE_FACE_R] = { G_PI_2, 0 }, [CUBE_FACE_B] = { G_PI, 0 },
    [CUBE_FACE_L] = { -G_PI_2, 0 }, [CUBE_FACE_U] = { 0, G_PI_2 }, [CUBE_FACE_D] = { 0, -G_PI_2 },
  };

  return holds[face];
}

CubePoint
cube_point_from_vector (CubeVector vector)
{
  return (CubePoint){ { vector.at[0], vector.at[1], vector.at[2] } };
}

CubePoint
cube_point_step (CubePoint from, CubePoint direction, double distance)
{
  for (int axis = 0; axis < CUBE_N_AXES; axis++)
    from.at[axis] += direction.at[axis] * distance;
  return from;
}

double
cube_point_dot (CubePoint a, CubePoint b)
{
  return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

CubePoint
cube_point_turn (CubePoint point, CubeAxis axis, double angle)
{
  int first = ((int) axis + 1) % CUBE_N_AXES, second = ((int) axis + 2) % CUBE_N_AXES;
  double cosine = cos (angle), sine = sin (angle);
  CubePoint turned = point;

  turned.at[first] = point.at[first] * cosine + point.at[second] * sine;
  turned.at[second] = point.at[second] * cosine - point.at[first] * sine;
  return turned;
}

static CubePoint
from_centre_to_neighbour (CubeFace face, int sticker_offset)
{
  int centre = cube_face_centre (face);

  return cube_point_step (cube_point_from_vector (cube_sticker_position (centre + sticker_offset)),
                          cube_point_from_vector (cube_sticker_position (centre)), -1);
}

CubePoint
cube_face_right (CubeFace face)
{
  return from_centre_to_neighbour (face, 1);
}

CubePoint
cube_face_down (CubeFace face)
{
  return from_centre_to_neighbour (face, 3);
}

CubeProjection
cube_projection_fit (CubeCamera camera, PaintRect room)
{
  return (CubeProjection){
    .camera = camera,
    .centre = paint_rect_centre (room),
    .scale = MIN (room.width, room.height) / (2 * OUTER_RADIUS),
  };
}

static CubePoint
seen_from (CubePoint point, CubeAngles angles)
{
  return cube_point_turn (cube_point_turn (point, CUBE_AXIS_Y, angles.yaw), CUBE_AXIS_X,
                          -angles.pitch);
}

CubePoint
cube_projection_view (const CubeProjection *projection, CubePoint point)
{
  return seen_from (seen_from (point, projection->camera.hold), projection->camera.eye);
}

PaintPoint
cube_projection_apply (const CubeProjection *projection, CubePoint point)
{
  CubePoint seen = cube_projection_view (projection, point);
  double scale = projection->scale * EYE_DISTANCE / (EYE_DISTANCE - seen.at[CUBE_AXIS_Z]);

  return (PaintPoint){ projection->centre.x + seen.at[CUBE_AXIS_X] * scale,
                       projection->centre.y - seen.at[CUBE_AXIS_Y] * scale };
}

double
cube_projection_facing (const CubeProjection *projection, CubePoint point, CubePoint normal)
{
  const CubePoint eye = { { 0, 0, EYE_DISTANCE } };
  CubePoint to_eye = cube_point_step (eye, cube_projection_view (projection, point), -1);

  return cube_point_dot (to_eye, cube_projection_view (projection, normal)) /
         sqrt (cube_point_dot (to_eye, to_eye));
}

gboolean
cube_projection_shows_face (const CubeProjection *projection, CubeFace face)
{
  CubePoint normal = cube_point_from_vector (cube_face_normal (face));
  CubePoint middle = cube_point_step ((CubePoint){ { 0 } }, normal, CUBE_HALF_WIDTH);

  return cube_projection_facing (projection, middle, normal) > 0;
}
