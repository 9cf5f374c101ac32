#include "view/tri-board.h"

#include <math.h>

#include "view/announce.h"
#include "view/tri-board-cell.h"

#define SHORTEST_ANIMATION_SECONDS 0.04

typedef struct {
  GPtrArray *cells; /* of TriBoardCell, owned as children */
  guint cursor;
  AdwAnimation *animation; /* made on first use */
  double phase;
} TriBoardPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TriBoard, tri_board, GTK_TYPE_WIDGET)

static TriBoardPrivate *
private_of (TriBoard *self)
{
  return tri_board_get_instance_private (self);
}

static void
set_phase (double phase, gpointer self)
{
  private_of (self)->phase = phase;
  gtk_widget_queue_draw (self);
}

static void
on_pressed (TriBoard *self)
{
  if (gtk_widget_get_focusable (GTK_WIDGET (self)) || private_of (self)->cells->len > 0)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_cell_activated (TriBoard *self, TriBoardCell *cell)
{
  guint index = 0;

  if (TRI_BOARD_GET_CLASS (self)->activate_cell != NULL &&
      g_ptr_array_find (private_of (self)->cells, cell, &index))
    TRI_BOARD_GET_CLASS (self)->activate_cell (self, index);
}

/* Painting our own image shows painters the device's pixels, and spares GTK from replaying the
 * picture whenever something beside it changes. As a texture, GTK 4.8's software renderer would
 * convert every pixel of it through floats at each frame. */
static void
append_picture (TriBoard *self, GtkSnapshot *snapshot, int width, int height)
{
  static const cairo_user_data_key_t image_key;
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  cairo_surface_t *image =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  cairo_t *cr = cairo_create (image);
  TRI_BOARD_GET_CLASS (self)->paint (self, cr, width, height, tri_board_get_palette ());
  cairo_destroy (cr);

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  /* If the image went first, cairo would copy it for the node. */
  cairo_surface_set_user_data (cairo_get_target (cr), &image_key, image,
                               (cairo_destroy_func_t) cairo_surface_destroy);
  cairo_destroy (cr);
}

static void
tri_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  if (width > 0 && height > 0)
    append_picture (TRI_BOARD (widget), snapshot, width, height);
  GTK_WIDGET_CLASS (tri_board_parent_class)->snapshot (widget, snapshot);
}

static void
tri_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TriBoard *self = TRI_BOARD (widget);
  const GPtrArray *cells = private_of (self)->cells;

  for (guint i = 0; i < cells->len; i++) {
    PaintRect place = TRI_BOARD_GET_CLASS (self)->locate_cell (self, i, width, height);
    GtkAllocation allocation = { (int) lround (place.x), (int) lround (place.y),
                                 (int) MAX (place.width, 0), (int) MAX (place.height, 0) };

    gtk_widget_measure (cells->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate (cells->pdata[i], &allocation, -1);
  }
}

static gboolean
tri_board_grab_focus (GtkWidget *widget)
{
  TriBoardPrivate *priv = private_of (TRI_BOARD (widget));

  if (priv->cells->len > 0)
    return gtk_widget_grab_focus (priv->cells->pdata[priv->cursor]);
  return GTK_WIDGET_CLASS (tri_board_parent_class)->grab_focus (widget);
}

/* A board is one stop. GTK would answer Shift+Tab in a cell by grabbing the focus for the board. */
static gboolean
tri_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_is_focus (widget) && gtk_widget_get_focus_child (widget) == NULL &&
         gtk_widget_grab_focus (widget);
}

static void
tri_board_dispose (GObject *object)
{
  TriBoardPrivate *priv = private_of (TRI_BOARD (object));

  if (priv->animation != NULL)
    adw_animation_skip (priv->animation);
  g_clear_object (&priv->animation);
  g_ptr_array_set_size (priv->cells, 0);

  G_OBJECT_CLASS (tri_board_parent_class)->dispose (object);
}

static void
tri_board_finalize (GObject *object)
{
  g_ptr_array_unref (private_of (TRI_BOARD (object))->cells);

  G_OBJECT_CLASS (tri_board_parent_class)->finalize (object);
}

static void
tri_board_class_init (TriBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = tri_board_dispose;
  object_class->finalize = tri_board_finalize;
  widget_class->snapshot = tri_board_snapshot;
  widget_class->size_allocate = tri_board_size_allocate;
  widget_class->grab_focus = tri_board_grab_focus;
  widget_class->focus = tri_board_focus;

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
tri_board_init (TriBoard *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  private_of (self)->cells = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  private_of (self)->phase = 1;

  /* A puzzle reads the same way in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
tri_board_add_cells (TriBoard *self, guint n_cells, guint n_columns)
{
  g_return_if_fail (TRI_IS_BOARD (self));
  g_return_if_fail (n_columns > 0 && private_of (self)->cells->len == 0);

  gtk_widget_set_focusable (GTK_WIDGET (self), FALSE);
  for (guint i = 0; i < n_cells; i++) {
    GtkWidget *cell = tri_board_cell_new (i / n_columns, i % n_columns);

    /* One cell is a stop for Tab, and the arrows move that stop. */
    gtk_widget_set_focusable (cell, i == 0);
    gtk_widget_set_parent (cell, GTK_WIDGET (self));
    g_signal_connect_swapped (cell, "activated", G_CALLBACK (on_cell_activated), self);
    g_ptr_array_add (private_of (self)->cells, cell);
  }
}

void
tri_board_set_cell_label (TriBoard *self, guint cell, const char *label)
{
  g_return_if_fail (TRI_IS_BOARD (self));
  g_return_if_fail (cell < private_of (self)->cells->len);

  tri_board_cell_set_label (private_of (self)->cells->pdata[cell], label);
}

void
tri_board_set_cursor_cell (TriBoard *self, guint cell)
{
  g_return_if_fail (TRI_IS_BOARD (self));
  g_return_if_fail (cell < private_of (self)->cells->len);

  TriBoardPrivate *priv = private_of (self);
  if (priv->cursor == cell)
    return;

  GtkWidget *left = priv->cells->pdata[priv->cursor];
  GtkWidget *entered = priv->cells->pdata[cell];
  priv->cursor = cell;
  gtk_widget_set_focusable (entered, TRUE);
  if (gtk_widget_is_focus (left)) {
    tri_announce (left, TRI_SPEECH_CELL, NULL);
    gtk_widget_grab_focus (entered);
  }
  gtk_widget_set_focusable (left, FALSE);
}

void
tri_board_activate_cursor_cell (TriBoard *self)
{
  g_return_if_fail (TRI_IS_BOARD (self));

  TRI_BOARD_GET_CLASS (self)->activate_cell (self, private_of (self)->cursor);
}

void
tri_board_animate (TriBoard *self, double seconds)
{
  g_return_if_fail (TRI_IS_BOARD (self));

  TriBoardPrivate *priv = private_of (self);
  if (priv->animation == NULL)
    priv->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (set_phase, self, NULL));

  adw_animation_skip (priv->animation);
  if (seconds < SHORTEST_ANIMATION_SECONDS)
    return;
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (priv->animation), ADW_LINEAR);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (priv->animation),
                                    (guint) (seconds * 1000));
  priv->phase = 0;
  adw_animation_play (priv->animation);
}

double
tri_board_get_phase (TriBoard *self)
{
  g_return_val_if_fail (TRI_IS_BOARD (self), 1);

  return private_of (self)->phase;
}

const Palette *
tri_board_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return palette_get (adw_style_manager_get_dark (style),
                      adw_style_manager_get_high_contrast (style));
}
