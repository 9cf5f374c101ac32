#include "paint/cube/board.h"

#include "paint/cube/net.h"
#include "paint/cube/solid.h"

/* In a narrower room, guided entry does without the net. */
#define ROOM_FOR_THREE 480
/* The share of its square that a cube leaves free below and to the left, where arrows stand. */
#define ARROW_ROOM 0.13

/* Cuts the part off the left or the top of `room`, which keeps the rest. */
static PaintRect
take_left (PaintRect *room, double width)
{
  PaintRect part = { room->x, room->y, width, room->height };

  room->x += width;
  room->width -= width;
  return part;
}

static PaintRect
leave_room_for_arrow (PaintRect room)
{
  const PaintRect square = paint_rect_fit (room, 1);
  const double margin = square.width * ARROW_ROOM;

  return (PaintRect){ square.x + margin, square.y, square.width - margin, square.height - margin };
}

static void
arrange_cube (CubeBoardLayout *layout, PaintRect room)
{
  if (room.width < room.height) {
    layout->solid = paint_rect_cut_top (&room, room.height * 0.6);
  } else {
    room = paint_rect_fit (room, MIN (room.width / room.height, 2.1));
    layout->solid = take_left (&room, MIN (room.height * 1.1, room.width * 0.56));
    /* The cube seldom fills its square, so the square may reach a little into the net's room. */
    layout->solid.width *= 1.05;
  }
  layout->solid = leave_room_for_arrow (layout->solid);
  layout->net = room;
}

/* In the corner that the net leaves empty, above its right arm. */
static void
pin_beside_net (CubeBoardLayout *layout)
{
  const PaintRect net = paint_rect_fit (layout->net, CUBE_NET_ASPECT);
  const double side = MIN (net.width * 0.45, net.y + net.height / 3 - layout->net.y);

  layout->pinned =
    (PaintRect){ net.x + net.width - side, net.y + net.height / 3 - side, side, side };
}

/* The cube keeps its place whether a case is pinned or not. */
static void
arrange_move (CubeBoardLayout *layout, PaintRect room)
{
  double side = MIN (room.width, room.height);
  double pinned = CLAMP ((room.width - side) / 2 + side * 0.1, side * 0.2, side * 0.36);

  layout->solid = leave_room_for_arrow (room);
  layout->pinned = (PaintRect){ room.x, room.y, pinned, pinned };
}

/* The cube sits in the corner that the net leaves empty, and reaches a little above it. */
static void
arrange_net (CubeBoardLayout *layout, PaintRect room)
{
  PaintRect frame = paint_rect_fit (room, 4 / 3.45);
  double face = frame.width / 4;

  layout->net = (PaintRect){ frame.x, frame.y + 0.45 * face, 4 * face, 3 * face };
  layout->solid = (PaintRect){ frame.x + 2.3 * face, frame.y, 1.4 * face, 1.4 * face };
}

static void
arrange_one_face (CubeBoardLayout *layout, PaintRect room)
{
  PaintRect side;

  room = paint_rect_fit (room, CLAMP (room.width / room.height, 1.25, 1.75));
  side = take_left (&room, room.width * 0.44);
  layout->face = room;
  if (side.width + room.width < ROOM_FOR_THREE) {
    layout->solid = side;
    return;
  }
  layout->solid = paint_rect_cut_top (&side, side.height * 0.52);
  layout->net = side;
}

CubeBoardLayout
cube_board_layout (const CubeBoard *board, double width, double height)
{
  PaintRect room = paint_rect_inset ((PaintRect){ 0, 0, MAX (width, 1), MAX (height, 1) },
                                     MIN (width, height) * 0.025);
  CubeBoardLayout layout = { { 0 } };

  if (board->ribbon.n_moves > 0) {
    layout.ribbon = room;
    room = paint_rect_cut_top (&layout.ribbon, room.height * 0.86);
  }
  if (board->has_frontiers)
    layout.frontiers = paint_rect_fit (paint_rect_cut_top (&room, room.height * 0.4), 4.2);
  switch (board->arrangement) {
  case CUBE_ARRANGEMENT_CUBE:
    arrange_cube (&layout, room);
    pin_beside_net (&layout);
    break;
  case CUBE_ARRANGEMENT_MOVE:
    arrange_move (&layout, room);
    break;
  case CUBE_ARRANGEMENT_NET:
    arrange_net (&layout, room);
    break;
  case CUBE_ARRANGEMENT_ONE_FACE:
    arrange_one_face (&layout, room);
    break;
  }
  return layout;
}

int
cube_board_pick_flat (const CubeBoard *board, const CubeBoardLayout *layout, PaintPoint point)
{
  if (paint_rect_contains (layout->face, point))
    return cube_face_pick (layout->face, board->face, point);
  return layout->net.width > 0 ? cube_net_pick (layout->net, point) : -1;
}

void
cube_board_paint (cairo_t *cr, double width, double height, const Palette *palette,
                  gconstpointer scene)
{
  const CubeBoard *board = scene;
  CubeBoardLayout layout = cube_board_layout (board, width, height);

  cairo_save (cr);
  /* Nobody sees the finer edges while a layer turns, and they cost a quarter of the frame. */
  if (board->scene.turned > 0 && board->scene.turned < 1) {
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance (cr, 0.3);
  }
  if (board->has_case && layout.pinned.width > 0)
    cube_diagram_paint (cr, layout.pinned, palette, &board->pinned);
  cube_solid_paint (cr, layout.solid, palette, &board->scene);
  if (layout.net.width > 0)
    cube_net_paint (cr, layout.net, palette, &board->scene);
  if (board->arrangement == CUBE_ARRANGEMENT_ONE_FACE)
    cube_face_paint (cr, layout.face, palette, &board->scene, board->face);
  if (board->has_frontiers)
    cube_frontiers_paint (cr, layout.frontiers, palette, &board->frontiers);
  cube_ribbon_paint (cr, layout.ribbon, palette, &board->ribbon);
  cairo_restore (cr);
}
