#include "view/cube/pointer.h"

#include <math.h>

#include "paint/cube/pick.h"
#include "paint/cube/solid.h"

/* Pixels that a drag goes before it is one, and so before its direction is judged. */
#define DRAG_THRESHOLD 8
#define RADIANS_PER_PIXEL 0.009
/* A layer let go beyond this share of a quarter turn completes it. */
#define COMPLETING_SHARE 0.3
#define STROKE_SPACING 4

typedef enum {
  DRAG_NONE,
  DRAG_PAINT,
  DRAG_LOOK,
  DRAG_LAYER,
} DragKind;

typedef struct {
  TriCubeBoard *board;
  TriCubeModel *model;

  DragKind kind;
  gboolean has_moved;
  PaintPoint start, last;
  /* As they were at the start, since painting can change both. */
  CubeBoard picture;
  CubeBoardLayout layout;
  CubeProjection projection;

  int sticker; /* painted last, or under the start on the 3D cube; else -1 */
  CubeColour colour;
  CubeMove move;
  double share;
} Pointer;

static void
pointer_free (gpointer pointer)
{
  g_object_unref (((Pointer *) pointer)->model);
  g_free (pointer);
}

static void
paint_at (Pointer *self, PaintPoint point)
{
  int sticker = cube_board_pick_flat (&self->picture, &self->layout, point);
  gboolean is_passing_centre =
    self->sticker >= 0 && sticker >= 0 && sticker == cube_face_centre (cube_sticker_face (sticker));

  /* A centre stands for its whole face, so it takes a click of its own to change one. */
  if (sticker < 0 || sticker == self->sticker || is_passing_centre)
    return;
  self->sticker = sticker;
  tri_cube_model_edit (self->model, cube_edit_paint (tri_cube_model_get_state (self->model),
                                                     sticker, self->colour, FALSE));
}

/* A quick stroke reports few points, and must not skip the stickers between them. */
static void
paint_up_to (Pointer *self, PaintPoint end)
{
  PaintPoint from = self->last;
  int n_points = (int) (hypot (end.x - from.x, end.y - from.y) / STROKE_SPACING) + 1;

  for (int i = 1; i <= n_points; i++)
    paint_at (self, (PaintPoint){ adw_lerp (from.x, end.x, (double) i / n_points),
                                  adw_lerp (from.y, end.y, (double) i / n_points) });
}

static void
on_begin (Pointer *self, double x, double y, GtkGestureSingle *gesture)
{
  const CubeStatus *status = tri_cube_model_get_status (self->model);
  gboolean is_primary = gtk_gesture_single_get_current_button (gesture) <= GDK_BUTTON_PRIMARY;

  self->start = self->last = (PaintPoint){ x, y };
  self->has_moved = FALSE;
  self->picture = *tri_cube_board_get_picture (self->board);
  self->layout = tri_cube_board_get_layout (self->board);
  self->projection = cube_solid_projection (self->layout.solid, &self->picture.scene);
  self->colour = is_primary ? status->state.brush : CUBE_COLOUR_UNPAINTED;
  self->sticker = -1;

  if (status->state.mode == CUBE_MODE_PAINT &&
      cube_board_pick_flat (&self->picture, &self->layout, self->start) >= 0) {
    self->kind = DRAG_PAINT;
    tri_puzzle_model_begin_edit (TRI_PUZZLE_MODEL (self->model));
    paint_at (self, self->start);
    return;
  }
  self->sticker = cube_pick_sticker (&self->projection, self->start);
  self->kind = status->state.mode == CUBE_MODE_TURN && is_primary && self->sticker >= 0 ? DRAG_LAYER
                                                                                        : DRAG_LOOK;
}

static void
on_update (Pointer *self, double dx, double dy)
{
  const PaintPoint drag = { dx, dy }, point = { self->start.x + dx, self->start.y + dy };
  const CubeAngles eye = self->picture.scene.camera.eye;

  if (self->kind == DRAG_PAINT) {
    paint_up_to (self, point);
    self->last = point;
    return;
  }
  if (!self->has_moved && hypot (dx, dy) < DRAG_THRESHOLD)
    return;
  if (self->kind == DRAG_LOOK) {
    tri_cube_board_look_from (self->board, (CubeAngles){ eye.yaw - dx * RADIANS_PER_PIXEL,
                                                         eye.pitch + dy * RADIANS_PER_PIXEL });
  } else if (self->kind == DRAG_LAYER) {
    if (!self->has_moved || self->share <= 0)
      self->move = cube_pick_move (&self->projection, self->sticker, drag);
    self->share = cube_pick_share (&self->projection, self->sticker, self->move, drag);
    tri_cube_board_grip (self->board, self->move, CLAMP (self->share, 0, 1));
  }
  self->has_moved = TRUE;
}

static void
on_end (Pointer *self)
{
  DragKind kind = self->kind;

  self->kind = DRAG_NONE;
  if (kind == DRAG_PAINT) {
    tri_puzzle_model_end_edit (TRI_PUZZLE_MODEL (self->model));
  } else if (kind == DRAG_LAYER && self->has_moved) {
    if (self->share > COMPLETING_SHARE)
      tri_cube_model_turn (self->model, self->move);
    tri_cube_board_let_go (self->board);
  } else if (kind == DRAG_LOOK && !self->has_moved && self->sticker < 0) {
    tri_cube_board_look_from (self->board, cube_camera_default ().eye);
  } else if (kind == DRAG_LOOK && !self->has_moved &&
             tri_cube_model_get_status (self->model)->state.mode == CUBE_MODE_PAINT) {
    tri_cube_model_edit (self->model, cube_edit_paint (tri_cube_model_get_state (self->model),
                                                       self->sticker, self->colour, FALSE));
  }
}

void
cube_pointer_attach (TriCubeBoard *board, TriCubeModel *model)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  Pointer *self = g_new (Pointer, 1);

  *self = (Pointer){ .board = board, .model = g_object_ref (model) };
  g_object_set_data_full (G_OBJECT (drag), "cube-pointer", self, pointer_free);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_end), self);
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (drag));
}
