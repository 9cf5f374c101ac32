#include "view/cube/tri-cube-reading-view.h"

#include <glib/gi18n-lib.h>

#include "paint/cube/photo.h"
#include "view/key-position.h"

struct _TriCubeReadingView {
  TriBoard parent_instance;

  CubeScene scene;
  int cell;
};

G_DEFINE_FINAL_TYPE (TriCubeReadingView, tri_cube_reading_view, TRI_TYPE_BOARD)

enum {
  SIGNAL_SELECTED,
  SIGNAL_COLOUR_TYPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
on_pressed (TriCubeReadingView *self, int n_presses, double x, double y)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self));
  const int height = gtk_widget_get_height (GTK_WIDGET (self));

  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++)
    if (paint_rect_contains (cube_reading_cell (cell, width, height), (PaintPoint){ x, y }))
      tri_cube_reading_view_select (self, cell);
}

static gboolean
on_key_pressed (TriCubeReadingView *self, guint key, guint code, GdkModifierType modifiers,
                GtkEventController *controller)
{
  const guint letter =
    gdk_keyval_to_upper (tri_key_get_plain (gtk_event_controller_get_current_event (controller)));
  const int column = self->cell % 3 + (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int row = self->cell / 3 + (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  for (guint colour = 0; colour < CUBE_N_COLOURS; colour++)
    if (letter == (guint) cube_look_letter (colour)) {
      g_signal_emit (self, signals[SIGNAL_COLOUR_TYPED], 0, colour);
      return GDK_EVENT_STOP;
    }
  if (3 * row + column == self->cell)
    return GDK_EVENT_PROPAGATE;
  tri_cube_reading_view_select (self, 3 * CLAMP (row, 0, 2) + CLAMP (column, 0, 2));
  return GDK_EVENT_STOP;
}

static char *
cell_label (const CubePhotoSlot *slot, int cell, const CubeColourNames *names)
{
  const int row = cell / 3 + 1, column = cell % 3 + 1;

  if (!slot->placed)
    /* Translators: %1$d is a row number; %2$d a column number. */
    return g_strdup_printf (_ ("Row %1$d, column %2$d, not read yet"), row, column);
  return g_strdup_printf (slot->doubtful & 1U << cell
                            /* Translators: %1$d is a row number; %2$d a column number; %3$s a
                             * colour. */
                            ? _ ("Row %1$d, column %2$d, read as %3$s, doubtful")
                            /* Translators: %1$d is a row number; %2$d a column number; %3$s a
                             * colour. */
                            : _ ("Row %1$d, column %2$d, read as %3$s"),
                          row, column, cube_colour_name (names, slot->colour[cell]));
}

static void
tri_cube_reading_view_paint (TriBoard *board, cairo_t *cr, double width, double height,
                             const Palette *palette)
{
  TriCubeReadingView *self = TRI_CUBE_READING_VIEW (board);
  CubeScene scene = self->scene;

  scene.cursor = gtk_widget_is_sensitive (GTK_WIDGET (self)) ? self->cell : -1;
  cube_paint_reading (cr, width, height, palette, &scene);
}

static PaintRect
tri_cube_reading_view_locate_cell (TriBoard *board, guint cell, double width, double height)
{
  return cube_reading_cell ((int) cell, width, height);
}

static void
tri_cube_reading_view_activate_cell (TriBoard *board, guint cell)
{
  tri_cube_reading_view_select (TRI_CUBE_READING_VIEW (board), (int) cell);
}

static void
tri_cube_reading_view_class_init (TriCubeReadingViewClass *klass)
{
  TriBoardClass *board_class = TRI_BOARD_CLASS (klass);
  const GType type = G_TYPE_FROM_CLASS (klass);

  board_class->paint = tri_cube_reading_view_paint;
  board_class->locate_cell = tri_cube_reading_view_locate_cell;
  board_class->activate_cell = tri_cube_reading_view_activate_cell;

  signals[SIGNAL_SELECTED] =
    g_signal_new ("selected", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_COLOUR_TYPED] = g_signal_new ("colour-typed", type, G_SIGNAL_RUN_LAST, 0, NULL,
                                               NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID);
}

static void
tri_cube_reading_view_init (TriCubeReadingView *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  tri_board_add_cells (TRI_BOARD (self), CUBE_FACE_STICKERS, 3);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
tri_cube_reading_view_show (TriCubeReadingView *self, const CubePhotoSlot *slot,
                            const CubeLook *look, const CubeColourNames *names)
{
  g_return_if_fail (TRI_IS_CUBE_READING_VIEW (self));

  self->scene = cube_reading_scene (slot->colour, slot->doubtful, look);
  for (int cell = 0; cell < CUBE_FACE_STICKERS; cell++) {
    g_autofree char *label = cell_label (slot, cell, names);

    tri_board_set_cell_label (TRI_BOARD (self), cell, label);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

int
tri_cube_reading_view_get_cell (TriCubeReadingView *self)
{
  g_return_val_if_fail (TRI_IS_CUBE_READING_VIEW (self), 0);

  return self->cell;
}

void
tri_cube_reading_view_select (TriCubeReadingView *self, int cell)
{
  g_return_if_fail (TRI_IS_CUBE_READING_VIEW (self));
  g_return_if_fail (cell >= 0 && cell < CUBE_FACE_STICKERS);

  if (self->cell == cell)
    return;
  self->cell = cell;
  tri_board_set_cursor_cell (TRI_BOARD (self), cell);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[SIGNAL_SELECTED], 0);
}
