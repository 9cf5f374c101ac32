#include "view/tri-photo-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "paint/photo.h"

/* In the widget's pixels. */
#define GRAB_RADIUS 24
#define KEY_STEP 4
#define LONG_KEY_STEP 24

struct _TriPhotoView {
  TriBoard parent_instance;

  Photo *photo;
  PhotoScene scene; /* owns the image */

  PhotoGrid before_drag;
  guint dragged; /* one bit a corner */
};

G_DEFINE_FINAL_TYPE (TriPhotoView, tri_photo_view, TRI_TYPE_BOARD)

static guint grid_moved_signal;

static PaintRect
present_place (TriPhotoView *self)
{
  return photo_place (self->photo->width, self->photo->height,
                      gtk_widget_get_width (GTK_WIDGET (self)),
                      gtk_widget_get_height (GTK_WIDGET (self)));
}

/* A corner that lies outside the photo is grabbed from the nearest point within reach. */
static PaintPoint
corner_on_screen (TriPhotoView *self, int corner)
{
  const PaintRect place = present_place (self);
  const double scale = place.width / self->photo->width;
  const double x = place.x + scale * self->scene.grid.corner[corner].x;
  const double y = place.y + scale * self->scene.grid.corner[corner].y;

  return (PaintPoint){ CLAMP (x, 0, gtk_widget_get_width (GTK_WIDGET (self))),
                       CLAMP (y, 0, gtk_widget_get_height (GTK_WIDGET (self))) };
}

/* Goes no further out of the photo than it already was. */
static double
moved_within (double from, double by, double size)
{
  return CLAMP (from + by, MIN (from, 0), MAX (from, size));
}

static void
move_corners (TriPhotoView *self, PhotoGrid grid, guint corners, double right, double down)
{
  const Photo *photo = self->photo;
  const double scale = photo->width / present_place (self).width;

  for (int i = 0; i < PHOTO_GRID_CORNERS; i++)
    if (corners & 1U << i)
      grid.corner[i] = (PhotoPoint){ moved_within (grid.corner[i].x, scale * right, photo->width),
                                     moved_within (grid.corner[i].y, scale * down, photo->height) };
  g_signal_emit (self, grid_moved_signal, 0, &grid);
}

static void
select_corner (TriBoard *board, guint corner)
{
  TRI_PHOTO_VIEW (board)->scene.corner = (int) corner;
  tri_board_set_cursor_cell (board, corner);
  gtk_widget_queue_draw (GTK_WIDGET (board));
}

/* The corners that a drag from there would move: the nearest, or from inside the grid all four. */
static guint
corners_at (TriPhotoView *self, PaintPoint point)
{
  double least = GRAB_RADIUS;
  guint corners = 0;
  gboolean inside = TRUE;

  if (self->photo == NULL)
    return 0;
  for (int i = 0; i < PHOTO_GRID_CORNERS; i++) {
    const PaintPoint at = corner_on_screen (self, i);
    const PaintPoint next = corner_on_screen (self, (i + 1) % PHOTO_GRID_CORNERS);
    const double distance = hypot (at.x - point.x, at.y - point.y);

    inside &= (next.x - at.x) * (point.y - at.y) >= (next.y - at.y) * (point.x - at.x);
    if (distance < least) {
      least = distance;
      corners = 1U << i;
    }
  }
  if (corners == 0 && inside)
    return (1U << PHOTO_GRID_CORNERS) - 1;
  return corners;
}

static void
on_motion (TriPhotoView *self, double x, double y)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   corners_at (self, (PaintPoint){ x, y }) != 0 ? "move" : NULL);
}

static void
on_drag_begin (TriPhotoView *self, double x, double y)
{
  self->before_drag = self->scene.grid;
  self->dragged = corners_at (self, (PaintPoint){ x, y });
  if (self->dragged != 0)
    select_corner (TRI_BOARD (self), g_bit_nth_lsf (self->dragged, -1));
}

