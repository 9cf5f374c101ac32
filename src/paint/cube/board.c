#include "paint/cube/board.h"

#include <glib/gi18n-lib.h>

#include "paint/cube/net.h"
#include "paint/cube/solid.h"

/* The height of a label's line, in font sizes. */
#define LABEL_LINE 1.4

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
take_top (PaintRect *room, double height)
{
  PaintRect part = { room->x, room->y, room->width, height };

  room->y += height;
  room->height -= height;
  return part;
}

static void
arrange_cube (CubeBoardLayout *layout, PaintRect room)
{
  if (room.width < room.height) {
    layout->solid = take_top (&room, room.height * 0.6);
  } else {
    room = paint_rect_fit (room, MIN (room.width / room.height, 2.1));
    layout->solid = take_left (&room, MIN (room.height * 1.1, room.width * 0.56));
    /* The cube seldom fills its square, so the square may reach a little into the net's room. */
    layout->solid.width *= 1.05;
  }
  layout->net = room;
}

/* Before stands left of after. Unless the room is very wide, the large cube has the same place
 * whether there is a move or not. */
static void
arrange_move (CubeBoardLayout *layout, PaintRect room, gboolean has_before)
{
  double aspect = room.width / room.height;
  gboolean is_wide = aspect > 2.1;

  if (is_wide && !has_before) {
    arrange_cube (layout, room);
    return;
  }
  room = paint_rect_fit (room, CLAMP (aspect, 1.3, 2.9));
  layout->label_size = MIN (room.height * 0.07, MAX (14, room.height * 0.038));
  take_top (&room, layout->label_size * LABEL_LINE);
  if (is_wide) {
    layout->before = take_left (&room, room.width * 0.31);
    layout->solid = take_left (&room, room.width * 0.53);
    layout->net = room;
  } else {
    PaintRect side = take_left (&room, room.width * 0.39);

    if (has_before)
      layout->before = take_top (&side, side.height * 0.54);
    layout->net = paint_rect_inset (side, side.width * 0.025);
    layout->solid = room;
  }
  /* A floating bottom face hangs a little below its cube's room. */
  layout->before.height *= 0.88;
  layout->solid.height *= 0.93;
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
  layout->solid = take_top (&side, side.height * 0.52);
  layout->net = side;
  layout->face = room;
}

CubeBoardLayout
cube_board_layout (const CubeBoard *board, double width, double height)
{
  PaintRect room = paint_rect_inset ((PaintRect){ 0, 0, MAX (width, 1), MAX (height, 1) },
                                     MIN (width, height) * 0.025);
  CubeBoardLayout layout = { { 0 } };

  if (board->ribbon.n_moves > 0) {
    layout.ribbon = room;
    room = take_top (&layout.ribbon, room.height * 0.86);
  }
  if (board->has_frontiers)
    layout.frontiers = paint_rect_fit (take_top (&room, room.height * 0.4), 4.2);
  switch (board->arrangement) {
  case CUBE_ARRANGEMENT_CUBE:
    arrange_cube (&layout, room);
    break;
  case CUBE_ARRANGEMENT_MOVE:
    arrange_move (&layout, room, board->before.has_move);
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
  return cube_net_pick (layout->net, point);
}

/* The net's label lies in the corner that it leaves empty. */
static void
paint_labels (cairo_t *cr, const CubeBoardLayout *layout)
{
  PaintTextStyle style = { layout->label_size, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER };
  PaintRect before = layout->before, after = layout->solid;
  PaintRect net = paint_rect_fit (layout->net, CUBE_NET_ASPECT);
  double line = after.y - style.size * LABEL_LINE / 2;

  paint_text (cr, _ ("Before the move"), (PaintPoint){ before.x + before.width / 2, line }, style);
  paint_text (cr, _ ("After the move"), (PaintPoint){ after.x + after.width / 2, line }, style);
  style.size *= 0.85;
  style.wrap_width = net.width * 0.46;
  paint_text (cr, _ ("After, unfolded"),
              (PaintPoint){ net.x + net.width * 0.75, net.y + net.height * 5 / 6 }, style);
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
  if (board->before.has_move && layout.label_size >= 1) {
    cube_solid_paint (cr, layout.before, palette, &board->before);
    paint_set_colour (cr, palette->muted);
    paint_labels (cr, &layout);
  }
  cube_solid_paint (cr, layout.solid, palette, &board->scene);
  cube_net_paint (cr, layout.net, palette, &board->scene);
  if (board->arrangement == CUBE_ARRANGEMENT_ONE_FACE)
    cube_face_paint (cr, layout.face, palette, &board->scene, board->face);
  if (board->has_frontiers)
    cube_frontiers_paint (cr, layout.frontiers, palette, &board->frontiers);
  cube_ribbon_paint (cr, layout.ribbon, palette, &board->ribbon);
  cairo_restore (cr);
}
