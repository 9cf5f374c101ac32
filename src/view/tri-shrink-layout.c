#include "view/tri-shrink-layout.h"

#include <math.h>

static const float scales[] = { 1, 0.94F, 0.88F, 0.82F };

struct _TriShrinkLayout {
  GtkLayoutManager parent_instance;

  gboolean shrinks;
};

G_DEFINE_FINAL_TYPE (TriShrinkLayout, tri_shrink_layout, GTK_TYPE_LAYOUT_MANAGER)

/* The height of the child, before scaling, when it is to look `width` wide. */
static int
height_at (GtkWidget *child, int width, float scale)
{
  int height = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width < 0 ? -1 : (int) (width / scale),
                      &height, NULL, NULL, NULL);
  return height;
}

static void
tri_shrink_layout_measure (GtkLayoutManager *layout, GtkWidget *widget, GtkOrientation orientation,
                           int for_size, int *minimum, int *natural, int *minimum_baseline,
                           int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  float smallest = scales[TRI_SHRINK_LAYOUT (layout)->shrinks ? G_N_ELEMENTS (scales) - 1 : 0];

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    gtk_widget_measure (child, orientation, -1, minimum, NULL, NULL, NULL);
  else
    *minimum = (int) ceilf (height_at (child, for_size, smallest) * smallest);
  *natural = *minimum;
  *minimum_baseline = *natural_baseline = -1;
}

static void
tri_shrink_layout_allocate (GtkLayoutManager *layout, GtkWidget *widget, int width, int height,
                            int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (scales) && height_at (child, width, scales[i]) * scales[i] > height)
    i++;
  gtk_widget_allocate (child, (int) (width / scales[i]), height_at (child, width, scales[i]), -1,
                       gsk_transform_scale (NULL, scales[i], scales[i]));
}

static GtkSizeRequestMode
tri_shrink_layout_get_request_mode (GtkLayoutManager *layout, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
tri_shrink_layout_class_init (TriShrinkLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = tri_shrink_layout_get_request_mode;
  layout_class->measure = tri_shrink_layout_measure;
  layout_class->allocate = tri_shrink_layout_allocate;
}

static void
tri_shrink_layout_init (TriShrinkLayout *self)
{
}

void
tri_shrink_layout_set_shrinks (TriShrinkLayout *self, gboolean shrinks)
{
  g_return_if_fail (TRI_IS_SHRINK_LAYOUT (self));

  if (self->shrinks == !!shrinks)
    return;
  self->shrinks = !!shrinks;
  gtk_layout_manager_layout_changed (GTK_LAYOUT_MANAGER (self));
}