static void
on_drag_update (TriPhotoView *self, double right, double down)
{
  if (self->dragged != 0)
    move_corners (self, self->before_drag, self->dragged, right, down);
}

static gboolean
on_key_pressed (TriPhotoView *self, guint key, guint code, GdkModifierType modifiers)
{
  const double step = modifiers & GDK_SHIFT_MASK ? LONG_KEY_STEP : KEY_STEP;
  const int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (self->photo == NULL || (key != GDK_KEY_space && right == 0 && down == 0))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_space)
    select_corner (TRI_BOARD (self), (self->scene.corner + 1) % PHOTO_GRID_CORNERS);
  else
    move_corners (self, self->scene.grid, 1U << self->scene.corner, step * right, step * down);
  return GDK_EVENT_STOP;
}

static void
tri_photo_view_paint (TriBoard *board, cairo_t *cr, double width, double height,
                      const Palette *palette)
{
  TriPhotoView *self = TRI_PHOTO_VIEW (board);
  const gboolean focused = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  PhotoScene scene = self->scene;

  if (focused)
    scene.cell = -1;
  else
    scene.corner = -1;
  if (self->photo != NULL)
    photo_paint (cr, width, height, palette, &scene);
}

static PaintRect
tri_photo_view_locate_cell (TriBoard *board, guint corner, double width, double height)
{
  TriPhotoView *self = TRI_PHOTO_VIEW (board);
  const double radius = 16;

  if (self->photo == NULL)
    return (PaintRect){ 0 };

  const PaintPoint at = corner_on_screen (self, (int) corner);
  return (PaintRect){ at.x - radius, at.y - radius, 2 * radius, 2 * radius };
}

static void
tri_photo_view_finalize (GObject *object)
{
  TriPhotoView *self = TRI_PHOTO_VIEW (object);

  g_clear_pointer (&self->photo, photo_unref);
  g_clear_pointer (&self->scene.image, cairo_surface_destroy);

  G_OBJECT_CLASS (tri_photo_view_parent_class)->finalize (object);
}

static void
tri_photo_view_class_init (TriPhotoViewClass *klass)
{
  TriBoardClass *board_class = TRI_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tri_photo_view_finalize;
  board_class->paint = tri_photo_view_paint;
  board_class->locate_cell = tri_photo_view_locate_cell;
  board_class->activate_cell = select_corner;

  grid_moved_signal = g_signal_new ("grid-moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);
}

static void
tri_photo_view_init (TriPhotoView *self)
{
  const char *const names[PHOTO_GRID_CORNERS] = {
    _ ("Top left corner of the grid"),
    _ ("Top right corner of the grid"),
    _ ("Bottom right corner of the grid"),
    _ ("Bottom left corner of the grid"),
  };
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  tri_board_add_cells (TRI_BOARD (self), PHOTO_GRID_CORNERS, PHOTO_GRID_CORNERS);
  for (int corner = 0; corner < PHOTO_GRID_CORNERS; corner++)
    tri_board_set_cell_label (TRI_BOARD (self), corner, names[corner]);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (focus, "notify::contains-focus", G_CALLBACK (gtk_widget_queue_draw),
                            self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

void
tri_photo_view_show (TriPhotoView *self, Photo *photo, const PhotoGrid *grid, gboolean placed,
                     int cell)
{
  g_return_if_fail (TRI_IS_PHOTO_VIEW (self));

  if (photo != self->photo) {
    g_clear_pointer (&self->photo, photo_unref);
    g_clear_pointer (&self->scene.image, cairo_surface_destroy);
    self->dragged = 0;
    if (photo != NULL) {
      self->photo = photo_ref (photo);
      self->scene.image = photo_image_new (photo);
    }
  }
  self->scene.grid = *grid;
  self->scene.placed = placed;
  self->scene.cell = placed ? cell : -1;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
