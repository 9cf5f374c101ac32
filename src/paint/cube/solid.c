/* A turning cube is three slabs, each a convex box. The planes between them separate them, so
 * painting the slabs from far to near, and of each only the sides that face the eye, hides exactly
 * what should be hidden. */
#include "paint/cube/solid.h"

#include <math.h>

#include "paint/cube/solid-arrow.h"

#define BODY_ROUNDING 0.1
#define OUTLINE_TOLERANCE 1e-6

/* Neighbouring layers that move as one. */
typedef struct {
  CubeAxis axis;
  int low, high; /* coordinates of its first and last layer */
  double angle;
} Slab;

typedef struct {
  cairo_t *cr;
  const Palette *palette;
  const CubeScene *scene;
  CubeProjection projection;
} Canvas;

static const Slab whole_cube = { CUBE_AXIS_X, -1, 1, 0 };

CubeProjection
cube_solid_projection (PaintRect room, const CubeScene *scene)
{
  return cube_projection_fit (scene->camera, room);
}

/* The square round `middle` that lies parallel to the face. */
static CubeQuad
project_square (const CubeProjection *projection, const Slab *slab, CubeFace face, CubePoint middle,
                double side)
{
  CubePoint right = cube_face_right (face), down = cube_face_down (face);
  CubeQuad quad;

  for (int i = 0; i < 4; i++) {
    CubePoint corner = cube_point_step (middle, right, (i == 1 || i == 2 ? side : -side) / 2);

    corner = cube_point_step (corner, down, (i >= 2 ? side : -side) / 2);
    quad.corners[i] =
      cube_projection_apply (projection, cube_point_turn (corner, slab->axis, slab->angle));
  }
  return quad;
}

static CubePoint
side_middle (CubeVector position, CubeFace face)
{
  return cube_point_step (cube_point_from_vector (position),
                          cube_point_from_vector (cube_face_normal (face)), 0.5);
}

CubeQuad
cube_solid_sticker_quad (const CubeProjection *projection, int sticker)
{
  CubeFace face = cube_sticker_face (sticker);

  return project_square (projection, &whole_cube, face,
                         side_middle (cube_sticker_position (sticker), face), 1);
}

/* The small cube of the slab that lies nearest to this one. */
static CubeVector
clamp_to_slab (const Slab *slab, CubeVector position)
{
  position.at[slab->axis] = CLAMP (position.at[slab->axis], slab->low, slab->high);
  return position;
}

static gboolean
slab_shows (const Canvas *canvas, const Slab *slab, CubeFace face)
{
  CubeVector normal = cube_face_normal (face);
  CubePoint middle = side_middle (clamp_to_slab (slab, normal), face);

  return cube_projection_facing (
           &canvas->projection, cube_point_turn (middle, slab->axis, slab->angle),
           cube_point_turn (cube_point_from_vector (normal), slab->axis, slab->angle)) > 0;
}

/* The corner that follows `from` clockwise on the outline: none lies to the left of the way there.
 */
static int
next_on_outline (const PaintPoint corners[CUBE_N_CORNERS], int from)
{
  PaintPoint start = corners[from];
  int next = (from + 1) % CUBE_N_CORNERS;

  for (int i = 0; i < CUBE_N_CORNERS; i++) {
    PaintPoint best = { corners[next].x - start.x, corners[next].y - start.y };
    PaintPoint other = { corners[i].x - start.x, corners[i].y - start.y };
    double to_left = best.y * other.x - best.x * other.y;
    /* A side seen edge-on puts several corners in line. */
    gboolean is_in_line = fabs (to_left) < OUTLINE_TOLERANCE;

    if (is_in_line ? hypot (other.x, other.y) > hypot (best.x, best.y) : to_left > 0)
      next = i;
  }
  return next;
}

/* Fills all that lies within `radius` of the corners' convex hull. */
static void
fill_rounded_hull (cairo_t *cr, const PaintPoint corners[CUBE_N_CORNERS], double radius)
{
  PaintPoint hull[CUBE_N_CORNERS];
  int first = 0, n = 0;

  for (int i = 1; i < CUBE_N_CORNERS; i++)
    if (corners[i].x < corners[first].x)
      first = i;
  for (int at = first; n < CUBE_N_CORNERS && (n == 0 || at != first);
       at = next_on_outline (corners, at))
    hull[n++] = corners[at];

  for (int i = 0; i < n; i++) {
    PaintPoint before = hull[(i + n - 1) % n], here = hull[i], after = hull[(i + 1) % n];
    double arriving = atan2 (here.y - before.y, here.x - before.x);
    double bend = remainder (atan2 (after.y - here.y, after.x - here.x) - arriving, 2 * G_PI);

    cairo_arc (cr, here.x, here.y, radius, arriving - G_PI_2, arriving - G_PI_2 + MAX (bend, 0));
  }
  cairo_fill (cr);
}

/* A slightly smaller box, grown all round, is a box with rounded edges. */
static void
paint_body (const Canvas *canvas, const Slab *slab)
{
  double radius = BODY_ROUNDING * canvas->projection.scale;
  PaintPoint corners[CUBE_N_CORNERS];

  for (int i = 0; i < CUBE_N_CORNERS; i++) {
    CubeVector outward = cube_sticker_position (cube_corner_stickers[i][0]);
    CubePoint corner = cube_point_step (cube_point_from_vector (clamp_to_slab (slab, outward)),
                                        cube_point_from_vector (outward), 0.55 - BODY_ROUNDING);

    corners[i] = cube_projection_apply (&canvas->projection,
                                        cube_point_turn (corner, slab->axis, slab->angle));
  }
  if (canvas->palette->dark) {
    paint_set_colour (canvas->cr, canvas->palette->rule);
    fill_rounded_hull (canvas->cr, corners, radius + 1);
  }
  paint_set_colour (canvas->cr, cube_look_body (canvas->palette));
  fill_rounded_hull (canvas->cr, corners, radius);
}

