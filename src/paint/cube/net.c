#include "paint/cube/net.h"

#include <math.h>

#include "paint/cube/sticker.h"

/* Shares of a face's width. */
#define FACE_GAP 0.018
#define FACE_RIM 0.025
#define BAR_ROOM 0.125

static const struct {
  int column, row;
} face_places[CUBE_N_FACES] = {
  [CUBE_FACE_U] = { 1, 0 }, [CUBE_FACE_L] = { 0, 1 }, [CUBE_FACE_F] = { 1, 1 },
  [CUBE_FACE_R] = { 2, 1 }, [CUBE_FACE_B] = { 3, 1 }, [CUBE_FACE_D] = { 1, 2 },
};

static PaintRect
net_face_rect (PaintRect room, CubeFace face)
{
  PaintRect net = paint_rect_fit (room, CUBE_NET_ASPECT);
  double side = floor (net.width / 4);
  PaintRect place = { round (net.x) + face_places[face].column * side,
                      round (net.y) + face_places[face].row * side, side, side };

  return paint_rect_inset (place, MAX (1, round (side * FACE_GAP)));
}

static PaintRect
large_face_rect (PaintRect room)
{
  PaintRect square = paint_rect_fit (room, 1);

  return paint_rect_inset (square, square.width * BAR_ROOM);
}

static PaintRect
cell_rect (PaintRect face_rect, int sticker)
{
  PaintRect inside = paint_rect_inset (face_rect, face_rect.width * FACE_RIM);
  int row = sticker % CUBE_FACE_STICKERS / 3, column = sticker % 3;
  double side = inside.width / 3;

  return (PaintRect){ inside.x + column * side, inside.y + row * side, side, side };
}

static int
pick_in_face (PaintRect face_rect, CubeFace face, PaintPoint point)
{
  int first = (int) face * CUBE_FACE_STICKERS;

  for (int sticker = first; sticker < first + CUBE_FACE_STICKERS; sticker++)
    if (paint_rect_contains (cell_rect (face_rect, sticker), point))
      return sticker;
  return -1;
}

PaintRect
cube_net_sticker_rect (PaintRect room, int sticker)
{
  return cell_rect (net_face_rect (room, cube_sticker_face (sticker)), sticker);
}

int
cube_net_pick (PaintRect room, PaintPoint point)
{
  for (CubeFace face = 0; face < (CubeFace) CUBE_N_FACES; face++)
    if (paint_rect_contains (net_face_rect (room, face), point))
      return pick_in_face (net_face_rect (room, face), face, point);
  return -1;
}

PaintRect
cube_face_sticker_rect (PaintRect room, int sticker)
{
  return cell_rect (large_face_rect (room), sticker);
}

int
cube_face_pick (PaintRect room, CubeFace face, PaintPoint point)
{
  return pick_in_face (large_face_rect (room), face, point);
}

static void
paint_face (cairo_t *cr, PaintRect rect, const Palette *palette, const CubeScene *scene,
            CubeFace face)
{
  int first = (int) face * CUBE_FACE_STICKERS;

  paint_rounded_rect (cr, rect, rect.width * 0.075);
  paint_set_colour (cr, cube_look_body (palette));
  cairo_fill_preserve (cr);
  if (palette->dark) {
    paint_set_colour (cr, palette->rule);
    cairo_set_line_width (cr, paint_pixel_size (cr));
    cairo_stroke (cr);
  }
  cairo_new_path (cr);
  for (int sticker = first; sticker < first + CUBE_FACE_STICKERS; sticker++) {
    CubeQuad cell = cube_quad_from_rect (cell_rect (rect, sticker));

    cube_paint_sticker (cr, &cell, scene, sticker);
  }
  if (scene->cursor >= 0 && cube_sticker_face (scene->cursor) == face) {
    CubeQuad cell = cube_quad_from_rect (cell_rect (rect, scene->cursor));

    cube_paint_cursor (cr, &cell, palette);
  }
}

void
cube_net_paint (cairo_t *cr, PaintRect room, const Palette *palette, const CubeScene *scene)
{
  /* A net cannot turn, so it changes halfway through the move. */
  CubeScene shown = scene->turned > 0.5 ? cube_scene_after_move (scene, scene->move) : *scene;

  for (CubeFace face = 0; face < (CubeFace) CUBE_N_FACES; face++)
    paint_face (cr, net_face_rect (room, face), palette, &shown, face);
}

static CubeColour
centre_towards (const CubeScene *scene, CubePoint direction)
{
  for (CubeFace face = 0; face < (CubeFace) CUBE_N_FACES; face++)
    if (cube_point_dot (direction, cube_point_from_vector (cube_face_normal (face))) > 0.5)
      return scene->stickers.colour[cube_face_centre (face)];
  g_return_val_if_reached (CUBE_COLOUR_UNPAINTED);
}

static void
paint_neighbour_bar (cairo_t *cr, PaintRect rect, const Palette *palette, const CubeScene *scene,
                     CubeFace face, PaintPoint side)
{
  CubePoint direction =
    cube_point_step (cube_point_step ((CubePoint){ { 0 } }, cube_face_right (face), side.x),
                     cube_face_down (face), side.y);
  CubeColour colour = centre_towards (scene, direction);
  PaintColour fill = cube_look_fill (&scene->look, colour);
  double thick = rect.width * 0.075, along = rect.width * 0.62, away = rect.width * 0.575;
  double width = side.x != 0 ? thick : along, height = side.x != 0 ? along : thick;
  PaintPoint middle = { rect.x + rect.width / 2 + side.x * away,
                        rect.y + rect.height / 2 + side.y * away };

  paint_rounded_rect (cr, (PaintRect){ middle.x - width / 2, middle.y - height / 2, width, height },
                      thick / 2);
  paint_set_colour (cr, fill);
  cairo_fill_preserve (cr);
  paint_set_colour (cr, cube_look_body (palette));
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
  if (scene->look.letters && colour != CUBE_COLOUR_UNPAINTED) {
    paint_set_colour (cr, cube_look_ink (fill));
    paint_text (cr, (char[]){ cube_look_letter (colour), '\0' }, middle,
                (PaintTextStyle){ thick * 0.8, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
  }
}

void
cube_face_paint (cairo_t *cr, PaintRect room, const Palette *palette, const CubeScene *scene,
                 CubeFace face)
{
  static const PaintPoint sides[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  PaintRect rect = large_face_rect (room);

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    paint_neighbour_bar (cr, rect, palette, scene, face, sides[i]);
  paint_face (cr, rect, palette, scene, face);
}
