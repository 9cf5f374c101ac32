#include "view/tri-split-layout.h"

#define BOARD_ASPECT 1.25
#define PANEL_GROWTH 1.3

struct _TriSplitLayout {
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (TriSplitLayout, tri_split_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
least_size (GtkWidget *child, GtkOrientation orientation)
{
  int least = 0;

  gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
  return least;
}

static void
tri_split_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  int board = least_size (gtk_widget_get_first_child (widget), orientation);
  int panel = least_size (gtk_widget_get_last_child (widget), orientation);

  *minimum = *natural =
    orientation == GTK_ORIENTATION_HORIZONTAL ? board + panel : MAX (board, panel);
  *minimum_baseline = *natural_baseline = -1;
}

static void
tri_split_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                           int baseline)
{
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int least = least_size (panel, GTK_ORIENTATION_HORIZONTAL);
  int spare =
    width - MAX ((int) (height * BOARD_ASPECT), least_size (board, GTK_ORIENTATION_HORIZONTAL));
  int panel_width = CLAMP (spare, least, (int) (least * PANEL_GROWTH));
  int board_width = width - panel_width;

  gtk_widget_size_allocate (
    board, &(GtkAllocation){ mirrored ? panel_width : 0, 0, board_width, height }, -1);
  if (gtk_widget_should_layout (panel))
    gtk_widget_size_allocate (
      panel, &(GtkAllocation){ mirrored ? 0 : board_width, 0, panel_width, height }, -1);
}

static GtkSizeRequestMode
tri_split_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
tri_split_layout_class_init (TriSplitLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = tri_split_layout_get_request_mode;
  layout_class->measure = tri_split_layout_measure;
  layout_class->allocate = tri_split_layout_allocate;
}

static void
tri_split_layout_init (TriSplitLayout *self)
{
}