/* From 0 to 1, under a lamp above the eye and a little to its left. */
static double
light_on (const Canvas *canvas, const Slab *slab, CubeFace face)
{
  static const CubePoint lamp = { { -0.3, 0.66, 0.69 } };
  CubePoint normal =
    cube_point_turn (cube_point_from_vector (cube_face_normal (face)), slab->axis, slab->angle);
  double cosine = cube_point_dot (lamp, cube_projection_view (&canvas->projection, normal));

  return CLAMP (cosine * 1.3, 0, 1);
}

static void
paint_side (const Canvas *canvas, const Slab *slab, CubeFace face)
{
  cairo_t *cr = canvas->cr;
  double light = light_on (canvas, slab, face);
  PaintColour plastic = paint_colour_mix (cube_look_body (canvas->palette),
                                          (PaintColour) PAINT_RGB (0x8890a0), 0.06 + 0.12 * light);
  CubeScene scene = *canvas->scene;

  /* A destination is a place among the centres, and stays behind when a layer leaves it. */
  if (slab->angle != 0 && cube_move_kind (scene.move) != CUBE_MOVE_ROTATION)
    scene.marks.destination = 0;
  for (int i = 0; i < CUBE_FACE_STICKERS; i++) {
    int sticker = (int) face * CUBE_FACE_STICKERS + i;
    CubeVector outer = cube_sticker_position (sticker), position = clamp_to_slab (slab, outer);
    gboolean is_cut = position.at[slab->axis] != outer.at[slab->axis];
    CubeQuad cell;

    if (is_cut && cube_face_axis (face) != slab->axis)
      continue;
    cell = project_square (&canvas->projection, slab, face, side_middle (position, face), 1);
    if (is_cut) {
      cube_quad_outline (cr, &cell, 0.04, 0.2);
      paint_set_colour (cr, plastic);
      cairo_fill (cr);
    } else {
      cube_paint_lit_sticker (cr, &cell, &scene, sticker, light);
    }
  }
}

static void
paint_slab (const Canvas *canvas, const Slab *slab)
{
  paint_body (canvas, slab);
  for (CubeFace face = 0; face < (CubeFace) CUBE_N_FACES; face++)
    if (slab_shows (canvas, slab, face))
      paint_side (canvas, slab, face);
}

static void
paint_turning_cube (const Canvas *canvas)
{
  CubeMove move = canvas->scene->move;
  int low = g_bit_nth_lsf (move.layers, -1) - 1, high = g_bit_nth_msf (move.layers, -1) - 1;
  const Slab below = { move.axis, -1, low - 1, 0 }, above = { move.axis, high + 1, 1, 0 };
  const Slab turning = { move.axis, low, high,
                         canvas->scene->turned * cube_scene_move_angle (move) };
  CubePoint up = { { 0 } }, lower_cut = { { 0 } }, upper_cut = { { 0 } };
  gboolean eye_over_lower, eye_over_upper;

  up.at[move.axis] = 1;
  lower_cut.at[move.axis] = low - 0.5;
  upper_cut.at[move.axis] = high + 0.5;
  eye_over_lower = cube_projection_facing (&canvas->projection, lower_cut, up) > 0;
  eye_over_upper = cube_projection_facing (&canvas->projection, upper_cut, up) > 0;

  if (low > -1 && eye_over_lower)
    paint_slab (canvas, &below);
  if (high < 1 && !eye_over_upper)
    paint_slab (canvas, &above);
  paint_slab (canvas, &turning);
  if (low > -1 && !eye_over_lower)
    paint_slab (canvas, &below);
  if (high < 1 && eye_over_upper)
    paint_slab (canvas, &above);
}

static void
paint_shadow (const Canvas *canvas)
{
  const int n_rings = 10;
  cairo_t *cr = canvas->cr;
  double scale = canvas->projection.scale;

  cairo_save (cr);
  cairo_translate (cr, canvas->projection.centre.x, canvas->projection.centre.y + 1.95 * scale);
  cairo_scale (cr, 2.35 * scale, 0.7 * scale);
  /* Rings that do not overlap, and so need no smoothing, cost far less than a gradient. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int i = 0; i < n_rings; i++) {
    cairo_set_source_rgba (cr, 0, 0, 0, (i + 1) * (canvas->palette->dark ? 0.034 : 0.017));
    cairo_arc (cr, 0, 0, 1 - 0.6 * i / n_rings, 0, 2 * G_PI);
    if (i + 1 < n_rings) {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0, 0, 1 - 0.6 * (i + 1) / n_rings, 0, 2 * G_PI);
    }
    cairo_fill (cr);
  }
  cairo_restore (cr);
}

void
cube_solid_paint (cairo_t *cr, PaintRect room, const Palette *palette, const CubeScene *scene)
{
  const Canvas canvas = { cr, palette, scene, cube_solid_projection (room, scene) };

  if (canvas.projection.scale < 1)
    return;
  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (!palette->high_contrast)
    paint_shadow (&canvas);

  if (scene->turned > 0)
    paint_turning_cube (&canvas);
  else
    paint_slab (&canvas, &whole_cube);
  if (scene->has_move)
    cube_solid_arrow_paint (cr, &canvas.projection, scene->move, scene->turned);
  cairo_restore (cr);
}
