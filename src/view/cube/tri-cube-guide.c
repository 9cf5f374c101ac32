#include "view/cube/tri-cube-guide.h"

#include <glib/gi18n-lib.h>

#include "paint/cube/figures.h"
#include "solver/cube/human/recognition.h"
#include "solver/cube/method.h"
#include "view/cube/tri-cube-legend.h"
#include "view/tri-figure-view.h"
#include "words/cube/methods.h"

struct _TriCubeGuide {
  AdwBin parent_instance;

  TriFigureView *centres;
  TriFigureView *edges;
  TriFigureView *corners;
  GtkListBox *methods;
};

G_DEFINE_FINAL_TYPE (TriCubeGuide, tri_cube_guide, ADW_TYPE_BIN)

static void
show_only (TriFigureView *view, CubeStickerSet stickers, const char *caption)
{
  CubeStickers solved = cube_stickers_solved ();
  CubeScene scene = cube_scene_of_stickers (&solved, NULL);

  scene.marks.dimmed = CUBE_ALL_STICKERS & ~stickers;
  tri_figure_view_set_figure (view, cube_figure_new_solid (&scene, caption));
}

static void
add_method (TriCubeGuide *self, CubeMethodId method)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), cube_method_name (method));
  adw_action_row_set_subtitle (row, cube_method_summary (method));
  gtk_list_box_append (self->methods, GTK_WIDGET (row));
}

static void
tri_cube_guide_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_CUBE_GUIDE);

  G_OBJECT_CLASS (tri_cube_guide_parent_class)->dispose (object);
}

static void
tri_cube_guide_class_init (TriCubeGuideClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_cube_guide_dispose;

  g_type_ensure (TRI_TYPE_CUBE_LEGEND);
  g_type_ensure (TRI_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/cube/guide.ui");
  gtk_widget_class_bind_template_child (widget_class, TriCubeGuide, centres);
  gtk_widget_class_bind_template_child (widget_class, TriCubeGuide, edges);
  gtk_widget_class_bind_template_child (widget_class, TriCubeGuide, corners);
  gtk_widget_class_bind_template_child (widget_class, TriCubeGuide, methods);
}

static void
tri_cube_guide_init (TriCubeGuide *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  show_only (self->centres, ~(cube_all_edges () | cube_all_corners ()), _ ("6 centres"));
  show_only (self->edges, cube_all_edges (), _ ("12 edges"));
  show_only (self->corners, cube_all_corners (), _ ("8 corners"));
  for (int i = 0; i < CUBE_N_METHODS; i++)
    add_method (self, cube_method_nth (i)->method);
}

GtkWidget *
tri_cube_guide_new (void)
{
  return g_object_new (TRI_TYPE_CUBE_GUIDE, NULL);
}
