/* Points in the cube's space, where a small cube is one unit wide, and how they reach the page. */
#pragma once

#include "paint/draw.h"
#include "solver/cube/stickers.h"

/* From the middle of the cube to a face. */
#define CUBE_HALF_WIDTH 1.5

typedef struct {
  double at[CUBE_N_AXES];
} CubePoint;

/* In radians. */
typedef struct {
  double yaw;   /* the eye goes round to the right */
  double pitch; /* the eye rises */
} CubeAngles;

typedef struct {
  CubeAngles hold; /* which side of the cube is held towards the person */
  CubeAngles eye;  /* from where the cube so held is seen */
} CubeCamera;

typedef struct {
  CubeCamera camera;
  PaintPoint centre;
  double scale; /* the length of one unit at the middle of the cube */
} CubeProjection;

/* From above and to the right, so that F, U and R show. */
CubeCamera cube_camera_default (void);
/* The holding that brings the face to the front, upright as it lies in the net. */
CubeAngles cube_camera_hold_for (CubeFace face);

CubePoint cube_point_from_vector (CubeVector vector);
/* from + direction × distance */
CubePoint cube_point_step (CubePoint from, CubePoint direction, double distance);
double cube_point_dot (CubePoint a, CubePoint b);
/* Clockwise, as seen from R, U or F. */
CubePoint cube_point_turn (CubePoint point, CubeAxis axis, double angle);

/* The directions in which a face's columns and rows count up. */
CubePoint cube_face_right (CubeFace face);
CubePoint cube_face_down (CubeFace face);

/* Makes the cube as large as it can be in `room` however it is turned. */
CubeProjection cube_projection_fit (CubeCamera camera, PaintRect room);
/* The point or direction with x to the eye's right, y up and z towards the eye. */
CubePoint cube_projection_view (const CubeProjection *projection, CubePoint point);
PaintPoint cube_projection_apply (const CubeProjection *projection, CubePoint point);
/* The cosine between `normal` and the way from `point` to the eye: positive on a side that shows.
 */
double cube_projection_facing (const CubeProjection *projection, CubePoint point, CubePoint normal);
gboolean cube_projection_shows_face (const CubeProjection *projection, CubeFace face);
