#include "view/tri-figure-view.h"

struct _TriFigureView {
  TriBoard parent_instance;

  Figure *figure;
};

G_DEFINE_FINAL_TYPE (TriFigureView, tri_figure_view, TRI_TYPE_BOARD)

static void
tri_figure_view_paint (TriBoard *board, cairo_t *cr, double width, double height,
                       const Palette *palette)
{
  const Figure *figure = TRI_FIGURE_VIEW (board)->figure;

  if (figure != NULL)
    figure_paint (figure, cr, (PaintRect){ 0, 0, width, height }, palette);
}

static void
tri_figure_view_finalize (GObject *object)
{
  g_clear_pointer (&TRI_FIGURE_VIEW (object)->figure, figure_free);

  G_OBJECT_CLASS (tri_figure_view_parent_class)->finalize (object);
}

static void
tri_figure_view_class_init (TriFigureViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tri_figure_view_finalize;
  TRI_BOARD_CLASS (klass)->paint = tri_figure_view_paint;
}

static void
tri_figure_view_init (TriFigureView *self)
{
}

GtkWidget *
tri_figure_view_new (Figure *figure)
{
  TriFigureView *self = g_object_new (TRI_TYPE_FIGURE_VIEW, NULL);

  tri_figure_view_set_figure (self, figure);
  return GTK_WIDGET (self);
}

void
tri_figure_view_set_figure (TriFigureView *self, Figure *figure)
{
  g_return_if_fail (TRI_IS_FIGURE_VIEW (self));

  g_clear_pointer (&self->figure, figure_free);
  self->figure = figure;
  if (figure != NULL && figure->caption != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    figure->caption, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
