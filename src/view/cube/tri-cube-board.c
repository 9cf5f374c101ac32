#include "view/cube/tri-cube-board.h"

#include <math.h>

#include "paint/cube/net.h"

#define STEEPEST_PITCH 1.45
#define HOLD_SECONDS 0.6
#define SNAP_SECONDS 0.15
#define REPLAY_SECONDS 1.8
/* A replay turns for this share of its time, and shows the result for the rest. */
#define REPLAY_TURNING_SHARE 0.6

typedef enum {
  MOTION_NONE,
  MOTION_GRIP,
  MOTION_TURN,
  MOTION_REPLAY,
  MOTION_HOLD, /* the whole cube swings round to another face */
} Motion;

struct _TriCubeBoard {
  TriBoard parent_instance;

  CubeBoard picture;
  Motion motion;
  CubeScene turning; /* with `turned` as it is when the motion starts */
  double turned_at_end;
  CubeCamera camera_at_start;
  CubeCamera asked; /* by the last picture; the person may have looked round since */
};

G_DEFINE_FINAL_TYPE (TriCubeBoard, tri_cube_board, TRI_TYPE_BOARD)

enum {
  STICKER_ACTIVATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static double
eased_phase (TriCubeBoard *self)
{
  return adw_easing_ease (ADW_EASE_IN_OUT_SINE, tri_board_get_phase (TRI_BOARD (self)));
}

static CubeAngles
swing (CubeAngles from, CubeAngles to, double share)
{
  return (CubeAngles){ from.yaw + remainder (to.yaw - from.yaw, 2 * G_PI) * share,
                       adw_lerp (from.pitch, to.pitch, share) };
}

static gboolean
angles_equal (CubeAngles a, CubeAngles b)
{
  return a.yaw == b.yaw && a.pitch == b.pitch;
}

static CubeScene
present_scene (TriCubeBoard *self)
{
  CubeScene scene = self->picture.scene;
  double share = eased_phase (self);

  if (self->motion == MOTION_GRIP || (self->motion == MOTION_TURN && share < 1)) {
    scene = self->turning;
    scene.camera = self->picture.scene.camera;
    if (self->motion == MOTION_TURN)
      scene.turned = adw_lerp (scene.turned, self->turned_at_end, share);
  } else if (self->motion == MOTION_HOLD) {
    scene.camera.hold = swing (self->camera_at_start.hold, scene.camera.hold, share);
    scene.camera.eye = swing (self->camera_at_start.eye, scene.camera.eye, share);
  } else if (self->motion == MOTION_REPLAY && scene.has_move && share < 1) {
    scene.turned = MIN (1, share / REPLAY_TURNING_SHARE);
  }
  return scene;
}

static void
start_motion (TriCubeBoard *self, Motion motion, double seconds)
{
  self->motion = motion;
  tri_board_animate (TRI_BOARD (self), seconds);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
leads (const CubeScene *from, CubeMove move, const CubeScene *to)
{
  CubeStickers stickers = from->stickers;

  cube_move_apply (move, &stickers);
  return cube_stickers_equal (&stickers, &to->stickers);
}

/* Undo and redo do not say which move they make, so it is looked for. */
static gboolean
find_move (const CubeScene *from, const CubeScene *to, CubeMove *move)
{
  static const CubeLayers layers[] = { CUBE_LAYER_HIGH, CUBE_LAYER_LOW, CUBE_LAYER_MIDDLE,
                                       CUBE_LAYER_ALL };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    for (int axis = 0; axis < CUBE_N_AXES; axis++)
      for (int turns = 1; turns <= 3; turns++) {
        *move = (CubeMove){ axis, layers[i], turns };
        if (leads (from, *move, to))
          return TRUE;
      }
  return FALSE;
}

/* Turns the scene between two shares of its move. */
static void
start_turn_of (TriCubeBoard *self, const CubeScene *before, double from, double to, double seconds)
{
  self->turning = *before;
  self->turning.turned = from;
  self->turned_at_end = to;
  start_motion (self, MOTION_TURN, seconds);
}

/* Finishes the move that leads to `after`, from a share of it. */
static void
start_turn (TriCubeBoard *self, const CubeScene *after, CubeMove move, double from, double seconds)
{
  CubeScene before = cube_scene_after_move (after, cube_move_inverse (move));

  before.move = move;
  start_turn_of (self, &before, from, 1, seconds);
}

static void
animate_stickers (TriCubeBoard *self, const CubeScene *old, double seconds)
{
  const CubeScene *new = &self->picture.scene;
  CubeMove move;

  if (self->motion == MOTION_GRIP && leads (old, self->turning.move, new))
    start_turn (self, new, self->turning.move, self->turning.turned, SNAP_SECONDS);
  else if (old->has_move && leads (old, old->move, new))
    start_turn_of (self, old, 0, 1, seconds);
  else if (new->has_move && leads (new, new->move, old))
    start_turn_of (self, new, 1, 0, seconds / 2);
  else if (find_move (old, new, &move))
    start_turn (self, new, move, 0, seconds);
  else if (self->motion != MOTION_HOLD)
    start_motion (self, MOTION_NONE, 0);
}

static void
tri_cube_board_paint (TriBoard *board, cairo_t *cr, double width, double height,
                      const Palette *palette)
{
  CubeBoard picture = TRI_CUBE_BOARD (board)->picture;

  picture.scene = present_scene (TRI_CUBE_BOARD (board));
  cube_board_paint (cr, width, height, palette, &picture);
}

static PaintRect
tri_cube_board_locate_cell (TriBoard *board, guint cell, double width, double height)
{
  const CubeBoard *picture = &TRI_CUBE_BOARD (board)->picture;
  const CubeBoardLayout layout = cube_board_layout (picture, width, height);

  if (layout.net.width > 0)
    return cube_net_sticker_rect (layout.net, (int) cell);
  if (layout.face.width > 0 && cube_sticker_face ((int) cell) == picture->face)
    return cube_face_sticker_rect (layout.face, (int) cell);
  return (PaintRect){ 0, 0, 1, 1 };
}

static void
tri_cube_board_activate_cell (TriBoard *board, guint cell)
{
  g_signal_emit (board, signals[STICKER_ACTIVATED], 0, (int) cell);
}

static void
tri_cube_board_class_init (TriCubeBoardClass *klass)
{
  TriBoardClass *board_class = TRI_BOARD_CLASS (klass);

  board_class->paint = tri_cube_board_paint;
  board_class->locate_cell = tri_cube_board_locate_cell;
  board_class->activate_cell = tri_cube_board_activate_cell;

  signals[STICKER_ACTIVATED] =
    g_signal_new ("sticker-activated", TRI_TYPE_CUBE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);
}

static void
tri_cube_board_init (TriCubeBoard *self)
{
  CubeStickers solved = cube_stickers_solved ();

  self->picture.scene = cube_scene_of_stickers (&solved, NULL);
  self->asked = self->picture.scene.camera;
  tri_board_add_cells (TRI_BOARD (self), CUBE_N_STICKERS, CUBE_FACE_STICKERS);
}

void
tri_cube_board_show (TriCubeBoard *self, const CubeBoard *picture, double seconds)
{
  g_return_if_fail (TRI_IS_CUBE_BOARD (self));

  const CubeBoard old = self->picture;
  const CubeCamera camera = present_scene (self).camera;
  gboolean swings = !angles_equal (picture->scene.camera.hold, self->asked.hold) ||
                    !angles_equal (picture->scene.camera.eye, self->asked.eye);
  gboolean is_rearranged =
    picture->arrangement != old.arrangement || picture->has_frontiers != old.has_frontiers;

  self->picture = *picture;
  self->asked = picture->scene.camera;
  if (is_rearranged || picture->face != old.face)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  if (is_rearranged) {
    start_motion (self, MOTION_NONE, 0);
  } else if (swings) {
    self->camera_at_start = camera;
    start_motion (self, MOTION_HOLD, HOLD_SECONDS);
    return;
  } else {
    self->picture.scene.camera.eye = old.scene.camera.eye;
  }
  if (!cube_stickers_equal (&old.scene.stickers, &picture->scene.stickers))
    animate_stickers (self, &old.scene, seconds);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const CubeBoard *
tri_cube_board_get_picture (TriCubeBoard *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_BOARD (self), NULL);

  return &self->picture;
}

CubeBoardLayout
tri_cube_board_get_layout (TriCubeBoard *self)
{
  return cube_board_layout (tri_cube_board_get_picture (self),
                            gtk_widget_get_width (GTK_WIDGET (self)),
                            gtk_widget_get_height (GTK_WIDGET (self)));
}

void
tri_cube_board_look_from (TriCubeBoard *self, CubeAngles eye)
{
  g_return_if_fail (TRI_IS_CUBE_BOARD (self));

  eye.pitch = CLAMP (eye.pitch, -STEEPEST_PITCH, STEEPEST_PITCH);
  self->picture.scene.camera.eye = eye;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
tri_cube_board_replay (TriCubeBoard *self)
{
  g_return_if_fail (TRI_IS_CUBE_BOARD (self));

  start_motion (self, MOTION_REPLAY, REPLAY_SECONDS);
}

void
tri_cube_board_grip (TriCubeBoard *self, CubeMove move, double turned)
{
  g_return_if_fail (TRI_IS_CUBE_BOARD (self));

  self->turning = self->picture.scene;
  self->turning.has_move = FALSE;
  self->turning.move = move;
  self->turning.turned = turned;
  start_motion (self, MOTION_GRIP, 0);
}

void
tri_cube_board_let_go (TriCubeBoard *self)
{
  g_return_if_fail (TRI_IS_CUBE_BOARD (self));

  self->turned_at_end = 0;
  if (self->motion == MOTION_GRIP)
    start_motion (self, MOTION_TURN, SNAP_SECONDS);
}
