#include "view/cube/tri-cube-stage-bar.h"

struct _TriCubeStageBar {
  TriBoard parent_instance;

  CubeStageBar bar;
};

G_DEFINE_FINAL_TYPE (TriCubeStageBar, tri_cube_stage_bar, TRI_TYPE_BOARD)

static void
tri_cube_stage_bar_paint (TriBoard *board, cairo_t *cr, double width, double height,
                          const Palette *palette)
{
  cube_stage_bar_paint (&TRI_CUBE_STAGE_BAR (board)->bar, cr, width, height, palette);
}

static void
tri_cube_stage_bar_class_init (TriCubeStageBarClass *klass)
{
  TRI_BOARD_CLASS (klass)->paint = tri_cube_stage_bar_paint;
}

static void
tri_cube_stage_bar_init (TriCubeStageBar *self)
{
}

void
tri_cube_stage_bar_set (TriCubeStageBar *self, const CubeStageBar *bar)
{
  g_return_if_fail (TRI_IS_CUBE_STAGE_BAR (self));

  self->bar = *bar;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
