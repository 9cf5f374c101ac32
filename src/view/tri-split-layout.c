#include "view/tri-split-layout.h"

#define PANEL_SHARE 0.33
#define PANEL_GROWTH 1.35
/* Of the height, for a board with the panel under it. */
#define LEAST_BOARD_SHARE 0.46
#define MOST_BOARD_SHARE 0.72

struct _TriSplitLayout {
  GtkLayoutManager parent_instance;

  gboolean stacked;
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
  gboolean is_along =
    (orientation == GTK_ORIENTATION_VERTICAL) == TRI_SPLIT_LAYOUT (layout)->stacked;

  *minimum = *natural = is_along ? board + panel : MAX (board, panel);
  *minimum_baseline = *natural_baseline = -1;
}

static void
allocate_beside (GtkWidget *board, GtkWidget *panel, int width, int height)
{
  gboolean mirrored = gtk_widget_get_direction (panel) == GTK_TEXT_DIR_RTL;
  int least = least_size (panel, GTK_ORIENTATION_HORIZONTAL);
  int panel_width = CLAMP ((int) (width * PANEL_SHARE), least, (int) (least * PANEL_GROWTH));
  int board_width = width - panel_width;

  gtk_widget_size_allocate (
    board, &(GtkAllocation){ mirrored ? panel_width : 0, 0, board_width, height }, -1);
  gtk_widget_size_allocate (
    panel, &(GtkAllocation){ mirrored ? 0 : board_width, 0, panel_width, height }, -1);
}

/* The share depends on the panel's style and not on its content, so the board holds still. */
static void
allocate_stacked (GtkWidget *board, GtkWidget *panel, int width, int height)
{
  int left = height - least_size (panel, GTK_ORIENTATION_VERTICAL);
  int wanted = CLAMP (width, (int) (height * LEAST_BOARD_SHARE), (int) (height * MOST_BOARD_SHARE));
  int board_height = MAX (MIN (wanted, left), least_size (board, GTK_ORIENTATION_VERTICAL));

  gtk_widget_size_allocate (board, &(GtkAllocation){ 0, 0, width, board_height }, -1);
  gtk_widget_size_allocate (panel,
                            &(GtkAllocation){ 0, board_height, width, height - board_height }, -1);
}

static void
tri_split_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                           int baseline)
{
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);

  if (!gtk_widget_should_layout (panel))
    gtk_widget_allocate (board, width, height, -1, NULL);
  else if (TRI_SPLIT_LAYOUT (layout)->stacked)
    allocate_stacked (board, panel, width, height);
  else
    allocate_beside (board, panel, width, height);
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

void
tri_split_layout_set_stacked (TriSplitLayout *self, gboolean stacked)
{
  g_return_if_fail (TRI_IS_SPLIT_LAYOUT (self));

  self->stacked = !!stacked;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}
